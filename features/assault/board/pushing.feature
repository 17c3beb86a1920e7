Feature: Pushing, and moving a number of spaces
  A push is counted in spaces, not in movement points, and so is an ability that moves a figure a number of spaces.
  Neither pays extra for terrain or figures, and both obey every other limit on movement.

  Rule: A push ignores extra costs, but not obstacles
    In Etiquette and Torture a hero may push an adjacent captive up to 2 spaces. This is the corridor outside the
    Interrogation Room, whose door is between K9 and L9.

    Background:
      Given the game:
        """
        game: Imperial Assault
        mission: Etiquette and Torture
        threat level: 3
        heroes: Diala, Fenn, Gaarkhan, Gideon
        round 4
        activation phase
        given Diala is at F2
        given Gaarkhan is at H2
        given Gideon is at G3
        given Fenn is at K10
        given captive 1 is at K9
        """

    @ia.move.spaces
    Scenario: Through a hostile figure
      Given Royal Guard 1 is at J9
      And Royal Guard 2 is at J10
      And Fenn activates
      When Fenn pushes captive 1 to I9
      Then that is legal
      And captive 1 is at I9

    @ia.move.stop
    Scenario: Not onto a figure
      Given Royal Guard 1 is at J9
      And Fenn activates
      When Fenn pushes captive 1 to J9
      Then that is illegal under ia.move.stop

    @ia.move.path
    Scenario: Not through a closed door
      Given Fenn activates
      When Fenn pushes captive 1 to L9
      Then that is illegal under ia.move.path

  Rule: A move of one space ignores extra costs
    Jyn's Opportunist moves her 1 space after her attack does damage.

    Background:
      Given the map:
        """
            A   B   C   D   E
          +---+---+---+---+---+
        1 | ~   ~   .   .   . |
          +---+---+---+---+---+
        """
      And the game:
        """
        game: Imperial Assault
        figure: Guard = plain, health 9
        heroes: Jyn, Fenn
        initial groups: Guard
        round 2
        activation phase
        given Jyn is at C1
        given Guard is at D1
        given Fenn is at E1
        Jyn activates
        Jyn attacks Guard
        Jyn rolls green 2d 2a, green 2d 2a
        Guard rolls black 1 block
        """

    @ia.move.spaces
    Scenario: Into difficult terrain
      When Jyn uses Opportunist to move to B1
      Then that is legal
      And Jyn is at B1
      And Jyn has 1 action left

    Scenario: Two spaces are one too many
      When Jyn uses Opportunist to move to A1
      Then that is illegal under ia.card.opportunist

  Rule: A figure under a Massive one is pushed the shortest way clear

    Background:
      Given the set-up "two-figures"
      And the map:
        """
            A   B   C   D   E   F
          +---+---+---+---+---+---+
        1 | .   .   .   .   .   . |
          +                       +
        2 | .   .   .   .   .   . |
          +---+---+---+---+---+---+
        """
      And figure: Walker = plain, massive, base 2x2
      And army for Home: Walker
      And Walker is at A1-B2
      And Scout is at F2
      And Guard is at C1
      And Walker activates
      And Walker moves to B1-C2

    @ia.move.massive
    Scenario: To the nearest free space
      When Walker pushes Guard to D2
      Then that is legal
      And Guard is at D2

    @ia.move.massive
    Scenario: No further
      When Walker pushes Guard to E1
      Then that is illegal under ia.move.massive

    @ia.move.massive
    Scenario: The push cannot be left out
      When Walker ends its activation
      Then a step is missed under ia.move.massive
