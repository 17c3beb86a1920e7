Feature: Playing on after a mistake
  The referee follows the table through an illegal event, so a mistake draws a single finding. In each scenario here, the
  lines after the mistake draw nothing more.

  Rule: In an attack

    Background:
      Given the set-up "safe house"
      And Stormtrooper 1 is at J1

    Scenario: A shot with no line of sight still deals its damage
      Given Stormtrooper 2 is at I3
      And Stormtrooper 2 activates
      When Stormtrooper 2 attacks Fenn
      Then that is illegal under ia.sight.line
      When Stormtrooper 2 rolls blue 2d 4a, green 2d 3a
      And Fenn rolls black 1 block
      Then Fenn has 3 damage

    Scenario: Or it is taken back, and the attack is still there to be made
      Given the refugee at L1 is red
      And Stormtrooper 1 activates
      When Stormtrooper 1 attacks Gaarkhan
      Then that is illegal under ia.sight.line
      When undo
      And Stormtrooper 1 attacks the refugee at L1
      Then that is legal

    Scenario: A refugee revealed late
      Given Stormtrooper 1 activates
      And Stormtrooper 1 attacks the refugee at L1
      When Stormtrooper 1 rolls blue 2d 3a, green 2d 2a
      Then a step is missed under ia.cornered.refugee-reveal
      When the refugee at L1 is revealed as blue
      And the refugee at L1 rolls white 1 block
      Then the refugee at L1 has 2 damage

    Scenario: Revealing a refugee just before the test for its Cleave is no mistake at all
      Given The Grand Inquisitor is at K2
      And Fenn is at L2
      And Inquisitor activates
      And Inquisitor attacks Fenn
      And Inquisitor rolls red 2d, green 2d 1a, yellow 1s
      And Fenn rolls black 1 block
      And Inquisitor spends a surge for Cleave 3
      And Inquisitor cleaves the refugee at L1
      When the refugee at L1 is revealed as red
      And Fenn tests Insight: blue 1s 2a, green 2d 2a
      Then that is legal
      And the refugee at L1 has 2 damage

    Scenario: A wounded hero's test still spares the refugee
      Given the refugee at L1 is red
      And Fenn is at M1
      And Fenn is wounded
      And Stormtrooper 1 activates
      And Stormtrooper 1 attacks the refugee at L1
      And Stormtrooper 1 rolls blue 2d 3a, green 2d 2a
      When Fenn tests Insight: blue 1s 2a, red 2d
      Then that is illegal under ia.cornered.refugee-protection
      When Stormtrooper 2 activates
      Then that is legal

    Scenario: A hero's attack on a door in Cornered still damages it
      Given Gaarkhan is at J3
      And it is the Rebels' turn
      And Gaarkhan activates
      When Gaarkhan attacks the north-west door
      Then that is illegal under ia.cornered.doors
      When Gaarkhan rolls red 3d, yellow 2d 1a
      Then the north-west door has 4 damage

    Scenario: A forgotten Focus die is missed once
      Given Fenn is at J3
      And Fenn is Focused
      And it is the Rebels' turn
      And Fenn activates
      And Fenn attacks Stormtrooper 1
      When Fenn rolls blue 1d 2a, green 1s 1a
      Then that is illegal under ia.attack.dice
      When Stormtrooper 1 rolls black 1 block
      And Fenn attacks Stormtrooper 1
      And Fenn rolls blue 1d 2a, green 1s 1a
      Then that is legal

  Rule: In the order of play

    Background:
      Given the set-up "safe house"

    Scenario: One side goes twice, and the turns then alternate again
      Given Probe Droid activates
      When Imperial Officer activates
      Then that is illegal under ia.activation.turn
      When Diala activates
      And E-Web Engineer activates
      And Fenn activates
      And Stormtrooper 1 activates
      And Gaarkhan activates
      And Gideon activates
      And status phase
      Then that is legal

    Scenario: A figure that was never said to activate
      When Probe Droid moves to C7
      Then that is illegal under ia.activation.own
      When Probe Droid moves to D7
      And Diala activates
      And Imperial Officer activates
      Then that is legal

  Rule: In a mission's events

    Scenario: The Inquisitor is remembered late
      Given the set-up "cornered"
      And round 2
      And end of round
      And Diala is at N3
      And round 3
      When Diala activates
      Then a step is missed under ia.cornered.inquisitor
      When Empire deploys The Grand Inquisitor at M8
      And Inquisitor activates
      Then that is legal
      And threat is 3

    Scenario: A group bought without the threat is still in play
      Given the set-up "cornered"
      When Empire deploys Royal Guard at F1, E1
      Then that is illegal under ia.threat.cost
      When Diala deploys at K2
      And Fenn deploys at L2
      And Gaarkhan deploys at K3
      And Gideon deploys at L3
      And Diala activates
      And Royal Guard 1 activates
      Then that is legal

    Scenario: The Hall door, broken against the rules, lets the hero through
      Given the set-up "prison"
      And Gaarkhan is at C9
      And Gaarkhan activates
      When Gaarkhan attacks the Hall door
      Then that is illegal under ia.etiquette.hall-door
      When Gaarkhan rolls red 3d, yellow 2d 1a
      And Gaarkhan moves to E9
      Then Gaarkhan is at E9

    Scenario: A locked door opened by hand still brings its event
      Given the set-up "prison"
      And Gaarkhan is at H2
      And Gaarkhan activates
      When Gaarkhan opens the Corridor door
      Then that is illegal under ia.etiquette.doors
      When Empire deploys Stormtrooper at L1, K1, L2
      And Gaarkhan moves to J2
      Then that is legal

    Scenario: A captive moved too far is still claimed
      Given the set-up "etiquette"
      And round 4
      And status phase
      And captive 1 is at D7
      And Fenn is at E7
      When captive 1 moves to A3
      Then that is illegal under ia.etiquette.captive-move
      And captive 1 is claimed

    Scenario: Play that goes on after the end does not change the result
      Given the set-up "etiquette"
      And round 6
      And status phase
      And captive 1 is claimed
      And end of round
      When round 7
      Then that is illegal under log.game-over
      And Empire wins

  Rule: A wrong check names the mission rule that the table may have misread

    Scenario Outline: In either side mission
      Given the set-up "<set-up>"
      When check <claim>
      Then that is a mismatch under <rule>

      Examples: Cornered
        | set-up     | claim                          | rule                           |
        | safe house | the east door is open          | ia.cornered.doors              |
        | safe house | the refugee at L1 has 1 damage | ia.cornered.refugee-protection |
        | safe house | Rebels win                     | ia.cornered.rebels-win         |
        | safe house | the Empire earns Inquisitor    | ia.cornered.empire-wins        |
        | safe house | the heroes earn 400 credits    | ia.cornered.rewards            |

      Examples: Etiquette and Torture
        | set-up | claim                      | rule                            |
        | prison | the Cell door has 1 damage | ia.etiquette.doors              |
        | prison | the Hall door is open      | ia.etiquette.hall-door          |
        | prison | captive 1 has 2 damage     | ia.etiquette.captive-protection |
        | prison | captive 1 is claimed       | ia.etiquette.captive-claim      |
        | prison | Empire wins                | ia.etiquette.empire-wins        |
