Feature: A stray line as time runs out
  Dice and surges that belong to no attack are a fault, even where only an optional step stands before the game's end.

  Scenario Outline: BT-1 could still retrieve a chip
    Given the game:
      """
      game: Imperial Assault
      mission: True Data
      player: Home
      army: BT-1
      player: Visitor
      army: The Grand Inquisitor
      round 3
      status phase
      given BT-1 is at I3
      given Inquisitor is at N16
      given Home has 4 victory points
      time is called
      end of round
      """
    When <line>
    Then that is illegal under <rule>

    Examples:
      | line                             | rule             |
      | BT-1 spends a surge for Pierce 2 | ia.attack.surges |
      | BT-1 rolls red 3d                | ia.attack.dice   |
