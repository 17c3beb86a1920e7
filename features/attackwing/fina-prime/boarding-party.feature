Feature: Vidiian Boarding Party
  As an action, an uncloaked ship drops its shields and discards this card to board an uncloaked, unshielded ship at
  Range 1. It rolls 4 attack dice, and each Hit or Critical discards a Crew of its choice.
  Source: Fina Prime Expansion Pack, Crew card.

  Background:
    Given the set-up "fina duel"
    And upgrades for Fina: Vidiian Boarding Party
    And upgrades for Red: Worf, Data, Photon Torpedoes

  Rule: Each success discards one Crew

    Background:
      Given Red has 0 active shields
      And Red moves 1 straight
      And Fina moves 1 straight

    @aw.card.boarding-party
    Scenario: One success
      When Fina uses Vidiian Boarding Party on Red at range 1
      Then that is legal
      When Fina rolls crit, stations, blank, blank
      And Red discards Data
      Then Data is discarded
      And Vidiian Boarding Party is discarded
      And Fina has 3 disabled shields
      And Red has 0 damage cards
      And "Red discards Worf" would be illegal under aw.card.choice

    @aw.card.boarding-party
    Scenario: More successes than Crew
      When Fina uses Vidiian Boarding Party on Red at range 1
      And Fina rolls 4 hits
      And Red discards Data
      And Red discards Worf
      And combat phase
      Then that is legal
      And Photon Torpedoes is ready

    @aw.card.boarding-party
    Scenario: A Weapon is not Crew
      When Fina uses Vidiian Boarding Party on Red at range 1
      And Fina rolls hit, blank, blank, blank
      And Red discards Photon Torpedoes
      Then that is illegal under aw.card.boarding-party

    @aw.card.boarding-party
    Scenario: The discard is forgotten
      When Fina uses Vidiian Boarding Party on Red at range 1
      And Fina rolls hit, blank, blank, blank
      And combat phase
      Then a step is missed under aw.card.boarding-party

    @aw.card.boarding-party
    Scenario: Three dice
      When Fina uses Vidiian Boarding Party on Red at range 1
      And Fina rolls 3 blanks
      Then that is illegal under aw.card.boarding-party

  Rule: The target is at Range 1, uncloaked, with no active shields

    @aw.card.boarding-party
    Scenario Outline: <case>
      Given Red has <shields> active shields
      And Red is <cloak>
      When Red moves 1 straight
      And Fina moves 1 straight
      And Fina uses Vidiian Boarding Party on Red at range <range>
      Then that is illegal under aw.card.boarding-party

      Examples:
        | case             | shields | cloak       | range |
        | One shield is up | 1       | not cloaked | 1     |
        | It is cloaked    | 0       | cloaked     | 1     |
        | It is at Range 2 | 0       | not cloaked | 2     |

    @aw.card.boarding-party
    Scenario: The boarder may have no shields left to drop
      A cost of "all remaining shields" can be paid with none (publisher's rules forum, topic 4852, as a fan digest reports it).
      Given Red has 0 active shields
      And Fina has 0 active shields
      When Red moves 1 straight
      And Fina moves 1 straight
      And Fina uses Vidiian Boarding Party on Red at range 1
      Then that is legal

  Rule: Against a ship that it is grappling, the action may be free

    Background:
      Given Red has 0 active shields

    @aw.card.boarding-party
    Scenario: Outside Deadlock the card is still discarded
      Given Red is grappled by Fina
      When Red moves 1 straight
      And Fina moves 1 straight
      And Fina evades
      And Fina uses Vidiian Boarding Party on Red at range 1 as a free action
      Then that is legal
      When Fina rolls 4 blanks
      Then Vidiian Boarding Party is discarded

    Scenario: The log need not say which action was the free one
      Given Red is grappled by Fina
      When Red moves 1 straight
      And Fina moves 1 straight
      And Fina uses Vidiian Boarding Party on Red at range 1
      And Fina rolls 4 blanks
      And Fina evades
      Then that is legal

    @aw.card.boarding-party
    Scenario: Nobody measured whether the grapple held
      Given Red may be grappled by Fina
      When Red moves 1 straight
      And Fina moves 1 straight
      And Fina uses Vidiian Boarding Party on Red at range 1
      And Fina rolls 4 blanks
      And Fina evades
      Then that is unverified under aw.card.boarding-party

    @aw.action.free
    Scenario: Without a grapple it is not free
      When Red moves 1 straight
      And Fina moves 1 straight
      And Fina evades
      And Fina uses Vidiian Boarding Party on Red at range 1 as a free action
      Then that is illegal under aw.action.free
