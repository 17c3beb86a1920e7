Feature: Voyager's Tech and Weapon upgrades
  Source: U.S.S. Voyager Expansion Pack, upgrade cards and Ablative Generator Token reference card.

  Background:
    Given the set-up "voyager duel"

  Rule: Bio-Neural Circuitry is disabled to re-roll all the dice of any roll of its ship's

    Background:
      Given upgrades for Voyager: Bio-Neural Circuitry

    @aw.card.bio-neural-circuitry
    Scenario: A defense roll
      Given combat phase
      When Blue attacks Voyager at range 2
      And Blue rolls 3 hits
      And Voyager rolls blank, blank
      And Voyager uses Bio-Neural Circuitry to reroll blank, blank into evade, evade
      Then that is legal
      And Voyager has 4 active shields
      And Bio-Neural Circuitry is disabled

    @aw.card.bio-neural-circuitry
    Scenario: A roll for a damage card
      Given combat phase
      And Voyager has Console Fire face up
      When Voyager rolls hit
      And Voyager uses Bio-Neural Circuitry to reroll hit into blank
      Then that is legal
      And Voyager has 5 active shields

    @aw.card.bio-neural-circuitry
    Scenario: Some of the dice
      Given combat phase
      When Voyager attacks Blue at range 2
      And Voyager rolls hit, hit, blank, blank
      And Voyager uses Bio-Neural Circuitry to reroll blank, blank into hit, hit
      Then that is illegal under aw.card.bio-neural-circuitry

    Scenario: The enemy's roll
      Given combat phase
      When Blue attacks Voyager at range 2
      And Blue rolls 3 hits
      Then "Voyager uses Bio-Neural Circuitry to reroll 3 hits into 3 blanks" would be illegal

  Rule: The Ablative Generator trades the shields for armor that takes five damage cards
    One action deploys it and another retracts it. While it is deployed the shields stay down, Criticals against the ship
    count as Hits, and the upgrade holds the damage cards.

    Background:
      Given upgrades for Voyager: Ablative Generator

    @aw.card.ablative-generator
    Scenario: It takes the damage, and the shields stay down
      When Voyager moves 2 straight
      And Voyager uses Ablative Generator
      Then that is legal
      And Ablative Generator is deployed
      When Blue moves 1 straight
      And Blue attacks Voyager at range 2
      And Blue rolls hit, crit, crit
      And Voyager rolls blank, blank
      And round 3
      Then Ablative Generator holds 3 damage cards
      And Voyager has 0 damage cards
      And Voyager has 5 disabled shields

    @aw.card.ablative-generator
    Scenario: The fifth card discards it, and the rest reaches the hull
      Given combat phase
      And Ablative Generator is deployed
      And Ablative Generator holds 4 damage cards
      When Blue attacks Voyager at range 2
      And Blue rolls 3 hits
      And Voyager rolls blank, blank
      Then Ablative Generator is discarded
      And Voyager has 2 damage cards
      When round 3
      Then Voyager has 5 active shields

    @aw.card.ablative-generator
    Scenario: Retracted, it keeps its cards and the shields return
      Given Ablative Generator is deployed
      And Ablative Generator holds 2 damage cards
      When Voyager moves 2 straight
      And Voyager uses Ablative Generator
      And Blue moves 1 straight
      And round 3
      Then Ablative Generator is not deployed
      And Ablative Generator holds 2 damage cards
      And Voyager has 5 active shields

    @aw.card.ablative-generator
    Scenario: Raising the shields while it is deployed
      Given end phase
      And Ablative Generator is deployed
      When Voyager raises shields
      Then that is illegal under aw.card.ablative-generator

    Scenario: Until it is deployed it does nothing
      Given combat phase
      And Voyager has 0 active shields
      When Blue attacks Voyager at range 2
      And Blue rolls hit, hit, blank
      And Voyager rolls blank, blank
      Then Voyager has 2 damage cards

  Rule: Transphasic Torpedoes roll 10 dice at Range 2-3, spend the lock and are discarded

    Background:
      Given upgrades for Voyager: Transphasic Torpedoes
      And combat phase

    @aw.card.transphasic-torpedoes
    Scenario: One shot
      Given Voyager has a target lock on Blue
      When Voyager attacks Blue at range 3 with Transphasic Torpedoes
      And Voyager rolls 5 hits, 5 blanks
      And Blue rolls blank, blank
      Then Blue has 2 damage cards
      And Transphasic Torpedoes is discarded
      And Voyager has no target lock on Blue

    Scenario: No lock
      Then "Voyager attacks Blue at range 2 with Transphasic Torpedoes" would be illegal under aw.attack.secondary
