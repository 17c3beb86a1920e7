Feature: Damage cards that bear on combat
  Alpha has a Primary Weapon of 3 and Agility 2.

  Background:
    Given the set-up "stock-ships"
    And round 2

  Rule: Weapons Malfunction takes 1 from the Primary Weapon value

    Background:
      Given combat phase
      And Alpha has Weapons Malfunction face up

    @aw.damage.weapons-malfunction
    Scenario: Two dice
      When Alpha attacks Bravo at range 2
      And Alpha rolls hit, hit
      Then that is legal

    @aw.damage.weapons-malfunction
    Scenario: Three dice
      When Alpha attacks Bravo at range 2
      And Alpha rolls hit, hit, hit
      Then that is illegal under aw.attack.dice because of aw.damage.weapons-malfunction

    @aw.damage.weapons-malfunction
    Scenario: Two copies take 2
      Given Alpha has 2 Weapons Malfunction face up
      When Alpha attacks Bravo at range 2
      And Alpha rolls hit
      Then that is legal

    Scenario: A secondary weapon keeps its dice
      Given upgrades for Alpha: stock weapon (attack 3)
      When Alpha attacks Bravo at range 2 with Stock Weapon
      And Alpha rolls hit, hit, hit
      Then that is legal

  Rule: Structural Damage takes 1 from Agility

    Background:
      Given combat phase
      And Alpha has Structural Damage face up

    @aw.damage.structural-damage
    Scenario Outline: <dice>
      When Bravo attacks Alpha at range 2
      And Bravo rolls hit, blank, blank
      And Alpha rolls <roll>
      Then that is <verdict>

      Examples:
        | dice     | roll         | verdict                                                              |
        | One die  | evade        | legal                                                                |
        | Two dice | evade, blank | illegal under aw.defense.dice because of aw.damage.structural-damage |

    Scenario: Agility stops at 0, so it does not eat the Range 3 die
      Given ship for Home: Hulk = stock ship (agility 0)
      And Hulk has Structural Damage face up
      When Bravo attacks Hulk at range 3
      And Bravo rolls hit, blank, blank
      And Hulk rolls evade
      Then that is legal

  Rule: Stunned Helmsman makes the ship's next attack roll no dice, and is then turned face down

    Background:
      Given combat phase
      And Alpha has Stunned Helmsman face up

    @aw.damage.stunned-helmsman
    Scenario: Rolling anyway
      When Alpha attacks Bravo at range 1
      And Alpha rolls hit, hit, hit, hit
      Then that is illegal under aw.damage.stunned-helmsman

    @aw.damage.stunned-helmsman
    Scenario: An attack with no dice clears it
      When Alpha attacks Bravo at range 2
      And Bravo rolls blank, blank
      Then that is legal
      And Alpha has no Stunned Helmsman face up
      And Alpha has 1 damage card

    Scenario: Holding fire does not
      When end of round
      Then Alpha has Stunned Helmsman face up

  Rule: Console Fire rolls 1 attack die as each Combat Phase starts, and a Hit deals 1 damage

    Background:
      Given Alpha has Console Fire face up
      And Alpha has 0 active shields
      And Alpha moves 2 straight
      And Bravo moves 2 straight

    @aw.damage.console-fire
    Scenario Outline: The die shows <face>
      When combat phase
      And Alpha rolls <face>
      Then that is legal
      And Alpha has <cards>
      And Alpha has Console Fire face up

      Examples:
        | face  | cards          |
        | hit   | 2 damage cards |
        | crit  | 1 damage card  |
        | blank | 1 damage card  |

    @aw.damage.console-fire
    Scenario: The first attack is made without the roll
      When Bravo attacks Alpha at range 2
      Then a step is missed under aw.damage.console-fire

    @aw.damage.console-fire
    Scenario: It is owed even in a round with no attacks
      When round 3
      Then a step is missed under aw.damage.console-fire
