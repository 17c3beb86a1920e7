Feature: The order of The Grand Inquisitor's event
  A mission's event resolves in the order printed: he deploys, and then comes the optional deployment.

  Background:
    Given the game:
      """
      game: Imperial Assault
      mission: Cornered
      threat level: 3
      player: Rebels
      heroes: Diala, Fenn, Gaarkhan, Gideon
      player: Empire
      open groups: Elite Imperial Officer, Probe Droid, Royal Guard
      round 3
      given threat is 5
      """

  @ia.cornered.inquisitor
  Scenario: A bought group cannot go first
    When Empire deploys Elite Imperial Officer at F1
    Then a step is missed under ia.cornered.inquisitor
    When Empire deploys The Grand Inquisitor at M8
    Then that is legal
