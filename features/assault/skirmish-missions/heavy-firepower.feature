Feature: Heavy Firepower
  Kashyyyk Station has blue emplacements at K4 and I8, and red ones at L10 and E13. The blue terminal at H12 and the red one
  at N7 turn them on the enemy.

  Background:
    Given the set-up "two armies"
    And mission: Heavy Firepower
    And status phase
    And the position:
      | figure | is at _ |
      | Scout  | H12     |
      | Pilot  | A1      |

  Rule: Hostile emplacements deal 2 damage within 3 spaces

    @ia.heavy-firepower.damage
    Scenario: At 3 spaces
      Given Raider is at F8
      When end of round
      Then Raider has 2 damage

    Scenario: Not at 4
      Given Raider is at E8
      When end of round
      Then Raider has 0 damage

    @ia.heavy-firepower.damage
    Scenario: Once, in range of two
      Given Raider is at K6
      When end of round
      Then Raider has 2 damage

    Scenario: The terminal's holder is safe, and the other colour does not fire
      Given Pilot is at F8
      And Raider is at E15
      When end of round
      Then Pilot has 0 damage
      And Raider has 0 damage

  Rule: Then each emplacement controlled scores 4 points

    @ia.heavy-firepower.scoring
    Scenario: Even one that is hostile
      Given Raider is at I8
      When end of round
      Then Visitor has 4 victory points
      And Raider has 2 damage

    @ia.heavy-firepower.damage @ia.heavy-firepower.scoring
    Scenario: A figure that the damage defeats no longer contests
      Given army for Visitor: Imperial Officer
      And Imperial Officer is at Q19
      And Raider is at I8
      And Raider has 3 damage
      And Pilot is at J8
      When end of round
      Then Home has 6 victory points
      And Visitor has 0 victory points
