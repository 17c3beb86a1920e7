Feature: The Grapple token
  A grappled ship is slower and rolls fewer dice, until it gets beyond Range 1 or tears itself free.
  Source: Fina Prime Expansion Pack, Grapple Token. No published ruling mentions the token, so whatever goes beyond the
  card's words is our reading.

  Background:
    Given the set-up "fina duel"

  Rule: A grappled ship attacks with one die fewer

    Background:
      Given combat phase
      And Red is grappled by Fina

    @aw.grapple.attack-die
    Scenario Outline: A primary weapon of 3 at Range <range>
      When Red attacks Fina at range <range>
      Then "Red rolls <usual>" would be illegal under aw.attack.dice because of aw.grapple.attack-die
      And "Red rolls <fewer>" would be legal

      Examples:
        | range | usual  | fewer  |
        | 1     | 4 hits | 3 hits |
        | 2     | 3 hits | 2 hits |

    @aw.grapple.attack-die
    Scenario: A secondary weapon loses the die too
      Given upgrades for Red: stock weapon (attack 4, range 1-3)
      When Red attacks Fina at range 1 with stock weapon
      Then "Red rolls 4 hits" would be illegal under aw.grapple.attack-die
      And "Red rolls 3 hits" would be legal

    @aw.grapple.attack-die
    Scenario: The die is lost against any target
      Given ship for Visitor: Blue = stock ship
      And captain for Blue: skill 5
      When Red attacks Blue at range 2
      And Red rolls hit, hit
      Then that is legal

    Scenario: The grappling ship loses nothing
      When Fina attacks Red at range 1
      And Fina rolls 4 hits
      Then that is legal

  Rule: Being grappled costs a die from each defense roll

    Background:
      Given combat phase
      And Red is grappled by Fina

    @aw.grapple.defense-die
    Scenario: Agility 2 rolls one die
      When Fina attacks Red at range 1
      And Fina rolls hit, blank, blank, blank
      Then "Red rolls evade, evade" would be illegal under aw.defense.dice because of aw.grapple.defense-die
      And "Red rolls evade" would be legal

    @aw.grapple.defense-die
    Scenario: Two attacks in one round
      Given ship for Visitor: Blue = stock ship
      And captain for Blue: skill 5
      When Fina attacks Red at range 1
      And Fina rolls hit, blank, blank, blank
      And Red rolls evade
      And Blue attacks Red at range 2
      And Blue rolls hit, blank, blank
      And Red rolls evade
      Then that is legal

    @aw.grapple.defense-die
    Scenario: With no die left, an Evade token still works
      Given Fina has 1 scan token
      And Red has 1 evade token
      When Fina attacks Red at range 1
      And Fina rolls hit, hit, blank, blank
      And Red spends evade
      Then that is legal
      And Red has 2 active shields

  Rule: Being grappled limits the dial to speed 2
    The number on the dial is what counts, whatever the bearing.

    Background:
      Given Red is grappled by Fina

    @aw.grapple.speed
    Scenario Outline: <maneuver>
      When Red moves <maneuver>
      Then that is <verdict>

      Examples:
        | maneuver     | verdict                        |
        | 1 straight   | legal                          |
        | 2 straight   | legal                          |
        | 2 turn left  | legal                          |
        | 2 reverse    | legal                          |
        | 2 spin right | legal                          |
        | 3 straight   | illegal under aw.grapple.speed |
        | 3 bank right | illegal under aw.grapple.speed |
        | 3 come about | illegal under aw.grapple.speed |
        | 3 spin left  | illegal under aw.grapple.speed |

    Scenario: The grappling ship flies as it likes
      When Red moves 1 straight
      And Fina moves 4 straight
      Then that is legal

  Rule: The grapple holds only if the ships finish the Activation Phase within Range 1

    Background:
      Given Red is grappled by Fina

    @aw.grapple.range
    Scenario Outline: The phase ends at Range <range>
      When Red moves 2 straight
      And Fina moves 1 straight
      And Red is at range <range> of Fina
      And combat phase
      Then Red is <state>

      Examples:
        | range | state        |
        | 2     | not grappled |
        | 3     | not grappled |

    @aw.grapple.range
    Scenario: A ship that has got away must roll all its dice again
      When Red moves 2 straight
      And Fina moves 1 straight
      And Red is at range 2 of Fina
      And Red attacks Fina at range 2
      And Red rolls 2 hits
      Then that is illegal under aw.attack.dice because of aw.grapple.range

    Scenario: The phase ends at Range 1
      When Red moves 2 straight
      And Fina moves 2 straight
      And Red is at range 1 of Fina
      And combat phase
      Then Red is grappled by Fina

    Scenario: Getting away for a moment is not enough
      Given Red is at 400, 400 facing north
      And Fina is at 400, 300 facing north
      When Red moves 2 straight
      Then Red is at range 2 of Fina
      And Red is grappled by Fina
      When Fina moves 2 straight
      And combat phase
      Then Red is grappled by Fina

    @aw.grapple.range
    Scenario: With coordinates, the engine measures
      Given Red is at 400, 400 facing north
      And Fina is at 400, 280 facing north
      When Red moves 2 straight
      And Fina moves 1 straight
      And combat phase
      Then Red is not grappled

    Scenario: Nobody measured, so nobody can say
      When Red moves 2 straight
      And Fina moves 1 straight
      And combat phase
      Then it is unknown whether Red is grappled by Fina

    Scenario Outline: Nobody measured, so a roll of <dice> is no fault
      Given ship for Visitor: Blue = stock ship
      And captain for Blue: skill 5
      When Red moves 2 straight
      And Blue moves 1 straight
      And Fina moves 1 straight
      And Red attacks Blue at range 2
      And Red rolls <dice>
      And Blue rolls blank, blank
      Then Blue has <shields> active shields

      Examples:
        | dice   | shields |
        | 2 hits | 1       |
        | 3 hits | 0       |

  Rule: A ship keeps one grapple at a time
    Our reading is that a new grapple replaces the old, as a target lock does. The option "second grapple" switches it.

    Background:
      Given ship for Home: Gold = stock ship
      And upgrades for Fina: Grappler
      And combat phase
      And Red is grappled by Fina
      And Gold has 0 active shields

    @aw.grapple.one-at-a-time
    Scenario: The new grapple replaces the old
      When Fina attacks Gold at range 1 with Grappler
      And Fina rolls hit, blank, blank
      And Gold rolls blank, blank
      Then Gold is grappled by Fina
      And Red is not grappled

    @aw.grapple.one-at-a-time
    Scenario: Under the other reading, the old one stays
      Given option: second grapple = is not made
      When Fina attacks Gold at range 1 with Grappler
      And Fina rolls hit, blank, blank
      And Gold rolls blank, blank
      Then Gold is not grappled
      And Red is grappled by Fina

    Scenario: A miss leaves the old grapple alone
      When Fina attacks Gold at range 1 with Grappler
      And Fina rolls hit, blank, blank
      And Gold rolls evade, blank
      Then Red is grappled by Fina

  Rule: Two grapples on one ship are no worse than one
    The penalties hang on having a red token, not on how many. The option "two grapples" switches it.

    Background:
      Given ship for Visitor: Blue = Vidiian Starship
      And captain for Blue: skill 5

    @aw.grapple.attack-die
    Scenario Outline: With "<reading>", Red attacks with <dice>
      Given option: two grapples = <reading>
      And combat phase
      And Red is grappled by Fina
      And Red is grappled by Blue
      When Red attacks Fina at range 1
      And Red rolls <dice>
      Then that is legal

      Examples:
        | reading         | dice   |
        | penalties once  | 3 hits |
        | penalties stack | 2 hits |

    @aw.grapple.range
    Scenario: Each pair is measured on its own
      Given Red is grappled by Fina
      And Red is grappled by Blue
      When Red moves 1 straight
      And Blue moves 1 straight
      And Fina moves 1 straight
      And Red is at range 1 of Blue
      And Red is at range 2 of Fina
      And combat phase
      Then Red is grappled by Blue
      And Red is not grappled by Fina

    @aw.grapple.break-free
    Scenario: One roll breaks one grapple
      Given combat phase
      And Red is grappled by Fina
      And Red is grappled by Blue
      When Red tries to break free from Blue
      And Red rolls hit, hit, hit
      Then Red is grappled by Fina
      And Red is not grappled by Blue

  Rule: The grapple needs both ships, but not the card

    Scenario: It outlasts the End Phase, and the loss of the Grappler
      Given upgrades for Fina: Grappler
      And end phase
      And Red is grappled by Fina
      And Grappler is discarded
      When round 3
      Then Red is grappled by Fina

    Scenario: The grappling ship is destroyed
      Given ship for Visitor: Blue = stock ship
      And captain for Blue: skill 5
      And combat phase
      And Red is grappled by Fina
      And Fina has 0 active shields
      And Fina has 4 damage cards
      When Red attacks Fina at range 1
      And Red rolls hit, blank, blank
      And Fina rolls blank, blank
      Then Red is not grappled
