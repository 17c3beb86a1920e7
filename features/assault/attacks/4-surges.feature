Feature: Attacks, steps 4 and 5: modifiers and surges
  Bonuses are added, and each evade cancels one surge. The attacker may then spend the surges that are left, each on
  one of its surge abilities. Ann's Carbine has three: +1 damage, +2 Accuracy and Pierce 1.

  Background:
    Given the set-up "training ground"
    And weapon: Carbine = ranged blue green, surge +1 damage, surge +2 accuracy, surge Pierce 1
    And heroes: Ann
    And items: Ann has Carbine
    And initial groups: Guard
    And Ann is at B2
    And Guard is at B4

  Rule: Each surge pays for one ability

    Background:
      Given Ann activates
      And Ann attacks Guard

    @ia.attack.surges @ia.attack.surge-ability
    Scenario: Two surges, two abilities
      Given Ann rolls blue 1d 1s 3a, green 1d 1s 1a
      And Guard rolls black 1 block
      When Ann spends a surge for +1 damage
      And Ann spends a surge for Pierce 1
      Then that is legal
      And Guard has 3 damage

    @ia.attack.surges
    Scenario: One surge, not two abilities
      Given Ann rolls blue 1d 1s 3a, green 2d 1a
      And Guard rolls black 1 block
      And Ann spends a surge for +1 damage
      When Ann spends a surge for Pierce 1
      Then that is illegal under ia.attack.surges

    Scenario: A surge does nothing unless it is spent
      When Ann rolls blue 1d 1s 3a, green 1d 1s 1a
      And Guard rolls black 1 block
      Then Guard has 1 damage

    @ia.attack.surges
    Scenario: It cannot be saved for the next attack
      Given Ann rolls blue 1d 1s 3a, green 1d 1s 1a
      And Guard rolls black 1 block
      And Ann attacks Guard
      And Ann rolls blue 1d 2a, green 2d 1a
      And Guard rolls black 1 block
      When Ann spends a surge for +1 damage
      Then that is illegal under ia.attack.surges

    @ia.attack.surge-ability
    Scenario: Each ability is used once in an attack
      Given Ann rolls blue 1d 1s 3a, green 1d 1s 1a
      And Guard rolls black 1 block
      And Ann spends a surge for +1 damage
      When Ann spends a surge for +1 damage
      Then that is illegal under ia.attack.surge-ability

    @ia.attack.surge-ability
    Scenario Outline: It must be one that the attacker has, at its printed value
      Given Ann rolls blue 1d 1s 3a, green 1d 1s 1a
      And Guard rolls black 1 block
      When Ann spends a surge for <ability>
      Then that is illegal under ia.attack.surge-ability

      Examples:
        | ability   |
        | Stun      |
        | +2 damage |
        | Pierce 2  |

    @ia.attack.surges
    Scenario: It is too late once the attack is over
      Given Ann rolls blue 1d 1s 3a, green 1d 1s 1a
      And Guard rolls black 1 block
      And Ann moves to C2
      When Ann spends a surge for +1 damage
      Then that is illegal under ia.attack.surges

  Rule: Each evade cancels one surge

    Background:
      Given Ann activates
      And Ann attacks Guard

    @ia.attack.evade @ia.attack.surges
    Scenario: One of two is left
      Given Ann rolls blue 1d 1s 3a, green 1d 1s 1a
      And Guard rolls black 1 evade
      When Ann spends a surge for +1 damage
      Then that is legal
      When Ann spends a surge for +2 Accuracy
      Then that is illegal under ia.attack.surges because of ia.attack.evade

    Scenario: An evade stops no damage
      When Ann rolls blue 1d 2a, green 2d 1a
      And Guard rolls black 1 evade
      Then Guard has 3 damage
