Feature: 0-0-0, Specialized in Pain
  Cost 4, Health 8, Speed 4, and a black defense die. He attacks in melee with a red and a yellow die. His surges buy
  Pierce 2, Recover 2 or Shocking Palm.

  Background:
    Given the set-up "training ground"
    And heroes: Diala Passil, Bo
    And initial groups: 0-0-0, Guard
    And the position:
      | figure | is at _ |
      | 0-0-0  | B2      |
      | Diala  | B3      |
      | Bo     | D2      |
      | Guard  | A2      |
    And it is the Empire's turn

  Rule: His attack

    Scenario: Pierce and Recover
      Given 0-0-0 has 3 damage
      And 0-0-0 activates
      When 0-0-0 attacks Diala
      And 0-0-0 rolls red 2d, yellow 1d 2s
      And Diala rolls white 1 block
      And 0-0-0 spends 2 surges for Pierce 2, Recover 2
      Then Diala has 3 damage
      And 0-0-0 has 1 damage
      And 0-0-0 has 8 health

  Rule: Shocking Palm makes the attack miss, and Stuns the defender
    Unlike the Stun keyword it needs no damage, so it works through a dodge.

    @ia.card.shocking-palm
    Scenario Outline: Whatever the defense
      Given 0-0-0 activates
      And 0-0-0 attacks Diala
      And 0-0-0 rolls red 3d, yellow 1s
      And Diala rolls white <face>
      When 0-0-0 spends a surge for Shocking Palm
      Then that is legal
      And Diala is Stunned
      And Diala has 0 damage

      Examples:
        | face  |
        | blank |
        | dodge |

  Rule: Invasive Procedure is an action that hurts an adjacent figure and makes him Focused
    The figure, friend or foe, suffers 1 damage and 1 strain and starts Bleeding.

    Background:
      Given 0-0-0 activates

    @ia.card.invasive-procedure
    Scenario: On a hero
      When 0-0-0 uses Invasive Procedure on Diala
      Then that is legal
      And Diala has 1 damage
      And Diala has 1 strain
      And Diala is Bleeding
      And 0-0-0 is Focused

    @ia.card.invasive-procedure @ia.strain.damage
    Scenario: On a friend, whose strain is damage
      When 0-0-0 uses Invasive Procedure on Guard
      Then that is legal
      And Guard has 2 damage

    @ia.card.invasive-procedure
    Scenario: It is no attack, so he may follow it with one
      When 0-0-0 uses Invasive Procedure on Diala
      And 0-0-0 attacks Diala
      And 0-0-0 rolls red 2d, yellow 2d 1a, green 2d 1a
      And Diala rolls white blank
      Then that is legal
      And Diala has 7 damage

    @ia.card.invasive-procedure
    Scenario Outline: Not two spaces away, nor on himself
      When 0-0-0 uses Invasive Procedure on <figure>
      Then that is illegal under ia.card.invasive-procedure

      Examples:
        | figure |
        | Bo     |
        | 0-0-0  |

    @ia.action.special
    Scenario: Not twice
      Given 0-0-0 uses Invasive Procedure on Diala
      When 0-0-0 uses Invasive Procedure on Guard
      Then that is illegal under ia.action.special

  Rule: Unnerving Weakens every adjacent hostile figure as his activation ends

    @ia.card.unnerving
    Scenario: Foes beside him, and nobody else
      When 0-0-0 activates
      Then Diala is not Weakened
      When Diala activates
      Then Diala is Weakened
      But Bo is not Weakened
      And Guard is not Weakened

    @ia.card.unnerving
    Scenario: It is where he ends that counts
      Given 0-0-0 activates
      When 0-0-0 moves to D1
      And 0-0-0 ends the activation
      Then Bo is Weakened
      But Diala is not Weakened
