Feature: Captains and upgrade slots
  A ship card shows an Upgrade Bar: one icon for each upgrade that it can carry. The Enterprise has three Crew slots
  and two Weapon slots, and no slot for Tech. Elite Talents come with the captain instead.

  Background:
    Given game: Attack Wing
    And player: Home
    And ship: Enterprise = U.S.S. Enterprise-D

  Rule: A ship has one captain
    A log that names none means the faction's free captain, of Skill 1.

    @aw.fleet.captain
    Scenario: One captain
      Given captain: Jean-Luc Picard
      Then the header is legal
      And Enterprise has skill 9

    Scenario: No captain named
      Then the header is legal
      And Enterprise has skill 1

    @aw.fleet.captain
    Scenario: Two captains
      Given captain: Jean-Luc Picard
      And captain: William T. Riker
      Then the header is illegal under aw.fleet.captain

  Rule: A fleet has one admiral at most

    @aw.fleet.admiral
    Scenario: An admiral sails beside the captain
      Given captain: Jean-Luc Picard
      And admiral: stock admiral
      Then the header is legal

    @aw.fleet.admiral
    Scenario: A second admiral, even on another ship
      Given admiral: stock admiral
      And ship: U.S.S. Voyager
      And admiral: stock admiral
      Then the header is illegal under aw.fleet.admiral

  Rule: Each upgrade fills a slot of its own type

    @aw.fleet.slots
    Scenario: Every slot is filled
      Given upgrades: Worf, Data, Geordi La Forge, Photon Torpedoes, Antimatter Mines
      Then the header is legal

    @aw.fleet.slots
    Scenario: A fourth Crew upgrade cannot take an empty Weapon slot
      Given upgrades: Worf, Data, Geordi La Forge, Miles O'Brien
      Then the header is illegal under aw.fleet.slots
      And the message says "4 Crew upgrades but has 3 Crew slots"

    @aw.fleet.slots
    Scenario Outline: The ship has no <type> slot
      Given upgrades: <card>
      Then the header is illegal under aw.fleet.slots

      Examples:
        | type | card                 |
        | Tech | Bio-Neural Circuitry |
        | Borg | Borg Tractor Beam    |

    @aw.fleet.slots
    Scenario: The generic Sphere lacks the Tech slot of Sphere 4270
      Given ship: Borg Starship
      And upgrades: Feedback Pulse
      Then the header is illegal under aw.fleet.slots

    @aw.fleet.slots
    Scenario: The Doctor takes a Tech slot when the Crew slots are full
      Given ship: U.S.S. Voyager
      And upgrades: The Doctor, Tuvok, Tom Paris, Harry Kim
      Then the header is legal

    @aw.fleet.slots
    Scenario: The Doctor still needs one or the other
      Given upgrades: The Doctor, Tuvok, Tom Paris, Harry Kim
      Then the header is illegal under aw.fleet.slots

  Rule: An upgrade can add slots

    @aw.fleet.added-slots
    Scenario: B'Elanna Torres makes room for one more Weapon and one Tech
      Given upgrades: B'Elanna Torres, 3 Photon Torpedoes, Bio-Neural Circuitry
      Then the header is legal

    @aw.fleet.added-slots @aw.fleet.slots
    Scenario: She fills a Crew slot herself
      Given upgrades: B'Elanna Torres, Worf, Data, Tuvok
      Then the header is illegal under aw.fleet.slots

  Rule: An Elite Talent needs a captain with the talent icon

    @aw.fleet.talent
    Scenario: Picard has the icon
      Given captain: Jean-Luc Picard
      And upgrades: Engage
      Then the header is legal

    @aw.fleet.talent
    Scenario: Riker has none
      Given captain: William T. Riker
      And upgrades: Engage
      Then the header is illegal under aw.fleet.talent

    @aw.fleet.talent
    Scenario: One icon, one talent
      Given captain: Jean-Luc Picard
      And upgrades: Engage, Sacrifice
      Then the header is illegal under aw.fleet.talent
