Feature: Leaving the play area
  If even a corner of its base is off the table after a maneuver, a ship has fled, and counts as destroyed. The missions
  have rules of their own for it.

  Background:
    Given the set-up "stock-ships"
    And round 2

  @aw.area.leaving
  Scenario: An exit that the log declares
    When Alpha moves 3 straight and exits north
    Then that is legal
    And Alpha is destroyed
    And Visitor wins

  @aw.area.leaving
  Scenario: Part of the base is enough
    The north edge is at 914. The centre stops short of it, but the front of the base is 10 mm over.

    Given Alpha is at 400, 824 facing north
    And Bravo is at 400, 400 facing north
    When Alpha moves 1 straight
    Then Alpha is destroyed

  Scenario: Stopping just inside
    Given Alpha is at 400, 804 facing north
    And Bravo is at 400, 400 facing north
    When Alpha moves 1 straight
    Then Alpha is not destroyed

  Scenario: The template may cross the edge if the base ends inside
    Source: publisher's rules forum, topic 1955, as a fan digest reports it.
    The official rules forum has ruled so. This turn swings out past the west edge and back.

    Given Alpha is at 36, 400 facing northwest
    And Bravo is at 400, 400 facing north
    When Alpha moves 3 turn right
    Then Alpha is at 36, 556 facing northeast
    And Alpha is not destroyed

  @aw.area.leaving
  Scenario: The game goes on while its player has another ship
    Given ship for Home: Charlie = stock ship
    When Charlie moves 3 straight and exits west
    Then Charlie is destroyed
    And nobody has won

  @aw.measure
  Scenario: An exit that the coordinates rule out
    Given Alpha is at 400, 400 facing north
    And Bravo is at 800, 400 facing north
    When Alpha moves 1 straight and exits north
    Then that is a mismatch under aw.measure

  @aw.area.leaving
  Scenario Outline: On a table whose <side> is 2 feet, the edge comes sooner
    Source: Tournament Rules of May 2016, which allow a store to use a table of 2 feet by 3.

    Given option: table <side> = 609.6
    And Alpha is at 550, 550 facing <facing>
    And Bravo is at 200, 200 facing north
    When Alpha moves 1 straight
    Then Alpha is destroyed

    Examples:
      | side  | facing |
      | width | east   |
      | depth | north  |
