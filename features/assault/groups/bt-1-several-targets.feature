Feature: A Missile Salvo that names its targets on one line
  Each target's rolls follow in turn, and each shot is judged as its dice are rolled.

  Background:
    Given the game:
      """
      game: Imperial Assault
      mission: Heavy Firepower
      player: Home
      army: BT-1, 0-0-0
      player: Visitor
      army: The Grand Inquisitor, Imperial Officer
      round 2
      given BT-1 is at J7
      given 0-0-0 is at C3
      given Inquisitor is at J10
      given Imperial Officer is at K7
      given Home has initiative
      """
    And BT-1 activates
    And BT-1 uses Missile Salvo on Inquisitor, Imperial Officer
    And BT-1 rolls red 3d, green 2d 1a
    And Inquisitor rolls white 1 block

  Scenario: The second roll is the second shot
    When BT-1 rolls blue 1d 2a, green 1d 1s 1a
    And Imperial Officer rolls white blank
    Then Inquisitor has 4 damage
    And Imperial Officer has 2 damage

  Scenario: It cannot use the same die
    When BT-1 rolls red 3d, green 2d 1a
    Then that is illegal under ia.card.missile-salvo

  Scenario: There is no roll for a target that was not named
    Given BT-1 rolls blue 1d 2a, green 1d 1s 1a
    And Imperial Officer rolls white blank
    When BT-1 rolls yellow 1s, green 2d 1a
    Then that is illegal under ia.attack.dice
