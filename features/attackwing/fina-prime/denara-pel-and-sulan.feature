Feature: Denara Pel and Sulan
  As an action, either is discarded to discard one chosen Crew of a ship at Range 1, whatever its shields or cloak.
  Each does better against a ship that hers or his is grappling.
  Source: Fina Prime Expansion Pack, Crew cards.

  Background:
    Given the set-up "fina duel"
    And upgrades for Fina: Denara Pel, Sulan
    And upgrades for Red: Worf, Data, The Doctor (Tech), Photon Torpedoes

  Rule: One Crew for another

    Scenario Outline: <card> against a ship that is <cloak>
      Given Red has <shields> active shields
      And Red is <cloak>
      When Red moves 1 straight
      And Fina moves 1 straight
      And Fina uses <card> on Red at range 1 to discard Worf
      Then that is legal
      And Worf is discarded
      And <card> is discarded
      And Fina has 3 active shields

      @aw.card.denara-pel
      Examples:
        | card       | shields | cloak       |
        | Denara Pel | 3       | not cloaked |
        | Denara Pel | 0       | cloaked     |

      @aw.card.sulan
      Examples:
        | card  | shields | cloak       |
        | Sulan | 3       | not cloaked |
        | Sulan | 0       | cloaked     |

    Scenario Outline: <card> cannot discard <victim> at Range <range>
      When Red moves 1 straight
      And Fina moves 1 straight
      And Fina uses <card> on Red at range <range> to discard <victim>
      Then that is illegal under <rule>

      @aw.card.denara-pel
      Examples:
        | card       | range | victim           | rule               |
        | Denara Pel | 2     | Worf             | aw.card.denara-pel |
        | Denara Pel | 1     | Photon Torpedoes | aw.card.denara-pel |

      @aw.card.sulan
      Examples:
        | card  | range | victim     | rule          |
        | Sulan | 2     | Worf       | aw.card.sulan |
        | Sulan | 1     | The Doctor | aw.card.sulan |

  Rule: Along a grapple, Denara Pel is only disabled

    @aw.card.denara-pel
    Scenario: Grappling
      Given Red is grappled by Fina
      When Red moves 1 straight
      And Fina moves 1 straight
      And Fina uses Denara Pel on Red at range 1 to discard Worf
      Then Worf is discarded
      And Denara Pel is disabled

  Rule: Along a grapple, Sulan may also disable up to two more Crew

    Background:
      Given ship for Home: Gold = stock ship (4 crew)
      And upgrades for Gold: Tuvok, Tom Paris, Harry Kim, Miles O'Brien

    @aw.card.sulan
    Scenario: Two more
      Given Gold is grappled by Fina
      When Red moves 1 straight
      And Gold moves 1 straight
      And Fina moves 1 straight
      And Fina uses Sulan on Gold at range 1 to discard Tuvok and disable Tom Paris, Harry Kim
      Then that is legal
      And Tuvok is discarded
      And Tom Paris is disabled
      And Harry Kim is disabled
      And Sulan is discarded

    @aw.card.sulan
    Scenario: Three more
      Given Gold is grappled by Fina
      When Red moves 1 straight
      And Gold moves 1 straight
      And Fina moves 1 straight
      And Fina uses Sulan on Gold at range 1 to discard Tuvok and disable Tom Paris, Harry Kim, O'Brien
      Then that is illegal under aw.card.sulan

    @aw.card.sulan
    Scenario: The grapple is on another ship
      Given Red is grappled by Fina
      When Red moves 1 straight
      And Gold moves 1 straight
      And Fina moves 1 straight
      And Fina uses Sulan on Gold at range 1 to discard Tuvok and disable Tom Paris
      Then that is illegal under aw.card.sulan
