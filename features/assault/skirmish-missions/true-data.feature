Feature: True Data
  Six data chips lie about Kashyyyk Station, one of them at J5. Each is worth 6 points at the terminal of the carrier's own
  colour: red at N7, blue at H12.

  Background:
    Given the set-up "two armies"
    And mission: True Data
    And Home has the red zone
    And the position:
      | figure | is at _ |
      | Scout  | K5      |
      | Pilot  | N6      |
      | Raider | A1      |

  Rule: Chips are retrieved at the end of a round, by the player who controls them

    @ia.true-data.retrieve
    Scenario: From an adjacent space
      When Scout activates
      And Raider activates
      And Pilot activates
      And end of round
      And Scout retrieves the data chip
      Then that is legal
      And Scout carries a data chip

    @ia.true-data.retrieve
    Scenario: Not in an activation
      When Scout activates
      And Scout retrieves the data chip at J5
      Then that is illegal under ia.true-data.retrieve

    @ia.true-data.retrieve
    Scenario: Not while a hostile figure is beside the chip
      Given Raider is at J4
      When Scout activates
      And Raider activates
      And Pilot activates
      And end of round
      And Scout retrieves the data chip at J5
      Then that is illegal under ia.true-data.retrieve because of ia.skirmish.control

    @ia.true-data.retrieve
    Scenario: Not by a figure elsewhere
      When Scout activates
      And Raider activates
      And Pilot activates
      And end of round
      And Pilot retrieves the data chip at J5
      Then that is illegal under ia.true-data.retrieve

    @ia.true-data.retrieve
    Scenario: Not a second chip
      Given Scout carries a data chip
      When Scout activates
      And Raider activates
      And Pilot activates
      And end of round
      And Scout retrieves the data chip at J5
      Then that is illegal under ia.true-data.retrieve

  Rule: A chip is delivered at the terminal of the carrier's own zone

    @ia.true-data.deliver
    Scenario: By interacting
      Given Pilot carries a data chip
      When Pilot activates
      And Pilot delivers the data chip
      Then Home has 6 victory points
      And Pilot has 1 action left
      And Pilot does not carry a data chip

    @ia.true-data.deliver
    Scenario: For free at the end of a round, even from the terminal's own space
      Given Pilot is at N7
      And Pilot carries a data chip
      When Scout activates
      And Raider activates
      And Pilot activates
      And end of round
      And Pilot delivers the data chip
      Then Home has 6 victory points

    @ia.true-data.deliver
    Scenario Outline: Not at the other terminal, nor two spaces from its own
      Given Pilot is at <space>
      And Pilot carries a data chip
      When Pilot activates
      And Pilot delivers the data chip
      Then that is illegal under ia.true-data.deliver

      Examples:
        | space |
        | H13   |
        | N9    |

    @ia.true-data.deliver
    Scenario: Not without a chip
      When Pilot activates
      And Pilot delivers the data chip
      Then that is illegal under ia.true-data.deliver
