Feature: Borg Assimilation Tubules
  As an action, disable this card and spend a Drone to steal a Crew, Weapon or Tech upgrade from a ship at Range 1-2.
  Source: Borg Sphere 4270 Expansion Pack, upgrade card.

  Background:
    Given the set-up "borg duel"
    And upgrades for Sphere: Borg Assimilation Tubules

  Rule: The action costs a Drone, and leaves the card disabled

    Background:
      Given upgrades for Red: Worf

    @aw.tubules.cost
    Scenario Outline: With <before> Drones
      Given Sphere has <before> drone tokens
      When Red moves 1 straight
      And Sphere moves 1 straight
      And Sphere uses Tubules on Red at range 1 to take Worf
      Then that is legal
      And Tubules is disabled
      And Sphere has <after> drone tokens

      Examples:
        | before | after |
        | 4      | 3     |
        | 1      | 0     |

    @aw.tubules.cost
    Scenario: With no Drone
      Given Sphere has 0 drone tokens
      When Sphere moves 1 straight
      And Sphere uses Tubules on Red at range 1 to take Worf
      Then that is illegal under aw.tubules.cost

    @aw.tubules.cost
    Scenario: A disabled captain's Drones still pay
      Source: FAQ of December 2014, Captain 15.
      Given Tactical Drone is disabled
      When Red moves 1 straight
      And Sphere moves 1 straight
      And Sphere uses Tubules on Red at range 1 to take Worf
      Then that is legal
      And Sphere has 3 drone tokens

    Scenario: The card is disabled already
      Given Tubules is disabled
      When Red moves 1 straight
      And Sphere moves 1 straight
      Then "Sphere uses Tubules on Red at range 1 to take Worf" would be illegal under aw.card.ready

  Rule: The target is at Range 1-2, whatever its shields or cloak

    Background:
      Given upgrades for Red: Worf

    @aw.tubules.range
    Scenario Outline: Range <range>
      When Red moves 1 straight
      And Sphere moves 1 straight
      And Sphere uses Tubules on Red at range <range> to take Worf
      Then that is <verdict>

      Examples:
        | range | verdict                        |
        | 2     | legal                          |
        | 3     | illegal under aw.tubules.range |

    @aw.tubules.range
    Scenario: The log gives no range
      When Red moves 1 straight
      And Sphere moves 1 straight
      And Sphere uses Tubules on Red to take Worf
      Then that is unverified under aw.tubules.range

    @aw.tubules.steal
    Scenario: A cloaked target
      Source: publisher's rules forum, topic 2814, as a fan digest reports it.
      Given Red is cloaked
      When Red moves 1 straight
      And Sphere moves 1 straight
      And Sphere uses Tubules on Red at range 2 to take Worf
      Then that is legal

  Rule: It takes one Crew, Weapon or Tech upgrade, with or without a slot for it

    Background:
      Given captain for Red: skill 2
      And upgrades for Red: Worf, Data, Photon Torpedoes, Bio-Neural Circuitry, Engage, Borg Tractor Beam
      And upgrades for Sphere: Seven of Nine, Cutting Beam, Feedback Pulse
      And Red moves 1 straight
      And Sphere moves 1 straight

    @aw.tubules.steal
    Scenario Outline: <card>, a <type>, joins a full ship
      When Sphere uses Tubules on Red at range 1 to take <card>
      Then that is legal
      And <card> is on Sphere

      Examples:
        | card                 | type   |
        | Worf                 | Crew   |
        | Photon Torpedoes     | Weapon |
        | Bio-Neural Circuitry | Tech   |

    @aw.tubules.steal
    Scenario Outline: <case>
      When Sphere uses Tubules on Red at range 1 to take <card>
      Then that is illegal under aw.tubules.steal

      Examples:
        | case                           | card              |
        | An Elite Talent                | Engage            |
        | A Borg upgrade                 | Borg Tractor Beam |
        | Two cards                      | Worf, Data        |
        | A card the target doesn't have | Cutting Beam      |

  Rule: The card arrives disabled

    Background:
      Given upgrades for Red: Tom Paris

    @aw.tubules.arrives-disabled
    Scenario: It serves neither ship until the Borg re-enable it
      When Red moves 1 straight
      And Sphere moves 1 straight
      And Sphere uses Tubules on Red at range 1 to take Tom Paris
      Then Tom Paris is disabled
      When Sphere attacks Red at range 1
      And Sphere rolls 7 blanks
      And Red rolls blank, blank
      And Red attacks Sphere at range 1
      And Red rolls 4 blanks
      Then "Sphere rolls evade" would be illegal

    @aw.tubules.steal
    Scenario: A card that was disabled keeps its one token
      Source: FAQ of December 2014, General 22.
      Given Tom Paris is disabled
      When Red moves 1 straight
      And Sphere moves 1 straight
      And Sphere uses Tubules on Red at range 1 to take Tom Paris
      And round 3
      And Red moves 1 straight
      And Sphere moves 1 straight
      And Sphere re-enables Tom Paris
      Then Tom Paris is ready

  Rule: Species 8472 upgrades cannot be taken

    @aw.tubules.species-8472
    Scenario Outline: A <faction> Tech upgrade
      Given upgrades for Red: Biofilter (tech, <faction>, cost 2)
      When Red moves 1 straight
      And Sphere moves 1 straight
      And Sphere uses Tubules on Red at range 1 to take Biofilter
      Then that is <verdict>

      Examples:
        | faction      | verdict                               |
        | Dominion     | legal                                 |
        | Species 8472 | illegal under aw.tubules.species-8472 |

  Rule: Only the slots are waived

    @aw.tubules.steal
    Scenario: A second copy of a unique card may be taken
      Sources: FAQ of December 2014, Borg 6; Tournament Rules of May 2016, Additional Rules 32.
      Given upgrades for Red: Worf
      And upgrades for Sphere: Worf
      When Red moves 1 straight
      And Sphere moves 1 straight
      And Sphere uses Tubules on Red at range 1 to take Worf
      Then that is legal

    @aw.card.conditions
    Scenario Outline: <card> is for Voyager only, so the thief discards it
      Sources: FAQ of December 2014, General 36 and Elite Talent 5. Its Borg 8 and 9 suppose that a stolen Ablative
      Generator is kept; we follow the general ruling.
      Given ship for Home: Voyager = U.S.S. Voyager
      And upgrades for Voyager: <card>
      When Red moves 1 straight
      And Voyager moves 2 straight
      And Sphere moves 1 straight
      And Sphere uses Tubules on Voyager at range 1 to take <card>
      Then that is legal
      And <card> is discarded

      Examples:
        | card                  |
        | Transphasic Torpedoes |
        | Ablative Generator    |

    Scenario: Slots that a card added matter only while the fleet is built
      Source: FAQ of May 2016, on B'Elanna Torres.
      Given upgrades for Red: B'Elanna Torres, Photon Torpedoes, Antimatter Mines, Plasma Torpedoes
      When Red moves 1 straight
      And Sphere moves 1 straight
      And Sphere uses Tubules on Red at range 1 to take B'Elanna Torres
      And combat phase
      Then that is legal
      And Plasma Torpedoes is ready

  Rule: The target may be named after the card that is taken

    @aw.tubules.steal
    Scenario: Tuvok is taken from Voyager
      Given the game:
        """
        game: Attack Wing
        player: Home
        ship: Voyager = U.S.S. Voyager
        captain: Kathryn Janeway
        upgrades: Tuvok
        player: Visitor
        ship: Sphere = Borg Sphere 4270
        upgrades: Borg Assimilation Tubules
        round 2
        """
      When Sphere moves 1 straight
      And Sphere uses Tubules to take Tuvok from Voyager at range 2
      Then that is legal
      And Tuvok is on Sphere
