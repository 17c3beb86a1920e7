Feature: Cleave
  If an attack with Cleave damages its target, the attacker may pick one other hostile figure or object that it could
  have attacked. That one suffers the Cleave, and no dice or blocks defend against it. What counts is where the victim
  stands from the attacker, not from the target.

  Background:
    Given the set-up "own map"
    And the map:
      """
           A   B   C   D   E   F   G
         +---+---+---+---+---+---+---+
       1 | .   .   .   .   .   .   . |
         +---+---+---+               +
       2 | .   .   .   .   .   .   . |
         +                           +
       3 | .   .   .   .   .   .   . |
         +                           +
       4 | .   .   .   .   .   .   . |
         +---+---+---+---+---+---+---+
      """
    And heroes: Ann
    And initial groups: Guard, Sentry
    And round 2
    And activation phase
    And Ann is at B2
    And Guard is at B3

  Rule: In melee, the victim is adjacent to the attacker

    Background:
      Given weapon: Axe = melee red yellow, surge Cleave 2, surge Stun
      And items: Ann has Axe
      And Sentry is at A2

    @ia.attack.cleave
    Scenario Outline: Ann at B2 strikes the Guard at B3
      Given Sentry is at <space>
      And Ann activates
      And Ann attacks Guard
      And Ann rolls red 2d, yellow 1s
      And Guard rolls black 1 block
      And Ann spends a surge for Cleave 2
      When Ann cleaves Sentry
      Then that is <verdict>
      And Sentry has 2 damage

      Examples:
        | space | verdict                        |
        | A2    | legal                          |
        | C3    | legal                          |
        | B4    | illegal under ia.attack.cleave |
        | B1    | illegal under ia.attack.cleave |

    @ia.attack.cleave
    Scenario: The target must have suffered damage
      Given Ann activates
      And Ann attacks Guard
      And Ann rolls red 2d, yellow 1s
      And Guard rolls black 2 block
      And Ann spends a surge for Cleave 2
      When Ann cleaves Sentry
      Then that is illegal under ia.attack.cleave

    @ia.attack.cleave
    Scenario: The attack must have Cleave
      Given Ann activates
      And Ann attacks Guard
      And Ann rolls red 2d, yellow 2d 1a
      And Guard rolls black 1 block
      When Ann cleaves Sentry
      Then that is illegal under ia.attack.cleave

    @ia.attack.cleave
    Scenario Outline: The victim is neither the target nor a friend
      Given heroes: Bo
      And Bo is at C2
      And Ann activates
      And Ann attacks Guard
      And Ann rolls red 2d, yellow 1s
      And Guard rolls black 1 block
      And Ann spends a surge for Cleave 2
      When Ann cleaves <victim>
      Then that is illegal under ia.attack.cleave

      Examples:
        | victim |
        | Guard  |
        | Bo     |

    @ia.attack.cleave
    Scenario: One Cleave has one victim
      Given initial groups: Dummy
      And Dummy is at C2
      And Ann activates
      And Ann attacks Guard
      And Ann rolls red 2d, yellow 1s
      And Guard rolls black 1 block
      And Ann spends a surge for Cleave 2
      And Ann cleaves Sentry
      When Ann cleaves Dummy
      Then that is illegal under ia.attack.cleave

    Scenario: It may be declined
      Given Ann activates
      And Ann attacks Guard
      And Ann rolls red 2d, yellow 1s
      And Guard rolls black 1 block
      And Ann spends a surge for Cleave 2
      When Ann rests
      Then that is legal
      And Sentry has 0 damage

    @ia.attack.cleave
    Scenario: It carries no condition
      Given Ann activates
      And Ann attacks Guard
      And Ann rolls red 2d, yellow 1d 2s
      And Guard rolls black 1 block
      And Ann spends 2 surges for Cleave 2, Stun
      When Ann cleaves Sentry
      Then Guard is Stunned
      But Sentry is not Stunned

  Rule: With Reach, the victim may be two spaces away

    @ia.attack.cleave
    Scenario Outline: A halberd
      Given weapon: Halberd = melee red yellow, reach, surge Cleave 2
      And items: Ann has Halberd
      And Sentry is at <space>
      And Ann activates
      And Ann attacks Guard
      And Ann rolls red 2d, yellow 1s
      And Guard rolls black 1 block
      And Ann spends a surge for Cleave 2
      When Ann cleaves Sentry
      Then that is <verdict>

      Examples:
        | space | verdict                        |
        | D2    | legal                          |
        | E2    | illegal under ia.attack.cleave |

  Rule: Two Cleaves are resolved one by one

    @ia.attack.cleave
    Scenario Outline: On one victim or on two
      Given weapon: Scythe = melee red yellow, cleave 1, surge Cleave 2
      And items: Ann has Scythe
      And initial groups: Dummy
      And Sentry is at A2
      And Dummy is at C2
      And Ann activates
      And Ann attacks Guard
      And Ann rolls red 2d, yellow 1s
      And Guard rolls black 1 block
      And Ann spends a surge for Cleave 2
      When Ann cleaves Sentry for 2
      And Ann cleaves <second> for 1
      Then that is legal
      And Sentry has <Sentry> damage
      And Dummy has <Dummy> damage

      Examples:
        | second | Sentry | Dummy |
        | Dummy  | 2      | 1     |
        | Sentry | 3      | 0     |

  Rule: At range, the victim is in the attacker's sight and within the attack's Accuracy
    This rule is from The Grand Inquisitor Villain Pack. The Accuracy is the attack's final total.

    Background:
      Given weapon: Disc = ranged blue green, surge Cleave 2, surge +1 accuracy
      And items: Ann has Disc

    @ia.cleave.accuracy
    Scenario Outline: Accuracy 4
      Given Sentry is at <space>
      And Ann activates
      And Ann attacks Guard
      And Ann rolls blue 1d 1s 3a, green 1d 1s 1a
      And Guard rolls black 1 block
      And Ann spends a surge for Cleave 2
      When Ann cleaves Sentry
      Then that is <verdict>

      Examples:
        | space | verdict                          |
        | F2    | legal                            |
        | G2    | illegal under ia.cleave.accuracy |

    @ia.cleave.accuracy @ia.cleave.sight
    Scenario: A surge makes it 5
      Given Sentry is at G2
      And Ann activates
      And Ann attacks Guard
      And Ann rolls blue 1d 1s 3a, green 1d 1s 1a
      And Guard rolls black 1 block
      And Ann spends 2 surges for Cleave 2, +1 Accuracy
      When Ann cleaves Sentry
      Then that is legal
      And Sentry has 2 damage

    @ia.cleave.accuracy @ia.condition.hidden
    Scenario: A Hidden target makes it 2
      Given Sentry is at E2
      And Guard is Hidden
      And Ann activates
      And Ann attacks Guard
      And Ann rolls blue 1d 1s 3a, green 1d 1s 1a
      And Guard rolls black 1 block
      And Ann spends a surge for Cleave 2
      When Ann cleaves Sentry
      Then that is illegal under ia.cleave.accuracy

    @ia.cleave.sight
    Scenario: Near enough, but behind a wall
      Given Sentry is at B1
      And Ann activates
      And Ann attacks Guard
      And Ann rolls blue 1d 1s 3a, green 1d 1s 1a
      And Guard rolls black 1 block
      And Ann spends a surge for Cleave 2
      When Ann cleaves Sentry
      Then that is illegal under ia.cleave.sight

    @ia.cleave.sight
    Scenario Outline: Behind the target, which hides it only if it is still standing
      Given Sentry is at B4
      And Guard has <damage> damage
      And Ann activates
      And Ann attacks Guard
      And Ann rolls blue 1d 1s 3a, green 1d 1s 1a
      And Guard rolls black 1 block
      And Ann spends a surge for Cleave 2
      When Ann cleaves Sentry
      Then that is <verdict>

      Examples:
        | damage | verdict                       |
        | 0      | illegal under ia.cleave.sight |
        | 9      | legal                         |
