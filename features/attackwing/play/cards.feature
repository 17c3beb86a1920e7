Feature: Using, disabling and discarding cards
  A card works while its ship carries it and it is neither disabled nor discarded. A disabled card stays so until an action
  re-enables it.
  Sources: Rules of Play, as players summarise it; Tournament Rules of May 2016, Additional Rules 2, 13 to 16, 23 and 54.

  Background:
    Given the set-up "stock duel"

  Rule: Only a ready card of the ship's own can be used

    @aw.card.ready
    Scenario Outline: Data is <state>
      Given upgrades for Red: Data
      And Data is <state>
      When Red moves 1 straight
      And Red uses Data
      Then that is <verdict>

      Examples:
        | state     | verdict                     |
        | ready     | legal                       |
        | disabled  | illegal under aw.card.ready |
        | discarded | illegal under aw.card.ready |

    @aw.card.ready
    Scenario: Data is on another ship
      Given upgrades for Blue: Data
      When Red moves 1 straight
      And Red uses Data
      Then that is illegal under aw.card.ready

  Rule: Any ship may re-enable one card as its action

    Background:
      Given upgrades for Red: Worf, Data

    @aw.action.re-enable
    Scenario: One of two disabled cards
      Given Worf is disabled
      And Data is disabled
      When Red moves 1 straight
      And Red re-enables Worf
      Then that is legal
      And Worf is ready
      And Data is disabled
      And "Red evades" would be illegal under aw.action.one

    @aw.action.re-enable
    Scenario Outline: A card that is <state>
      Given Worf is <state>
      When Red moves 1 straight
      And Red re-enables Worf
      Then that is illegal under aw.action.re-enable

      Examples:
        | state     |
        | ready     |
        | discarded |

    Scenario: Not twice in a round, even with a free action to spare
      Source: Tournament Rules of May 2016, Additional Rules 54.
      Given captain for Red: Jean-Luc Picard
      And Worf is disabled
      And Data is disabled
      When Red moves 1 straight
      And Red re-enables Worf
      Then "Red re-enables Data as a free action" would be illegal

    Scenario: The End Phase re-enables nothing
      Given end phase
      And Worf is disabled
      When round 3
      Then Worf is disabled

  Rule: A disabled captain leaves the ship with Skill 1, no captain's text and no Elite Talents

    Background:
      Given captain for Red: Jean-Luc Picard
      And upgrades for Red: Engage

    @aw.skill.disabled-captain
    Scenario: Skill 1
      Given Picard is disabled
      Then Red has skill 1

    @aw.card.talent
    Scenario Outline: Engage with Picard <state>
      Given Picard is <state>
      When Red moves 1 straight
      And Red uses Engage
      Then that is <verdict>

      Examples:
        | state    | verdict                      |
        | ready    | legal                        |
        | disabled | illegal under aw.card.talent |

    @aw.action.re-enable @aw.card.picard
    Scenario: One action restores him, and his text works at once
      Source: FAQ of December 2014, Captain 8.
      Given Picard is disabled
      When Red moves 1 straight
      And Red re-enables Picard
      And Red uses Picard to evade
      Then that is legal
      And Red has 1 evade token

  Rule: A card is used only at the moment that its text names, and once for each occasion

    Background:
      Given captain for Red: Toreth
      And upgrades for Red: Tom Paris
      And combat phase

    @aw.card.timing
    Scenario: Once on one roll
      When Red attacks Blue at range 2
      And Red rolls 3 hits
      And Red uses Toreth
      Then that is legal

    @aw.card.timing
    Scenario: Twice on one roll
      When Red attacks Blue at range 2
      And Red rolls 3 hits
      And Red uses Toreth
      And Red uses Toreth
      Then that is illegal under aw.card.timing

    Scenario: With no attack under way
      Then "Red uses Toreth" would be illegal

  Rule: A card that targets a ship cannot pick its own, or one that is gone

    Background:
      Given upgrades for Red: Miles O'Brien, Worf
      And upgrades for Blue: Konmel
      And ship for Visitor: Green = stock ship
      And upgrades for Green: Klag
      And Green is destroyed
      And Red moves 1 straight

    @aw.card.target
    Scenario Outline: O'Brien targets <target>
      When Red uses O'Brien on <target> to disable <card>
      Then that is <verdict>

      Examples:
        | target           | card   | verdict                      |
        | Blue at range 1  | Konmel | legal                        |
        | Red              | Worf   | illegal under aw.card.target |
        | Green at range 1 | Klag   | illegal under aw.card.target |

  Rule: A card is discarded or disabled only if something calls for it

    Background:
      Given upgrades for Red: Miles O'Brien
      And upgrades for Blue: Konmel
      And Red moves 1 straight

    @aw.card.choice
    Scenario: O'Brien calls for it
      When Red uses O'Brien on Blue at range 2
      And Blue disables Konmel
      Then that is legal

    @aw.card.choice
    Scenario Outline: Blue <loses> Konmel for no reason
      When Blue <loses> Konmel
      Then that is illegal under aw.card.choice

      Examples:
        | loses    |
        | discards |
        | disables |

  Rule: Text that works "when attacking" serves every attack since 2016, and one a round in 2014
    Sources: FAQ of December 2014, General 29; Tournament Rules of May 2016, Additional Rules 23.

    @aw.card.timing
    Scenario Outline: Toreth on a Counter Attack and then on the normal attack, under the rules of <edition>
      Given rules: <edition>
      And captain for Red: Toreth
      And upgrades for Red: Counter Attack
      When Red moves 1 straight
      And Red uses Counter Attack
      And Blue moves 1 straight
      And Blue attacks Red at range 2
      And Blue rolls hit, blank, blank
      And Red rolls blank, blank
      And Red attacks Blue at range 2
      And Red rolls hit, blank, blank
      And Red uses Toreth
      And Blue rolls evade, blank
      And Red attacks Blue at range 2
      And Red rolls hit, blank, blank
      And Red uses Toreth
      Then that is <verdict>

      Examples:
        | edition | verdict                      |
        | 2016    | legal                        |
        | 2014    | illegal under aw.card.timing |
