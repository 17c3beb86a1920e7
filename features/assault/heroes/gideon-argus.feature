Feature: Gideon Argus
  Health 10, Endurance 5, Speed 4, and a black defense die. His Holdout Blaster shoots with a blue and a yellow die, and
  a surge buys Pierce 2.

  Background:
    Given the set-up "training ground"
    And heroes: Gideon Argus, Bo
    And initial groups: Guard
    And Gideon is at B2
    And Guard is at B4
    And Bo is at E2

  Rule: Command: for an action and 2 strain, another friendly figure within 3 spaces may move or attack at once

    @ia.card.command
    Scenario: An attack
      Given Gideon activates
      When Gideon uses Command on Bo
      And Bo interrupts to attack Guard
      And Bo rolls blue 2d 3a, green 2d 1a
      And Guard rolls black 1 block
      Then that is legal
      And Guard has 3 damage
      And Gideon has 2 strain
      And Gideon has 1 action left

    @ia.card.command
    Scenario Outline: A move of Bo's Speed, even when Gideon is wounded
      Given Gideon is wounded
      And Gideon activates
      And Gideon uses Command on Bo
      When Bo interrupts to move to <space>
      Then that is <verdict>

      Examples:
        | space | verdict                       |
        | I2    | legal                         |
        | J2    | illegal under ia.card.command |

    @ia.card.command
    Scenario Outline: Not a friend four spaces away, a foe or himself
      Given Bo is at F2
      And Gideon activates
      When Gideon uses Command on <figure>
      Then that is illegal under ia.card.command

      Examples:
        | figure |
        | Bo     |
        | Guard  |
        | Gideon |

    Scenario: Bo cannot strain for more, since it is not his activation
      Given Gideon activates
      And Gideon uses Command on Bo
      When Bo strains for a movement point
      Then that is illegal under ia.activation.own

    @ia.action.special
    Scenario: Not twice
      Given Gideon activates
      And Gideon uses Command on Bo
      When Gideon uses Command on Bo
      Then that is illegal under ia.action.special

  Rule: Disabling Shot: while healthy, he may spend a surge for Stun with any ranged weapon

    @ia.card.disabling-shot
    Scenario: Beside the weapon's own surge
      Given Gideon activates
      When Gideon attacks Guard
      And Gideon rolls blue 1d 2a, yellow 1d 2s
      And Guard rolls black 2 block
      And Gideon spends 2 surges for Pierce 2, Stun
      Then that is legal
      And Guard is Stunned

    @ia.attack.surge-ability
    Scenario: Not when wounded
      Given Gideon is wounded
      And Gideon activates
      And Gideon attacks Guard
      And Gideon rolls blue 1d 2a, yellow 1d 2s
      And Guard rolls black 1 block
      When Gideon spends a surge for Stun
      Then that is illegal under ia.attack.surge-ability

    @ia.attack.surge-ability
    Scenario: Not in melee
      Given weapon: Knife = melee red yellow
      And items: Gideon has Knife
      And Guard is at B3
      And Gideon activates
      And Gideon attacks Guard
      And Gideon rolls red 2d, yellow 1d 2s
      And Guard rolls black 1 block
      When Gideon spends a surge for Stun
      Then that is illegal under ia.attack.surge-ability
