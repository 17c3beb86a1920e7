Feature: An attack with a line left out or out of place
  The mistake draws one finding. The rest of that attack cannot be followed, so the target's damage is in doubt.

  Background:
    Given the game:
      """
      game: Imperial Assault
      mission: Cornered
      threat level: 3
      player: Rebels
      heroes: Diala, Fenn, Gaarkhan, Gideon
      player: Empire
      open groups: Elite Stormtrooper, Probe Droid, Royal Guard
      round 2
      activation phase
      given Fenn is at L2
      given Diala is at O6
      given Gaarkhan is at P6
      given Gideon is at Q6
      given Stormtrooper 1 is at J1
      given it is the Empire's turn
      """
    And Stormtrooper 1 activates

  Scenario: The declaration is left out
    When Stormtrooper 1 rolls blue 1d 1s 3a, green 2d 2a
    Then that is illegal under ia.attack.dice
    When the log goes on:
      """
      Fenn rolls black 1 block
      Stormtrooper 1 spends a surge for +1 damage
      """
    Then that is legal
    And it is unknown whether Fenn has 3 damage

  Scenario: A stray roll in a later activation is a mistake of its own
    When Stormtrooper 1 rolls blue 1d 1s 3a, green 2d 2a
    Then that is illegal under ia.attack.dice
    When Stormtrooper 2 activates
    And Fenn rolls black 1 block
    Then that is illegal under ia.attack.defense-dice

  Scenario: The attacker's roll is left out
    Given Stormtrooper 1 attacks Fenn
    And Fenn rolls black 1 block
    When Stormtrooper 1 spends a surge for +1 damage
    Then that is illegal under ia.attack.order
    When Stormtrooper 2 activates
    Then that is legal

  Scenario: The Insight test comes before the blue refugee's die
    Given Stormtrooper 1 attacks the refugee at L1
    And the refugee at L1 is revealed as blue
    And Stormtrooper 1 rolls blue 2d 3a, green 2d 2a
    When Fenn tests Insight: blue 1s 2a, green 2d 1a
    Then a step is missed under ia.cornered.force-sensitive-defense
    When the refugee at L1 rolls white blank
    Then that is legal

  @ia.cornered.refugee-reveal
  Scenario: A refugee is revealed only once
    Given Stormtrooper 1 attacks the refugee at L1
    And the refugee at L1 is revealed as red
    When the refugee at L1 is revealed as red
    Then that is illegal under ia.cornered.refugee-reveal
