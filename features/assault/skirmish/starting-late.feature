Feature: A skirmish log that starts near the end

  Background:
    Given the set-up "arena"
    And army for Home: Scout, Imperial Officer
    And army for Visitor: Raider
    And the position:
      | figure           | is at _ |
      | Scout            | B2      |
      | Imperial Officer | B8      |
      | Raider           | E2      |

  Rule: The attack that ends the game excuses no line by a figure outside it

    Scenario Outline: <line>
      Given Raider has 4 damage
      When Scout activates
      And Scout attacks Raider
      And Scout rolls blue 2d 4a, green 2d 2a
      And Raider rolls black 1 block
      Then "<line>" would be illegal under <rule>
      And Home wins

      Examples:
        | line                                               | rule             |
        | Imperial Officer spends 1 surge for +1 damage      | ia.attack.surges |
        | Imperial Officer rerolls blue 2d 4a into 1s 2a     | ia.attack.reroll |

  Rule: Givens carry over what earlier play left in doubt

    Scenario: Damage that is known
      Then the damage on Raider is not in doubt
      And the result is not in doubt
      When check Raider has 2 damage
      Then that is a mismatch under log.check

    Scenario: Damage in doubt
      Given the damage on Raider is in doubt
      When check Raider has 2 damage
      Then that is unverified under log.check

    Scenario: A result in doubt
      Given the result is in doubt
      When check Home wins
      Then that is unverified under log.check
