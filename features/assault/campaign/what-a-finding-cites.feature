Feature: What a finding cites
  Most faults break a base rule. The finding also cites the mission rule that the table is likely to have misread.

  Scenario Outline: In Etiquette and Torture
    Given the set-up "prison"
    And Gaarkhan is at D9
    And Gideon is at M9
    And <figure> activates
    When <event>
    Then that is illegal under <rule>

    Examples:
      | figure   | event                            | rule                             |
      | Gaarkhan | Gaarkhan opens the Hall door     | ia.etiquette.hall-door           |
      | Gaarkhan | Gaarkhan moves to C9             | ia.etiquette.hall-door           |
      | Gaarkhan | Fenn interrupts to move to F4    | ia.etiquette.specialized-in-pain |
      | Gideon   | Gideon uses Command on captive 1 | ia.etiquette.captive             |

  Scenario Outline: A deployment that the mission has not opened up
    Given the set-up "etiquette"
    And round 2
    And status phase
    And Diala is at A3
    And Fenn is at B3
    And Gaarkhan is at A4
    And Gideon is at B4
    When Empire deploys <what>
    Then that is illegal under <rule>

    Examples:
      | what               | rule                             |
      | Probe Droid at N10 | ia.etiquette.specialized-in-pain |
      | Probe Droid at C10 | ia.etiquette.explosive-entry     |

  Scenario: A reach through a door
    Given the set-up "safe house"
    And Royal Guard 1 is at I3
    And Fenn is at J3
    And Royal Guard 1 activates
    When Royal Guard 1 attacks Fenn
    Then that is illegal under ia.cornered.rebel-doors

  Scenario: A barred move names the door on the shortest way
    Given the set-up "safe house"
    And Stormtrooper 1 is at I3
    And Stormtrooper 1 activates
    When Stormtrooper 1 moves to J3
    Then that is illegal under ia.cornered.doors
    And the message says "barred by the closed north-west door"

  Scenario: Moving and attacking while Stunned are two faults, since each event breaks the rule
    Given the set-up "prison"
    And Fenn is Stunned
    And Fenn activates
    When Fenn moves to F4
    Then that is illegal under ia.condition.stunned
    When Fenn attacks Imperial Officer 1
    Then that is illegal under ia.condition.stunned

  Scenario: Another figure's move comes too late after the attack that ends the mission
    Given the set-up "safe house"
    And Stormtrooper 1 is at J1
    And the refugee at L1 is red
    And the refugee at L1 has 2 damage
    And refugee 2 is defeated
    And refugee 3 is defeated
    And refugee 4 is defeated
    And Stormtrooper 1 activates
    And Stormtrooper 1 attacks the refugee at L1
    And Stormtrooper 1 rolls blue 2d 3a, green 2d 2a
    When Stormtrooper 2 moves to C1
    Then that is illegal under ia.cornered.empire-wins

  Scenario: Givens cannot make two refugees blue
    Given the set-up "safe house"
    And the refugee at L1 is blue
    When the log goes on:
      """
      given the refugee at H6 is blue
      """
    Then that is illegal under ia.cornered.tokens

  Scenario: No Escape's threat comes too late to spend in its round
    Given the set-up "etiquette"
    And round 3
    And status phase
    And every door is open
    And end of round
    When Empire deploys Probe Droid at F7
    Then that is illegal under ia.deploy.timing because of ia.etiquette.no-escape

  Scenario: A reserved figure that activates
    Given the set-up "safe house"
    When Inquisitor activates
    Then that is illegal under ia.figure.in-play because of ia.cornered.groups, ia.cornered.inquisitor
