Feature: The forces of Deadlock
  A lightly built Federation ship, with spare upgrades from its twin in another reality, meets a Vidiian cruiser that
  has come to board it.

  Background:
    Given game: Attack Wing
    And mission: Deadlock

  Rule: Two players, one Federation and one Independent

    Background:
      Given player: Home as Independent
      And ship: Fina Prime
      And upgrades: Vidiian Boarding Party

    @aw.deadlock.players
    Scenario: Two players
      Given player: Visitor
      And ship: U.S.S. Voyager
      Then the header is legal

    @aw.deadlock.players
    Scenario: One player
      Then the header is illegal under aw.deadlock.players

    @aw.deadlock.players
    Scenario: Three players
      Given player: Visitor as Federation
      And ship: U.S.S. Voyager
      And player: Guest
      And ship: U.S.S. Enterprise-D
      Then the header is illegal under aw.deadlock.players

    @aw.deadlock.players
    Scenario: Both on one side
      Given player: Visitor as Independent
      And ship: Vidiian Starship
      Then the header is illegal under aw.deadlock.players

  Rule: The Federation has 35 SP and exactly one Federation ship

    Background:
      Given player: Independent
      And ship: Fina Prime
      And upgrades: Vidiian Boarding Party
      And player: Federation

    @aw.deadlock.federation-fleet
    Scenario: 35 SP
      Given ship: U.S.S. Enterprise-D
      And captain: William T. Riker
      And upgrades: Worf
      Then the header is legal

    @aw.deadlock.federation-fleet
    Scenario: 36 SP
      Given ship: U.S.S. Enterprise-D
      And captain: William T. Riker
      And upgrades: Geordi La Forge
      Then the header is illegal under aw.deadlock.federation-fleet
      And the message says "costs 36 SP but may cost at most 35"

    @aw.deadlock.federation-fleet
    Scenario: The faction penalty counts
      Given ship: U.S.S. Enterprise-D
      And captain: Toreth
      And upgrades: Worf
      Then the header is illegal under aw.deadlock.federation-fleet because of aw.fleet.faction-penalty

    @aw.deadlock.federation-fleet
    Scenario: A Klingon ship
      Given ship: I.K.S. Maht-H'a
      Then the header is illegal under aw.deadlock.federation-fleet

    @aw.deadlock.federation-fleet
    Scenario: Two Federation ships, however cheap
      Given ship: First = stock ship (cost 15)
      And ship: Second = stock ship (cost 15)
      Then the header is illegal under aw.deadlock.federation-fleet

    @aw.deadlock.federation-fleet
    Scenario Outline: An escort of another faction, when extra ships are <reading>
      The card limits only Federation ships, so by its letter an escort is allowed. That is the default.

      Given option: extra ships = <reading>
      And ship: First = stock ship (cost 15)
      And ship: Escort = stock ship (Klingon, cost 15)
      Then the header is <verdict>

      Examples:
        | reading   | verdict                                    |
        | allowed   | legal                                      |
        | forbidden | illegal under aw.deadlock.federation-fleet |

  Rule: The Federation keeps up to 25 SP of upgrades in a sideboard
    They are apart from the 35 SP, and need no slots.

    Background:
      Given player: Independent
      And ship: Fina = Fina Prime
      And upgrades: Vidiian Boarding Party
      And player: Federation
      And ship: U.S.S. Enterprise-D
      And upgrades: Worf

    @aw.deadlock.sideboard
    Scenario: 25 SP
      Given sideboard: Data, Geordi La Forge, Tom Paris, Harry Kim, Tuvok, Photon Torpedoes
      Then the header is legal

    @aw.deadlock.sideboard
    Scenario: 26 SP
      Given sideboard: Data, Geordi La Forge, Tom Paris, Harry Kim, Tuvok, Photon Torpedoes, Klag
      Then the header is illegal under aw.deadlock.sideboard

    @aw.deadlock.sideboard
    Scenario Outline: A Klingon card in the sideboard, when the penalty is <reading>
      The card does not say. The default follows the official ruling on the Reinforcements Sideboard, and waives it.

      Given option: sideboard penalty = <reading>
      And sideboard: Data, Konmel, Tom Paris, Harry Kim, Tuvok, Photon Torpedoes
      Then the header is <verdict>

      Examples:
        | reading | verdict                             |
        | waived  | legal                               |
        | paid    | illegal under aw.deadlock.sideboard |

    @aw.fleet.unique
    Scenario Outline: A second Worf in the sideboard, when unique names are <reading>
      Given option: sideboard uniques = <reading>
      And sideboard: Worf
      Then the header is <verdict>

      Examples:
        | reading  | verdict                       |
        | shared   | illegal under aw.fleet.unique |
        | separate | legal                         |

    @aw.deadlock.sideboard
    Scenario: The Independent player has no sideboard
      Given sideboard for Independent: Grappler
      Then the header is illegal under aw.deadlock.sideboard

  Rule: The Independent player has 50 SP and exactly one Vidiian Battle Cruiser, with the Boarding Party

    Background:
      Given player: Federation
      And ship: U.S.S. Enterprise-D
      And player: Independent

    @aw.deadlock.independent-fleet
    Scenario Outline: <total> SP
      Given ship: Fina Prime
      And captain: Jean-Luc Picard
      And upgrades: Engage, Vidiian Boarding Party, Dereth, <weapons>
      Then the header is <verdict>

      Examples:
        | total | weapons                      | verdict                                     |
        | 50    | Grappler, Grappler           | legal                                       |
        | 51    | Grappler, Hypothermic Charge | illegal under aw.deadlock.independent-fleet |

    @aw.deadlock.independent-fleet
    Scenario: The generic cruiser will do
      Given ship: Vidiian Starship
      And upgrades: Vidiian Boarding Party
      Then the header is legal

    @aw.deadlock.independent-fleet
    Scenario: No Boarding Party
      Given ship: Fina Prime
      And upgrades: Sulan, Denara Pel
      Then the header is illegal under aw.deadlock.independent-fleet
      And the message says "Vidiian Boarding Party"

    @aw.deadlock.independent-fleet
    Scenario: Another Independent ship
      Given ship: stock ship (Independent)
      And upgrades: Vidiian Boarding Party
      Then the header is illegal under aw.deadlock.independent-fleet

    @aw.deadlock.independent-fleet
    Scenario: Two cruisers
      Given ship: First = stock ship (Independent, class Vidiian)
      And upgrades: Vidiian Boarding Party
      And ship: Second = Vidiian Starship
      Then the header is illegal under aw.deadlock.independent-fleet
