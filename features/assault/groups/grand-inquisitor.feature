Feature: The Grand Inquisitor, Sith Loyalist
  Cost 9, Health 15, Speed 5, and a white defense die. He attacks in melee with a red, a green and a yellow die. His
  surges buy +1 damage, Pierce 3, Cleave 3 or Deadly.

  Background:
    Given the set-up "training ground"
    And heroes: Diala Passil, Bo
    And initial groups: The Grand Inquisitor
    And Inquisitor is at B2
    And Diala is at B3
    And Bo is at C2
    And it is the Empire's turn

  Rule: His attack

    Scenario: Three surges spent
      Given Inquisitor activates
      When Inquisitor attacks Bo
      And Inquisitor rolls red 2d 1s, green 2d 1a, yellow 1d 2s
      And Bo rolls black 3 block
      And Inquisitor spends 3 surges for +1 damage, Pierce 3, Cleave 3
      And Inquisitor cleaves Diala
      Then that is legal
      And Bo has 6 damage
      And Diala has 3 damage
      And Inquisitor has 15 health

  Rule: Lightsaber Throw is a ranged attack with a red and a yellow die, and +3 Accuracy
    It is a special action, and counts as his attack. He keeps his surge abilities.

    @ia.card.lightsaber-throw
    Scenario Outline: With no Accuracy rolled it carries three spaces
      Given Bo is at <space>
      And Inquisitor activates
      When Inquisitor uses Lightsaber Throw on Bo
      And Inquisitor rolls red 3d, yellow 1s
      And Bo rolls black 1 block
      And Inquisitor spends a surge for +1 damage
      Then that is legal
      And Bo has <damage> damage

      Examples:
        | space | damage |
        | E2    | 3      |
        | F2    | 0      |

    @ia.card.lightsaber-throw
    Scenario: The green die stays behind
      Given Inquisitor activates
      And Inquisitor uses Lightsaber Throw on Bo
      When Inquisitor rolls red 3d, green 2d 1a, yellow 1s
      Then that is illegal under ia.attack.dice

    @ia.card.lightsaber-throw
    Scenario: A line that spells the attack out is not a second one
      Given Inquisitor activates
      When Inquisitor uses Lightsaber Throw on Bo
      And Inquisitor attacks Bo
      And Inquisitor rolls red 3d, yellow 1s
      And Bo rolls black 1 block
      Then Bo has 2 damage

    @ia.sight.line
    Scenario: It needs line of sight
      Given Bo is at B5
      And Inquisitor activates
      When Inquisitor uses Lightsaber Throw on Bo
      Then that is illegal under ia.sight.line

    @ia.action.one-attack
    Scenario: He cannot throw and then strike
      Given Inquisitor activates
      And Inquisitor uses Lightsaber Throw on Bo
      And Inquisitor rolls red 3d, yellow 1s
      And Bo rolls black 1 block
      When Inquisitor attacks Diala
      Then that is illegal under ia.action.one-attack

    @ia.action.one-attack
    Scenario: Nor strike and then throw
      Given Inquisitor activates
      And Inquisitor attacks Bo
      And Inquisitor rolls red 3d, green 2d 1a, yellow 1s
      And Bo rolls black 1 block
      When Inquisitor uses Lightsaber Throw on Diala
      Then that is illegal under ia.action.one-attack

    @ia.card.lightsaber-throw @ia.cleave.accuracy
    Scenario Outline: Its Cleave carries as far as its Accuracy, here 5
      Given Bo is at <space>
      And Inquisitor activates
      And Inquisitor uses Lightsaber Throw on Diala
      And Inquisitor rolls red 3d, yellow 1s 2a
      And Diala rolls white blank
      And Inquisitor spends a surge for Cleave 3
      When Inquisitor cleaves Bo
      Then that is <verdict>

      Examples:
        | space | verdict                          |
        | G2    | legal                            |
        | H2    | illegal under ia.cleave.accuracy |

  Rule: Deadly spends a surge to remove a dodge

    Background:
      Given Inquisitor activates
      And Inquisitor attacks Diala
      And Inquisitor rolls red 3d, green 2d 1a, yellow 1s
      And Diala rolls white dodge

    @ia.card.deadly
    Scenario: The attack hits after all
      When Inquisitor spends a surge for Deadly
      Then that is legal
      And Diala has 5 damage

    Scenario: Spent on anything else, it misses
      When Inquisitor spends a surge for +1 damage
      Then Diala has 0 damage

  Rule: Defensive gives him a block when he has rolled none

    Background:
      Given it is the Rebels' turn
      And Bo activates
      And Bo attacks Inquisitor
      And Bo rolls blue 2d 3a, green 2d 1a

    Scenario Outline: Four damage rolled
      When Inquisitor rolls white <face>
      Then Inquisitor has 3 damage

      @ia.card.defensive
      Examples: He gains a block
        | face    |
        | blank   |
        | 1 evade |

      Examples: He has one already, and gains no second
        | face            |
        | 1 block         |
        | 1 block 1 evade |

  Rule: Defensive looks at the dice alone

    @ia.card.defensive @ia.card.sentinel
    Scenario: A Royal Guard's block does not switch it off
      Given initial groups: Royal Guard
      And Royal Guard 1 is at A2
      And Royal Guard 2 is at L12
      And it is the Rebels' turn
      And Bo activates
      When Bo attacks Inquisitor
      And Bo rolls blue 2d 3a, green 2d 1a
      And Inquisitor rolls white blank
      Then Inquisitor has 2 damage

    @ia.card.defensive @ia.card.precise-strike
    Scenario: With his die taken away he has rolled no block
      Given it is the Rebels' turn
      And Diala activates
      When Diala attacks Inquisitor
      And Diala uses Precise Strike
      And Diala rolls green 2d 1a, yellow 2d 1a
      Then Inquisitor has 3 damage
