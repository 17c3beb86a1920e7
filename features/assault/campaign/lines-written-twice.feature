Feature: A line that is written twice
  It draws one finding, and whatever was waiting goes on waiting.

  Background:
    Given the set-up "etiquette"

  Scenario: A hero's deployment
    Given Diala deploys at A3
    When Diala deploys at A3
    Then that is illegal under ia.setup.rebels
    When Fenn deploys at A4
    Then that is legal

  Scenario: A phase's heading
    Given round 2
    And status phase
    And threat is 3
    When status phase
    Then that is illegal under ia.round.order
    When Empire deploys Probe Droid at B10
    Then that is legal
