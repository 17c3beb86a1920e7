@log.list
Feature: Lists handed in
  Where an event collects lists, the force in each game is compared with its player's list.

  Background:
    Given the set-up "starter duel"
    And captain for Enterprise: William T. Riker
    And upgrades for Enterprise: Worf

  Scenario: The same cards, in any order
    When Home hands in:
      | Worf                |
      | U.S.S. Enterprise-D |
      | William T. Riker    |
    Then that is legal

  Scenario: A card that is not on the list
    When Home hands in:
      | U.S.S. Enterprise-D |
      | William T. Riker    |
    Then that is a mismatch under log.list
    And the message says "is not on the list"
    And the fault is Home's

  Scenario: A card that is listed and left at home
    When Home hands in:
      | U.S.S. Enterprise-D |
      | William T. Riker    |
      | Worf                |
      | Data                |
    Then that is a mismatch under log.list
    And the message says "Data is listed but not fielded"
