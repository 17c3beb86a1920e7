Feature: Worf, O'Brien, La Forge and Data
  Source: Starter Set, Federation Crew cards.

  Background:
    Given the set-up "stock duel"

  Rule: Worf is disabled to re-roll every attack die

    Background:
      Given upgrades for Red: Worf
      And combat phase

    @aw.card.worf
    Scenario: The second roll stands
      When Red attacks Blue at range 2
      And Red rolls hit, hit, blank
      And Red uses Worf to reroll hit, hit, blank into hit, blank, blank
      Then that is legal
      When Blue rolls blank, blank
      Then Blue has 2 active shields
      And Worf is disabled

    @aw.card.worf
    Scenario: Keeping the Hit
      When Red attacks Blue at range 2
      And Red rolls hit, blank, blank
      And Red uses Worf to reroll blank, blank into hit, hit
      Then that is illegal under aw.card.worf

    Scenario: A target lock cannot re-roll them again
      Given Red has a target lock on Blue
      When Red attacks Blue at range 2
      And Red rolls 3 blanks
      And Red uses Worf to reroll into hit, blank, blank
      Then "Red spends target lock to reroll blank into hit" would be illegal under aw.dice.reroll

  Rule: As an action, Miles O'Brien is discarded to disable an upgrade on a ship at Range 1-3

    Background:
      Given upgrades for Red: Miles O'Brien
      And ship for Visitor: Khazara = I.R.W. Khazara
      And captain for Khazara: Toreth
      And upgrades for Khazara: Plasma Torpedoes

    @aw.card.obrien
    Scenario: A cloak is no protection
      Given Khazara is cloaked
      When Red moves 1 straight
      And Red uses O'Brien on Khazara at range 3 to disable Plasma Torpedoes
      Then that is legal
      And Plasma Torpedoes is disabled
      And O'Brien is discarded

    @aw.card.obrien
    Scenario: A captain is not an upgrade
      When Red moves 1 straight
      And Red uses O'Brien on Khazara at range 2 to disable Toreth
      Then that is illegal under aw.card.obrien

    @aw.card.obrien
    Scenario: Out of range
      When Red moves 1 straight
      And Red is out of range of Khazara
      And Red uses O'Brien on Khazara to disable Plasma Torpedoes
      Then that is illegal under aw.card.obrien

  Rule: With a Scan token, Geordi La Forge makes the target re-roll one defense die

    Background:
      Given upgrades for Red: Geordi La Forge
      And combat phase

    @aw.card.la-forge
    Scenario: The Evade becomes a blank
      Given Red has 1 scan token
      When Red attacks Blue at range 2
      And Red rolls hit, blank, blank
      And Blue rolls evade
      And Red uses La Forge to reroll evade into blank
      Then that is legal
      And Blue has 2 active shields

    @aw.card.la-forge
    Scenario: No Scan token
      When Red attacks Blue at range 2
      And Red rolls 3 hits
      And Blue rolls evade, evade
      And Red uses La Forge to reroll evade into blank
      Then that is illegal under aw.card.la-forge

    @aw.card.la-forge
    Scenario: Two dice
      Given Red has 1 scan token
      When Red attacks Blue at range 3
      And Red rolls 3 hits
      And Blue rolls evade, evade
      And Red uses La Forge to reroll evade, evade into blank, blank
      Then that is illegal under aw.card.la-forge

  Rule: Data's action gives two Evade tokens, and costs two attack dice and the round's Evade action

    Background:
      Given captain for Red: Jean-Luc Picard
      And upgrades for Red: Data
      And Red moves 1 straight

    @aw.card.data
    Scenario: Two tokens, spent on one attack
      When Red uses Data
      Then Red has 2 evade tokens
      When Blue moves 1 straight
      And Blue attacks Red at range 2
      And Blue rolls 3 hits
      And Red rolls blank, blank
      And Red spends evade
      And Red spends evade
      Then Red has 2 active shields

    @aw.card.data
    Scenario: Two dice fewer, for this round only
      When Red uses Data
      And Blue moves 1 straight
      And Red attacks Blue at range 2
      And Red rolls blank
      Then that is legal
      When Blue rolls blank, blank
      And round 3
      And Red moves 1 straight
      And Blue moves 1 straight
      And Red attacks Blue at range 2
      And Red rolls 3 blanks
      Then that is legal

    @aw.card.data
    Scenario: A free Evade afterwards
      When Red uses Data
      And Red evades with Picard
      Then that is illegal under aw.card.data

    @aw.card.data
    Scenario: A free Evade beforehand
      When Red evades with Picard
      And Red uses Data
      Then that is illegal under aw.card.data
