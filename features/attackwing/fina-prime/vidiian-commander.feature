Feature: Vidiian Commander
  Three rolls can have an extra die from him: the Grappler's, the Hypothermic Charge's and the Boarding Party's. The die is optional,
  so the log must claim it.
  Source: Fina Prime Expansion Pack, captain card.

  Background:
    Given the set-up "fina duel"
    And upgrades for Fina: Grappler, Hypothermic Charge, Vidiian Boarding Party

  @aw.card.vidiian-commander
  Scenario Outline: A fourth die for the <weapon>
    Given combat phase
    When Fina attacks Red at range 1 with <weapon>
    And Fina uses Vidiian Commander
    Then that is legal
    And "Fina rolls 3 blanks" would be illegal under aw.attack.dice
    And "Fina rolls 4 blanks" would be legal

    Examples:
      | weapon             |
      | Grappler           |
      | Hypothermic Charge |

  @aw.card.vidiian-commander
  Scenario: A fifth die for the Boarding Party
    Given Red has 0 active shields
    When Red moves 1 straight
    And Fina moves 1 straight
    And Fina uses Vidiian Boarding Party on Red at range 1
    And Fina uses Vidiian Commander
    And Fina rolls 5 blanks
    Then that is legal

  @aw.card.vidiian-commander
  Scenario: Nothing for the primary weapon
    Given combat phase
    When Fina attacks Red at range 2
    And Fina uses Vidiian Commander
    Then that is illegal under aw.card.vidiian-commander

  Scenario: One die, not two
    Given combat phase
    When Fina attacks Red at range 1 with Grappler
    And Fina uses Vidiian Commander
    Then "Fina uses Vidiian Commander" would be illegal

  Scenario: Nothing while he is disabled
    Given combat phase
    And Vidiian Commander is disabled
    When Fina attacks Red at range 1 with Grappler
    Then "Fina uses Vidiian Commander" would be illegal under aw.card.ready
