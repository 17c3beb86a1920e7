Feature: The round
  A round has four phases. In Planning each ship's maneuver is chosen in secret; in Activation each ship moves and may act;
  in Combat each may attack; and the End Phase tidies up.
  Source: Rules of Play, as players summarise it.

  Background:
    Given the set-up "stock duel"

  Rule: Rounds and phases come in order

    @aw.round.sequence
    Scenario: A whole round
      When planning phase
      And activation phase
      And Red moves 2 straight
      And Blue moves 2 straight
      And combat phase
      And end phase
      And round 3
      Then that is legal

    @aw.round.sequence
    Scenario: A phase in which nothing happens needs no heading
      When Red moves 2 straight
      And Blue moves 2 straight
      And round 3
      Then that is legal

    @aw.round.sequence
    Scenario Outline: <heading> cannot follow the Combat Phase of round 2
      Given combat phase
      When Blue attacks Red at range 2
      And Blue rolls 3 blanks
      And Red rolls blank, blank
      And <heading>
      Then that is illegal under aw.round.sequence

      Examples:
        | heading          |
        | activation phase |
        | round 1          |
        | round 4          |

    @aw.attack.once
    Scenario: An attack in the End Phase
      When Red moves 2 straight
      And Blue moves 2 straight
      And end phase
      And Blue attacks Red at range 2
      Then that is illegal under aw.attack.once

  Rule: Every ship makes exactly one maneuver a round

    @aw.move.once
    Scenario: One each
      When Red moves 1 straight
      And Blue moves 1 straight
      And combat phase
      Then that is legal

    @aw.move.once
    Scenario: A ship stands still
      When Red moves 1 straight
      And combat phase
      Then a step is missed under aw.move.once
      And the fault is Visitor's

    @aw.move.once
    Scenario: A ship moves twice
      When Red moves 1 straight
      And Red moves 1 straight
      Then that is illegal under aw.move.once

    Scenario: A log that stops is unfinished, not wrong
      When Red moves 1 straight
      And the log ends
      Then that is legal

  Rule: A log that starts in the middle of a game must start from a possible position

    @aw.position
    Scenario Outline: Red has <fact>
      Given Red has <fact>
      Then that is <verdict>

      Examples:
        | fact               | verdict                   |
        | 3 active shields   | legal                     |
        | 4 active shields   | illegal under aw.position |
        | 4 disabled shields | illegal under aw.position |
        | 1 drone token      | illegal under aw.position |
