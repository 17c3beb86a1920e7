Feature: The Romulan cards of the starter set
  Source: Starter Set, Romulan captain and upgrade cards.

  Background:
    Given the set-up "stock duel"

  Rule: Toreth may turn one Hit into a Critical

    Background:
      Given captain for Red: Toreth
      And combat phase
      And Blue has 0 active shields
      And Red attacks Blue at range 2
      And Red rolls hit, hit, stations

    @aw.card.toreth
    Scenario: One Hit
      When Red uses Toreth to convert hit into crit
      Then that is legal
      When Blue rolls blank, blank
      And Blue draws Jostled Navigator
      Then Blue has 2 damage cards

    @aw.card.toreth
    Scenario Outline: <from> into <to>
      When Red uses Toreth to convert <from> into <to>
      Then that is illegal under aw.card.toreth

      Examples:
        | from     | to         |
        | hit, hit | crit, crit |
        | stations | crit       |

  Rule: After the Counter Attack action, a ship that is damaged from its front arc may at once fire back for free

    Background:
      Given captain for Red: Toreth
      And upgrades for Red: Counter Attack
      And Red is at 400, 300 facing north

    @aw.card.counter-attack
    Scenario: The free attack, and then the normal one
      Given Blue is at 400, 640 facing south
      When Red moves 1 straight
      And Red uses Counter Attack
      And Blue moves 1 straight
      And Blue attacks Red
      And Blue rolls hit, blank, blank
      And Red rolls blank, blank
      And Red attacks Blue
      And Red rolls hit, blank, blank
      And Blue rolls blank, blank
      And Red attacks Blue
      Then that is legal

    Scenario Outline: No free attack if <case>
      Given upgrades for Red: stock weapon (rear arc)
      And Blue is at <place>
      When Red moves 1 straight
      And Red uses Counter Attack
      And Blue moves 1 straight
      And Blue attacks Red
      And Blue rolls <roll>
      And Red rolls blank, blank
      And Red attacks Blue with stock weapon
      And Red rolls 3 blanks
      And Blue rolls blank, blank
      And Red attacks Blue with stock weapon
      Then that is illegal under aw.attack.once because of aw.card.counter-attack

      Examples:
        | case                   | place                 | roll              |
        | no damage was done     | 400, 640 facing south | 3 blanks          |
        | the attacker is astern | 400, 120 facing north | hit, blank, blank |

  Rule: N'Vek's action disables one active shield for one more attack die this round

    Background:
      Given upgrades for Red: N'Vek

    @aw.card.nvek
    Scenario: Four dice at Range 2
      When Red moves 1 straight
      And Red uses N'Vek
      Then Red has 1 disabled shield
      When Blue moves 1 straight
      And Red attacks Blue at range 2
      And Red rolls 4 hits
      Then that is legal

    Scenario: A log that starts in the Combat Phase can say that he was used
      Given combat phase
      And N'Vek is in effect
      When Red attacks Blue at range 2
      And Red rolls 4 hits
      Then that is legal
      And N'Vek is not in effect

    @aw.card.nvek
    Scenario: No active shield to pay with
      Given Red has 0 active shields
      When Red moves 1 straight
      And Red uses N'Vek
      Then that is illegal under aw.card.nvek

  Rule: Bochra beams over to discard a Crew, as Klag does

    Background:
      Given upgrades for Red: Bochra
      And upgrades for Blue: Konmel

    @aw.card.bochra
    Scenario: The target has no active shields
      Given Blue has 0 active shields
      When Red moves 1 straight
      And Red uses Bochra on Blue at range 2
      And Blue discards Konmel
      Then that is legal
      And Bochra is discarded
      And Red has 3 disabled shields

    @aw.card.bochra
    Scenario: The target has its shields up
      When Red moves 1 straight
      And Red uses Bochra on Blue at range 2 to discard Konmel
      Then that is illegal under aw.card.bochra

  Rule: With the Artificial Quantum Singularity, a cloaked ship ignores enemy Scan tokens

    Background:
      Given upgrades for Red: Artificial Quantum Singularity
      And combat phase
      And Blue has 1 scan token

    @aw.card.quantum-singularity
    Scenario: Cloaked, it rolls all six dice
      Given Red is cloaked
      When Blue attacks Red at range 2
      And Blue rolls 3 hits
      And Red rolls 6 evades
      Then that is legal

    Scenario: Uncloaked, it loses a die
      When Blue attacks Red at range 2
      And Blue rolls 3 hits
      And Red rolls evade, evade
      Then that is illegal under aw.defense.dice because of aw.action.scan
