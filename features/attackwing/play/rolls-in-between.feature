Feature: Rolls that fall between others
  Riker's roll follows the attack that provoked it, even when that attack had no dice or has a second target to come.

  Background:
    Given game: Attack Wing
    And player: Home
    And ship: Enterprise = U.S.S. Enterprise-D
    And captain: William T. Riker
    And ship: Escort = stock ship
    And player: Visitor
    And ship: Sphere = Borg Sphere 4270
    And captain: Tactical Drone
    And round 2

  @aw.card.riker
  Scenario: After an attack with no dice, which gets no line
    Given Sphere has Stunned Helmsman face up
    When the log goes on:
      """
      Escort moves 2 straight
      Sphere moves 2 straight
      Enterprise moves 2 straight
      Enterprise uses Riker
      Sphere attacks Enterprise at range 1
      Enterprise rolls hit, blank
      """
    Then that is legal
    And Sphere has 6 active shields

  @aw.card.riker
  Scenario: Between the two targets of a divided attack
    When the log goes on:
      """
      Escort moves 2 straight
      Sphere moves 2 straight
      Enterprise moves 2 straight
      Enterprise uses Riker
      Sphere attacks Enterprise at range 1 with 1 die and Escort at range 2 with 5 dice
      Sphere rolls blank, blank
      Enterprise rolls blank
      Enterprise rolls hit, hit
      Sphere rolls blank, blank, blank, blank, blank
      Sphere uses Tactical Drone to reroll blank into hit
      Escort rolls blank, blank
      """
    Then that is legal
    And Sphere has 5 active shields
    And Escort has 2 active shields
