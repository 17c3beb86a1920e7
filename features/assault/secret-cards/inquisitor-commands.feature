Feature: The Command cards of the Grand Inquisitor

  Background:
    Given the set-up "arena"
    And army for Home: The Grand Inquisitor
    And figure: Dodger = plain, health 9, defense white
    And army for Visitor: Dodger, Raider
    And the position:
      | figure     | is at _ |
      | Inquisitor | B2      |
      | Dodger     | C3      |
      | Raider     | H2      |

  Rule: Hunt Them Down gives a Lightsaber Throw +2 Accuracy and Cleave 2

    @ia.card.hunt-them-down
    Scenario: Accuracy 1 rolled, 3 for the throw and 2 for the card reach 6 spaces
      When Inquisitor activates
      And Inquisitor uses Lightsaber Throw on Raider
      And Home plays Hunt Them Down
      And Inquisitor rolls red 2d, yellow 2d 1a
      And Raider rolls black 1 block
      And Inquisitor cleaves Dodger
      Then Raider has 3 damage
      And Dodger has 2 damage

    @ia.card.hunt-them-down
    Scenario: Its Cleave and the surge's are two Cleaves
      When Inquisitor activates
      And Inquisitor uses Lightsaber Throw on Raider
      And Home plays Hunt Them Down
      And Inquisitor rolls red 2d 1s, yellow 2d 1a
      And Raider rolls black 1 block
      And Inquisitor spends a surge for Cleave 3
      And Inquisitor cleaves Dodger for 3
      And Inquisitor cleaves Dodger for 2
      Then Dodger has 5 damage

    @ia.card.hunt-them-down
    Scenario: The card may be written just before the throw
      When Inquisitor activates
      And Home plays Hunt Them Down
      Then "Inquisitor uses Lightsaber Throw on Raider" would be legal
      When Inquisitor uses Lightsaber Throw on Raider
      And Inquisitor rolls red 2d, yellow 2d 1a
      And Raider rolls black 1 block
      Then Raider has 3 damage

    @ia.card.hunt-them-down
    Scenario: But then the throw must follow
      When Inquisitor activates
      And Home plays Hunt Them Down
      And Inquisitor moves to B3
      Then a step is missed under ia.card.hunt-them-down

    @ia.card.hunt-them-down
    Scenario: Not for his melee attack
      When Inquisitor activates
      And Inquisitor attacks Dodger
      And Home plays Hunt Them Down
      Then that is illegal under ia.card.hunt-them-down

    @ia.card.hunt-them-down
    Scenario: Not after seeing the dice
      When Inquisitor activates
      And Inquisitor uses Lightsaber Throw on Raider
      And Inquisitor rolls red 2d, yellow 2d 1a
      And Home plays Hunt Them Down
      Then that is illegal under ia.card.hunt-them-down

  Rule: Deadly Precision removes a dodge for the rest of the round

    @ia.card.deadly-precision
    Scenario: The attack hits through a dodge
      When Inquisitor activates
      And Home plays Deadly Precision
      And Inquisitor attacks Dodger
      And Inquisitor rolls red 2d, green 2d 1a, yellow 2d 1a
      And Dodger rolls white dodge
      Then Dodger has 6 damage

    @ia.card.deadly-precision
    Scenario: In the next round a dodge is a miss again
      When Inquisitor activates
      And Home plays Deadly Precision
      And Dodger activates
      And Raider activates
      And round 3
      And Dodger activates
      And Inquisitor activates
      And Inquisitor attacks Dodger
      And Inquisitor rolls red 2d, green 2d 1a, yellow 2d 1a
      And Dodger rolls white dodge
      Then Dodger has 0 damage

    @ia.card.deadly-precision
    Scenario: Too late, once he has moved
      When Inquisitor activates
      And Inquisitor moves to B3
      And Home plays Deadly Precision
      Then that is illegal under ia.card.deadly-precision

    @ia.command.restriction
    Scenario: A Force User who is not Imperial
      Given figure: Exile = plain, Rebel, Force User
      And army for Visitor: Exile
      When Exile activates
      And Visitor plays Deadly Precision
      Then that is illegal under ia.command.restriction

  Rule: Force Rush gives 2 movement points as an activation starts

    @ia.card.force-rush
    Scenario: Two spaces for no action, and Deadly Precision may share the moment
      When Inquisitor activates
      And Home plays Force Rush
      And Home plays Deadly Precision
      And Inquisitor moves to D2
      Then that is legal
      And Inquisitor has 2 actions left

    @ia.card.force-rush
    Scenario: Too late, once he has moved
      When Inquisitor activates
      And Inquisitor moves to B3
      And Home plays Force Rush
      Then that is illegal under ia.card.force-rush
