Feature: Deadlock: Alternate Reality Ship
  As its action, the Federation ship may spend a Mission Token to take one upgrade from its sideboard.
  Source: Fina Prime Expansion Pack, Deadlock: Special Rules.

  Background:
    Given the set-up "deadlock mission"
    And round 3

  Rule: One Mission Token buys one upgrade

    @aw.deadlock.alternate-reality
    Scenario: Data comes aboard
      Given Enterprise has 2 mission tokens
      When Enterprise moves 1 straight
      And Enterprise takes Data from the sideboard
      Then that is legal
      And Data is on Enterprise
      And Data is ready
      And Enterprise has 1 mission token
      And Tom Paris is in the sideboard

    @aw.deadlock.alternate-reality
    Scenario: No token to spend
      Given Enterprise has 0 mission tokens
      When Enterprise moves 1 straight
      And Enterprise takes Data from the sideboard
      Then that is illegal under aw.deadlock.alternate-reality

    @aw.deadlock.alternate-reality
    Scenario: Two tokens do not buy two upgrades at once
      Given Enterprise has 2 mission tokens
      When Enterprise moves 1 straight
      And Enterprise takes Data, Tom Paris from the sideboard
      Then that is illegal under aw.deadlock.alternate-reality

    @aw.deadlock.alternate-reality
    Scenario: A discarded upgrade is not in the sideboard
      Given Enterprise has 1 mission token
      And Worf is discarded
      When Enterprise moves 1 straight
      And Enterprise takes Worf from the sideboard
      Then that is illegal under aw.deadlock.alternate-reality

    @aw.deadlock.alternate-reality
    Scenario: The action is the Federation's alone
      Given Enterprise has 1 mission token
      When Enterprise moves 1 straight
      And Fina moves 1 straight
      And Fina takes Data from the sideboard
      Then that is illegal under aw.deadlock.alternate-reality

  Rule: It is the ship's one action for the round

    Background:
      Given Enterprise has 2 mission tokens

    Scenario: After another action
      When Enterprise moves 1 straight
      And Enterprise evades
      Then "Enterprise takes Data from the sideboard" would be illegal under aw.action.one

    Scenario: Twice
      When Enterprise moves 1 straight
      And Enterprise takes Data from the sideboard
      Then "Enterprise takes Tom Paris from the sideboard" would be illegal
      And "Enterprise evades" would be illegal under aw.action.one

    Scenario: After a red maneuver
      When Enterprise moves 1 reverse
      Then "Enterprise takes Data from the sideboard" would be illegal under aw.power.no-actions

    Scenario: After a collision
      When Enterprise moves 1 straight and overlaps Fina
      Then "Enterprise takes Data from the sideboard" would be illegal under aw.overlap.no-actions

  Rule: A card works once it is aboard, and not before

    Scenario: Tom Paris adds his die in the same round
      Given Enterprise has 1 mission token
      When Enterprise moves 1 straight
      And Enterprise takes Tom Paris from the sideboard
      And Fina moves 1 straight
      And Fina attacks Enterprise at range 2
      And Fina rolls hit, hit, blank
      And Enterprise rolls evade, evade
      Then that is legal

    Scenario: In the sideboard he adds none
      Given combat phase
      When Fina attacks Enterprise at range 2
      And Fina rolls hit, hit, blank
      And Enterprise rolls evade, evade
      Then that is illegal under aw.defense.dice

    Scenario: A sideboard card has no action to give
      When Enterprise moves 1 straight
      Then "Enterprise uses Data" would be illegal under aw.card.ready

  Rule: Slots are ignored, but a card's own condition is not
    The publisher ruled so for the same words on other cards (FAQ of December 2014, General 36 and Elite Talent 5).
    The option "sideboard conditions" switches it.

    Background:
      Given Enterprise has 1 mission token

    @aw.deadlock.alternate-reality
    Scenario: A Tech upgrade on a ship with no Tech slot
      Given sideboard for Federation: Bio-Neural Circuitry
      When Enterprise moves 1 straight
      And Enterprise takes Bio-Neural Circuitry from the sideboard
      Then that is legal
      And Bio-Neural Circuitry is on Enterprise

    @aw.card.conditions
    Scenario: A weapon for Vidiian ships is discarded on arrival
      Given sideboard for Federation: Hypothermic Charge
      When Enterprise moves 1 straight
      And Enterprise takes Hypothermic Charge from the sideboard
      Then Hypothermic Charge is discarded

    Scenario: Under the other reading, it stays
      Given option: sideboard conditions = waived
      And sideboard for Federation: Hypothermic Charge
      When Enterprise moves 1 straight
      And Enterprise takes Hypothermic Charge from the sideboard
      Then that is legal
      And Hypothermic Charge is on Enterprise
      And Hypothermic Charge is ready
