Feature: Breaking free of a grapple
  In place of its attack, a grappled ship may roll as many attack dice as its Primary Weapon value. Two successes free it.
  Source: Fina Prime Expansion Pack, Grapple Token.

  Background:
    Given the set-up "fina duel"

  Rule: Two successes remove the tokens, be they Hits or Criticals

    @aw.grapple.break-free
    Scenario Outline: <roll>
      Given combat phase
      And Red is grappled by Fina
      When Red tries to break free
      And Red rolls <roll>
      Then that is legal
      And Red is <state>
      And Fina has 3 active shields

      Examples:
        | roll                    | state            |
        | hit, hit, blank         | not grappled     |
        | hit, crit, blank        | not grappled     |
        | crit, crit, stations    | not grappled     |
        | hit, hit, hit           | not grappled     |
        | crit, blank, blank      | grappled by Fina |
        | hit, stations, stations | grappled by Fina |

  Rule: The roll is the Primary Weapon value
    It is not an attack, so it neither loses the grapple's die nor gains one at Range 1.

    Background:
      Given combat phase
      And Red is grappled by Fina

    @aw.grapple.break-free
    Scenario Outline: <dice> for a Primary Weapon of 3
      When Red tries to break free
      And Red rolls <dice>
      Then that is illegal under aw.grapple.break-free

      Examples:
        | dice     |
        | 2 blanks |
        | 4 blanks |

    @aw.grapple.break-free @aw.damage.weapons-malfunction
    Scenario: Weapons Malfunction lowers the value itself
      Given Red has Weapons Malfunction face up
      When Red tries to break free
      Then "Red rolls hit, hit, blank" would be illegal under aw.grapple.break-free
      And "Red rolls hit, hit" would be legal

  Rule: It takes the place of the ship's attack

    Background:
      Given combat phase

    @aw.grapple.break-free
    Scenario: A ship that is not grappled
      When Red tries to break free
      Then that is illegal under aw.grapple.break-free

    @aw.grapple.break-free
    Scenario: After attacking
      Given Red is grappled by Fina
      When Red attacks Fina at range 1
      And Red rolls 3 blanks
      And Fina rolls blank, blank
      And Red tries to break free
      Then that is illegal under aw.grapple.break-free

    @aw.grapple.break-free
    Scenario: Attacking once free
      Given Red is grappled by Fina
      When Red tries to break free
      And Red rolls hit, hit, blank
      And Red attacks Fina at range 1
      Then that is illegal under aw.grapple.break-free

    Scenario: A second try
      Given Red is grappled by Fina
      When Red tries to break free
      And Red rolls 3 blanks
      Then "Red tries to break free" would be illegal

    Scenario: It uses the ship's turn in the order of attack
      Given Red is grappled by Fina
      When Red tries to break free
      And Red rolls hit, hit, blank
      Then "Fina attacks Red at range 1" would be illegal under aw.order.combat

    @aw.grapple.break-free
    Scenario: No target is needed
      Given Red is grappled by Fina
      And Red is at 400, 400 facing north
      And Fina is at 500, 400 facing north
      When Red tries to break free
      Then that is legal

  Rule: A ship that has regenerated has no attack to give up
    The option "break free after regenerate" switches this reading.

    @aw.grapple.break-free
    Scenario Outline: With the option at "<reading>"
      Given option: break free after regenerate = <reading>
      And Red is grappled by Fina
      And Red has 1 damage card
      When Red moves 1 straight
      And Red regenerates
      And Fina moves 1 straight
      And Red is at range 1 of Fina
      And Red tries to break free
      Then that is <verdict>

      Examples:
        | reading | verdict                             |
        | no      | illegal under aw.grapple.break-free |
        | yes     | legal                               |

  Rule: Nothing modifies the roll

    Background:
      Given captain for Red: Nu'Daq
      And upgrades for Red: Worf, Bio-Neural Circuitry
      And combat phase
      And Red is grappled by Fina
      And Red has 1 battle stations token
      And Red has a target lock on Fina

    @aw.grapple.break-free-unmodified
    Scenario: The roll stands, and the tokens are kept
      When Red tries to break free
      And Red rolls hit, stations, blank
      Then that is legal
      And Red is grappled by Fina
      And Red has 1 battle stations token

    @aw.grapple.break-free-unmodified
    Scenario Outline: Red <modifies>
      When Red tries to break free
      And Red rolls hit, stations, blank
      And Red <modifies>
      Then that is illegal under aw.grapple.break-free-unmodified

      Examples:
        | modifies                                                 |
        | spends battle stations                                   |
        | spends target lock to reroll blank into hit              |
        | uses Nu'Daq                                              |
        | uses Worf to reroll into hit, hit, blank                 |
        | uses Bio-Neural Circuitry to reroll into hit, hit, blank |
