Feature: What a finding tells the judge
  A finding gives the facts that decided it, and cites each rule that had a part.
  Source: Umpire notation, Findings.

  Rule: The result of Deadlock

    Background:
      Given the set-up "deadlock mission"
      And round 4

    @aw.deadlock.early-exit
    Scenario: An exit that is a token short
      Given Enterprise has 2 mission tokens
      When Enterprise moves 5 straight and exits west
      And check Federation wins
      Then that is a mismatch under aw.deadlock.early-exit because of aw.deadlock.escape
      And the message says "Enterprise left by the west edge with 2 Mission Tokens"

  Rule: Deadlock's cards

    Background:
      Given the set-up "deadlock mission"
      And round 2

    Scenario: A card is used from the sideboard
      When Enterprise moves 1 straight
      And Enterprise uses Data
      Then that is illegal under aw.card.ready because of aw.deadlock.alternate-reality

    Scenario: An upgrade is discarded in place of the divergence roll
      Given end phase
      And Enterprise has 1 mission token
      When Enterprise discards Photon Torpedoes
      Then that is illegal under aw.card.choice because of aw.deadlock.divergence-roll

    Scenario: The Vidiian Commander's die is rolled and not claimed
      Given combat phase
      When Fina attacks Enterprise at range 1 with Grappler
      And Fina rolls 4 blanks
      Then that is illegal under aw.attack.dice
      And the message says "Vidiian Commander could add 1"

    Scenario: Breaking free is taken for an action
      Given Enterprise is grappled by Fina
      When Enterprise moves 1 straight
      And Enterprise tries to break free
      Then a step is missed under aw.move.once because of aw.grapple.break-free

    Scenario: The same action twice
      When Enterprise moves 1 straight
      And Enterprise scans
      And Enterprise scans
      Then that is illegal under aw.action.repeat
      And the message says "took the Scan action twice"

  Rule: Operation Fort Knox

    Background:
      Given the set-up "fort knox mission"
      And round 4

    @aw.fort-knox.bad-exit
    Scenario: An exit that leaves a member behind
      Given Voyager has 2 mission tokens
      And Tuvok is on the away team
      When Sphere moves 1 straight
      And Voyager moves 6 straight and exits south
      And check Federation wins
      Then that is a mismatch under aw.fort-knox.bad-exit because of aw.fort-knox.escape
      And the message says "with 2 Mission Tokens and 1 card still away"

    Scenario: A range that is both mismeasured and too far
      When Sphere moves 1 straight
      And Voyager moves 2 straight
      And Voyager is at range 1 of Sphere
      And Voyager beams over Tuvok at range 3
      Then that is a mismatch under aw.measure because of aw.away-team.range

    Scenario: An attack that an earlier measurement puts out of reach
      Given combat phase
      And Voyager is at range 3 of Sphere
      When Sphere attacks Voyager at range 2
      Then that is illegal under aw.attack.all-round
      And the message says "a measurement since either ship moved gave Range 3"

    Scenario: Voyager fires astern without saying how
      Given combat phase
      And Voyager is at 457, 457 facing north
      And Sphere is at 457, 300 facing north
      When Voyager attacks Sphere
      Then that is illegal under aw.attack.range
      And the message says "in any direction"
