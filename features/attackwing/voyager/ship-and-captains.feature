Feature: Voyager, its captains and Sacrifice
  Source: U.S.S. Voyager Expansion Pack, ship, captain and Elite Talent cards.

  Background:
    Given the set-up "voyager duel"

  Rule: Voyager may fire all round, out to Range 2, with 4 dice, and takes an Auxiliary Power Token for it

    Background:
      Given combat phase

    @aw.card.voyager
    Scenario Outline: At Range <range>
      When Voyager attacks Blue at range <range> in any direction
      Then that is legal
      When Voyager rolls <dice> blanks
      And Blue rolls blank, blank
      Then Voyager has 1 auxiliary power token

      Examples:
        | range | dice |
        | 2     | 4    |
        | 1     | 5    |

    @aw.card.voyager
    Scenario: At Range 3
      When Voyager attacks Blue at range 3 in any direction
      Then that is illegal under aw.card.voyager

    Scenario: The ordinary attack costs nothing
      When Voyager attacks Blue at range 2
      And Voyager rolls 4 blanks
      And Blue rolls blank, blank
      Then Voyager has 0 auxiliary power tokens

  Rule: Kathryn Janeway may double an Evade, Scan or Battle Stations token, for an Auxiliary Power Token

    Background:
      Given captain for Voyager: Kathryn Janeway
      And Voyager moves 2 straight

    @aw.card.janeway
    Scenario Outline: Voyager <acts>
      When Voyager <acts>
      And Voyager uses Janeway
      Then that is legal
      And Voyager has 2 <kind> tokens
      And Voyager has 1 auxiliary power token

      Examples:
        | acts                  | kind            |
        | evades                | evade           |
        | scans                 | scan            |
        | calls battle stations | battle stations |

    @aw.card.janeway
    Scenario: A target lock is not on her list
      When Voyager locks on Blue at range 2
      And Voyager uses Janeway
      Then that is illegal under aw.card.janeway

    Scenario: No third token
      When Voyager evades
      And Voyager uses Janeway
      Then "Voyager uses Janeway" would be illegal

  Rule: In place of the action, Chakotay is disabled to take the actions of two different Crew

    Background:
      Given captain for Voyager: Chakotay
      And upgrades for Voyager: Harry Kim, Data, Konmel
      And Voyager has 2 active shields
      And Voyager moves 2 straight

    @aw.card.chakotay
    Scenario: Harry Kim and Data
      When Voyager uses Chakotay
      And Voyager uses Harry Kim
      And Voyager uses Data
      Then that is legal
      And Voyager has 3 active shields
      And Voyager has 2 evade tokens
      And Chakotay is disabled

    @aw.card.chakotay
    Scenario: A third Crew
      When Voyager uses Chakotay
      And Voyager uses Harry Kim
      And Voyager uses Data
      And Voyager uses Konmel
      Then that is illegal under aw.card.chakotay

    @aw.card.chakotay
    Scenario: An Action Bar action is not a Crew's
      When Voyager uses Chakotay
      And Voyager uses Harry Kim
      And Voyager scans
      Then that is illegal under aw.card.chakotay

    Scenario: The same Crew twice
      When Voyager uses Chakotay
      And Voyager uses Konmel
      Then "Voyager uses Konmel" would be illegal

    Scenario: After the normal action
      When Voyager scans
      Then "Voyager uses Chakotay" would be illegal

  Rule: Before a roll, Sacrifice is discarded and the captain disabled to set two of the dice

    Background:
      Given captain for Voyager: Kathryn Janeway
      And upgrades for Voyager: Sacrifice
      And combat phase

    @aw.card.sacrifice
    Scenario: Two attack dice are set, and the other two rolled
      When Voyager attacks Blue at range 2
      And Voyager uses Sacrifice to set hit, crit
      And Voyager rolls hit, blank
      Then that is legal
      When Blue rolls blank, blank
      Then Blue has 0 active shields
      And Sacrifice is discarded
      And Janeway is disabled

    @aw.card.sacrifice
    Scenario: Both defense dice are set, so none is rolled
      When Blue attacks Voyager at range 2
      And Blue rolls 3 hits
      And Voyager uses Sacrifice to set evade, evade
      Then that is legal
      And Voyager has 4 active shields

    Scenario: An attack of no dice has none to set
      Given Voyager has Stunned Helmsman face up
      When Voyager attacks Blue at range 2
      And Voyager uses Sacrifice to set hit, hit
      Then Blue has 3 active shields

    Scenario: A defense of one die has only that one to set
      Given Voyager has Structural Damage face up
      When Blue attacks Voyager at range 2
      And Blue rolls 3 hits
      And Voyager uses Sacrifice to set evade, evade
      Then Voyager has 3 active shields

    @aw.card.sacrifice
    Scenario: Three dice
      When Voyager attacks Blue at range 2
      And Voyager uses Sacrifice to set 3 crits
      Then that is illegal under aw.card.sacrifice

    @aw.card.sacrifice
    Scenario: After the roll
      When Voyager attacks Blue at range 2
      And Voyager rolls 4 blanks
      And Voyager uses Sacrifice to set crit, crit
      Then that is illegal under aw.card.sacrifice

    Scenario: A die that was set cannot be re-rolled
      Given Voyager has a target lock on Blue
      When Voyager attacks Blue at range 2
      And Voyager uses Sacrifice to set hit, hit
      And Voyager rolls blank, blank
      Then "Voyager spends target lock to reroll hit into crit" would be illegal under aw.dice.reroll
