Feature: Etiquette and Torture: the events at the doors
  Each door that the heroes break brings more of the Empire. An event interrupts the hero's activation, and a reserved
  group costs nothing and arrives ready.

  Rule: Further Guards: the Corridor door brings the Stormtroopers
    They deploy to either blue point, L1 or I8. Threat rises by the threat level, and the blue points become active.

    Background:
      Given the set-up "prison"
      And Gaarkhan is at H2
      And Gaarkhan activates
      And Gaarkhan attacks the Corridor door
      And Gaarkhan rolls red 3d, yellow 2d 1a

    @ia.etiquette.further-guards
    Scenario Outline: At either blue point
      When Empire deploys Stormtrooper at <spaces>
      Then that is legal
      And threat is 5

      Examples:
        | spaces     |
        | L1, K1, L2 |
        | I8, I7, J8 |

    @ia.etiquette.further-guards @ia.deploy.point
    Scenario Outline: Not at a green point, nor split between the blue ones
      When Empire deploys Stormtrooper at <spaces>
      Then that is illegal under ia.deploy.point

      Examples:
        | spaces     |
        | F7, E7, E6 |
        | L1, K1, I8 |

    @ia.etiquette.further-guards
    Scenario: They must come before the hero goes on
      When Gaarkhan moves to I2
      Then a step is missed under ia.etiquette.further-guards
      And the fault is the Empire's

    @ia.deploy.timing
    Scenario: This event has no optional deployment
      Given Empire deploys Stormtrooper at L1, K1, L2
      When Empire deploys Probe Droid at I8
      Then that is illegal under ia.deploy.timing because of ia.etiquette.further-guards

    @ia.etiquette.further-guards
    Scenario: The hero finishes his activation, and then they may act
      Given Empire deploys Stormtrooper at L1, K1, L2
      When Gaarkhan moves to I2
      And Stormtrooper 1 activates
      Then that is legal

  Rule: In a log that starts after the Corridor door has opened, Stormtroopers who are not on the map have been defeated

    @ia.deploy.hand
    Scenario Outline: Their card can be bought only then
      Given the set-up "etiquette"
      And round 3
      And status phase
      And the Corridor door is <state>
      And threat is 3
      When Empire deploys Stormtrooper at F7, E7, E6
      Then that is <verdict>

      Examples:
        | state  | verdict                      |
        | open   | legal                        |
        | closed | illegal under ia.deploy.hand |

  Rule: Only the blue points ever join the green ones
    A villain's arrival does not make the yellow or the red point active.

    @ia.deploy.point
    Scenario Outline: A Status Phase deployment
      Given the set-up "etiquette"
      And round 3
      And status phase
      And Diala is at F2
      And Fenn is at F3
      And Gaarkhan is at G2
      And Gideon is at G3
      And <doors>
      When Empire deploys Probe Droid at <point>
      Then that is <verdict>

      Examples:
        | doors                       | point | verdict                       |
        | the Corridor door is closed | L1    | illegal under ia.deploy.point |
        | the Corridor door is open   | L1    | legal                         |
        | the Corridor door is open   | I8    | legal                         |
        | the Corridor door is open   | F7    | legal                         |
        | every door is open          | N10   | illegal under ia.deploy.point |
        | every door is open          | C10   | illegal under ia.deploy.point |

  Rule: Specialized in Pain: 0-0-0 arrives when the Interrogation Room is opened
    He deploys to the yellow point, N10, and each Rebel figure gains 2 movement points. The hero who is activating may
    keep them; the others must spend them at once.

    Background:
      Given the set-up "prison"
      And the Corridor door is open
      And Gaarkhan is at K9
      And Fenn is at K10
      And Diala is at J9
      And Gaarkhan activates
      And Gaarkhan attacks the Interrogation Room door
      And Gaarkhan rolls red 3d, yellow 2d 1a

    @ia.etiquette.specialized-in-pain
    Scenario: He arrives, and threat does not rise
      When Empire deploys 0-0-0 at N10
      Then that is legal
      And threat is 2
      And Gaarkhan has 2 movement points

    @ia.etiquette.specialized-in-pain @ia.deploy.point
    Scenario: Nowhere but the yellow point
      When Empire deploys 0-0-0 at L1
      Then that is illegal under ia.deploy.point

    @ia.etiquette.specialized-in-pain
    Scenario: He must come
      When Gaarkhan rests
      Then a step is missed under ia.etiquette.specialized-in-pain

    @ia.etiquette.specialized-in-pain
    Scenario: Every hero moves, in any order, and the one activating spends no action
      Given Empire deploys 0-0-0 at N10
      When Gideon interrupts to move to I3
      And Fenn interrupts to move to M10
      And Diala interrupts to move to L10
      And Gaarkhan moves to M9
      Then that is legal
      And Gaarkhan has 1 action left

    @ia.etiquette.specialized-in-pain
    Scenario: Two points and no more
      Given Empire deploys 0-0-0 at N10
      When Diala interrupts to move to M9
      Then that is illegal under ia.etiquette.specialized-in-pain

    @ia.etiquette.specialized-in-pain
    Scenario: The hero who is activating may spend his first, before the others spend theirs
      Given Empire deploys 0-0-0 at N10
      When Gaarkhan interrupts to move to M9
      And Diala interrupts to move to L9
      Then that is legal
      And Gaarkhan has 1 action left

    Scenario: The others cannot save theirs
      Given Empire deploys 0-0-0 at N10
      And Gaarkhan rests
      When Fenn interrupts to move to M10
      Then that is illegal under ia.interrupt because of ia.etiquette.specialized-in-pain

    Scenario: A captive is no Rebel figure
      Given Empire deploys 0-0-0 at N10
      When captive 1 moves to M9
      Then that is illegal under ia.etiquette.captive-move

  Rule: Explosive Entry: the Cell door brings BT-1
    The Hall door opens and he deploys behind it, to the red point, C10. Threat rises by the threat level, and then the
    Empire may make an optional deployment.

    Background:
      Given the set-up "prison"
      And the Corridor door is open
      And Gaarkhan is at F10
      And Gaarkhan activates
      And Gaarkhan attacks the Cell door
      And Gaarkhan rolls red 3d, yellow 2d 1a

    @ia.etiquette.explosive-entry
    Scenario: He arrives
      When Empire deploys BT-1 at C10
      Then that is legal
      And the Hall door is open
      And threat is 5

    @ia.etiquette.explosive-entry @ia.deploy.point
    Scenario: Nowhere but the red point
      When Empire deploys BT-1 at B10
      Then that is illegal under ia.deploy.point

    @ia.etiquette.explosive-entry
    Scenario: He must come
      When Gaarkhan moves to F11
      Then a step is missed under ia.etiquette.explosive-entry

    @ia.etiquette.explosive-entry
    Scenario: The new threat pays for the optional deployment
      Given Empire deploys BT-1 at C10
      When Empire deploys Probe Droid at I8
      Then that is legal
      And threat is 2

    @ia.deploy.timing
    Scenario: That chance has gone once the hero goes on
      Given Empire deploys BT-1 at C10
      And Gaarkhan moves to F11
      When Empire deploys Probe Droid at I8
      Then that is illegal under ia.deploy.timing because of ia.etiquette.explosive-entry

  Rule: A figure reinforced in the middle of a round is ready only if its group is

    @ia.reinforce @ia.activation.ready
    Scenario Outline: A Royal Guard returns with Explosive Entry
      Given the set-up "prison"
      And Royal Guard 2 is defeated
      And Royal Guard 1 <state>
      And Gaarkhan is at F10
      And Gaarkhan activates
      And Gaarkhan attacks the Cell door
      And Gaarkhan rolls red 3d, yellow 2d 1a
      And Empire deploys BT-1 at C10
      And Empire reinforces Royal Guard 2 at F7
      When Royal Guard 2 activates
      Then that is <verdict>

      Examples:
        | state             | verdict                           |
        | has not activated | legal                             |
        | has activated     | illegal under ia.activation.ready |

  Rule: A door may fall outside its attacker's activation

    @ia.etiquette.specialized-in-pain @ia.card.command
    Scenario: Gideon commands the blow, so it is he who keeps the movement points
      Given the set-up "prison"
      And Gaarkhan is at K9
      And Gideon is at I9
      And Gideon activates
      And Gideon uses Command on Gaarkhan
      And Gaarkhan interrupts to attack the Interrogation Room door
      And Gaarkhan rolls red 3d, yellow 2d 1a
      And Empire deploys 0-0-0 at N10
      When Gaarkhan interrupts to move to M9
      And Gideon rests
      And Gideon moves to K9
      Then that is legal

    @ia.etiquette.further-guards @ia.card.opportunist
    Scenario: Jyn's free step may follow the event
      Given the game:
        """
        game: Imperial Assault
        mission: Etiquette and Torture
        threat level: 3
        heroes: Jyn Odan, Gaarkhan
        open groups: Probe Droid, Elite Stormtrooper, E-Web Engineer
        round 2
        activation phase
        given Jyn is at H2
        given Gaarkhan is at F2
        """
      And Jyn activates
      And Jyn attacks the Corridor door
      And Jyn rolls green 2d 1a, green 2d 1a
      When Empire deploys Stormtrooper at L1, K1, L2
      And Jyn moves to I2
      Then that is legal
      And Jyn has 1 action left

  Rule: A villain whose point is taken deploys as near to it as he can

    @ia.etiquette.explosive-entry @ia.deploy.point
    Scenario Outline: An Officer stands on the red point
      Given the set-up "prison"
      And Imperial Officer 2 is at C10
      And Gaarkhan is at F10
      And Gaarkhan activates
      And Gaarkhan attacks the Cell door
      And Gaarkhan rolls red 3d, yellow 2d 1a
      When Empire deploys BT-1 at <space>
      Then that is <verdict>

      Examples:
        | space | verdict                       |
        | B9    | legal                         |
        | D10   | legal                         |
        | E10   | illegal under ia.deploy.point |
