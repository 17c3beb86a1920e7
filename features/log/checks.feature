Feature: Checks
  A check records what the table showed, and the referee compares it with the position that the log has led to.

  Background:
    Given the set-up "starter duel"
    And Enterprise has 2 active shields

  @log.check
  Scenario: A check that agrees draws nothing
    When check Enterprise has 2 active shields
    Then that is legal

  @log.check
  Scenario Outline: A check of <count> shields, where there are 2, is a mismatch
    When check Enterprise has <count> active shields
    Then that is a mismatch under log.check

    Examples:
      | count |
      | 1     |
      | 3     |

  @log.check
  Scenario: A check changes nothing, even when it is wrong
    When check Enterprise has 4 active shields
    Then that is a mismatch under log.check
    And Enterprise has 2 active shields

  Scenario: A check of something that the log has never said is not a fault
    Then it is unknown whether Enterprise is at 457, 60 facing north
