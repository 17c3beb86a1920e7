Feature: The end of the game, and its record

  Background:
    Given the set-up "starter duel"

  Rule: Nothing happens after the end

    @log.game-over
    Scenario: Play goes on while the game does
      When Enterprise moves 1 straight
      Then nobody has won

    @log.game-over
    Scenario Outline: After the end, "<line>" is illegal
      When Visitor concedes
      And <line>
      Then that is illegal under log.game-over

      Examples:
        | line                        |
        | Enterprise moves 1 straight |
        | round 3                     |

    Scenario: A check may follow the end
      When Visitor concedes
      And check Home wins
      Then that is legal

  Rule: A recorded result is the one that the game produced

    @log.result
    Scenario: The right winner
      Given result: Home wins
      When Visitor concedes
      And the log ends
      Then that is legal

    @log.result
    Scenario: The wrong winner
      Given result: Visitor wins
      When Visitor concedes
      And the log ends
      Then that is a mismatch under log.result

    @log.result
    Scenario: The wrong score
      Given score: Home 1
      When Visitor concedes
      And the log ends
      Then that is a mismatch under log.result

    @log.result
    Scenario: A log that stops short cannot contradict its record
      Given result: Visitor wins
      When the log ends
      Then that is unverified under log.result
