Feature: Gaarkhan
  Health 14, Endurance 4, Speed 4, and a black defense die. His Vibro-Ax is a melee weapon with a red and a yellow die,
  whose surges buy Pierce 1 or Cleave 1.

  Background:
    Given the set-up "training ground"
    And heroes: Gaarkhan
    And initial groups: Guard
    And Gaarkhan is at B2
    And Guard is at B7

  Rule: Charge: for an action and 2 strain, he moves up to his Speed in spaces and may then attack in melee

    @ia.card.charge
    Scenario: Four spaces and an attack, with an action to spare
      Given Gaarkhan activates
      When Gaarkhan uses Charge to move to B6
      And Gaarkhan attacks Guard
      And Gaarkhan rolls red 3d, yellow 1s
      And Guard rolls black 2 block
      And Gaarkhan spends a surge for Pierce 1
      Then that is legal
      And Guard has 2 damage
      And Gaarkhan has 2 strain
      And Gaarkhan has 1 action left

    @ia.card.charge
    Scenario: The move may have a line of its own
      Given Gaarkhan activates
      When Gaarkhan uses Charge
      And Gaarkhan moves to B6
      And Gaarkhan attacks Guard
      And Gaarkhan rolls red 3d, yellow 1s
      And Guard rolls black 2 block
      Then Gaarkhan has 1 action left

    @ia.card.charge
    Scenario Outline: His Speed is the limit: 4, or 3 when wounded
      Given Gaarkhan is <state>
      And Gaarkhan activates
      When Gaarkhan uses Charge to move to <space>
      Then that is <verdict>

      Examples:
        | state       | space | verdict                      |
        | not wounded | F2    | legal                        |
        | not wounded | G2    | illegal under ia.card.charge |
        | wounded     | E2    | legal                        |
        | wounded     | F2    | illegal under ia.card.charge |

    @ia.card.charge
    Scenario: Spaces are counted, so a foe in the way costs nothing
      Given Guard is at B4
      And Gaarkhan activates
      When Gaarkhan uses Charge to move to B6 via B3, B4, B5
      Then that is legal

    @ia.card.charge
    Scenario: The target may be named first
      Given Gaarkhan activates
      When Gaarkhan uses Charge on Guard
      And Gaarkhan moves to B6
      And Gaarkhan attacks Guard
      And Gaarkhan rolls red 3d, yellow 1s
      And Guard rolls black 2 block
      Then that is legal
      And Gaarkhan has 1 action left

    @ia.action.special
    Scenario: Not twice
      Given Gaarkhan activates
      And Gaarkhan uses Charge to move to F2
      When Gaarkhan uses Charge to move to J2
      Then that is illegal under ia.action.special

    @ia.hero.endurance
    Scenario: Not with 3 strain already
      Given Gaarkhan has 3 strain
      And Gaarkhan activates
      When Gaarkhan uses Charge to move to B6
      Then that is illegal under ia.hero.endurance

    Scenario: A shot after a Charge costs its own action
      Given weapon: Bowcaster = ranged blue red
      And items: Gaarkhan has Vibro-Ax, Bowcaster
      And Gaarkhan activates
      When Gaarkhan uses Charge to move to B5
      And Gaarkhan attacks Guard with Bowcaster
      And Gaarkhan rolls blue 2d 3a, red 2d
      And Guard rolls black 1 block
      Then that is legal
      And Gaarkhan has 0 actions left

  Rule: Rage: while healthy, he becomes Focused when an attack deals him 3 damage or more

    Scenario Outline: Four damage rolled
      Given Gaarkhan <state>
      And it is the Empire's turn
      And Guard activates
      When Guard attacks Gaarkhan
      And Guard rolls blue 2d 3a, green 2d 2a
      And Gaarkhan rolls black <face>
      Then Gaarkhan is <condition>

      @ia.card.rage
      Examples: Three get through
        | state        | face    | condition |
        | has 0 damage | 1 block | Focused   |

      Examples: Two get through, or he is wounded, before this attack or by it
        | state         | face    | condition   |
        | has 0 damage  | 2 block | not Focused |
        | is wounded    | 1 block | not Focused |
        | has 11 damage | 1 block | not Focused |
