Feature: The End Phase
  Unspent tokens are cleared, and disabled shields may be raised at no cost.
  Sources: Rules of Play, as players summarise it; FAQ of December 2014, General 6.

  Background:
    Given the set-up "stock duel"
    And end phase

  Rule: Evade, Scan and Battle Stations tokens are removed, and locks stay

    @aw.end.tokens
    Scenario: One of each
      Given Red has 1 evade token
      And Red has 1 scan token
      And Red has 1 battle stations token
      And Red has a target lock on Blue
      When round 3
      Then Red has 0 evade tokens
      And Red has 0 scan tokens
      And Red has 0 battle stations tokens
      And Red has a target lock on Blue

  Rule: Disabled shields come back up, and destroyed ones do not

    Background:
      Given Red has 0 active shields
      And Red has 2 disabled shields

    @aw.end.shields
    Scenario: Two disabled and one destroyed
      When round 3
      Then Red has 2 active shields
      And Red has 0 disabled shields

    Scenario: The owner may leave them down
      When Red keeps shields down
      Then that is legal
      When round 3
      Then Red has 2 disabled shields
