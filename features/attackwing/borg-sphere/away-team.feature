Feature: Operation Fort Knox: the Away Team
  Near the Sphere, the Federation ship may drop its shields to beam cards over, and later to beam them back. Cards that
  are away count as disabled.
  Source: Borg Sphere 4270 Expansion Pack, Operation Fort Knox: Special Rules.

  Background:
    Given the set-up "fort knox mission"
    And round 2

  Rule: Sending a team is an action that disables the shields and the cards sent

    @aw.away-team.send
    Scenario: The captain and two Crew
      When Sphere moves 1 straight
      And Voyager moves 2 straight
      And Voyager beams over Janeway, Tuvok, Harry Kim at range 2
      Then that is legal
      And Janeway is on the away team
      And Tuvok is on the away team
      And Harry Kim is disabled
      And Photon Torpedoes is not on the away team
      And Voyager has 0 active shields
      And Voyager has 5 disabled shields
      And Sphere has 7 active shields

    @aw.away-team.send
    Scenario: With no shields left to disable
      A cost of "all remaining shields" can be paid with none (publisher's rules forum, topic 4852, as a fan digest reports it).
      Given Voyager has 0 active shields
      When Sphere moves 1 straight
      And Voyager moves 2 straight
      And Voyager beams over Tuvok at range 1
      Then that is legal

    @aw.away-team.send
    Scenario: A second party joins the first
      Given Tuvok is on the away team
      When Sphere moves 1 straight
      And Voyager moves 2 straight
      And Voyager beams over Harry Kim at range 1
      Then Tuvok is on the away team
      And Harry Kim is on the away team

    @aw.away-team.send
    Scenario: A discarded card cannot go
      Given Tuvok is discarded
      When Sphere moves 1 straight
      And Voyager moves 2 straight
      And Voyager beams over Tuvok at range 1
      Then that is illegal under aw.away-team.send

    @aw.away-team.send
    Scenario: A team of nobody
      When Sphere moves 1 straight
      And Voyager moves 2 straight
      And Voyager beams over nobody at range 1
      Then that is illegal under aw.away-team.send

    @aw.away-team.send
    Scenario: The Borg have no such action
      When Sphere moves 1 straight
      And Sphere beams over Tactical Drone at range 1
      Then that is illegal under aw.away-team.send

    Scenario: It is the ship's one action
      When Sphere moves 1 straight
      And Voyager moves 2 straight
      And Voyager evades
      Then "Voyager beams over Tuvok at range 1" would be illegal under aw.action.one

    Scenario: An Auxiliary Power Token bars it
      Given Voyager has 1 auxiliary power token
      When Sphere moves 1 straight
      And Voyager moves 4 straight
      Then "Voyager beams over Tuvok at range 1" would be illegal under aw.power.no-actions

  Rule: Any upgrade may go, unless it is disabled already
    The insert says "Upgrades" where another transcription of the card shows the Crew icon: the option "away team" picks
    between them. A card holds one Disabled token at most (FAQ of December 2014, General 22), so we read a disabled card
    as unable to pay the cost: the option "disabled away team" switches that.

    @aw.away-team.send
    Scenario Outline: With "<reading>", sending <card>
      Given option: away team = <reading>
      When Sphere moves 1 straight
      And Voyager moves 2 straight
      And Voyager beams over <card> at range 1
      Then that is <verdict>

      Examples:
        | reading     | card             | verdict                         |
        | any upgrade | Photon Torpedoes | legal                           |
        | crew only   | Photon Torpedoes | illegal under aw.away-team.send |
        | crew only   | Tuvok            | legal                           |
        | crew only   | Janeway          | legal                           |

    @aw.away-team.send
    Scenario Outline: With "<reading>", sending a disabled card
      Given option: disabled away team = <reading>
      And Tuvok is disabled
      When Sphere moves 1 straight
      And Voyager moves 2 straight
      And Voyager beams over Tuvok at range 1
      Then that is <verdict>

      Examples:
        | reading     | verdict                         |
        | not allowed | illegal under aw.away-team.send |
        | allowed     | legal                           |

  Rule: Both actions need the Sphere at Range 1-2

    @aw.away-team.range
    Scenario Outline: Beaming at Range <range>
      Given Tuvok is on the away team
      When Sphere moves 1 straight
      And Voyager moves 2 straight
      Then "Voyager beams over Harry Kim at range <range>" would be <verdict>
      And "Voyager beams back Tuvok at range <range>" would be <verdict>

      Examples:
        | range | verdict                          |
        | 1     | legal                            |
        | 2     | legal                            |
        | 3     | illegal under aw.away-team.range |

    @aw.away-team.range
    Scenario Outline: With coordinates, the bases end <gap> mm apart
      Given Sphere is at 457, 680 facing south
      And Voyager is at 457, <start> facing north
      When Sphere moves 1 straight
      And Voyager moves 2 straight
      And Voyager beams over Tuvok
      Then that is <verdict>

      Examples:
        | start | gap | verdict                          |
        | 250   | 190 | legal                            |
        | 230   | 210 | illegal under aw.away-team.range |

    @aw.away-team.range
    Scenario: The log gives no range
      When Sphere moves 1 straight
      And Voyager moves 2 straight
      And Voyager beams over Tuvok
      Then that is unverified under aw.away-team.range

  Rule: The recall action brings back any members, ready for use

    Background:
      Given Tuvok is on the away team
      And Harry Kim is on the away team
      And Sphere moves 1 straight
      And Voyager moves 2 straight

    @aw.away-team.recall
    Scenario: Everyone
      When Voyager beams back Tuvok, Harry Kim at range 2
      Then that is legal
      And Tuvok is ready
      And Harry Kim is not on the away team
      And Voyager has 5 disabled shields

    @aw.away-team.recall
    Scenario: One of two
      When Voyager beams back Tuvok at range 2
      Then Tuvok is ready
      And Harry Kim is on the away team

    @aw.away-team.recall
    Scenario: A card that never left
      When Voyager beams back Janeway at range 2
      Then that is illegal under aw.away-team.recall

    Scenario: Sending and recalling are two actions
      When Voyager beams back Tuvok at range 2
      Then "Voyager beams over Janeway at range 2" would be illegal under aw.action.one

  Rule: Nothing else re-enables a member, and a member's text does not work

    @aw.away-team.locked
    Scenario: The re-enable action cannot reach a member
      Given Tuvok is on the away team
      And Harry Kim is disabled
      When Sphere moves 1 straight
      And Voyager moves 2 straight
      And Voyager re-enables Tuvok
      Then that is illegal under aw.away-team.locked

    @aw.away-team.locked
    Scenario: A card on board is re-enabled as usual
      Given Tuvok is on the away team
      And Harry Kim is disabled
      When Sphere moves 1 straight
      And Voyager moves 2 straight
      And Voyager re-enables Harry Kim
      Then that is legal

    @aw.away-team.locked
    Scenario: The Doctor cannot reach a member
      Given upgrades for Voyager: The Doctor
      And Tuvok is on the away team
      And Harry Kim is disabled
      When Sphere moves 1 straight
      And Voyager moves 2 straight
      And Voyager uses The Doctor
      Then that is legal
      And Harry Kim is ready
      And Tuvok is disabled

    Scenario: Harry Kim repairs nothing from the Sphere
      The publisher ruled so for another mission's Away Team (FAQ of December 2014, Dominion War month 1).
      Given Harry Kim is on the away team
      And Voyager has 3 active shields
      When Sphere moves 1 straight
      And Voyager moves 2 straight
      Then "Voyager uses Harry Kim" would be illegal under aw.card.ready

  Rule: The Tubules can take a member
    Our reading is that the card leaves the team: it rolls no more, and need not be fetched.

    Background:
      Given upgrades for Sphere: Borg Assimilation Tubules
      And Tuvok is on the away team

    @aw.away-team.assimilation
    Scenario: One of two members is taken
      Given Harry Kim is on the away team
      When Sphere moves 1 straight
      And Sphere uses Borg Assimilation Tubules on Voyager at range 2 to take Tuvok
      Then that is legal
      And Tuvok is on Sphere
      And Tuvok is not on the away team
      When Voyager moves 2 straight
      And end phase
      Then "Voyager rolls hit, hit" would be illegal under aw.away-team.roll because of aw.away-team.assimilation
      And "Voyager rolls hit" would be legal

    @aw.away-team.assimilation @aw.fort-knox.escape
    Scenario: The last member is taken, so nobody is left behind
      Given Voyager has 2 mission tokens
      When Sphere moves 1 straight
      And Sphere uses Borg Assimilation Tubules on Voyager at range 2 to take Tuvok
      And Voyager moves 6 straight and exits south
      Then Federation wins

    @aw.away-team.assimilation
    Scenario: The Borg re-enable what they took, and Voyager cannot recall it
      When Sphere moves 1 straight
      And Sphere uses Borg Assimilation Tubules on Voyager at range 2 to take Tuvok
      And Voyager moves 2 straight
      Then "Voyager beams back Tuvok at range 1" would be illegal under aw.away-team.recall
      When round 3
      And Sphere moves 1 straight
      And Sphere re-enables Tuvok
      Then that is legal

    Scenario: A captain is no upgrade, even when away
      Given Janeway is on the away team
      When Voyager moves 2 straight
      And Sphere moves 1 straight
      Then "Sphere uses Borg Assimilation Tubules on Voyager at range 2 to take Janeway" would be illegal under aw.tubules.steal
