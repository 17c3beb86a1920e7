Feature: The forces of Operation Fort Knox
  One Federation ship raids one Borg Sphere.

  Background:
    Given game: Attack Wing
    And mission: Operation Fort Knox

  Rule: Two players, one Federation and one Borg

    Background:
      Given player: Home
      And ship: U.S.S. Voyager

    @aw.fort-knox.players
    Scenario: Two players
      Given player: Visitor
      And ship: Borg Sphere 4270
      Then the header is legal

    @aw.fort-knox.players
    Scenario: One player
      Then the header is illegal under aw.fort-knox.players

    @aw.fort-knox.players
    Scenario: Three players
      Given player: Visitor
      And ship: Borg Sphere 4270
      And player: Guest
      And ship: U.S.S. Enterprise-D
      Then the header is illegal under aw.fort-knox.players

    @aw.fort-knox.players
    Scenario: A side from another mission
      Given player: Visitor as Independent
      And ship: Fina Prime
      Then the header is illegal under aw.fort-knox.players

  Rule: The Borg have 70 SP and a single ship, a Borg Sphere

    Background:
      Given player: Federation
      And ship: U.S.S. Voyager
      And player: Borg

    @aw.fort-knox.borg-fleet
    Scenario: 70 SP
      Given ship: Borg Sphere 4270
      And captain: Tactical Drone
      And upgrades: Borg Assimilation Tubules, Borg Tractor Beam, Cutting Beam, Seven of Nine
      Then the header is legal

    @aw.fort-knox.borg-fleet
    Scenario: 71 SP
      Given ship: Borg Sphere 4270
      And captain: Tactical Drone
      And upgrades: Borg Assimilation Tubules, Borg Tractor Beam, Cutting Beam, Konmel
      Then the header is illegal under aw.fort-knox.borg-fleet
      And the message says "costs 71 SP but may cost at most 70"

    @aw.fort-knox.borg-fleet
    Scenario: The generic Sphere will do
      Given ship: Borg Starship
      Then the header is legal

    @aw.fort-knox.borg-fleet
    Scenario: A Borg ship that is not a Sphere
      Given ship: stock ship (Borg)
      Then the header is illegal under aw.fort-knox.borg-fleet

    @aw.fort-knox.borg-fleet
    Scenario: A second ship of any kind, even within the points
      Given ship: Borg Sphere 4270
      And ship: Fina Prime
      Then the header is illegal under aw.fort-knox.borg-fleet

  Rule: The Federation has 60 SP and exactly one Federation ship

    Background:
      Given player: Borg
      And ship: Borg Sphere 4270
      And player: Federation

    @aw.fort-knox.federation-fleet
    Scenario Outline: <total> SP
      Given ship: U.S.S. Voyager
      And captain: Kathryn Janeway
      And upgrades: Transphasic Torpedoes, Ablative Generator, <crew>
      Then the header is <verdict>

      Examples:
        | total | crew       | verdict                                     |
        | 60    | Tuvok      | legal                                       |
        | 61    | Worf, Data | illegal under aw.fort-knox.federation-fleet |

    @aw.fort-knox.federation-fleet
    Scenario: Two Federation ships, within the points
      Given ship: U.S.S. Voyager
      And ship: U.S.S. Enterprise-D
      Then the header is illegal under aw.fort-knox.federation-fleet

    @aw.fort-knox.federation-fleet
    Scenario: No Federation ship
      Given ship: I.R.W. Khazara
      Then the header is illegal under aw.fort-knox.federation-fleet

    @aw.fort-knox.federation-fleet
    Scenario: By the card's letter, a Klingon escort is allowed
      Given ship: U.S.S. Voyager
      And ship: I.K.S. Maht-H'a
      Then the header is legal

    @aw.fleet.sideboard
    Scenario: This mission has no sideboard
      Given ship: U.S.S. Voyager
      And sideboard: Worf
      Then the header is illegal under aw.fleet.sideboard
