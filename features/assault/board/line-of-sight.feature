Feature: Line of sight
  To see a space, a figure draws two straight lines from one corner of its own space to two neighbouring corners of that
  one. The lines may not lie on top of each other, and nothing that blocks sight may cross them or lie between them.

  Rule: Walls and blocking terrain block sight

    @ia.map.walls
    Scenario: A wall
      Given the map:
        """
            A   B   C   D
          +---+---+---+---+
        1 | .   . | .   . |
          +       +       +
        2 | .   . | .   . |
          +---+---+---+---+
        """
      Then A1 has no line of sight to D1
      And B1 has no line of sight to C2

    @ia.map.blocking
    Scenario: A blocking space
      Only the line along the top of B1 is clear, and one line is not enough.

      Given the map:
        """
            A   B   C
          +---+---+---+
        1 | .   X   . |
          +           +
        2 | .   .   . |
          +---+---+---+
        """
      Then A1 has no line of sight to C1
      But A1 has line of sight to C2

    @ia.map.blocking
    Scenario: A blocking edge
      Given the map:
        """
            A   B   C   D
          +---+---+---+---+
        1 | .   . X .   . |
          +---+---+---+---+
        """
      Then A1 has no line of sight to D1
      But A1 has line of sight to B1

    Scenario: Difficult and impassable terrain do not
      Given the map:
        """
            A   B   C   D   E
          +---+---+---+---+---+
        1 | .   ~   o   . : . |
          +---+---+---+---+---+
        """
      Then A1 has line of sight to E1

  Rule: A line may graze one obstacle, but not pass where two meet

    Scenario: Along a wall, and round its end
      Figures on the two sides of a wall's end see each other, although they are not adjacent.

      Given the map:
        """
            A   B   C
          +---+---+---+
        1 | .   .   . |
          +---+---+   +
        2 | .   .   . |
          +---+---+---+
        """
      Then A1 has line of sight to C1
      And B1 has line of sight to B2
      But B1 is not adjacent to B2

    @ia.map.blocking
    Scenario: Between two blocking spaces that touch
      Given the map:
        """
            A   B   C
          +---+---+---+
        1 | .   X   . |
          +           +
        2 | X   .   . |
          +           +
        3 | .   .   . |
          +---+---+---+
        """
      Then A1 has no line of sight to B2
      And A1 has no line of sight to C3

    @ia.map.walls @ia.map.blocking
    Scenario: Between a wall and a blocking space that touch
      Given the map:
        """
            A   B   C
          +---+---+---+
        1 | .   X   . |
          +   +       +
        2 | . | .   . |
          +   +       +
        3 | . | .   . |
          +---+---+---+
        """
      Then A1 has no line of sight to C3

  Rule: Nothing may lie between the two lines

    @ia.map.walls
    Scenario: A short wall that neither line crosses
      From the bottom left corner of A1, one line grazes C2 and reaches the top of E4's left edge. The other passes
      left of the wall and reaches the bottom. The wall lies between them, and every other pair of lines is cut.

      Given the map:
        """
            A   B   C   D   E
          +---+---+---+---+---+
        1 | .   .   .   .   . |
          +                   +
        2 | .   .   X   .   . |
          +                   +
        3 | .   .   .   .   . |
          +           +---+   +
        4 | .   .   .   .   . |
          +---+---+---+---+---+
        """
      Then A1 has no line of sight to E4

    Scenario: The same lines with no wall between them
      Given the map:
        """
            A   B   C   D   E
          +---+---+---+---+---+
        1 | .   .   .   .   . |
          +                   +
        2 | .   .   X   .   . |
          +                   +
        3 | .   .   .   .   . |
          +                   +
        4 | .   .   .   .   . |
          +---+---+---+---+---+
        """
      Then A1 has line of sight to E4

  Rule: Sight does not always go both ways
    The one who looks needs one corner, and the one who is seen has to show two.

    @ia.map.walls
    Scenario: Looking out from behind cover
      A2 draws its lines from the end of the wall. C2 cannot reach a second corner of A2.

      Given the map:
        """
            A   B   C
          +---+---+---+
        1 | .   .   . |
          +   +       +
        2 | . | .   . |
          +---+---+---+
        """
      Then A2 has line of sight to C2
      But C2 has no line of sight to A2

  Rule: Other figures block sight, whichever side they are on

    Background:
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

    @ia.sight.figures
    Scenario: A figure squarely in the way
      Given a figure is at C2
      Then A2 has no line of sight to E2
      But A2 has line of sight to C2

    Scenario: A figure beside the line
      Given a figure is at C1
      And a figure is at C3
      Then A2 has line of sight to E2

    Scenario: A line may pass between two figures that touch at a corner
      Given a figure is at B1
      And a figure is at A2
      Then A1 has line of sight to B2
      And A1 has line of sight to C3

  Rule: A ranged attack needs line of sight to its target

    Background:
      Given the set-up "two-figures"
      And the map:
        """
            A   B   C   D   E
          +---+---+---+---+---+
        1 | .   .   X   .   . |
          +                   +
        2 | .   .   .   .   . |
          +                   +
        3 | .   .   .   .   . |
          +---+---+---+---+---+
        """

    @ia.sight.line
    Scenario: In the open
      Given Scout is at A3
      And Guard is at E3
      And Scout activates
      When Scout attacks Guard
      Then that is legal

    @ia.sight.line @ia.map.blocking
    Scenario: Behind blocking terrain
      Given Scout is at A1
      And Guard is at E1
      And Scout activates
      When Scout attacks Guard
      Then that is illegal under ia.sight.line because of ia.map.blocking
      And the message says "the blocking terrain at C1"

    @ia.sight.line @ia.sight.figures
    Scenario: Behind a friend
      Given figure: Medic = plain
      And army for Home: Medic
      And Scout is at A3
      And Medic is at C3
      And Guard is at E3
      And Scout activates
      When Scout attacks Guard
      Then that is illegal under ia.sight.line because of ia.sight.figures
      And the message says "Medic at C3"

    @ia.sight.line
    Scenario: A figure that stands in blocking terrain can be seen
      Given figure: Drone = plain, mobile
      And army for Visitor: Drone
      And Scout is at A1
      And Drone is at C1
      And Guard is at E3
      And Scout activates
      When Scout attacks Drone
      Then that is legal

  Rule: Any one of a large figure's spaces will do, both to see and to be seen

    Background:
      Given the set-up "two-figures"
      And the map:
        """
            A   B   C   D   E   F
          +---+---+---+---+---+---+
        1 | .   .   .   X   .   . |
          +                       +
        2 | .   .   .   .   .   . |
          +                       +
        3 | .   .   .   .   .   . |
          +---+---+---+---+---+---+
        """

    Scenario: One of its spaces is enough
      Given figure: Tank = plain, base 2x2
      And army for Home: Tank
      And Tank is at B1-C2
      And Scout is at A3
      And Guard is at F1
      Then C1 has no line of sight to F1
      But Tank has line of sight to Guard
      And Guard has line of sight to Tank

    @ia.sight.figures
    Scenario: Its whole base blocks the sight of others, with no gap between its spaces
      Given figure: Tank = plain, base 2x2
      And army for Home: Tank
      And Tank is at B2-C3
      And Scout is at A3
      And Guard is at E3
      Then Scout has no line of sight to Guard

  Rule: Figures do not block sight to or from a Massive figure

    Background:
      Given the set-up "two-figures"
      And the map:
        """
            A   B   C   D   E
          +---+---+---+---+---+
        1 | .   .   .   .   . |
          +---+---+---+---+---+
        """
      And Scout is at C1
      And Guard is at E1

    Scenario: Over a figure, in both directions
      Given figure: Walker = plain, massive, base 1x2
      And army for Home: Walker
      And Walker is at A1-B1
      Then Walker has line of sight to Guard
      And Guard has line of sight to Walker

    @ia.sight.figures
    Scenario: Being large is not enough
      Given figure: Sled = plain, base 1x2
      And army for Home: Sled
      And Sled is at A1-B1
      Then Sled has no line of sight to Guard
      And Guard has no line of sight to Sled
