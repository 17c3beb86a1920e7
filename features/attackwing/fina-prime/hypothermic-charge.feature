Feature: Hypothermic Charge
  A weapon of 3 dice at Range 1-2, disabled to fire, whose damage passes through shields. Against a ship with no active
  shields, its dice may be re-rolled.
  Source: Fina Prime Expansion Pack, Weapon card.

  Background:
    Given the set-up "fina duel"
    And upgrades for Fina: Hypothermic Charge
    And combat phase

  @aw.card.hypothermic-charge
  Scenario: The damage goes straight to the hull
    When Fina attacks Red at range 2 with Hypothermic Charge
    And Fina rolls hit, crit, blank
    And Red rolls blank, blank
    And Red draws Jostled Navigator
    Then Red has 2 damage cards
    And Red has 3 active shields
    And Hypothermic Charge is disabled

  @aw.card.hypothermic-charge
  Scenario: A re-roll against a ship with no active shields
    Given Red has 0 active shields
    When Fina attacks Red at range 1 with Hypothermic Charge
    And Fina rolls hit, stations, blank
    And Fina uses Hypothermic Charge to reroll stations, blank into hit, hit
    Then that is legal
    When Red rolls blank, blank
    Then Red has 3 damage cards

  @aw.card.hypothermic-charge
  Scenario: No re-roll while a shield is up
    Given Red has 1 active shield
    When Fina attacks Red at range 1 with Hypothermic Charge
    And Fina rolls hit, hit, blank
    And Fina uses Hypothermic Charge to reroll blank into hit
    Then that is illegal under aw.card.hypothermic-charge

  Scenario: No re-roll for the primary weapon
    Given Red has 0 active shields
    When Fina attacks Red at range 2
    And Fina rolls hit, hit, blank
    Then "Fina uses Hypothermic Charge to reroll blank into hit" would be illegal

  Scenario: Range 3 is too far
    Then "Fina attacks Red at range 3 with Hypothermic Charge" would be illegal under aw.attack.range
