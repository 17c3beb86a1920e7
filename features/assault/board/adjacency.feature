Feature: Adjacency
  Melee attacks, interacting and many abilities work only on what is adjacent. In the diagrams, "|" and "-" are walls,
  "X" is blocking terrain, and "o", ":" and a dotted line are impassable terrain.

  Rule: Spaces that share an edge or a corner are adjacent

    Scenario: The eight spaces round a space, and no others
      Given the map:
        """
            A   B   C   D
          +---+---+---+---+
        1 | .   .   .   . |
          +               +
        2 | .   .   .   . |
          +               +
        3 | .   .   .   . |
          +---+---+---+---+
        """
      Then B2 is adjacent to B1
      And B2 is adjacent to A2
      And B2 is adjacent to C3
      But B2 is not adjacent to D2
      And B2 is not adjacent to B2

  Rule: A wall or blocking terrain parts the spaces on its two sides

    @ia.map.walls
    Scenario: A wall parts the two spaces that share it, right up to its end
      Given the map:
        """
            A   B
          +---+---+
        1 | . | . |
          +   +   +
        2 | .   . |
          +---+---+
        """
      Then A1 is not adjacent to B1
      But A2 is adjacent to B2

    @ia.map.blocking
    Scenario: A blocking edge parts spaces as a wall does
      Given the map:
        """
            A   B
          +---+---+
        1 | . X . |
          +   +   +
        2 | .   . |
          +---+---+
        """
      Then A1 is not adjacent to B1

    @ia.map.blocking
    Scenario: An empty blocking space is adjacent to nothing
      Given the map:
        """
            A   B
          +---+---+
        1 | .   X |
          +       +
        2 | .   . |
          +---+---+
        """
      Then A1 is not adjacent to B1
      And B1 is not adjacent to A2

    Scenario: Impassable terrain parts nothing
      Given the map:
        """
            A   B   C
          +---+---+---+
        1 | . : .   o |
          +---+---+---+
        """
      Then A1 is adjacent to B1
      And B1 is adjacent to C1

  Rule: Diagonal neighbours are adjacent unless their corner is sealed
    The corner is sealed when there is no way round it on either side.

    Scenario: One wall or one blocking space leaves a way round
      Given the map:
        """
            A   B   C   D
          +---+---+---+---+
        1 | . | .   .   X |
          +   +           +
        2 | .   .   .   . |
          +---+---+---+---+
        """
      Then A1 is adjacent to B2
      And C1 is adjacent to D2

    @ia.map.walls
    Scenario: A wall that runs on through the corner seals it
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
      Then A1 is not adjacent to B2
      But A2 is adjacent to B3

    @ia.map.blocking
    Scenario: Two blocking spaces that touch seal the corner
      Given the map:
        """
            A   B
          +---+---+
        1 | .   X |
          +       +
        2 | X   . |
          +---+---+
        """
      Then A1 is not adjacent to B2

    @ia.map.walls @ia.map.blocking
    Scenario: A wall that meets a blocking space seals the corner
      Given the map:
        """
            A   B
          +---+---+
        1 | .   X |
          +   +   +
        2 | . | . |
          +---+---+
        """
      Then A1 is not adjacent to B2

    Scenario: Figures and impassable terrain seal nothing
      Given the map:
        """
            A   B   C   D
          +---+---+---+---+
        1 | .   .   .   o |
          +               +
        2 | .   .   o   . |
          +---+---+---+---+
        """
      And a figure is at B1
      And a figure is at A2
      Then A1 is adjacent to B2
      And C1 is adjacent to D2

  Rule: Figures are adjacent when any of their spaces are

    Background:
      Given the set-up "two-figures"
      And the map:
        """
            A   B   C   D
          +---+---+---+---+
        1 | .   .   .   . |
          +               +
        2 | .   .   X   . |
          +               +
        3 | .   .   .   . |
          +---+---+---+---+
        """

    Scenario: A large figure is adjacent to all that touches its base
      Given figure: Tank = plain, base 2x2
      And army for Home: Tank
      And Tank is at A1-B2
      And Guard is at C3
      And Scout is at D1
      Then Tank is adjacent to Guard
      But Tank is not adjacent to Scout

    Scenario: A figure that stands in blocking terrain is adjacent to its neighbours
      Given figure: Drone = plain, mobile
      And army for Home: Drone
      And Drone is at C2
      And Guard is at D2
      Then Drone is adjacent to Guard
      And Guard is adjacent to Drone
