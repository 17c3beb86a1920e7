Feature: Attacks, step 1: declare a target
  An attack has seven steps: declare a target, roll dice, reroll, apply modifiers, spend surges, check Accuracy and
  deal damage. The target is a hostile figure, or an object that the mission lets this figure attack.

  Background:
    Given the set-up "own map"
    And the map:
      """
           A   B   C   D   E   F
         +---+---+---+---+---+---+
       1 | .   . | .   .   .   . |
         +       +               +
       2 | .   . | .   .   .   . |
         +                       +
       3 | .   .   .   .   .   . |
         +                       +
       4 | .   .   .   .   .   . |
         +---+---+---+---+---+---+
      """
    And weapon: Rifle = ranged blue green
    And weapon: Knife = melee red green
    And weapon: Pike = melee red yellow, reach
    And heroes: Ann
    And initial groups: Guard, Sentry
    And round 2
    And activation phase
    And Sentry is at F1

  Rule: The target is hostile

    Background:
      Given Ann is at A4
      And Guard is at F4
      And it is the Empire's turn
      And Guard activates

    @ia.attack.target
    Scenario Outline: A foe, but not a friend or oneself
      When Guard attacks <target>
      Then that is <verdict>

      Examples:
        | target | verdict                        |
        | Ann    | legal                          |
        | Sentry | illegal under ia.attack.target |
        | Guard  | illegal under ia.attack.target |

  Rule: A ranged attack needs line of sight, at any distance

    @ia.sight.line
    Scenario Outline: Ann shoots
      Given Ann is at <from>
      And Guard is at <to>
      And Ann activates
      When Ann attacks Guard
      Then that is <verdict>

      Examples:
        | from | to | verdict                     |
        | A3   | F3 | legal                       |
        | A3   | B3 | legal                       |
        | B1   | C1 | illegal under ia.sight.line |

    @ia.sight.line @ia.sight.figures
    Scenario: A figure in the way
      Given Ann is at A3
      And Sentry is at C3
      And Guard is at E3
      And Ann activates
      When Ann attacks Guard
      Then that is illegal under ia.sight.line
      And the message says "Sentry at C3"

  Rule: A melee attack needs an adjacent target

    @ia.attack.melee
    Scenario Outline: Ann stabs
      Given items: Ann has Knife
      And Ann is at <from>
      And Guard is at <to>
      And Ann activates
      When Ann attacks Guard
      Then that is <verdict>

      Examples: Beside her, or diagonally, even round the end of a wall
        | from | to | verdict |
        | A3   | B3 | legal   |
        | B2   | C3 | legal   |

      Examples: Not two spaces off, or across a wall
        | from | to | verdict                       |
        | A3   | C3 | illegal under ia.attack.melee |
        | B2   | C2 | illegal under ia.attack.melee |

  Rule: Reach lets a melee attack go two spaces, with line of sight

    Background:
      Given items: Ann has Pike

    @ia.attack.reach
    Scenario Outline: Two spaces, or across the last edge of a wall
      Given Ann is at <from>
      And Guard is at <to>
      And Ann activates
      When Ann attacks Guard
      Then that is legal

      Examples:
        | from | to |
        | A3   | C3 |
        | B2   | C2 |

    @ia.attack.melee
    Scenario: Not three
      Given Ann is at A3
      And Guard is at D3
      And Ann activates
      When Ann attacks Guard
      Then that is illegal under ia.attack.melee

    Scenario: Not through another figure
      Given Ann is at A3
      And Sentry is at B3
      And Guard is at C3
      And Ann activates
      When Ann attacks Guard
      Then that is illegal under ia.sight.line

    @ia.attack.reach
    Scenario: It needs no Accuracy
      Given Ann is at A3
      And Guard is at C3
      And Ann activates
      When Ann attacks Guard
      And Ann rolls red 3d, yellow 1s
      And Guard rolls black 1 block
      Then Guard has 2 damage

  Rule: A hero attacks with one of the weapons that the hero carries

    Background:
      Given items: Ann has Rifle, Knife
      And Ann is at A3

    @ia.attack.weapon
    Scenario: A different weapon for each attack
      Given Guard is at B3
      And Ann activates
      When Ann attacks Guard with Knife
      And Ann rolls red 3d, green 2d 1a
      And Guard rolls black 1 block
      And Ann attacks Guard with Rifle
      And Ann rolls blue 1d 2a, green 2d 1a
      And Guard rolls black 1 block
      Then that is legal
      And Guard has 6 damage

    @ia.attack.weapon
    Scenario: Not one that the hero did not bring
      Given Guard is at B3
      And Ann activates
      When Ann attacks Guard with Electrostaff
      Then that is illegal under ia.attack.weapon

    @ia.attack.dice
    Scenario: The dice are those of the weapon named
      Given Guard is at B3
      And Ann activates
      And Ann attacks Guard with Rifle
      When Ann rolls red 3d, green 2d 1a
      Then that is illegal under ia.attack.dice

    Scenario Outline: A log that names no weapon shows it by the dice
      Given Guard is at B3
      And Ann activates
      When Ann attacks Guard
      And Ann rolls <roll>
      And Guard rolls black 1 block
      Then that is legal
      And Guard has <damage> damage

      Examples:
        | roll                    | damage |
        | red 3d, green 2d 1a     | 4      |
        | blue 1d 2a, green 2d 1a | 2      |

    Scenario: Each weapon has its own surge abilities
      Given weapon: Stunner = ranged blue yellow, surge Stun
      And heroes: Bo
      And items: Bo has Rifle, Stunner
      And Bo is at A4
      And Guard is at D4
      And Bo activates
      And Bo attacks Guard
      And Bo rolls blue 1d 1s 3a, green 2d 1a
      And Guard rolls black 1 block
      When Bo spends a surge for Stun
      Then that is illegal under ia.attack.surge-ability

    Scenario: The knife's dice cannot be rolled at rifle range
      Given Guard is at D3
      And Ann activates
      And Ann attacks Guard
      When Ann rolls red 3d, green 2d 1a
      Then that is illegal under ia.attack.dice
