Feature: Re-draw
  Some Command cards have text that works from the discard pile, and brings the card back to the hand.
  Shared Experience may be re-drawn when a friendly Droid or Vehicle is defeated.

  Background:
    Given the set-up "arena"
    And army for Home: BT-1, Probe Droid, Imperial Officer
    And army for Visitor: Raider, Elite Probe Droid
    And the position:
      | figure            | is at _ | has _ damage |
      | BT-1              | B8      |              |
      | Probe Droid       | B2      | 4            |
      | Imperial Officer  | E5      | 2            |
      | Raider            | E2      |              |
      | Elite Probe Droid | E8      | 6            |

  Rule: From the discard pile, on its trigger

    Background:
      Given Shared Experience is in Home's discard pile

    @ia.redraw
    Scenario: The card returns, and is played again as normal
      When Raider activates
      And Raider attacks Probe Droid
      And Raider rolls blue 2d 4a, green 2d 2a
      And Probe Droid rolls black 1 block
      And Home re-draws Shared Experience
      Then that is legal
      And Home holds Shared Experience
      When BT-1 activates
      And Home plays Shared Experience
      Then that is legal

    @ia.redraw
    Scenario: The chance is gone once play moves on
      When Raider activates
      And Raider attacks Probe Droid
      And Raider rolls blue 2d 4a, green 2d 2a
      And Probe Droid rolls black 1 block
      And Raider moves to F2
      And Home re-draws Shared Experience
      Then that is illegal under ia.redraw

    @ia.redraw
    Scenario: The defeated figure is no Droid
      When Raider activates
      And Raider attacks Imperial Officer
      And Raider rolls blue 2d 4a, green 2d 2a
      And Imperial Officer rolls white blank
      And Home re-draws Shared Experience
      Then that is illegal under ia.redraw

    @ia.redraw
    Scenario: The defeated Droid is the opponent's
      When BT-1 activates
      And BT-1 attacks Elite Probe Droid
      And BT-1 rolls blue 2d 4a, red 2d, yellow 2d 1a, green 2d 2a
      And Elite Probe Droid rolls black 1 block
      And Home re-draws Shared Experience
      Then that is illegal under ia.redraw

  Rule: Only such a card, and only from there

    Background:
      Given Brace for Impact is in Home's discard pile
      When Raider activates
      And Raider attacks Probe Droid
      And Raider rolls blue 2d 4a, green 2d 2a
      And Probe Droid rolls black 1 block

    @ia.redraw
    Scenario: Shared Experience has not been discarded
      When Home re-draws Shared Experience
      Then that is illegal under ia.redraw
      And the message says "not in the discard pile"

    @ia.redraw
    Scenario: Brace for Impact has no such text
      When Home re-draws Brace for Impact
      Then that is illegal under ia.redraw
      And the message says "no re-draw ability"
