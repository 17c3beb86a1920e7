Feature: Shields, damage and destruction
  Damage is dealt a point at a time, Hits first. Active shields are lost first, one to a point. After that a Hit deals a
  face-down damage card and a Critical a face-up one.
  Sources: Rules of Play, as players summarise it; FAQ of May 2016, on Attack Pattern Shinzon Theta.

  Background:
    Given the set-up "stock duel"
    And combat phase

  Rule: Active shields take damage first

    @aw.damage.shields
    Scenario Outline: <roll> against <before> shields
      Given Red has <before> active shields
      When Blue attacks Red at range 2
      And Blue rolls <roll>
      And Red rolls blank, blank
      And end phase
      Then that is legal
      And Red has <after> active shields
      And Red has <cards> damage cards

      Examples:
        | roll             | before | after | cards |
        | hit, hit, blank  | 3      | 1     | 0     |
        | crit, crit, crit | 3      | 0     | 0     |
        | hit, hit, hit    | 1      | 0     | 2     |

    Scenario: Disabled shields take none
      Given Red has 0 active shields
      And Red has 3 disabled shields
      When Blue attacks Red at range 2
      And Blue rolls hit, hit, blank
      And Red rolls blank, blank
      Then Red has 2 damage cards
      And Red has 3 disabled shields

  Rule: A Critical that reaches the hull is drawn face up

    Background:
      Given Red has 1 active shield
      And Blue attacks Red at range 2

    @aw.damage.draw @aw.damage.shields
    Scenario: The Hit takes the last shield, so the Critical gets through
      When Blue rolls crit, hit, blank
      And Red rolls blank, blank
      And Red draws Jostled Navigator
      Then that is legal
      And Red has Jostled Navigator face up
      And Red has 1 damage card

    @aw.damage.draw
    Scenario: The card is not drawn
      When Blue rolls crit, hit, blank
      And Red rolls blank, blank
      And end phase
      Then a step is missed under aw.damage.draw

    @aw.damage.draw
    Scenario: A face-up card for a Hit
      When Blue rolls hit, hit, blank
      And Red rolls blank, blank
      And Red draws Jostled Navigator
      Then that is illegal under aw.damage.draw

  Rule: The deck has two copies of most cards

    @aw.damage.deck
    Scenario Outline: Another Jostled Navigator with <copies> face up
      Given Red has 0 active shields
      And Red has <copies> Jostled Navigator face up
      When Blue attacks Red at range 2
      And Blue rolls crit, blank, blank
      And Red rolls blank, blank
      And Red draws Jostled Navigator
      Then that is <verdict>

      Examples:
        | copies | verdict                      |
        | 1      | legal                        |
        | 2      | illegal under aw.damage.deck |

  Rule: A ship is destroyed once its damage cards reach its Hull value

    Background:
      Given ship for Home: Gold = stock ship
      And Red has 0 active shields
      And Red has 3 damage cards
      And Blue attacks Red at range 2

    @aw.damage.destroyed
    Scenario: Four cards on a Hull of 5
      When Blue rolls hit, blank, blank
      And Red rolls blank, blank
      And Red attacks Blue at range 2
      Then that is legal

    @aw.damage.destroyed
    Scenario: Five cards
      When Blue rolls hit, hit, blank
      And Red rolls blank, blank
      Then Red is destroyed
      And nobody has won
      When round 3
      Then "Red moves 1 straight" would be illegal under aw.damage.destroyed
      When Gold moves 1 straight
      And Blue moves 1 straight
      And combat phase
      Then that is legal
