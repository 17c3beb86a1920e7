Feature: Attacks, steps 6 and 7: Accuracy and damage
  A ranged attack misses unless its Accuracy is at least the distance to the target, and any attack misses on a dodge.
  A hit deals its damage, less one for each block.

  Background:
    Given the set-up "training ground"
    And heroes: Ann
    And Ann is at B2

  Rule: Accuracy must reach the target

    Background:
      Given weapon: Carbine = ranged blue green, surge +2 accuracy
      And items: Ann has Carbine
      And initial groups: Dummy

    Scenario Outline: Accuracy 3
      Given Dummy is at <space>
      And Ann activates
      When Ann attacks Dummy
      And Ann rolls blue 1d 2a, green 2d 1a
      Then that is legal
      And Dummy has <damage> damage

      Examples: Three spaces, straight or diagonal
        | space | damage |
        | B5    | 3      |
        | E5    | 3      |

      @ia.attack.accuracy
      Examples: Four spaces is a miss, though it was legal to try
        | space | damage |
        | B6    | 0      |

    Scenario: A surge can make up the difference
      Given Dummy is at B7
      And Ann activates
      When Ann attacks Dummy
      And Ann rolls blue 1d 2a, green 1d 1s 1a
      And Ann spends a surge for +2 Accuracy
      Then Dummy has 2 damage

  Rule: A dodge is a miss

    Background:
      Given weapon: Carbine = ranged blue green, surge Pierce 3, surge Recover 2
      And items: Ann has Carbine
      And figure: Dancer = plain, health 10, defense white
      And initial groups: Dancer
      And Dancer is at B3
      And Ann has 3 damage
      And Ann activates
      And Ann attacks Dancer
      And Ann rolls blue 2d 3a, green 1d 1s 1a
      And Dancer rolls white dodge

    @ia.attack.dodge
    Scenario: Pierce does not help
      When Ann spends a surge for Pierce 3
      Then Dancer has 0 damage

    @ia.attack.dodge @ia.attack.recover
    Scenario: Surges may still be spent, and Recover still works
      When Ann spends a surge for Recover 2
      Then that is legal
      And Ann has 1 damage

  Rule: Each block stops one damage

    @ia.attack.block
    Scenario Outline: Two damage rolled
      Given initial groups: Guard
      And Guard is at B3
      And Guard has 1 damage
      And Ann activates
      When Ann attacks Guard
      And Ann rolls blue 1s 2a, green 2d 1a
      And Guard rolls black <face>
      Then Guard has <total> damage

      Examples:
        | face    | total |
        | 1 block | 2     |
        | 2 block | 1     |
        | 3 block | 1     |

    @ia.attack.block
    Scenario: Blocks from several dice and from the card add up
      Given figure: Tank = plain, defense black white, +1 block
      And initial groups: Tank
      And Tank is at B3
      And Ann activates
      When Ann attacks Tank
      And Ann rolls blue 2d 3a, green 2d 1a
      And Tank rolls black 1 block, white 1 block
      Then Tank has 1 damage

  Rule: Pierce ignores blocks, and adds no damage of its own

    Background:
      Given weapon: Drill = ranged blue green, pierce 1, surge Pierce 1
      And items: Ann has Drill
      And initial groups: Guard
      And Guard is at B3
      And Ann activates
      And Ann attacks Guard
      And Ann rolls blue 2d 3a, green 1d 1s 1a

    @ia.attack.pierce
    Scenario Outline: Two Pierce 1 make Pierce 2, against three damage rolled
      When Guard rolls black <face>
      And Ann spends a surge for Pierce 1
      Then Guard has <damage> damage

      Examples:
        | face    | damage |
        | 3 block | 2      |
        | 2 block | 3      |
        | 1 block | 3      |

    Scenario: It does nothing to an evade
      Given Guard rolls black 1 evade
      When Ann spends a surge for Pierce 1
      Then that is illegal under ia.attack.surges

  Rule: Recover removes the attacker's damage, whether or not the attack hits

    @ia.attack.recover
    Scenario Outline: Recover 2
      Given weapon: Leech = ranged blue green, surge Recover 2
      And items: Ann has Leech
      And initial groups: Dummy
      And Dummy is at <space>
      And Ann has <before> damage
      And Ann activates
      When Ann attacks Dummy
      And Ann rolls blue 1d 2a, green 1s 1a
      And Ann spends a surge for Recover 2
      Then Ann has <after> damage

      Examples:
        | space | before | after |
        | B3    | 5      | 3     |
        | B3    | 1      | 0     |
        | B9    | 5      | 3     |
