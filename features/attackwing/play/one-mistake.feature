Feature: One mistake gives one finding
  A slip often shows on several lines. Only the first is reported, and play goes on as the table played it.

  Scenario: The wrong ship discards for the Subspace Divergence
    Given the set-up "deadlock-mission"
    And round 2
    And end phase
    When Enterprise rolls blank
    And Fina discards Grappler
    Then that is illegal under aw.deadlock.divergence-discard
    When round 3
    Then that is legal

  Scenario: The wrong ship rolls for the Subspace Divergence
    Given the set-up "deadlock-mission"
    And round 2
    And end phase
    When Fina rolls hit
    Then that is illegal under aw.deadlock.divergence-roll
    When round 3
    Then that is legal

  Scenario: The wrong ship draws the damage card
    Given the set-up "stock duel"
    And combat phase
    And Red has 0 active shields
    When Blue attacks Red at range 2
    And Blue rolls crit, blank, blank
    And Red rolls blank, blank
    And Blue draws Structural Damage
    Then that is illegal under aw.damage.draw
    When end phase
    Then that is legal

  Scenario: A ship acts and never moves
    Given the set-up "stock duel"
    When Red scans
    Then that is illegal under aw.action.timing
    When Blue moves 1 straight
    And combat phase
    Then that is legal

  Scenario: A ship that was passed over moves before the other has acted
    Given the set-up "stock duel"
    When Blue moves 1 straight
    Then that is illegal under aw.order.activation
    When Red moves 1 straight
    And Blue evades
    Then that is legal

  Scenario: An attack that was never declared
    Given the set-up "stock duel"
    And combat phase
    And Red has 1 evade token
    When Blue rolls hit, hit, blank
    Then that is illegal under aw.dice.due
    When Red rolls blank, blank
    And Red spends evade
    Then that is legal

  Scenario: The attacker rolls twice
    Given the set-up "stock duel"
    And combat phase
    When Blue attacks Red at range 2
    And Blue rolls hit, hit, blank
    And Blue rolls hit, hit, hit
    Then that is illegal under aw.dice.due
    When Red rolls evade, blank
    Then Red has 2 active shields

  Scenario: An Evade token in place of the defense roll
    Given the set-up "stock duel"
    And combat phase
    And Red has 1 evade token
    When Blue attacks Red at range 2
    And Blue rolls hit, hit, blank
    And Red spends evade
    Then that is illegal under aw.dice.timing
    When end phase
    Then that is legal

  Scenario: A divided attack gives its first target no dice
    Given the set-up "borg duel"
    And ship for Home: Gold = stock ship
    And combat phase
    When Sphere attacks Red at range 2 with 0 dice and Gold at range 2 with 6 dice
    Then that is illegal under aw.sphere.split-minimum
    When Sphere rolls hit, 5 blanks
    And Gold rolls blank, blank
    Then Gold has 2 active shields

  Scenario: An attack is declared twice
    Given the set-up "stock duel"
    And combat phase
    When Blue attacks Red at range 2
    And Blue attacks Red at range 2
    Then that is illegal under aw.attack.once
    When Blue rolls 3 blanks
    Then that is legal

  Scenario: A ship that acts before its move is not held to the last round's range
    Given the set-up "stock duel"
    And Red is at range 3 of Blue
    When Red locks on Blue at range 2
    Then that is illegal under aw.action.timing
