Feature: Deadlock: objectives
  The Federation ship wins by escaping with three Mission Tokens, the Vidiian by boarding it, and either by destroying
  the other.
  Source: Fina Prime Expansion Pack, Deadlock: Special Rules and Objectives.

  Background:
    Given the set-up "deadlock mission"
    And round 4

  Rule: Leaving with 3 or more Mission Tokens wins, and leaving with fewer loses

    @aw.deadlock.escape
    Scenario Outline: Leaving <edge> with <tokens> tokens
      Given Enterprise has <tokens> mission tokens
      When Enterprise moves 4 straight and exits <edge>
      Then that is legal
      And Federation wins

      Examples:
        | tokens | edge  |
        | 3      | north |
        | 3      | east  |
        | 3      | south |
        | 8      | west  |

    @aw.deadlock.early-exit
    Scenario Outline: Leaving with only <tokens> tokens
      Given Enterprise has <tokens> mission tokens
      When Enterprise moves 4 straight and exits north
      Then that is legal
      And Independent wins

      Examples:
        | tokens |
        | 0      |
        | 2      |

    @aw.deadlock.escape
    Scenario: Part of the base over the edge is enough
      Given Enterprise has 3 mission tokens
      And Enterprise is at 457, 830 facing north
      And Fina is at 200, 200 facing north
      When Enterprise moves 1 straight
      Then Federation wins

    Scenario: Three tokens win nothing while the ship is on the table
      Given Enterprise has 3 mission tokens
      And Enterprise is at 457, 800 facing north
      And Fina is at 200, 200 facing north
      When Enterprise moves 1 straight
      Then nobody has won

    @aw.deadlock.early-exit
    Scenario: A token spent on the sideboard no longer counts
      Given Enterprise has 2 mission tokens
      When Enterprise moves 1 straight
      And Enterprise takes Data from the sideboard
      And Fina moves 1 straight
      And end phase
      And Enterprise rolls hit
      And round 5
      And Enterprise moves 4 straight and exits west
      Then Independent wins

  Rule: A Crew discarded by the Boarding Party wins the mission for the Independent player

    Background:
      Given Enterprise has 0 active shields

    @aw.deadlock.win-boarding
    Scenario Outline: One <face> is enough
      When Enterprise moves 1 straight
      And Fina moves 1 straight
      And Fina uses Vidiian Boarding Party on Enterprise at range 1
      And Fina rolls <face>, blank, blank, blank
      And Enterprise discards Worf
      Then that is legal
      And Independent wins

      Examples:
        | face |
        | hit  |
        | crit |

    Scenario: The roll fails
      When Enterprise moves 1 straight
      And Fina moves 1 straight
      And Fina uses Vidiian Boarding Party on Enterprise at range 1
      And Fina rolls stations, stations, blank, blank
      Then nobody has won

    Scenario: There is no Crew aboard to discard
      Given Worf is discarded
      When Enterprise moves 1 straight
      And Fina moves 1 straight
      And Fina uses Vidiian Boarding Party on Enterprise at range 1
      And Fina rolls hit, hit, hit, hit
      Then nobody has won

    Scenario Outline: A Crew lost to <card> wins nothing
      Given upgrades for Fina: <card>
      When Enterprise moves 1 straight
      And Fina moves 1 straight
      And Fina uses <card> on Enterprise at range 1 to discard Worf
      Then Worf is discarded
      And nobody has won

      Examples:
        | card       |
        | Denara Pel |
        | Sulan      |

  Rule: Vidiian Invasion: a Boarding Party sent along the grapple is only disabled

    Background:
      Given Enterprise has 0 active shields

    @aw.deadlock.invasion
    Scenario: Grappling
      Given Enterprise is grappled by Fina
      When Enterprise moves 1 straight
      And Fina moves 1 straight
      And Fina uses Vidiian Boarding Party on Enterprise at range 1
      And Fina rolls blank, blank, blank, blank
      Then Vidiian Boarding Party is disabled

    Scenario: Not grappling
      When Enterprise moves 1 straight
      And Fina moves 1 straight
      And Fina uses Vidiian Boarding Party on Enterprise at range 1
      And Fina rolls blank, blank, blank, blank
      Then Vidiian Boarding Party is discarded

    @aw.deadlock.invasion
    Scenario: It must be re-enabled before it is sent again
      Given Enterprise is grappled by Fina
      And Vidiian Boarding Party is disabled
      When Enterprise moves 1 straight
      And Fina moves 1 straight
      Then "Fina uses Vidiian Boarding Party on Enterprise at range 1" would be illegal under aw.card.ready
      When Fina re-enables Vidiian Boarding Party
      And Fina uses Vidiian Boarding Party on Enterprise at range 1 as a free action
      Then that is legal
      When Fina rolls blank, blank, blank, blank
      Then Vidiian Boarding Party is disabled

  Rule: Destroying the other ship wins

    @aw.deadlock.win-destruction
    Scenario Outline: <attacker> destroys <target>
      Given combat phase
      And <target> has 0 active shields
      And <target> has 4 damage cards
      When <attacker> attacks <target> at range 2
      And <attacker> rolls <attack>
      And <target> rolls <defense>
      Then <target> is destroyed
      And <winner> wins

      Examples:
        | attacker   | target     | attack                   | defense      | winner      |
        | Fina       | Enterprise | hit, blank, blank        | blank        | Independent |
        | Enterprise | Fina       | hit, blank, blank, blank | blank, blank | Federation  |

    @aw.deadlock.win-destruction
    Scenario: The divergence finishes the Federation ship, tokens and all
      Given end phase
      And Enterprise has 5 mission tokens
      And Enterprise has 0 active shields
      And Enterprise has 4 damage cards
      When Enterprise rolls hit
      Then Independent wins

    @aw.deadlock.win-destruction
    Scenario: A Vidiian that flies off the table counts as destroyed
      When Enterprise moves 1 straight
      And Fina moves 4 straight and exits east
      Then Federation wins

    @aw.deadlock.win-destruction
    Scenario Outline: Both ships are destroyed together, with "<reading>"
      The mission names no winner for this. The option "mutual destruction" can give it to the player with initiative.
      Given option: mutual destruction = <reading>
      And captain for Enterprise: skill 7
      And combat phase
      And the position:
        | ship       | has _ active shields | has _ damage cards |
        | Enterprise | 0                    | 4                  |
        | Fina       | 0                    | 4                  |
      When Enterprise attacks Fina at range 2
      And Enterprise rolls hit, blank, blank, blank
      And Fina rolls blank, blank
      And Fina attacks Enterprise at range 2
      And Fina rolls hit, blank, blank
      And Enterprise rolls blank
      Then the game is over
      And <result>

      Examples:
        | reading    | result          |
        | undecided  | nobody has won  |
        | initiative | Federation wins |
