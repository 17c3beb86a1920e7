Feature: Feedback Pulse
  Discarded as an attack is declared, it spares the defender all the damage and sends half of it back.
  Source: Borg Sphere 4270 Expansion Pack, upgrade card.

  Background:
    Given the set-up "borg duel"
    And upgrades for Sphere: Feedback Pulse

  Rule: It is declared after the target is named and before any die is rolled
    Source: FAQ of May 2016.

    Background:
      Given combat phase

    @aw.feedback-pulse.timing
    Scenario: In time
      When Red attacks Sphere at range 2
      And Sphere uses Feedback Pulse
      Then that is legal
      When Red rolls 3 blanks
      Then Feedback Pulse is discarded

    @aw.feedback-pulse.timing
    Scenario: After seeing the dice
      When Red attacks Sphere at range 2
      And Red rolls 3 hits
      And Sphere uses Feedback Pulse
      Then that is illegal under aw.feedback-pulse.timing

    @aw.feedback-pulse.timing
    Scenario: With no attack declared
      When Sphere uses Feedback Pulse
      Then that is illegal under aw.feedback-pulse.timing

    Scenario: It works once
      Given Feedback Pulse is discarded
      When Red attacks Sphere at range 2
      And Sphere uses Feedback Pulse
      Then that is illegal under aw.card.ready because of aw.feedback-pulse.timing

    @aw.feedback-pulse.timing
    Scenario: While attacking
      When Sphere attacks Red at range 2
      And Sphere uses Feedback Pulse
      Then that is illegal under aw.feedback-pulse.timing

  Rule: The defender takes nothing, and the attacker takes half, rounded down

    Background:
      Given combat phase

    @aw.feedback-pulse.reflect
    Scenario Outline: <roll>
      When Red attacks Sphere at range 1
      And Sphere uses Feedback Pulse
      And Red rolls <roll>
      Then Sphere has 7 active shields
      And Red has <shields> active shields

      Examples:
        | roll             | shields |
        | 1 hit, 3 blanks  | 3       |
        | 2 hits, 2 blanks | 2       |
        | 3 hits, 1 blank  | 2       |
        | 4 hits           | 1       |

    @aw.feedback-pulse.reflect
    Scenario: Defense dice must be rolled, and what they cancel is not sent back
      Sources: FAQ of December 2014, General 24; FAQ of May 2016.
      When Red attacks Sphere at range 3
      And Sphere uses Feedback Pulse
      And Red rolls hit, hit, blank
      Then "end phase" would be illegal under aw.defense.dice
      When Sphere rolls evade
      Then Red has 3 active shields

    @aw.feedback-pulse.reflect
    Scenario: The attacker can be destroyed by it
      Given Red has 0 active shields
      And Red has 4 damage cards
      When Red attacks Sphere at range 2
      And Sphere uses Feedback Pulse
      And Red rolls hit, hit, blank
      Then Red is destroyed
      And Visitor wins

    @aw.feedback-pulse.reflect
    Scenario: It covers one attack
      Given ship for Home: Gold = stock ship
      When Red attacks Sphere at range 2
      And Sphere uses Feedback Pulse
      And Red rolls 3 hits
      And Gold attacks Sphere at range 2
      And Gold rolls 3 hits
      Then Sphere has 4 active shields
      And Gold has 3 active shields

  Rule: What comes back is never critical
    Source: FAQ of December 2014, Tech 9.

    @aw.feedback-pulse.no-critical
    Scenario: Four Criticals come back as two face-down cards
      Given combat phase
      And Red has 0 active shields
      When Red attacks Sphere at range 1
      And Sphere uses Feedback Pulse
      And Red rolls 4 crits
      Then Red has 2 damage cards
      And "Red draws Direct Hit" would be illegal under aw.damage.draw because of aw.feedback-pulse.no-critical
      And "end phase" would be legal

  Rule: The defender takes an Auxiliary Power Token

    @aw.feedback-pulse.auxiliary-power
    Scenario: Even if the attack misses
      Given combat phase
      When Red attacks Sphere at range 2
      And Sphere uses Feedback Pulse
      And Red rolls 3 blanks
      Then Sphere has 1 auxiliary power token
      And Red has 0 auxiliary power tokens

  Rule: It answers any attack, and only an attack
    Source: FAQ of December 2014, Tech 10 and 11.

    @aw.feedback-pulse.reflect
    Scenario: Mines dropped on the ship
      Given upgrades for Red: Antimatter Mines
      And combat phase
      When Red attacks Sphere at range 1 with Antimatter Mines
      And Sphere uses Feedback Pulse
      And Red rolls 4 hits
      Then Sphere has 7 active shields
      And Red has 1 active shield

    @aw.feedback-pulse.timing
    Scenario: Not mines that the ship flies into
      When Red moves 1 straight
      And Sphere moves 2 straight and enters a minefield
      And Sphere uses Feedback Pulse
      Then that is illegal under aw.feedback-pulse.timing

    @aw.feedback-pulse.timing
    Scenario: Not Riker's dice
      Given captain for Red: William T. Riker
      When Sphere moves 1 straight
      And Red moves 1 straight
      And Red uses Riker
      And Sphere attacks Red at range 1
      And Sphere rolls 7 blanks
      And Red rolls blank, blank
      And Sphere uses Feedback Pulse
      Then that is illegal under aw.feedback-pulse.timing

    @aw.feedback-pulse.reflect
    Scenario: It stops only the damage, so the weapon's costs stand
      Given upgrades for Red: Photon Torpedoes
      And combat phase
      And Red has a target lock on Sphere
      When Red attacks Sphere at range 2 with Photon Torpedoes
      And Sphere uses Feedback Pulse
      And Red rolls 5 hits
      Then Red has 1 active shield
      And Photon Torpedoes is disabled

  Rule: Feedback Pulse and Borg Ablative Hull Armor

    Background:
      Given combat phase

    @aw.feedback-pulse.reflect
    Scenario: The defender's armor stays empty
      Given upgrades for Sphere: Borg Ablative Hull Armor
      And Sphere has 0 active shields
      When Red attacks Sphere at range 1
      And Sphere uses Feedback Pulse
      And Red rolls hit, hit, crit, crit
      Then Hull Armor holds 0 damage cards
      And Red has 1 active shield

    @aw.feedback-pulse.reflect
    Scenario Outline: The attacker is not defending, so with "<reading>" its armor takes <armor>
      Given option: hull armor = <reading>
      And upgrades for Red: Borg Ablative Hull Armor
      And Red has 0 active shields
      When Red attacks Sphere at range 1
      And Sphere uses Feedback Pulse
      And Red rolls 4 hits
      Then Red has <hull> damage cards
      And Hull Armor holds <armor> damage cards

      Examples:
        | reading      | hull | armor |
        | attacks only | 2    | 0     |
        | all damage   | 0    | 2     |
