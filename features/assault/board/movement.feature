Feature: Movement
  A Move action gives a figure movement points equal to its Speed, and each step spends some. A log names only where a
  figure stops. The cheapest path is assumed unless "via" gives another, and a Move action is taken whenever the points
  run short. Scout has Speed 4, so its two actions are worth 8 points.

  Background:
    Given the set-up "two-figures"

  Rule: A step to an adjacent space costs 1 movement point

    Background:
      Given the map:
        """
            A   B   C   D   E   F   G   H   I   J
          +---+---+---+---+---+---+---+---+---+---+
        1 | .   .   .   .   .   .   .   .   .   . |
          +                                       +
        2 | .   .   .   .   .   .   .   .   .   . |
          +                                       +
        3 | .   .   .   .   .   .   .   .   .   . |
          +---+---+---+---+---+---+---+---+---+---+
        """
      And Scout is at A1
      And Guard is at J3
      And Scout activates

    @ia.move.points
    Scenario Outline: Straight and diagonal steps cost the same
      When Scout moves to <space>
      Then that is legal
      And Scout has <points> movement points
      And Scout has <actions> actions left

      Examples:
        | space | points | actions |
        | C1    | 2      | 1       |
        | C3    | 2      | 1       |
        | E1    | 0      | 1       |
        | F1    | 3      | 0       |
        | I1    | 0      | 0       |

    @ia.move.points
    Scenario: One space too far
      When Scout moves to J1
      Then that is illegal under ia.move.points
      And the message says "costs 9 movement points"
      And Scout is at J1

    @ia.move.points
    Scenario: The path that is written is the one paid for
      When Scout moves to B1 via A2, A3, B2
      Then that is legal
      And Scout has 0 movement points

    @ia.move.points
    Scenario: Points left over can be spent after another action
      When Scout moves to C1
      And Scout takes a move action
      And Scout moves to I1
      Then that is legal
      When Scout moves to J1
      Then that is illegal under ia.move.points

  Rule: A figure may pass through other figures, but not stop on one
    Entering a hostile figure's space costs 1 more point. A friend's costs nothing extra.

    Background:
      Given the map:
        """
            A   B   C   D   E   F   G   H   I
          +---+---+---+---+---+---+---+---+---+
        1 | .   .   .   .   .   .   .   .   . |
          +---+---+---+---+---+---+---+---+---+
        """
      And Scout is at A1

    @ia.move.hostile
    Scenario: Through a hostile figure
      Given Guard is at B1
      And Scout activates
      When Scout moves to C1
      Then that is legal
      And Scout has 1 movement point

    @ia.move.hostile @ia.move.points
    Scenario: A hostile figure puts the eighth space out of reach
      Given Guard is at B1
      And Scout activates
      Then "Scout moves to H1" would be legal
      When Scout moves to I1
      Then that is illegal under ia.move.points because of ia.move.hostile
      And the message says "B1 (+1 for Guard)"

    Scenario: Through a friend
      Given figure: Medic = plain
      And army for Home: Medic
      And Medic is at B1
      And Guard is at I1
      And Scout activates
      When Scout moves to C1
      Then that is legal
      And Scout has 2 movement points

    @ia.move.stop
    Scenario: Stopping beside a figure
      Given Guard is at C1
      And Scout activates
      When Scout moves to B1
      Then that is legal

    @ia.move.stop
    Scenario Outline: Stopping on a figure, hostile or friendly
      Given figure: Medic = plain
      And army for Home: Medic
      And Medic is at B1
      And Guard is at C1
      And Scout activates
      When Scout moves to <space>
      Then that is illegal under ia.move.stop
      And the message says "<figure>"

      Examples:
        | space | figure |
        | B1    | Medic  |
        | C1    | Guard  |

  Rule: A diagonal step may brush one obstacle, but not squeeze between two
    Figures are not obstacles here.

    Scenario: Between two hostile figures, at no extra cost
      Given the map:
        """
            A   B
          +---+---+
        1 | .   . |
          +       +
        2 | .   . |
          +---+---+
        """
      And figure: Sentry = plain
      And army for Visitor: Sentry
      And Scout is at A1
      And Guard is at B1
      And Sentry is at A2
      And Scout activates
      When Scout moves to B2
      Then that is legal
      And Scout has 3 movement points

    @ia.move.path
    Scenario: Past the corner of one blocking space
      Given the map:
        """
            A   B   C
          +---+---+---+
        1 | .   X   . |
          +           +
        2 | .   .   . |
          +---+---+---+
        """
      And Scout is at A1
      And Guard is at C1
      And Scout activates
      When Scout moves to B2
      Then that is legal
      And Scout has 3 movement points

    @ia.move.path
    Scenario: Between a blocking space and an impassable one
      Given the map:
        """
            A   B   C
          +---+---+---+
        1 | .   X   . |
          +           +
        2 | o   .   . |
          +---+---+---+
        """
      And Scout is at A1
      And Guard is at C1
      And Scout activates
      When Scout moves to B2
      Then that is illegal under ia.move.path

  Rule: Nobody moves through a wall or off the map

    Background:
      Given the map:
        """
            A   B   C   D
          +---+---+---+---+
        1 | . | .   . | . |
          +   +       +   +
        2 | . | .   . | . |
          +   +       +---+
        3 | .   .   . |
          +---+---+---+
        """
      And Scout is at A1
      And Guard is at D2
      And Scout activates

    @ia.move.path
    Scenario: The way round a wall is paid for
      When Scout moves to B1
      Then that is legal
      And Scout has 0 movement points

    @ia.move.path @ia.map.walls
    Scenario: A walled-off space cannot be reached
      When Scout moves to D1
      Then that is illegal under ia.move.path because of ia.map.walls
      And the message says "no path to D1"
