Feature: Doors
  A closed door is a wall until a figure opens it, and then it is gone. In the diagram, "a" is the Gate door.

  Background:
    Given the map:
      """
           A   B   C   D
         +---+---+---+---+
       1 | .   . a .   . |
         +       +       +
       2 | .   . a .   . |
         +       +       +
       3 | .   . | .   . |
         +---+---+---+---+
      door a: Gate
      """

  Rule: A closed door blocks adjacency, counting and sight

    @ia.map.doors
    Scenario: Closed
      Then the Gate door is closed
      And B1 is not adjacent to C1
      And B1 is not adjacent to C2
      And B1 has no line of sight to C1
      And A1 has no line of sight to D2

    @ia.map.doors
    Scenario: The corner where a closed door meets a wall is sealed
      Then B2 is not adjacent to C3
      And A1 has no line of sight to D3

    Scenario: Open
      Given the Gate door is open
      Then B1 is adjacent to C1
      And B2 is adjacent to C3
      And A1 is 3 spaces from D2
      And A1 has line of sight to D2

  Rule: Nobody moves through a closed door

    Background:
      Given the set-up "two-figures"
      And Scout is at B1
      And Guard is at D3

    @ia.move.path @ia.map.doors
    Scenario: Closed
      Given Scout activates
      When Scout moves to C1
      Then that is illegal under ia.move.path because of ia.map.doors
      And the message says "the closed Gate door"

    @ia.move.path
    Scenario: Open
      Given the Gate door is open
      And Scout activates
      When Scout moves to C1
      Then that is legal

  Rule: A figure opens a door with an action, from a space that shares an edge with it

    Background:
      Given the set-up "two-figures"
      And Guard is at D3

    @ia.interact
    Scenario Outline: From either side
      Given Scout is at <space>
      And Scout activates
      When Scout opens the Gate door
      Then that is legal
      And the Gate door is open
      And Scout has 1 action left

      Examples:
        | space |
        | B1    |
        | C2    |

    @ia.interact
    Scenario Outline: Not from further off, nor from a space that only touches its end
      Given Scout is at <space>
      And Scout activates
      When Scout opens the Gate door
      Then that is illegal under ia.interact

      Examples:
        | space |
        | A1    |
        | B3    |

    @ia.figure.in-play
    Scenario: An open door cannot be opened again
      Given Scout is at B1
      And the Gate door is open
      And Scout activates
      When Scout opens the Gate door
      Then that is illegal under ia.figure.in-play

    @ia.interact @ia.move.points
    Scenario: Movement points are kept while the door is opened
      Given Scout is at A1
      And Scout activates
      When Scout moves to B1
      And Scout opens the Gate door
      And Scout moves to D1
      Then that is legal
      And Scout has 1 movement point
