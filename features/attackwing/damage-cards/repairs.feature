Feature: Repairing a face-up card
  Four cards offer an action that turns them face down. The card still counts as 1 damage.

  Background:
    Given the set-up "stock-ships"
    And round 2

  @aw.action.repair
  Scenario: Console Fire is put out without a roll
    Given Alpha has Console Fire face up
    When Alpha moves 2 straight
    And Alpha repairs Console Fire
    And Bravo moves 2 straight
    And round 3
    Then that is legal
    And Alpha has no Console Fire face up
    And Alpha has 1 damage card

  @aw.action.repair
  Scenario Outline: <card> on a roll of <face>
    Given Alpha has <card> face up
    When Alpha moves 2 straight
    And Alpha repairs <card>
    And Alpha rolls <face>
    Then that is legal
    And Alpha has <left> <card> face up
    And Alpha has 1 damage card

    Examples: These two need a Hit
      | card                 | face  | left |
      | Damaged Sensor Array | hit   | no   |
      | Damaged Sensor Array | crit  | 1    |
      | Structural Damage    | hit   | no   |
      | Structural Damage    | crit  | 1    |

    Examples: This one takes a Hit or a Critical
      | card                | face     | left |
      | Weapons Malfunction | hit      | no   |
      | Weapons Malfunction | crit     | no   |
      | Weapons Malfunction | stations | 1    |

  @aw.action.repair
  Scenario Outline: <card> has no such action
    Given Alpha has <card> face up
    When Alpha moves 2 straight
    And Alpha repairs <card>
    Then that is illegal under aw.action.repair

    Examples:
      | card              |
      | Engine Room Fire  |
      | Injured Captain   |
      | Minor Hull Breach |

  @aw.action.repair
  Scenario: The ship must have the card
    When Alpha moves 2 straight
    And Alpha repairs Console Fire
    Then that is illegal under aw.action.repair

  Scenario: A repair is the ship's action for the round
    Given Alpha has Console Fire face up
    When Alpha moves 2 straight
    And Alpha repairs Console Fire
    And Alpha evades
    Then that is illegal under aw.action.one
