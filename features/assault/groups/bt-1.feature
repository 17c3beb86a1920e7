Feature: BT-1, Destructive Assassin
  Cost 6, Health 10, Speed 4, and a black defense die. He shoots with a blue, a red and a yellow die. His surges buy
  Pierce 2, Blast 1 or Recover 1.

  Background:
    Given the set-up "training ground"
    And heroes: Ann, Bo, Cy, Dee
    And initial groups: BT-1
    And the position:
      | figure | is at _ |
      | BT-1   | F6      |
      | Ann    | F2      |
      | Bo     | B6      |
      | Cy     | J6      |
      | Dee    | F10     |
    And it is the Empire's turn

  Rule: Assassin makes him Focused before every attack, so he always adds a green die

    @ia.card.assassin
    Scenario: Four dice, and all three surge abilities
      Given Bo is at G2
      And BT-1 has 2 damage
      And BT-1 activates
      When BT-1 attacks Ann
      And BT-1 rolls blue 2d 4a, red 2d 1s, yellow 1d 2s, green 2d 1a
      And Ann rolls black 3 block
      And BT-1 spends 3 surges for Pierce 2, Blast 1, Recover 1
      Then that is legal
      And Ann has 6 damage
      And Bo has 1 damage
      And BT-1 has 1 damage
      And BT-1 is not Focused

    @ia.card.assassin
    Scenario: The green die is not optional
      Given BT-1 activates
      And BT-1 attacks Ann
      When BT-1 rolls blue 2d 4a, red 2d, yellow 1s
      Then that is illegal under ia.attack.dice

    Scenario: Being Focused already gives no second one
      Given BT-1 is Focused
      And BT-1 activates
      And BT-1 attacks Ann
      When BT-1 rolls blue 2d 4a, red 2d, yellow 1s, green 2d 1a, green 2d 1a
      Then that is illegal under ia.attack.dice

  Rule: Missile Salvo is up to three ranged attacks for one action
    Each has a different target and a different single die, blue, red or yellow, with +3 Accuracy. Assassin adds its
    green die to each.

    Background:
      Given BT-1 activates
      And BT-1 uses Missile Salvo
      And BT-1 attacks Ann
      And BT-1 rolls red 3d, green 2d 1a
      And Ann rolls black 1 block

    @ia.card.missile-salvo @ia.card.assassin
    Scenario: Three shots, and an action left to move with
      When BT-1 attacks Bo
      And BT-1 rolls blue 2d 3a, green 1s 1a
      And Bo rolls black 2 block
      And BT-1 spends a surge for Pierce 2
      And BT-1 attacks Cy with the yellow die
      And BT-1 rolls yellow 1d 2a, green 2d 1a
      And Cy rolls black 1 block
      And BT-1 moves to H8
      Then that is legal
      And the position is:
        | figure | has _ damage |
        | Ann    | 4            |
        | Bo     | 2            |
        | Cy     | 2            |

    @ia.card.missile-salvo
    Scenario: He may stop after one
      When BT-1 moves to H8
      Then that is legal

    @ia.card.missile-salvo
    Scenario: Not the same target twice
      When BT-1 attacks Ann
      Then that is illegal under ia.card.missile-salvo

    @ia.card.missile-salvo
    Scenario: Not the same colour twice
      Given BT-1 attacks Bo
      When BT-1 rolls red 3d, green 2d 1a
      Then that is illegal under ia.card.missile-salvo

    @ia.card.missile-salvo
    Scenario: Not his whole pool
      Given BT-1 attacks Bo
      When BT-1 rolls blue 2d 4a, red 2d, yellow 1s, green 2d 1a
      Then that is illegal under ia.card.missile-salvo

    @ia.action.one-attack
    Scenario: The salvo was his attack, so there is no fourth shot
      Given BT-1 attacks Bo
      And BT-1 rolls blue 2d 3a, green 2d 1a
      And Bo rolls black 2 block
      And BT-1 attacks Cy
      And BT-1 rolls yellow 1d 2a, green 2d 1a
      And Cy rolls black 1 block
      When BT-1 attacks Dee
      Then that is illegal under ia.action.one-attack

    @ia.action.one-attack
    Scenario: He cannot move between shots
      Given BT-1 moves to E6
      When BT-1 attacks Bo
      Then that is illegal under ia.action.one-attack

  Rule: A salvo is one action

    @ia.card.missile-salvo @ia.condition.bleeding
    Scenario: So he bleeds once for it
      Given BT-1 is Bleeding
      And BT-1 activates
      When BT-1 uses Missile Salvo on Ann
      And BT-1 rolls red 3d, green 2d 1a
      And Ann rolls black 1 block
      And BT-1 attacks Bo
      And BT-1 rolls blue 2d 3a, green 2d 1a
      And Bo rolls black 2 block
      And BT-1 ends the activation
      Then BT-1 has 1 damage

    @ia.card.missile-salvo
    Scenario: Each shot may name the ability
      Given BT-1 activates
      When BT-1 uses Missile Salvo on Ann
      And BT-1 rolls red 3d, green 2d 1a
      And Ann rolls black 1 block
      And BT-1 uses Missile Salvo on Bo
      And BT-1 rolls blue 2d 3a, green 2d 1a
      And Bo rolls black 2 block
      Then Bo has 2 damage
      And BT-1 has 1 action left

    @ia.card.missile-salvo
    Scenario: A check between two shots does not end it
      Given BT-1 activates
      When BT-1 uses Missile Salvo on Ann
      And BT-1 rolls red 3d, green 2d 1a
      And Ann rolls black 1 block
      Then Ann has 4 damage
      When BT-1 attacks Bo
      And BT-1 rolls blue 2d 3a, green 2d 1a
      Then that is legal
