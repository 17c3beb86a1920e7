Feature: Fenn Signis
  Health 12, Endurance 4, Speed 4, and a black defense die. His Infantry Rifle shoots with a blue and a green die, and
  its surges buy +1 damage or +1 Accuracy.

  Background:
    Given the set-up "training ground"
    And heroes: Fenn Signis
    And initial groups: Guard
    And Fenn is at B2
    And Guard is at B4

  Rule: His weapon

    Scenario: Both surges, five spaces away
      Given Guard is at B7
      And Fenn activates
      When Fenn attacks Guard
      And Fenn rolls blue 1d 1s 3a, green 1d 1s 1a
      And Guard rolls black 1 block
      And Fenn spends 2 surges for +1 damage, +1 Accuracy
      Then Guard has 2 damage

  Rule: Havoc Shot: 1 strain adds Blast 1 to his ranged weapon's attack, even when he is wounded

    Background:
      Given initial groups: Sentry
      And Sentry is at C5

    @ia.card.havoc-shot @ia.attack.blast
    Scenario Outline: Healthy or wounded
      Given Fenn is <state>
      And Fenn activates
      When Fenn attacks Guard
      And Fenn uses Havoc Shot
      And Fenn rolls blue 2d 3a, green 2d 1a
      And Guard rolls black 1 block
      Then Sentry has 1 damage
      And Fenn has 1 strain

      Examples:
        | state       |
        | not wounded |
        | wounded     |

    @ia.card.havoc-shot
    Scenario: He may wait to see the dice
      Given Fenn activates
      And Fenn attacks Guard
      And Fenn rolls blue 2d 3a, green 2d 1a
      And Guard rolls black 1 block
      When Fenn uses Havoc Shot
      Then that is legal
      And Sentry has 1 damage

    @ia.card.havoc-shot
    Scenario: Once for each attack
      Given Fenn activates
      And Fenn attacks Guard
      And Fenn uses Havoc Shot
      When Fenn uses Havoc Shot
      Then that is illegal under ia.card.havoc-shot

    @ia.card.havoc-shot
    Scenario: Not with a melee weapon
      Given weapon: Knife = melee red green
      And items: Fenn has Knife
      And Fenn is at B3
      And Fenn activates
      And Fenn attacks Guard
      When Fenn uses Havoc Shot
      Then that is illegal under ia.card.havoc-shot

  Rule: Lone Wolf: while healthy, he recovers 1 strain if his activation ends with no friend adjacent

    Background:
      Given heroes: Bo

    Scenario Outline: He has 2 strain
      Given Fenn has 2 strain
      And Fenn is <state>
      And Bo is at <Bo>
      And Guard is at B3
      When Fenn activates
      And Guard activates
      Then Fenn has <strain> strain

      @ia.card.lone-wolf
      Examples: A foe beside him does not matter
        | state       | Bo | strain |
        | not wounded | D2 | 1      |

      Examples: A friend does, and so does a wound
        | state       | Bo | strain |
        | not wounded | C2 | 2      |
        | wounded     | D2 | 2      |

    @ia.card.lone-wolf
    Scenario: With no strain, he recovers damage
      Given Bo is at D2
      And Fenn has 3 damage
      When Fenn activates
      And Guard activates
      Then Fenn has 2 damage
