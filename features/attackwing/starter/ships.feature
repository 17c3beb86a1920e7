Feature: The ships of the starter set
  Source: Starter Set, ship cards.

  Background:
    Given the set-up "stock duel"

  Rule: The Enterprise-D may fire all round, out to Range 2, with 3 dice
    It is still a primary attack, so it gains a die at Range 1.

    Background:
      Given ship for Home: Enterprise = U.S.S. Enterprise-D
      And combat phase

    @aw.card.enterprise-d
    Scenario Outline: At Range <range>
      When Enterprise attacks Blue at range <range> in any direction
      Then that is legal
      And "Enterprise rolls <wrong> hits" would be illegal under aw.attack.dice
      And "Enterprise rolls <dice> hits" would be legal

      Examples:
        | range | dice | wrong |
        | 2     | 3    | 4     |
        | 1     | 4    | 5     |

    @aw.card.enterprise-d
    Scenario: At Range 3
      When Enterprise attacks Blue at range 3 in any direction
      Then that is illegal under aw.card.enterprise-d

    @aw.card.enterprise-d
    Scenario: A target abeam
      Given Enterprise is at 400, 400 facing north
      And Blue is at 580, 400 facing north
      When Enterprise attacks Blue in any direction
      Then that is legal

    Scenario: Another ship has no such attack
      Then "Red attacks Blue at range 2 in any direction" would be illegal

  Rule: The Khazara gains an attack die if it starts the attack cloaked

    Background:
      Given ship for Home: Khazara = I.R.W. Khazara
      And combat phase

    @aw.card.khazara
    Scenario: Cloaked
      Given Khazara is cloaked
      When Khazara attacks Blue at range 2
      And Khazara rolls 4 hits
      Then that is legal

    @aw.card.khazara
    Scenario: The die serves a secondary weapon too
      Source: Tournament Rules of May 2016, Additional Rules 31.
      Given upgrades for Khazara: Plasma Torpedoes
      And Khazara is cloaked
      And Khazara has a target lock on Blue
      When Khazara attacks Blue at range 2 with Plasma Torpedoes
      And Khazara rolls 6 hits
      Then that is legal

    Scenario: Uncloaked
      When Khazara attacks Blue at range 2
      And Khazara rolls 4 hits
      Then that is illegal under aw.attack.dice

  Rule: Attackers at Range 1 roll one die fewer against the Maht-H'a

    Background:
      Given ship for Home: Maht-H'a = I.K.S. Maht-H'a
      And combat phase

    @aw.card.maht-ha
    Scenario: At Range 1 it cancels the range bonus
      When Blue attacks Maht-H'a at range 1
      Then "Blue rolls 4 hits" would be illegal under aw.attack.dice because of aw.card.maht-ha
      And "Blue rolls 3 hits" would be legal

    Scenario: At Range 2 it does nothing
      When Blue attacks Maht-H'a at range 2
      And Blue rolls 3 hits
      Then that is legal
