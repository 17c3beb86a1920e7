Feature: What a line leaves unsaid
  Ending an activation and declining an offer need no line. A large base may be given by one of its spaces.

  Background:
    Given the game:
      """
      game: Imperial Assault
      mission: Etiquette and Torture
      threat level: 3
      player: Rebels
      heroes: Diala, Fenn, Gaarkhan, Gideon
      player: Empire
      open groups: Probe Droid, Elite Stormtrooper, E-Web Engineer
      """

  Rule: A check can show that an activation is over, once both actions are spent

    Background:
      Given round 3
      And activation phase
      And Diala is at K9
      And Diala is Weakened
      And Diala activates

    @ia.condition.weakened
    Scenario: With no action left
      When Diala rests
      And Diala rests
      Then Diala is not Weakened

    Scenario: With an action left
      When Diala rests
      Then it is false that Diala is not Weakened

  Rule: A base whose place is in doubt excuses only a deployment that it could have crowded out

    Background:
      Given round 2
      And status phase
      And Diala is at K9
      And Fenn is at J9
      And Gaarkhan is at K10
      And Gideon is at J10
      And threat is 12
      And E-Web Engineer is at C6

    @ia.deploy.point
    Scenario: One space too far
      When Empire deploys Probe Droid at E7
      Then that is unverified under ia.deploy.point

    @ia.deploy.point
    Scenario: At the other end of the map
      When Empire deploys Probe Droid at L1
      Then that is illegal under ia.deploy.point because of ia.etiquette.further-guards
