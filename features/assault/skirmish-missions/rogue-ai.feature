Feature: Rogue AI
  A marker hops among the four consoles of Tarkin Initiative Labs: yellow at I3, green at I6, red at I11 and blue at I16.

  Background:
    Given the set-up "two armies"
    And mission: Rogue AI
    And the position:
      | figure | is at _ |
      | Scout  | I13     |
      | Pilot  | A1      |
      | Raider | Q1      |

  Rule: Entering the marked console's space scores 2 points

    @ia.rogue-ai.console
    Scenario: The red console is marked first
      When Scout activates
      And Scout moves to I11
      Then Home has 2 victory points

    @ia.rogue-ai.console
    Scenario: Passing through is enough
      When Scout activates
      And Scout moves to I10 via I11
      Then Home has 2 victory points

    Scenario: The next space is not
      When Scout activates
      And Scout moves to J11
      Then Home has 0 victory points

    Scenario: Nor is a console that is not marked
      When Scout activates
      And Scout moves to I16
      Then Home has 0 victory points

    @ia.rogue-ai.console
    Scenario: Where a move could have gone either side, the marker's move shows that it scored
      When Scout activates
      And Scout moves to I10
      And the marker moves to the green console
      Then that is legal
      And Home has 2 victory points

    @ia.rogue-ai.console
    Scenario: A figure that is already on the marked console must leave and come back
      Given Scout is at I11
      When Scout activates
      And Scout moves to I12
      Then Home has 0 victory points
      When Scout moves to I11
      Then Home has 2 victory points

    Scenario: Nothing is scored at the end of a round
      Given Scout is at I11
      When Scout activates
      And Raider activates
      And Pilot activates
      And end of round
      Then Home has 0 victory points

  Rule: The marker then moves to one of the other three

    @ia.rogue-ai.marker @ia.rogue-ai.console
    Scenario: One figure scores twice in an activation
      When Scout activates
      And Scout moves to I11
      And the marker moves to the blue console
      And Scout moves to I16
      Then Home has 4 victory points

    @ia.rogue-ai.marker
    Scenario: It cannot stay
      When Scout activates
      And Scout moves to I11
      And the marker moves to the red console
      Then that is illegal under ia.rogue-ai.marker

    @ia.rogue-ai.marker
    Scenario: It does not move until it is scored
      When Scout activates
      And the marker moves to the blue console
      Then that is illegal under ia.rogue-ai.marker

    @ia.rogue-ai.marker
    Scenario: The log does not say where it went
      When Scout activates
      And Scout moves to I11
      And Raider activates
      Then that is unverified under ia.rogue-ai.marker
      And it is unknown whether the marker is on the blue console
