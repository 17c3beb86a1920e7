Feature: Damage cards that bear on the captain and on actions
  Picard, of Skill 9, commands the Enterprise. He grants one free action a round, and his talent is Engage.

  Background:
    Given game: Attack Wing
    And player: Home
    And ship: Enterprise = U.S.S. Enterprise-D
    And captain: Jean-Luc Picard
    And upgrades: Engage, Data
    And player: Visitor
    And ship: Bravo = stock ship (Klingon)
    And captain: skill 6
    And round 2

  Rule: Communications Failure makes the ship's Skill 0 from the next round

    @aw.damage.communications-failure
    Scenario: The ship now moves first
      Given Enterprise has Communications Failure face up
      When Enterprise moves 2 straight
      Then that is legal
      And Enterprise has skill 0

    @aw.damage.communications-failure
    Scenario: Its old place in the order is lost
      Given Enterprise has Communications Failure face up
      When Bravo moves 2 straight
      Then that is illegal under aw.order.activation

    @aw.damage.communications-failure
    Scenario: The round in which it is dealt is not affected
      Given combat phase
      And Enterprise has 0 active shields
      When Bravo attacks Enterprise at range 2
      And Bravo rolls crit, blank, blank
      And Enterprise rolls blank
      And Enterprise draws Communications Failure
      Then Enterprise has skill 9
      When round 3
      Then Enterprise has skill 0

  Rule: Injured Captain bars the captain's text and Elite Talents

    Background:
      Given Enterprise has Injured Captain face up
      And Bravo moves 2 straight
      And Enterprise moves 2 straight

    @aw.damage.injured-captain
    Scenario: The captain's text
      When Enterprise uses Picard to evade
      Then that is illegal under aw.damage.injured-captain

    @aw.damage.injured-captain
    Scenario: An Elite Talent
      When Enterprise uses Engage
      Then that is illegal under aw.damage.injured-captain

    @aw.damage.injured-captain
    Scenario: The crew still works, and the Skill is unchanged
      When Enterprise uses Data
      Then that is legal
      And Enterprise has skill 9

  Rule: Damaged Sensor Array bars the actions of the Action Bar

    Background:
      Given Enterprise has Damaged Sensor Array face up
      And Bravo moves 2 straight
      And Enterprise moves 2 straight

    @aw.damage.damaged-sensor-array
    Scenario: An action from the bar
      Picard could grant Scan from his own card, so here his free action is already spent.

      When Enterprise uses Picard to evade
      And Enterprise scans
      Then that is illegal under aw.damage.damaged-sensor-array

    @aw.damage.damaged-sensor-array
    Scenario: An action from a card
      When Enterprise uses Data
      Then that is legal
