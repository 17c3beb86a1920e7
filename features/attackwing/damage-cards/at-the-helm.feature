Feature: Damage cards that bear on movement
  On Alpha's dial a 2 turn and a 2 bank are white, and a 3 turn is red.

  Background:
    Given the set-up "stock-ships"
    And round 2

  Rule: Engine Room Fire makes every turn a red maneuver

    Background:
      Given Alpha has Engine Room Fire face up

    @aw.damage.engine-room-fire
    Scenario: A white turn now strains the ship
      When Alpha moves 2 turn left
      Then that is legal
      And Alpha has 1 auxiliary power token

    @aw.damage.engine-room-fire
    Scenario: A strained ship can no longer turn
      Given Alpha has 1 auxiliary power token
      When Alpha moves 2 turn right
      Then that is illegal under aw.power.no-red because of aw.damage.engine-room-fire

    Scenario: A bank is not a turn
      When Alpha moves 2 bank left
      Then Alpha has 0 auxiliary power tokens

  Rule: Minor Hull Breach rolls 1 attack die after each red maneuver, and a Hit deals 1 damage

    Background:
      Given Alpha has Minor Hull Breach face up
      And Alpha has 0 active shields

    @aw.damage.minor-hull-breach
    Scenario Outline: The die shows <face>
      When Alpha moves 3 turn left
      And Alpha rolls <face>
      Then that is legal
      And Alpha has <cards>

      Examples:
        | face  | cards          |
        | hit   | 2 damage cards |
        | crit  | 1 damage card  |
        | blank | 1 damage card  |

    @aw.damage.minor-hull-breach
    Scenario: The roll is forgotten
      When Alpha moves 3 turn left
      And Bravo moves 2 straight
      Then a step is missed under aw.damage.minor-hull-breach

    Scenario: A white maneuver needs no roll
      When Alpha moves 2 turn left
      And Bravo moves 2 straight
      Then that is legal

    @aw.damage.minor-hull-breach @aw.damage.engine-room-fire
    Scenario: A turn made red by Engine Room Fire needs one
      Given Alpha has Engine Room Fire face up
      When Alpha moves 2 turn left
      And Bravo moves 2 straight
      Then a step is missed under aw.damage.minor-hull-breach

  Rule: Jostled Navigator deals 1 damage whenever the ship's maneuver overlaps a ship or an obstacle

    Background:
      Given Alpha has Jostled Navigator face up
      And Alpha has 0 active shields

    @aw.damage.jostled-navigator
    Scenario: A ship
      When Alpha moves 2 straight and overlaps Bravo
      Then Alpha has 2 damage cards

    @aw.damage.jostled-navigator
    Scenario: An obstacle, whatever its own die shows
      When Alpha moves 2 straight through an obstacle
      And Alpha rolls blank
      Then Alpha has 2 damage cards

    Scenario: Being run into does no harm
      When Alpha moves 2 straight
      And Bravo moves 2 straight and overlaps Alpha
      Then Alpha has 1 damage card

  Rule: Warp Core Breach rolls 1 attack die in each Planning Phase, and a Critical destroys the ship
    Its action stops the rolls for good, but from then on the ship may plan only maneuvers of speed 1.

    Background:
      Given Alpha has Warp Core Breach face up

    @aw.damage.warp-core-breach
    Scenario: A Critical
      When Alpha rolls crit
      Then Alpha is destroyed

    @aw.damage.warp-core-breach
    Scenario: A Hit does nothing
      When Alpha rolls hit
      And Alpha moves 4 straight
      Then that is legal
      And Alpha has 1 damage card

    @aw.damage.warp-core-breach
    Scenario: The roll is forgotten
      When Alpha moves 2 straight
      Then a step is missed under aw.damage.warp-core-breach

    @aw.damage.warp-core-breach
    Scenario Outline: After the action there is no roll, and speed <speed> is <ruling>
      When the log goes on:
        """
        Alpha rolls blank
        Alpha moves 2 straight
        Alpha repairs Warp Core Breach
        Bravo moves 2 straight
        round 3
        """
      And Alpha moves <speed> straight
      Then that is <verdict>

      Examples:
        | speed | ruling    | verdict                                  |
        | 1     | allowed   | legal                                    |
        | 2     | forbidden | illegal under aw.damage.warp-core-breach |
