Feature: Antimatter Mines
  In place of its attack, the ship discards this card to lay a minefield in its rear arc at Range 1. A ship that the
  field lands on, or that enters it later, suffers a roll of 4 attack dice with no defense.
  Sources: Starter Set, Weapon card; Tournament Rules of May 2016, Additional Rules 41, 44 and 45.

  Background:
    Given the set-up "stock duel"
    And upgrades for Red: Antimatter Mines

  Rule: Laying the field is the ship's attack

    Background:
      Given combat phase

    @aw.card.antimatter-mines
    Scenario: Dropped on a ship
      When Red attacks Blue at range 1 with Antimatter Mines
      And Red rolls hit, hit, stations, blank
      Then that is legal
      And "Blue rolls evade, evade" would be illegal
      And Blue has 1 active shield
      And Antimatter Mines is discarded

    @aw.card.antimatter-mines
    Scenario: Laid in empty space
      When Red lays mines
      Then Antimatter Mines is discarded
      And "Red attacks Blue at range 2" would be illegal under aw.attack.once

    @aw.card.antimatter-mines
    Scenario Outline: Laid <where>
      Given Red is at 400, 400 facing north
      And Blue is at 800, 800 facing south
      When Red lays mines at <centre>
      Then that is <verdict>

      Examples:
        | where      | centre   | verdict                                |
        | astern     | 400, 320 | legal                                  |
        | ahead      | 400, 480 | illegal under aw.card.antimatter-mines |
        | far astern | 400, 150 | illegal under aw.card.antimatter-mines |

  Rule: Cards could modify the dice in 2014, and cannot since 2016
    Source for 2014: FAQ of December 2014, Weapon 9.

    @aw.card.antimatter-mines
    Scenario Outline: Worf re-rolls them under the rules of <edition>
      Given rules: <edition>
      And upgrades for Red: Worf
      And combat phase
      When Red attacks Blue at range 1 with Antimatter Mines
      And Red rolls 4 blanks
      And Red uses Worf to reroll into 2 hits, 2 blanks
      Then that is <verdict>

      Examples:
        | edition | verdict                                |
        | 2014    | legal                                  |
        | 2016    | illegal under aw.card.antimatter-mines |

  Rule: Entering the field costs damage, but not the action

    @aw.card.antimatter-mines
    Scenario: Four dice, and then an action
      When Red moves 2 straight and enters a minefield
      And Red rolls hit, hit, blank, blank
      And Red evades
      Then that is legal
      And Red has 1 active shield

    @aw.card.antimatter-mines
    Scenario: The roll is forgotten
      When Red moves 2 straight and enters a minefield
      And Blue moves 1 straight
      Then a step is missed under aw.card.antimatter-mines
