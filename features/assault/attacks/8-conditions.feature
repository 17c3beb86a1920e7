Feature: Conditions
  Focused and Hidden help a figure; Stunned, Bleeding and Weakened hinder it. A figure has a condition or has not, and
  never has one twice.

  Background:
    Given the set-up "training ground"
    And weapon: Gadget = ranged blue green, surge Stun, surge Bleed, surge Weaken, surge Focus, surge Hide, surge +1 damage
    And heroes: Ann
    And items: Ann has Gadget
    And initial groups: Guard
    And Ann is at B2
    And Guard is at B4

  Rule: An attack's keyword gives its condition only if the target suffers damage
    A harmful condition goes to the target, and a helpful one to the attacker.

    Background:
      Given Ann activates
      And Ann attacks Guard
      And Ann rolls blue 2d 3a, green 1s 1a

    @ia.attack.conditions
    Scenario Outline: One damage gets through
      When Guard rolls black 1 block
      And Ann spends a surge for <keyword>
      Then <figure> is <condition>

      Examples:
        | keyword | figure | condition |
        | Stun    | Guard  | Stunned   |
        | Bleed   | Guard  | Bleeding  |
        | Weaken  | Guard  | Weakened  |
        | Focus   | Ann    | Focused   |
        | Hide    | Ann    | Hidden    |

    Scenario Outline: None does
      When Guard rolls black 2 block
      And Ann spends a surge for <keyword>
      Then that is legal
      And <figure> is not <condition>

      Examples:
        | keyword | figure | condition |
        | Stun    | Guard  | Stunned   |
        | Focus   | Ann    | Focused   |

  Rule: Focused adds a green die to the next attack or test, and is then discarded

    Background:
      Given Ann is Focused
      And Ann activates
      And Ann attacks Guard

    @ia.condition.focused
    Scenario: The extra die
      When Ann rolls blue 2d 3a, green 2d 1a, green 2d 2a
      And Guard rolls black 1 block
      Then Guard has 5 damage
      And Ann is not Focused

    @ia.condition.focused @ia.attack.dice
    Scenario: It cannot be saved for later
      When Ann rolls blue 2d 3a, green 2d 1a
      Then that is illegal under ia.attack.dice because of ia.condition.focused

    @ia.condition.focused
    Scenario: The attack that spends it can earn it again
      When Ann rolls blue 2d 3a, green 2d 1a, green 1s 1a
      And Guard rolls black 1 block
      And Ann spends a surge for Focus
      Then Ann is Focused

  Rule: Hidden takes 2 Accuracy from attacks on the figure, and gives its own next attack a surge

    @ia.condition.hidden
    Scenario Outline: Two spaces away, it takes Accuracy 4 to hit
      Given Guard is Hidden
      And Ann activates
      When Ann attacks Guard
      And Ann rolls <blue>, green 2d 1a
      And Guard rolls black 1 block
      Then Guard has <damage> damage
      And Guard is Hidden

      Examples:
        | blue       | damage |
        | blue 2d 3a | 3      |
        | blue 1d 2a | 0      |

    Scenario: A melee attack needs no Accuracy, and so loses nothing
      Given figure: Brute = plain, melee red red
      And initial groups: Brute
      And Brute is at C2
      And Ann is Hidden
      And it is the Empire's turn
      And Brute activates
      When Brute attacks Ann
      And Brute rolls red 2d, red 2d
      And Ann rolls black 1 block
      Then Ann has 3 damage

    @ia.condition.hidden
    Scenario: Attacking gains the surge, and gives the figure away
      Given Ann is Hidden
      And Ann activates
      And Ann attacks Guard
      And Ann rolls blue 2d 3a, green 2d 1a
      And Guard rolls black 1 block
      When Ann spends a surge for +1 damage
      Then that is legal
      And Guard has 4 damage
      And Ann is not Hidden

  Rule: A Stunned figure can neither attack nor leave its space, until it spends an action to recover

    Background:
      Given Ann is Stunned
      And Ann activates

    @ia.condition.stunned
    Scenario Outline: What it cannot do
      When Ann <deed>
      Then that is illegal under ia.condition.stunned

      Examples:
        | deed          |
        | attacks Guard |
        | moves to C2   |

    Scenario: It can rest, and the condition does not wear off
      When Ann rests
      And Guard activates
      And round 3
      Then Ann is Stunned

    @ia.condition.stunned @ia.condition.discard
    Scenario: One action to recover leaves one to attack with
      When Ann discards Stunned
      And Ann attacks Guard
      And Ann rolls blue 2d 3a, green 2d 1a
      And Guard rolls black 1 block
      Then that is legal
      And Ann has 0 actions left

    @ia.condition.discard
    Scenario: A figure cannot discard a condition that it does not have
      When Ann discards Bleeding
      Then that is illegal under ia.condition.discard

  Rule: A Bleeding figure suffers 1 strain after each of its actions, except the one that stops the bleeding

    Background:
      Given Ann is Bleeding
      And Ann activates

    @ia.condition.bleeding
    Scenario: Two actions, two strain, however many steps a move is taken in
      When Ann moves to C2
      And Ann moves to D2
      And Ann attacks Guard
      And Ann rolls blue 2d 3a, green 2d 1a
      And Guard rolls black 1 block
      Then Ann has 2 strain

    @ia.condition.bleeding
    Scenario: One long move is two actions
      When Ann moves to H2
      Then Ann has 2 strain

    @ia.condition.bleeding
    Scenario: Even resting bleeds, afterwards
      When Ann rests
      Then Ann has 1 strain

    Scenario: A strain move is no action
      When Ann strains for a movement point
      And Ann moves to C2
      Then Ann has 1 strain

    @ia.condition.discard
    Scenario: Stopping it first costs no strain
      When Ann discards Bleeding
      And Ann moves to C2
      Then Ann has 0 strain
      And Ann is not Bleeding

  Rule: A Weakened figure has one surge fewer when attacking and one evade fewer when defending
    It recovers by itself at the end of its activation. The card comes with the BT-1 and 0-0-0 Villain Pack.

    @ia.condition.weakened
    Scenario: Attacking
      Given Ann is Weakened
      And Ann activates
      And Ann attacks Guard
      And Ann rolls blue 1d 1s 3a, green 1d 1s 1a
      And Guard rolls black 1 block
      When Ann spends a surge for +1 damage
      Then that is legal
      When Ann spends a surge for Stun
      Then that is illegal under ia.attack.surges because of ia.condition.weakened

    @ia.condition.weakened
    Scenario: Defending
      Given Guard is Weakened
      And Ann activates
      And Ann attacks Guard
      And Ann rolls blue 2d 3a, green 1s 1a
      And Guard rolls black 1 evade
      When Ann spends a surge for +1 damage
      Then that is legal

    Scenario: With no evade to lose, the attacker gains nothing
      Given Guard is Weakened
      And Ann activates
      And Ann attacks Guard
      And Ann rolls blue 2d 3a, green 2d 1a
      And Guard rolls black 1 block
      When Ann spends a surge for +1 damage
      Then that is illegal under ia.attack.surges

    @ia.condition.weakened
    Scenario: It lasts until the figure's own activation ends
      Given Guard is Weakened
      When Ann activates
      And Guard activates
      Then Guard is Weakened
      When Guard ends the activation
      Then Guard is not Weakened

    @ia.condition.discard
    Scenario: No action removes it
      Given Ann is Weakened
      And Ann activates
      When Ann discards Weakened
      Then that is illegal under ia.condition.discard
