Feature: Drawing Command cards
  Drawing needs no choice, so it happens whether or not the log says so. A line may give the number, or name the cards.
  Kashyyyk Station has a red terminal at N7 and a blue one at H12.

  Background:
    Given the game:
      """
      game: Imperial Assault
      map: Kashyyyk Station
      command: Filler = plain, limit 15
      player: Home
      army: BT-1, 0-0-0
      deck: Brace for Impact, Eerie Visage, 13 Filler
      player: Visitor
      army: The Grand Inquisitor
      """

  Rule: The opening hand is three cards

    @ia.command.draw
    Scenario: Three cards, two of them named
      When Home draws Brace for Impact, Eerie Visage and 1 card
      Then that is legal
      And Home holds Eerie Visage
      And Home has 12 cards in the deck

    @ia.command.draw
    Scenario Outline: One more or fewer
      When Home draws <cards> cards
      Then that is illegal under ia.command.draw

      Examples:
        | cards |
        | 2     |
        | 4     |

    @ia.command.draw
    Scenario: A card that is not in the deck
      When Home draws Force Rush and 2 cards
      Then that is illegal under ia.command.draw
      And the message says "not in the deck"

  Rule: The Status Phase draws one card, and one more for each terminal controlled

    Background:
      Given round 2
      And status phase
      And Home holds 3 cards
      And the position:
        | figure     | is at _ |
        | BT-1       | A1      |
        | 0-0-0      | B1      |
        | Inquisitor | Q19     |

    @ia.command.draw
    Scenario: With no terminal
      Then Home holds 4 cards
      And "Home draws 1 card" would be legal
      And "Home draws 2 cards" would be illegal under ia.command.draw

    @ia.command.terminals
    Scenario: On one terminal and beside the other
      Given BT-1 is at H12
      And 0-0-0 is at N6
      When Home draws 3 cards
      Then that is legal

    @ia.command.terminals @ia.command.draw
    Scenario: The terminal's card is not optional
      Given BT-1 is at G13
      When Home draws 1 card
      Then that is illegal under ia.command.draw because of ia.command.terminals

    Scenario: Two spaces away is too far
      Given BT-1 is at F13
      Then Home does not control the blue terminal

    @ia.skirmish.control
    Scenario: A hostile figure beside the terminal denies it to both
      Given BT-1 is at H12
      And Inquisitor is at G13
      Then Home does not control the blue terminal
      And Visitor does not control the blue terminal
      And Home holds 4 cards

    @ia.command.draw
    Scenario: An empty deck gives nothing, and is not reshuffled
      Given Home has 0 cards in the deck
      When Home draws 1 card
      Then that is illegal under ia.command.draw
      And the message says "the deck has no more"

    @ia.command.draw
    Scenario: A second draw in one phase
      When Home draws 1 card
      And Home draws 1 card
      Then that is illegal under ia.command.draw

    Scenario: The draw is in doubt while a figure could be anywhere
      Given army for Home: Probe Droid
      Then "Home draws 3 cards" would be unverified under ia.command.draw
      But "Home draws 4 cards" would be illegal under ia.command.draw
