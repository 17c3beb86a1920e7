Feature: A starting weapon beside a bought one
  A hero may bring two weapons, so an "items:" line with only the Electrostaff does not show that he left his own behind.

  Background:
    Given the game:
      """
      game: Imperial Assault
      mission: Cornered
      threat level: 3
      player: Rebels
      heroes: Diala, Fenn, Gaarkhan, Gideon
      items: Fenn has Electrostaff
      player: Empire
      open groups: Elite Imperial Officer, Probe Droid, Royal Guard
      round 2
      activation phase
      given Fenn is at K3
      given Stormtrooper 1 is at L2
      given Stormtrooper 2 is at N3
      """
    And Fenn activates

  Scenario: An attack that only the starting weapon could make is unverified
    When Fenn attacks Stormtrooper 2
    Then that is unverified under ia.attack.weapon

  Scenario: So is one that names it
    When Fenn attacks Stormtrooper 1 with Infantry Rifle
    Then that is unverified under ia.attack.weapon

  Scenario: Dice that suit neither weapon are a fault
    Given Fenn attacks Stormtrooper 1
    When Fenn rolls red 2d, red 2d
    Then that is illegal under ia.attack.dice
