Feature: Threat, deployment and reinforcement
  The threat level is fixed for the mission; threat is the pool that the Empire spends. In each Status Phase, threat
  rises by the threat level, everything is readied, and the Empire may make an optional deployment: any number of
  groups from its hand and of single reinforcements that it can pay for. Here the threat level is 2, and the green
  deployment points are A1 and F4.

  Background:
    Given the set-up "own map"
    And the map:
      """
           A   B   C   D   E   F
         +---+---+---+---+---+---+
       1 | .   .   .   .   .   . |
         +                       +
       2 | .   .   .   .   .   . |
         +                       +
       3 | .   .   .   .   .   . |
         +                   +---+
       4 | .   .   .   .   .   . |
         +---+---+---+---+---+---+
      point green points: A1, F4
      """
    And heroes: Ann
    And initial groups: Stormtrooper, Imperial Officer
    And reserved groups: Elite Probe Droid
    And open groups: Probe Droid, Royal Guard, E-Web Engineer
    And round 2
    And status phase
    And the position:
      | figure           | is at _ |
      | Ann              | A4      |
      | Stormtrooper 1   | D1      |
      | Stormtrooper 2   | E1      |
      | Stormtrooper 3   | F1      |
      | Imperial Officer | F2      |

  Rule: Threat rises by the threat level in each Status Phase, to at most 20

    @ia.status.threat
    Scenario: Unspent threat is kept
      Given threat is 5
      When round 3
      Then threat is 7

    @ia.status.threat
    Scenario Outline: The excess is lost
      Given threat is <before>
      When round 3
      Then threat is 20

      Examples: Exactly 20
        | before |
        | 18     |

      @ia.threat.cap
      Examples: More
        | before |
        | 19     |
        | 20     |

  Rule: Deploying a group costs its deployment cost

    @ia.threat.cost @ia.deploy.hand @ia.deploy.timing @ia.status.threat
    Scenario: This round's threat can be spent, to the last point
      Given threat is 1
      When Empire deploys Probe Droid at A1
      Then that is legal
      And threat is 0

    @ia.threat.cost
    Scenario: Nothing is bought on credit
      Given threat is 0
      When Empire deploys Probe Droid at A1
      Then that is illegal under ia.threat.cost
      And threat is 0

    @ia.threat.cost
    Scenario: Several groups at once
      Given threat is 9
      When Empire deploys Probe Droid at F4
      And Empire deploys Royal Guard at A1, B2
      Then that is legal
      And threat is 0

    @ia.deploy.timing
    Scenario: Not in the Activation Phase
      Given threat is 9
      And round 3
      And Ann activates
      When Empire deploys Probe Droid at A1
      Then that is illegal under ia.deploy.timing

    Scenario: The new group activates in the next round
      Given threat is 1
      And Empire deploys Probe Droid at A1
      And round 3
      When Ann activates
      And Probe Droid activates
      Then that is legal

  Rule: The group comes from the Empire's hand
    The hand starts as the open groups. A reserved group enters only when its mission says so.

    Background:
      Given threat is 18

    @ia.deploy.hand
    Scenario Outline: What is not in hand
      When Empire deploys <group> at A1
      Then that is illegal under ia.deploy.hand

      Examples:
        | group                  |
        | Elite Imperial Officer |
        | Elite Probe Droid      |
        | Imperial Officer       |

    @ia.deploy.hand
    Scenario: One card gives one group
      Given Empire deploys Probe Droid at A1
      When Empire deploys Probe Droid at F4
      Then that is illegal under ia.deploy.hand

    Scenario: With no "open groups" line, the hand is a secret
      Given the game:
        """
        game: Imperial Assault
        mission: Cornered
        threat level: 3
        heroes: Diala Passil, Fenn Signis
        """
      When Empire deploys Elite Imperial Officer at F1
      Then that is unverified under ia.deploy.hand

  Rule: The whole group goes on one active point, or as near to it as there is room

    Background:
      Given threat is 18

    @ia.deploy.point
    Scenario Outline: Two Royal Guards
      When Empire deploys Royal Guard at <spaces>
      Then that is <verdict>

      Examples: One on the point and one beside it
        | spaces | verdict |
        | A1, B2 | legal   |
        | B1, A1 | legal   |
        | F4, E3 | legal   |

      Examples: Leaving the point empty, straying, splitting up, or across a wall
        | spaces | verdict                       |
        | B1, B2 | illegal under ia.deploy.point |
        | A1, C1 | illegal under ia.deploy.point |
        | A1, F4 | illegal under ia.deploy.point |
        | F4, F3 | illegal under ia.deploy.point |

    @ia.deploy.point
    Scenario: A hero on the point does not shut it
      Given Ann is at A1
      When Empire deploys Probe Droid at B2
      Then that is legal

    @ia.deploy.point
    Scenario Outline: A large figure covers the point with either half
      When Empire deploys E-Web Engineer at <base>
      Then that is <verdict>

      Examples:
        | base  | verdict                       |
        | A1-A2 | legal                         |
        | E4-F4 | legal                         |
        | B1-B2 | illegal under ia.deploy.point |

  Rule: A group that has lost figures, but not all, may be reinforced one figure at a time
    A Stormtrooper's reinforcement cost is 2. The figure is placed as a deployed one is.

    @ia.reinforce @ia.threat.cost
    Scenario: Two troopers return, to different points and unhurt
      Given Stormtrooper 2 is defeated
      And Stormtrooper 3 is defeated
      And threat is 2
      When Empire reinforces Stormtrooper 2 at A1
      And Empire reinforces Stormtrooper 3 at F4
      Then that is legal
      And threat is 0
      And Stormtrooper 2 has 0 damage

    @ia.threat.cost
    Scenario: Each must be paid for
      Given Stormtrooper 2 is defeated
      And Stormtrooper 3 is defeated
      And threat is 1
      And Empire reinforces Stormtrooper 2 at A1
      When Empire reinforces Stormtrooper 3 at F4
      Then that is illegal under ia.threat.cost

    @ia.deploy.point
    Scenario: It joins at a point, not beside its group
      Given Stormtrooper 2 is defeated
      When Empire reinforces Stormtrooper 2 at E1
      Then that is illegal under ia.deploy.point

    @ia.reinforce
    Scenario: A full group takes no more
      When Empire reinforces Stormtrooper at A1
      Then that is illegal under ia.reinforce

    @ia.reinforce
    Scenario: A group that has been wiped out must be deployed afresh
      Given Stormtrooper 1 is defeated
      And Stormtrooper 2 is defeated
      And Stormtrooper 3 is defeated
      When Empire reinforces Stormtrooper 1 at A1
      Then that is illegal under ia.reinforce

    @ia.reinforce
    Scenario: A card with no reinforcement cost cannot be reinforced
      Given Imperial Officer is defeated
      When Empire reinforces Imperial Officer at A1
      Then that is illegal under ia.reinforce

  Rule: A defeated group's card goes to the hand, unless it is a villain

    Scenario Outline: The Empire tries to buy it back
      Given the set-up "etiquette"
      And round 3
      And activation phase
      And the position:
        | figure   | is at _ | has _ damage |
        | Gaarkhan | G2      |              |
        | Diala    | A3      |              |
        | Fenn     | B3      |              |
        | Gideon   | A4      |              |
        | <figure> | H2      | <damage>     |
      And Diala has activated
      And Fenn has activated
      And Gideon has activated
      And Imperial Officer 1 has activated
      And Imperial Officer 2 has activated
      And Royal Guard 1 has activated
      And threat is 10
      And Gaarkhan activates
      And Gaarkhan attacks <figure>
      And Gaarkhan rolls red 3d, yellow 2d 1a
      And <figure> rolls <defense>
      And status phase
      When Empire deploys <card> at F7
      Then that is <verdict>

      @ia.deploy.return
      Examples: An initial group comes back
        | figure             | damage | defense     | card             | verdict |
        | Imperial Officer 1 | 0      | white blank | Imperial Officer | legal   |

      @ia.deploy.hand
      Examples: A villain does not
        | figure | damage | defense       | card  | verdict                      |
        | 0-0-0  | 7      | black 1 block | 0-0-0 | illegal under ia.deploy.hand |
