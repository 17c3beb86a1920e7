Feature: Decisive Orders
  Against a ship with no active shields, discard this talent to re-roll up to two attack dice, even dice that have been
  re-rolled already.
  Source: Fina Prime Expansion Pack, Elite Talent card.

  Background:
    Given the set-up "fina duel"
    And upgrades for Fina: Decisive Orders
    And combat phase

  @aw.card.decisive-orders
  Scenario: Two dice
    Given Red has 0 active shields
    When Fina attacks Red at range 2
    And Fina rolls hit, blank, blank
    And Fina uses Decisive Orders to reroll blank, blank into hit, hit
    Then that is legal
    When Red rolls blank, blank
    Then Red has 3 damage cards
    And Decisive Orders is discarded

  @aw.card.decisive-orders
  Scenario: A die that the target lock has re-rolled
    Given Red has 0 active shields
    And Fina has a target lock on Red
    When Fina attacks Red at range 2
    And Fina rolls hit, hit, blank
    And Fina spends target lock to reroll blank into stations
    And Fina uses Decisive Orders to reroll stations into hit
    Then that is legal

  @aw.card.decisive-orders
  Scenario: Three dice
    Given Red has 0 active shields
    When Fina attacks Red at range 2
    And Fina rolls 3 blanks
    And Fina uses Decisive Orders to reroll 3 blanks into 3 hits
    Then that is illegal under aw.card.decisive-orders

  @aw.card.decisive-orders
  Scenario: The target has one shield up
    Given Red has 1 active shield
    When Fina attacks Red at range 2
    And Fina rolls hit, hit, blank
    And Fina uses Decisive Orders to reroll blank into hit
    Then that is illegal under aw.card.decisive-orders
