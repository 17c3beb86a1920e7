Feature: Obstacles
  An obstacle is met when the template or the base ends up on it. No size is published for the tokens, so with
  coordinates anything that depends on a token's exact edge is left to the players.

  Background:
    Given the set-up "stock-ships"
    And round 2

  Rule: Meeting an obstacle calls for 1 attack die, whose Hit or Critical damages the ship

    @aw.obstacle.damage
    Scenario Outline: The die shows <face>
      When Alpha moves 2 straight through an obstacle
      And Alpha rolls <face>
      Then that is legal
      And Alpha has <shields> active shields

      Examples:
        | face     | shields |
        | hit      | 2       |
        | crit     | 2       |
        | stations | 3       |
        | blank    | 3       |

    @aw.obstacle.damage
    Scenario: The roll is forgotten
      When Alpha moves 2 straight through an obstacle
      And Bravo moves 2 straight
      Then a step is missed under aw.obstacle.damage

    @aw.obstacle.damage
    Scenario: The template crosses an obstacle that the base clears
      Given Alpha is at 400, 400 facing north
      And Bravo is at 800, 800 facing south
      And an obstacle is at 400, 490
      When Alpha moves 4 straight
      And Bravo moves 2 straight
      Then a step is missed under aw.obstacle.damage

    Scenario: The template passes well clear
      Given Alpha is at 400, 400 facing north
      And Bravo is at 800, 800 facing south
      And an obstacle is at 480, 490
      When Alpha moves 4 straight
      And Alpha evades
      Then that is legal

  Rule: It also loses its actions for the round

    @aw.obstacle.no-actions
    Scenario: Even when the die does no damage
      When Alpha moves 2 straight through an obstacle
      And Alpha rolls blank
      And Alpha evades
      Then that is illegal under aw.obstacle.no-actions

    @aw.obstacle.no-actions
    Scenario: The next round it acts again
      When the log goes on:
        """
        Alpha moves 2 straight through an obstacle
        Alpha rolls blank
        Bravo moves 2 straight
        round 3
        Alpha moves 2 straight
        Alpha evades
        """
      Then that is legal

  Rule: An obstacle across the line of fire gives the defender 1 more die

    Background:
      Given combat phase

    @aw.obstacle.obstruction
    Scenario: Agility 2 rolls three dice
      When Bravo attacks Alpha at range 2 through an obstacle
      And Bravo rolls hit, hit, hit
      And Alpha rolls evade, evade, evade
      Then that is legal
      And Alpha has 3 active shields

    @aw.obstacle.obstruction
    Scenario: The extra die is not optional
      Given Bravo is at 400, 400 facing north
      And Alpha is at 400, 600 facing southwest
      And an obstacle is at 400, 500
      When Bravo attacks Alpha
      And Bravo rolls hit, hit, hit
      And Alpha rolls evade, evade
      Then that is illegal under aw.defense.dice because of aw.obstacle.obstruction

    Scenario: An obstacle behind the target gives nothing
      Given Bravo is at 400, 400 facing north
      And Alpha is at 400, 600 facing south
      And an obstacle is at 400, 700
      When Bravo attacks Alpha
      And Bravo rolls hit, hit, hit
      And Alpha rolls evade, evade, evade
      Then that is illegal under aw.defense.dice
