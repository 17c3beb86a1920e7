Feature: Terrain
  In the diagrams, "~" is difficult terrain, "X" is blocking terrain, and "o" and ":" are impassable terrain. Impassable
  and blocking terrain can fill a space, or lie along one edge. Scout has Speed 4.

  Background:
    Given the set-up "two-figures"

  Rule: Entering difficult terrain costs 1 more movement point

    Background:
      Given the map:
        """
            A   B   C   D   E   F   G   H
          +---+---+---+---+---+---+---+---+
        1 | .   ~   ~   .   .   .   .   . |
          +---+---+---+---+---+---+---+---+
        """

    @ia.move.difficult
    Scenario Outline: Each difficult space entered costs 2
      Given Scout is at A1
      And Guard is at H1
      And Scout activates
      When Scout moves to <space>
      Then that is legal
      And Scout has <points> movement points
      And Scout has <actions> actions left

      Examples:
        | space | points | actions |
        | B1    | 2      | 1       |
        | C1    | 0      | 1       |
        | G1    | 0      | 0       |

    Scenario: Leaving costs nothing extra
      Given Scout is at C1
      And Guard is at H1
      And Scout activates
      When Scout moves to D1
      Then Scout has 3 movement points

    @ia.move.difficult @ia.move.hostile @ia.move.points
    Scenario: A hostile figure in difficult terrain costs 3 to enter
      Given Scout is at A1
      And Guard is at B1
      And Scout activates
      Then "Scout moves to F1" would be legal
      When Scout moves to G1
      Then that is illegal under ia.move.points because of ia.move.difficult, ia.move.hostile
      And the message says "costs 9 movement points"

  Rule: The cheapest path need not be the straightest

    Scenario: Round a difficult space
      Given the map:
        """
            A   B   C   D
          +---+---+---+---+
        1 | .   ~   .   . |
          +               +
        2 | .   .   .   . |
          +---+---+---+---+
        """
      And Scout is at A1
      And Guard is at D2
      And Scout activates
      When Scout moves to C1
      Then Scout has 2 movement points

  Rule: A figure cannot enter or cross impassable or blocking terrain

    Background:
      Given the map:
        """
            A   B   C   D   E   F   G   H
          +---+---+---+---+---+---+---+---+
        1 | .   o   . : .   . X .   X   . |
          +---+---+---+---+---+---+---+---+
        """
      And Guard is at H1

    @ia.move.path @ia.map.impassable
    Scenario Outline: Impassable terrain
      Given Scout is at C1
      And Scout activates
      When Scout moves to <space>
      Then that is illegal under ia.move.path because of ia.map.impassable

      Examples:
        | space | way              |
        | B1    | into the space   |
        | A1    | across the space |
        | D1    | across the edge  |

    @ia.move.path @ia.map.blocking
    Scenario Outline: Blocking terrain
      Given Scout is at F1
      And Scout activates
      When Scout moves to <space>
      Then that is illegal under ia.move.path because of ia.map.blocking

      Examples:
        | space | way             |
        | G1    | into the space  |
        | E1    | across the edge |

    @ia.move.path
    Scenario: A space with such an edge is itself open
      Given Scout is at D1
      And Scout activates
      When Scout moves to E1
      Then that is legal
      And Scout has 3 movement points
