Feature: Fina Prime
  As its action, Fina Prime strips one active shield from a ship at Range 1, and takes an Auxiliary Power Token.
  Source: Fina Prime Expansion Pack, ship card.

  Background:
    Given the set-up "fina duel"

  @aw.card.fina-prime
  Scenario: The shield is destroyed, so the End Phase does not bring it back
    When Red moves 1 straight
    And Fina moves 1 straight
    And Fina uses Fina Prime on Red at range 1
    Then that is legal
    And Fina has 1 auxiliary power token
    When round 3
    Then Red has 2 active shields

  @aw.card.fina-prime
  Scenario: Range 2 is too far
    When Red moves 1 straight
    And Fina moves 1 straight
    And Fina uses Fina Prime on Red at range 2
    Then that is illegal under aw.card.fina-prime

  Scenario: It is the ship's action
    When Red moves 1 straight
    And Fina moves 1 straight
    And Fina evades
    Then "Fina uses Fina Prime on Red at range 1" would be illegal under aw.action.one

  Scenario: The log gives no range
    When Red moves 1 straight
    And Fina moves 1 straight
    And Fina uses Fina Prime on Red
    Then that is unverified under aw.card.fina-prime
