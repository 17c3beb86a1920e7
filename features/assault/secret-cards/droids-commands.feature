Feature: The Command cards of BT-1 and 0-0-0

  Background:
    Given the set-up "arena"
    And army for Home: BT-1, 0-0-0
    And army for Visitor: 3 Raiders
    And the position:
      | figure   | is at _ |
      | BT-1     | B8      |
      | 0-0-0    | B2      |
      | Raider 1 | D2      |
      | Raider 2 | F2      |
      | Raider 3 | E8      |

  Rule: Eerie Visage strains and Weakens every foe who can see 0-0-0

    @ia.card.eerie-visage
    Scenario: Raider 2 is screened by Raider 1, and is spared
      When 0-0-0 activates
      And Home plays Eerie Visage
      Then the position is:
        | figure   | has _ damage | is _         |
        | Raider 1 | 1            | Weakened     |
        | Raider 2 | 0            | not Weakened |
        | Raider 3 | 1            | Weakened     |
        | BT-1     | 0            | not Weakened |
      And 0-0-0 has 1 action left

    @ia.card.eerie-visage @ia.command.strain
    Scenario: The opponent may discard for each figure, in any order
      When 0-0-0 activates
      And Home plays Eerie Visage
      And Visitor discards 1 card for Raider 3
      And Visitor discards 1 card for Raider 1
      Then that is legal
      And Raider 1 has 0 damage
      And Raider 3 has 0 damage

    @ia.card.eerie-visage
    Scenario: It takes an action
      When 0-0-0 activates
      And 0-0-0 takes a move
      And 0-0-0 takes a move
      And Home plays Eerie Visage
      Then that is illegal under ia.action.limit because of ia.card.eerie-visage

    @ia.card.eerie-visage
    Scenario: In another figure's activation
      When BT-1 activates
      And Home plays Eerie Visage on 0-0-0
      Then that is illegal under ia.card.eerie-visage

  Rule: Ballistics Matrix stays on BT-1, and lets one attack a round see through figures

    Background:
      Given Raider 1 is at G8

    @ia.card.ballistics-matrix
    Scenario: Played, exhausted and used in one activation
      When BT-1 activates
      And Home plays Ballistics Matrix
      Then Ballistics Matrix is attached to BT-1
      And "BT-1 attacks Raider 1" would be illegal under ia.sight.line
      When BT-1 uses Ballistics Matrix
      And BT-1 attacks Raider 1
      Then that is legal

    @ia.card.ballistics-matrix
    Scenario: It covers one shot of a Missile Salvo, and no more
      Given Ballistics Matrix is attached to BT-1
      And Raider 2 is at H8
      When BT-1 activates
      And BT-1 uses Missile Salvo on Raider 3
      And BT-1 rolls red 1d, green 1s 1a
      And Raider 3 rolls black 1 block
      And BT-1 uses Ballistics Matrix
      And BT-1 attacks Raider 1
      Then that is legal
      When BT-1 rolls blue 1d 2a, green 1s 1a
      And Raider 1 rolls black 1 block
      And BT-1 attacks Raider 2
      Then that is illegal under ia.sight.line

    @ia.card.ballistics-matrix
    Scenario: Not while it is exhausted
      Given Ballistics Matrix is attached to BT-1
      And BT-1 has exhausted Ballistics Matrix
      When BT-1 activates
      And BT-1 attacks Raider 1 with Ballistics Matrix
      Then that is illegal under ia.card.ballistics-matrix

    Scenario: Not once BT-1 is defeated
      Given Ballistics Matrix is attached to BT-1
      When BT-1 activates
      And Home plays Terminal Protocol
      And BT-1 rolls green 2d 1a
      And BT-1 uses Ballistics Matrix
      Then that is illegal under ia.figure.in-play

    Scenario: Not before it has been played
      When BT-1 activates
      And BT-1 uses Ballistics Matrix
      Then that is illegal under ia.ability.owner

  Rule: Terminal Protocol blows a Droid up

    Background:
      Given Raider 1 is at C2
      And Raider 2 is at D2
      And BT-1 is at A1
      When 0-0-0 activates
      And Home plays Terminal Protocol

    @ia.card.terminal-protocol
    Scenario: Friend and foe beside it suffer the damage rolled, with no defense
      When 0-0-0 rolls green 2d 1a
      Then the position is:
        | figure   | has _ damage |
        | Raider 1 | 2            |
        | BT-1     | 2            |
        | Raider 2 | 0            |
      And 0-0-0 is defeated

    @ia.card.terminal-protocol
    Scenario: The die is green
      When 0-0-0 rolls red 3d
      Then that is illegal under ia.card.terminal-protocol

    @ia.card.terminal-protocol
    Scenario: The die must be rolled
      When Raider 1 activates
      Then a step is missed under ia.card.terminal-protocol

  Rule: Shared Experience turns 3 movement points into Focus

    @ia.card.shared-experience
    Scenario: With the points left from a Move action
      When BT-1 activates
      And BT-1 moves to B7
      And Home plays Shared Experience
      Then BT-1 is Focused
      And BT-1 has 0 movement points
      And BT-1 has 1 action left

    @ia.card.shared-experience
    Scenario: A Move action is taken if the points run short
      When BT-1 activates
      And Home plays Shared Experience
      Then BT-1 has 1 movement point
      And BT-1 has 1 action left

    @ia.card.shared-experience
    Scenario: Two points and no action are not enough
      When BT-1 activates
      And BT-1 moves to H12
      And Home plays Shared Experience
      Then that is illegal under ia.card.shared-experience

  Rule: Brace for Impact adds a black die to a defense

    Background:
      When Raider 3 activates
      And Raider 3 attacks BT-1

    @ia.card.brace-for-impact
    Scenario: Both dice block
      When Home plays Brace for Impact
      And Raider 3 rolls blue 2d 4a, green 2d 2a
      And BT-1 rolls black 1 block, black 2 block
      Then that is legal
      And BT-1 has 1 damage

    @ia.card.brace-for-impact
    Scenario: The die must then be rolled
      When Home plays Brace for Impact
      And Raider 3 rolls blue 2d 4a, green 2d 2a
      And BT-1 rolls black 1 block
      Then that is illegal under ia.attack.defense-dice because of ia.card.brace-for-impact

    @ia.card.brace-for-impact
    Scenario: Too late, once the defense is rolled
      When Raider 3 rolls blue 2d 4a, green 2d 2a
      And BT-1 rolls black 1 block
      And Home plays Brace for Impact
      Then that is illegal under ia.card.brace-for-impact

    @ia.card.brace-for-impact
    Scenario: Not for a figure that is not the target
      When Home plays Brace for Impact on 0-0-0
      Then that is illegal under ia.card.brace-for-impact
