Feature: Starting, stopping and going back

  Background:
    Given the set-up "starter duel"

  Rule: A log may start and stop anywhere

    Scenario: Givens say what differs from set-up
      Given Enterprise has 1 active shield
      Then Enterprise has 1 active shield
      And Khazara has 4 active shields

    Scenario: A given cannot follow an event
      When Enterprise moves 1 straight
      And given Enterprise has 1 active shield
      Then that is unreadable

    Scenario: What was still due when the log stops is held against nobody
      When Enterprise moves 1 straight
      And the log ends
      Then that is legal

    Scenario: What was due when play moves on is missed
      When Enterprise moves 1 straight
      And combat phase
      Then a step is missed under aw.move.once
      And the fault is Visitor's

  Rule: Undo withdraws the event before it

    Scenario: The event leaves no trace
      When Enterprise moves 1 straight
      And Enterprise evades
      And undo
      Then Enterprise has 0 evade tokens
      And "Enterprise scans" would be legal

    Scenario: An undo that takes a roll back is noted
      Given combat phase
      And Enterprise has 4 active shields
      When Khazara attacks Enterprise at range 2
      And Khazara rolls blank, blank, blank
      And undo
      Then that is legal
      And a note says "crosses a roll"

    Scenario: There must be an event to withdraw
      Given Enterprise has 1 active shield
      When undo
      Then that is unreadable
      And the message says "no event to undo"
