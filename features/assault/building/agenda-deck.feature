Feature: Building the Agenda deck
  As a campaign begins, the Imperial player shuffles six sets of three Agenda cards together.

  Background:
    Given the game:
      """
      game: Imperial Assault
      mission: Cornered
      threat level: 3
      heroes: Diala Passil, Fenn Signis
      agenda set: Blockade = plain
      agenda set: Curfew = plain
      agenda set: Dragnet = plain
      agenda set: Embargo = plain
      agenda set: Old Wars = periods 2 to 3
      """

  Rule: The deck is six different sets

    @ia.agenda.deck
    Scenario: Six sets
      Given agenda sets: Inquisition, Blockade, Curfew, Dragnet, Embargo, Old Wars
      Then the header is legal

    @ia.agenda.deck
    Scenario Outline: Five sets, seven sets, or one set twice
      Given agenda sets: Inquisition, Blockade, Curfew, Dragnet, <more>
      Then the header is illegal under ia.agenda.deck

      Examples:
        | more                              |
        | Embargo                           |
        | Embargo, Old Wars, Devious Droids |
        | Embargo, Embargo                  |

  Rule: Each villain pack adds a set to choose from
    Its side mission and its secret cards reach a campaign only through the deck.

    @ia.pack.agenda-sets
    Scenario: Both packs' sets in one deck
      Given agenda sets: Inquisition, Devious Droids, Blockade, Curfew, Dragnet, Embargo
      And agendas: Missile Salvo
      Then the header is legal

    @ia.pack.agenda-sets
    Scenario: Cornered is played without Inquisition in the deck
      Given agenda sets: Devious Droids, Blockade, Curfew, Dragnet, Embargo, Old Wars
      Then the header is illegal under ia.pack.agenda-sets
      And the message says "its set, Inquisition, is not in the Agenda deck"

    @ia.pack.agenda-sets
    Scenario: A secret card from a set that was left in the box
      Given agenda sets: Inquisition, Blockade, Curfew, Dragnet, Embargo, Old Wars
      And agendas: Missile Salvo
      Then the header is illegal under ia.pack.agenda-sets

  Rule: A set must suit the campaign's time period

    @ia.agenda.period
    Scenario Outline: Both ends of the set's range are allowed
      Given time period: <period>
      And agenda sets: Inquisition, Blockade, Curfew, Dragnet, Embargo, Old Wars
      Then the header is legal

      Examples:
        | period |
        | 2      |
        | 3      |

    @ia.agenda.period
    Scenario Outline: The campaign lies outside it
      Given time period: <period>
      And agenda sets: Inquisition, Blockade, Curfew, Dragnet, Embargo, Old Wars
      Then the header is illegal under ia.agenda.period

      Examples:
        | period |
        | 1      |
        | 4      |

    @ia.time-period
    Scenario Outline: The Grand Inquisitor's mission has no period, and suits every campaign
      Given time period: <period>
      Then the header is legal

      Examples:
        | period |
        | 3      |
        | 5      |
