Feature: Etiquette and Torture: No Escape
  Once no door is closed, the Empire gains the threat level again as each round ends. This comes on top of the Status
  Phase's threat, and after its deployment.

  Background:
    Given the set-up "etiquette"
    And round 3
    And status phase
    And Diala is at F2
    And Fenn is at F3
    And Gaarkhan is at G2
    And Gideon is at G3

  @ia.etiquette.no-escape
  Scenario: Twice the income
    Given every door is open
    And threat is 4
    When end of round
    Then threat is 10

  Scenario: Not while one door holds
    Given the Corridor door is open
    And the Cell door is open
    And the Hall door is open
    And threat is 4
    When end of round
    Then threat is 7

  @ia.threat.cost
  Scenario: It comes too late for this round's deployment
    Given every door is open
    And threat is 4
    When Empire deploys Elite Stormtrooper at L1, K1, L2
    Then that is illegal under ia.threat.cost because of ia.etiquette.no-escape

  @ia.etiquette.no-escape @ia.threat.cap
  Scenario: Threat still stops at 20
    Given every door is open
    And threat is 16
    When end of round
    Then threat is 20

  @ia.etiquette.no-escape @ia.etiquette.explosive-entry
  Scenario: It starts in the round in which the last door falls
    Given the set-up "prison"
    And the Corridor door is open
    And the Interrogation Room door is open
    And Gaarkhan is at F10
    And Diala has activated
    And Fenn has activated
    And Gideon has activated
    And Imperial Officer 1 has activated
    And Imperial Officer 2 has activated
    And Royal Guard 1 has activated
    When Gaarkhan activates
    And Gaarkhan attacks the Cell door
    And Gaarkhan rolls red 3d, yellow 2d 1a
    And Empire deploys BT-1 at C10
    And BT-1 activates
    Then threat is 5
    When end of round
    Then threat is 11
