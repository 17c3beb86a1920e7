Feature: Cornered: the Grand Inquisitor arrives
  At the start of round 3 four things happen, in this order. The red deployment point, at M8 inside the house, becomes
  active. The Inquisitor deploys, free. The Empire may make an optional deployment. Threat rises by the threat level.

  Background:
    Given the set-up "cornered"

  Rule: He deploys at the start of round 3, to any active point

    Background:
      Given round 2
      And end of round
      And Diala is at N3
      And Fenn is at O3
      And Gaarkhan is at O4
      And Gideon is at N4
      And threat is 5
      And round 3

    @ia.cornered.inquisitor
    Scenario Outline: The red point or a green one
      When Empire deploys The Grand Inquisitor at <point>
      Then that is legal
      When activation phase
      Then The Grand Inquisitor is at <point>
      And threat is 8

      Examples:
        | point |
        | M8    |
        | F1    |
        | B8    |

    @ia.cornered.inquisitor
    Scenario: Nowhere else
      When Empire deploys The Grand Inquisitor at K2
      Then that is illegal under ia.deploy.point

    @ia.cornered.inquisitor
    Scenario: He must come
      When activation phase
      Then a step is missed under ia.cornered.inquisitor
      And the fault is the Empire's

    @ia.cornered.inquisitor
    Scenario: He arrives ready
      Given Empire deploys The Grand Inquisitor at M8
      And Diala activates
      When Inquisitor activates
      Then that is legal

    @ia.cornered.inquisitor
    Scenario: The optional deployment may use the red point, beside him
      Given Empire deploys The Grand Inquisitor at M8
      When Empire deploys Elite Imperial Officer at L8
      Then that is legal
      When activation phase
      Then threat is 3

    @ia.cornered.inquisitor @ia.threat.cost
    Scenario: The new threat comes too late to pay for it
      Given Empire deploys The Grand Inquisitor at M8
      When Empire deploys Royal Guard at F1, E1
      Then that is illegal under ia.threat.cost because of ia.cornered.inquisitor

  Rule: A log may start at round 3, and the event is then played

    Background:
      Given round 3
      And Diala is at M8
      And Fenn is at O3
      And Gaarkhan is at O4
      And Gideon is at N4
      And Stormtrooper 3 is defeated
      And threat is 2

    @ia.cornered.inquisitor @ia.reinforce
    Scenario: With a hero on the red point he arrives beside her, and so may a reinforcement
      When Empire deploys The Grand Inquisitor at N7
      And Empire reinforces Stormtrooper 3 at L8
      And Diala activates
      Then that is legal
      And threat is 3

    @ia.deploy.hand
    Scenario: Once defeated, he cannot be bought back
      Given The Grand Inquisitor is defeated
      And threat is 9
      When Empire deploys The Grand Inquisitor at F1
      Then that is illegal under ia.deploy.hand

  Rule: The red point is active from round 3 on, and not before

    @ia.deploy.point
    Scenario Outline: A Status Phase deployment to the red point
      Given round <round>
      And status phase
      And Diala is at N3
      And Fenn is at O3
      And Gaarkhan is at O4
      And Gideon is at N4
      And threat is 5
      When Empire deploys Elite Imperial Officer at M8
      Then that is <verdict>

      Examples:
        | round | verdict                       |
        | 2     | illegal under ia.deploy.point |
        | 3     | legal                         |
        | 4     | legal                         |

  Rule: No other round starts this way

    Scenario Outline: No threat comes at the start of rounds 2 and 4
      Given round <before>
      And end of round
      And threat is 5
      When round <round>
      And activation phase
      Then that is legal
      And threat is 5

      Examples:
        | before | round |
        | 1      | 2     |
        | 3      | 4     |

    Scenario: He cannot come a round early
      Given round 1
      And end of round
      And round 2
      When Empire deploys The Grand Inquisitor at F1
      Then that is illegal under ia.deploy.timing because of ia.cornered.inquisitor
