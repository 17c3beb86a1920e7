Feature: Diala Passil
  Health 12, Endurance 5, Speed 4, and a white defense die. Her Plasteel Staff is a melee weapon with Reach and a green
  and a yellow die, whose surges buy Stun or +1 damage.

  Background:
    Given the set-up "training ground"
    And heroes: Diala Passil
    And initial groups: Guard
    And Diala is at B2
    And Guard is at B4

  Rule: Her weapon

    @ia.attack.reach
    Scenario: Both surges, two spaces away
      Given Diala activates
      When Diala attacks Guard
      And Diala rolls green 2d 1a, yellow 1d 2s
      And Guard rolls black 1 block
      And Diala spends 2 surges for Stun, +1 damage
      Then Guard has 3 damage
      And Guard is Stunned

  Rule: Precise Strike: for 2 strain, as she declares a melee attack, she removes a die from the defense pool
    She may do so once in an activation, and not once she is wounded.

    @ia.card.precise-strike
    Scenario: The Guard has nothing left to roll
      Given Diala activates
      When Diala attacks Guard
      And Diala uses Precise Strike to remove black
      And Diala rolls green 2d 1a, yellow 2d 1a
      Then that is legal
      And Guard has 4 damage
      And Diala has 2 strain

    @ia.card.precise-strike
    Scenario: Of two dice, she chooses
      Given figure: Tank = plain, defense black white
      And initial groups: Tank
      And Tank is at C2
      And Diala activates
      When Diala attacks Tank
      And Diala uses Precise Strike to remove white
      And Diala rolls green 2d 1a, yellow 2d 1a
      And Tank rolls black 1 block
      Then that is legal

    @ia.card.precise-strike
    Scenario: The die must be in the pool
      Given Diala activates
      And Diala attacks Guard
      When Diala uses Precise Strike to remove white
      Then that is illegal under ia.card.precise-strike

    @ia.card.precise-strike
    Scenario: Not after seeing the dice
      Given Diala activates
      And Diala attacks Guard
      And Diala rolls green 2d 1a, yellow 2d 1a
      And Guard rolls black 3 block
      When Diala uses Precise Strike to remove black
      Then that is illegal under ia.card.precise-strike

    @ia.card.precise-strike
    Scenario: Not on both attacks
      Given Diala activates
      And Diala attacks Guard
      And Diala uses Precise Strike
      And Diala rolls green 2d 1a, yellow 2d 1a
      And Diala attacks Guard
      When Diala uses Precise Strike
      Then that is illegal under ia.card.precise-strike

    @ia.card.precise-strike
    Scenario: Not with a ranged weapon
      Given weapon: Pistol = ranged blue green
      And items: Diala has Pistol
      And Diala activates
      And Diala attacks Guard
      When Diala uses Precise Strike
      Then that is illegal under ia.card.precise-strike

    Scenario Outline: She must be healthy, with room for the strain
      Given Diala <state>
      And Diala activates
      And Diala attacks Guard
      When Diala uses Precise Strike
      Then that is <verdict>

      Examples:
        | state        | verdict                         |
        | has 3 strain | legal                           |
        | has 4 strain | illegal under ia.hero.endurance |
        | is wounded   | illegal under ia.ability.owner  |

  Rule: Foresight: for 1 strain she rerolls a defense die, even when wounded

    @ia.card.foresight
    Scenario Outline: A blank becomes a dodge
      Given Diala is <state>
      And it is the Empire's turn
      And Guard activates
      And Guard attacks Diala
      And Guard rolls blue 2d 3a, green 2d 1a
      And Diala rolls white blank
      When Diala uses Foresight to reroll white blank into dodge
      Then that is legal
      And Diala has 0 damage
      And Diala has 1 strain

      Examples:
        | state       |
        | not wounded |
        | wounded     |

    @ia.hero.endurance
    Scenario: Not when she has no strain to spare
      Given Diala has 5 strain
      And it is the Empire's turn
      And Guard activates
      And Guard attacks Diala
      And Guard rolls blue 2d 3a, green 2d 1a
      And Diala rolls white blank
      When Diala rerolls white blank into dodge
      Then that is illegal under ia.hero.endurance
