Feature: Counting spaces
  The distance between two spaces is the fewest steps from one to the other, each to an adjacent space. It sets the
  Accuracy that a ranged attack needs, and what is "within 3 spaces".

  Rule: A diagonal step counts as one space

    Scenario Outline: On an open floor
      Given the map:
        """
            A   B   C   D   E
          +---+---+---+---+---+
        1 | .   .   .   .   . |
          +                   +
        2 | .   .   .   .   . |
          +                   +
        3 | .   .   .   .   . |
          +---+---+---+---+---+
        """
      Then A1 is <count> spaces from <space>
      And <space> is <count> spaces from A1

      Examples:
        | space | count |
        | A1    | 0     |
        | C1    | 2     |
        | C3    | 2     |
        | E3    | 4     |

  Rule: The count goes round walls and blocking terrain

    @ia.map.walls
    Scenario: Neighbours across a wall are far apart
      The count runs A2, A3, B2, B1, cutting the wall's end on the diagonal.

      Given the map:
        """
            A   B
          +---+---+
        1 | . | . |
          +   +   +
        2 | . | . |
          +   +   +
        3 | .   . |
          +---+---+
        """
      Then A1 is 4 spaces from B1
      And A2 is 2 spaces from B2

    @ia.map.blocking
    Scenario: Round blocking spaces
      The count runs A2, B3, C2, C1.

      Given the map:
        """
            A   B   C
          +---+---+---+
        1 | .   X   . |
          +           +
        2 | .   X   . |
          +           +
        3 | .   .   . |
          +---+---+---+
        """
      Then A1 is 4 spaces from C1

    @ia.map.blocking
    Scenario: Round a blocking edge
      Given the map:
        """
            A   B
          +---+---+
        1 | . X . |
          +   +   +
        2 | .   . |
          +---+---+
        """
      Then A1 is 2 spaces from B1

  Rule: What only hinders movement does not lengthen the count

    Scenario: Through difficult terrain, impassable terrain and a figure
      Given the map:
        """
            A   B   C   D   E
          +---+---+---+---+---+
        1 | .   ~   o   . : . |
          +---+---+---+---+---+
        """
      And a figure is at D1
      Then A1 is 4 spaces from E1

  Rule: Between figures, the count is from the nearest space of each

    Background:
      Given the set-up "two-figures"
      And the map:
        """
            A   B   C   D   E
          +---+---+---+---+---+
        1 | .   .   .   .   . |
          +                   +
        2 | .   .   .   .   X |
          +---+---+---+---+---+
        """

    Scenario: From a large figure
      Given figure: Tank = plain, base 2x2
      And army for Home: Tank
      And Tank is at A1-B2
      And Guard is at E1
      Then Tank is 3 spaces from Guard

    Scenario: To a figure that stands in blocking terrain
      Given figure: Drone = plain, mobile
      And army for Home: Drone
      And Drone is at E2
      And Guard is at B2
      Then Guard is 3 spaces from Drone
