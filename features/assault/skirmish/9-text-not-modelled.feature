Feature: Published cards whose text is not modelled
  Whatever such text could explain is unverified, even where it falls on a figure that we do model.

  Background:
    Given the game:
      """
      game: Imperial Assault
      mission: Heavy Firepower
      player: Home
      army: BT-1, 0-0-0
      player: Visitor
      army: The Grand Inquisitor, Darth Vader, Zillo Technique
      round 2
      given BT-1 is at J7
      given 0-0-0 is at C3
      given Inquisitor is at J10
      given Darth Vader is at K7
      given Home has initiative
      """

  Scenario Outline: The table's word is taken for an effect
    Given BT-1 activates
    When <effect>
    Then that is unverified under ia.ability.owner

    Examples:
      | effect                           |
      | Visitor exhausts Zillo Technique |
      | BT-1 suffers 2 damage            |
      | Vader becomes Focused            |
      | Vader gains a block token        |
      | Visitor gains 2 victory points   |

  Scenario: An attack by such a figure may leave a condition, or force a reroll
    Given 0-0-0 activates
    And Vader activates
    And Vader attacks BT-1
    And Vader rolls red 2d, red 2d, yellow 1s
    And BT-1 rolls black 3 block
    When BT-1 rerolls black 3 block into 1 block
    Then that is unverified under ia.attack.reroll
    And the message says "Darth Vader has text"
    When BT-1 activates
    And BT-1 discards Bleeding
    Then that is unverified under ia.condition.discard

  Scenario: A card played as the round starts may have taken the initiative
    Given Visitor plays Take Initiative
    When Inquisitor activates
    Then that is legal
    And Visitor has initiative

  Scenario: A condition from an unknown card outlasts the round
    Given 0-0-0 activates
    And Home plays Focus
    And Vader activates
    And BT-1 activates
    And Inquisitor activates
    And round 3
    Then it is unknown whether 0-0-0 is Focused

  Scenario: Where every card is modelled, effects are not written
    Given the game:
      """
      game: Imperial Assault
      mission: Heavy Firepower
      player: Home
      army: BT-1, 0-0-0
      player: Visitor
      army: The Grand Inquisitor
      round 2
      """
    When Inquisitor suffers 2 damage
    Then that is unreadable
