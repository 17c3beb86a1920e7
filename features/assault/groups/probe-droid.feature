Feature: Probe Droid
  A lone Mobile Droid with a black defense die, which shoots with a blue and two yellow dice. The regular card costs 3
  and has Health 5 and Speed 3. The elite costs 5, has Health 7 and Speed 4, and adds Targeting Computer.

  Background:
    Given the set-up "training ground"
    And heroes: Ann
    And initial groups: Probe Droid, Elite Probe Droid
    And Ann is at B2
    And Probe Droid is at B3
    And Elite Probe Droid is at D2

  Rule: Their surges

    Scenario Outline: All three spent
      Given <card> has 3 damage
      And it is the Empire's turn
      And <card> activates
      When <card> attacks Ann
      And <card> rolls blue 2d 3a, yellow 1d 2s, yellow 1s
      And Ann rolls black 3 block
      And <card> spends 3 surges for <abilities>
      Then Ann has <dealt> damage
      And <card> has <left> damage

      Examples:
        | card              | abilities                      | dealt | left |
        | Probe Droid       | +1 damage, Pierce 1, Recover 1 | 2     | 2    |
        | Elite Probe Droid | +2 damage, Pierce 2, Recover 2 | 4     | 1    |

  Rule: Targeting Computer rerolls one attack die

    Background:
      Given it is the Empire's turn

    @ia.card.targeting-computer
    Scenario: One die, and no second
      Given Elite Probe Droid activates
      And Elite Probe Droid attacks Ann
      And Elite Probe Droid rolls blue 2d 3a, yellow 1s, yellow 1s
      And Ann rolls black 1 block
      When Elite Probe Droid uses Targeting Computer to reroll yellow 1s into 2d 1a
      Then that is legal
      When Elite Probe Droid rerolls yellow 1s into 2d 1a
      Then that is illegal under ia.attack.reroll

    @ia.attack.reroll
    Scenario: The regular droid has none
      Given Probe Droid activates
      And Probe Droid attacks Ann
      And Probe Droid rolls blue 2d 3a, yellow 1s, yellow 1s
      And Ann rolls black 1 block
      When Probe Droid rerolls yellow 1s into 2d 1a
      Then that is illegal under ia.attack.reroll

  Rule: Self-Destruct: at the end of a round it may roll a red die, deal that damage to everything adjacent, and be defeated

    Background:
      Given Elite Probe Droid is at C4
      And Ann activates
      And Probe Droid activates
      And Elite Probe Droid activates

    @ia.card.self-destruct
    Scenario: Friend and foe suffer alike, with no defense
      Given end of round
      When Probe Droid uses Self-Destruct
      And Probe Droid rolls red 3d
      Then that is legal
      And Ann has 3 damage
      And Elite Probe Droid has 3 damage
      And Probe Droid is defeated
      And Probe Droid is in the Empire's hand

    @ia.card.self-destruct
    Scenario: Two spaces is safe
      Given end of round
      When Elite Probe Droid uses Self-Destruct
      And Elite Probe Droid rolls red 2d 1s
      Then Ann has 0 damage
      And Probe Droid has 2 damage

    @ia.card.self-destruct
    Scenario: The die is red
      Given end of round
      And Probe Droid uses Self-Destruct
      When Probe Droid rolls green 2d 1a
      Then that is illegal under ia.card.self-destruct

    @ia.card.self-destruct
    Scenario: Not at the start of the next round
      Given round 3
      And Ann activates
      When Probe Droid uses Self-Destruct
      Then that is illegal under ia.card.self-destruct

    @ia.card.self-destruct
    Scenario: It needs no heading, but comes after the Empire's deployment
      Given status phase
      When Probe Droid uses Self-Destruct
      And Probe Droid rolls red 3d
      Then that is legal
      When Empire deploys Probe Droid at A1
      Then that is illegal under ia.deploy.timing

    Scenario: It is optional
      When round 3
      Then that is legal
      And Probe Droid is not defeated
