Feature: The Klingon cards of the starter set
  Source: Starter Set, Klingon captain and upgrade cards.

  Background:
    Given the set-up "stock duel"

  Rule: Nu'Daq may turn one Battle Stations result into a Hit

    Background:
      Given captain for Red: Nu'Daq
      And combat phase
      And Red attacks Blue at range 2
      And Red rolls stations, stations, blank

    @aw.card.nudaq
    Scenario: One result
      When Red uses Nu'Daq
      Then that is legal
      When Blue rolls blank, blank
      Then Blue has 2 active shields

    @aw.card.nudaq
    Scenario Outline: <from> into <to>
      When Red uses Nu'Daq to convert <from> into <to>
      Then that is illegal under aw.card.nudaq

      Examples:
        | from               | to       |
        | stations, stations | hit, hit |
        | stations           | crit     |
        | blank              | hit      |

  Rule: Konmel's action repairs one shield of an uncloaked ship

    Background:
      Given upgrades for Red: Konmel

    @aw.card.konmel
    Scenario: One shield comes back
      Given Red has 1 active shield
      When Red moves 1 straight
      And Red uses Konmel
      Then that is legal
      And Red has 2 active shields
      And Konmel is ready

    @aw.card.konmel
    Scenario: Never above the printed value
      Source: Tournament Rules of May 2016, Additional Rules 11.
      When Red moves 1 straight
      And Red uses Konmel
      Then Red has 3 active shields

    @aw.card.konmel
    Scenario: Cloaked
      Given Red is cloaked
      When Red moves 1 straight
      And Red uses Konmel
      Then that is illegal under aw.card.konmel

  Rule: Klag beams over to discard a Crew
    As an action, an uncloaked ship drops its shields and discards him and one Crew of an uncloaked, unshielded ship at
    Range 1-2.

    Background:
      Given upgrades for Red: Klag
      And upgrades for Blue: Konmel

    @aw.card.klag
    Scenario: Both are discarded
      Given Blue has 0 active shields
      When Red moves 1 straight
      And Red uses Klag on Blue at range 2 to discard Konmel
      Then that is legal
      And Klag is discarded
      And Konmel is discarded
      And Red has 3 disabled shields

    @aw.card.klag
    Scenario Outline: <case>
      Given Blue has <shields> active shields
      And <fact>
      When Red moves 1 straight
      And Red uses Klag on Blue at range <range> to discard Konmel
      Then that is illegal under aw.card.klag

      Examples:
        | case                    | shields | fact            | range |
        | The target has a shield | 1       | Klag is ready   | 2     |
        | The target is too far   | 0       | Klag is ready   | 3     |
        | The target is cloaked   | 0       | Blue is cloaked | 2     |
        | His own ship is cloaked | 0       | Red is cloaked  | 2     |

  Rule: The Tractor Beam takes defense dice from a ship at Range 1
    As an action, roll 2 attack dice. Each Hit costs the target one defense die against this ship's next attack, in this
    round. The card has nothing to do with the Borg beam.

    Background:
      Given upgrades for Red: Tractor Beam
      And Red moves 1 straight

    @aw.card.tractor-beam
    Scenario Outline: <roll>
      When Red uses Tractor Beam on Blue at range 1
      And Red rolls <roll>
      And Blue moves 3 straight
      And Red attacks Blue at range 3
      And Red rolls 3 hits
      And Blue rolls <dice> evades
      Then that is legal
      And Blue is not held

      Examples:
        | roll         | dice |
        | hit, hit     | 1    |
        | hit, crit    | 2    |
        | blank, blank | 3    |

    @aw.card.tractor-beam
    Scenario: It lapses with the round
      When Red uses Tractor Beam on Blue at range 1
      And Red rolls hit, hit
      And Blue moves 1 straight
      And round 3
      And Red moves 1 straight
      And Blue moves 1 straight
      And Red attacks Blue at range 2
      And Red rolls 3 hits
      And Blue rolls evade, evade
      Then that is legal

    @aw.card.tractor-beam
    Scenario: Range 2 is too far
      When Red uses Tractor Beam on Blue at range 2
      Then that is illegal under aw.card.tractor-beam

  Rule: The Advanced Weapon System is disabled, before any roll, to fire without turning the Cloak token red

    Background:
      Given upgrades for Red: Advanced Weapon System
      And combat phase
      And Red is cloaked
      And Red attacks Blue at range 2

    @aw.card.advanced-weapon-system
    Scenario: The ship fires and stays cloaked
      When Red uses Advanced Weapon System
      And Red rolls 3 blanks
      And Blue rolls blank, blank
      And end phase
      And Red stays cloaked
      Then that is legal
      And Advanced Weapon System is disabled

    @aw.card.advanced-weapon-system
    Scenario: After the roll it is too late
      When Red rolls 3 blanks
      And Red uses Advanced Weapon System
      Then that is illegal under aw.card.advanced-weapon-system
