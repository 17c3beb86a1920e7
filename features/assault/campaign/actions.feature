Feature: Actions
  A figure has two actions in its activation. It may move, attack, interact or use a special action, and a hero may
  also rest. It may repeat an action, within the limits below, and need not use both.

  Background:
    Given the set-up "training ground"
    And heroes: Ann
    And initial groups: Guard
    And Ann is at B2
    And Guard is at B4

  Rule: Two actions and no more

    Background:
      Given Ann activates

    @ia.action.limit
    Scenario: A hero attacks with both
      When Ann attacks Guard
      And Ann rolls blue 1d 2a, green 2d 1a
      And Guard rolls black 1 block
      And Ann attacks Guard
      And Ann rolls blue 1d 2a, green 2d 1a
      And Guard rolls black 1 block
      Then that is legal
      And Guard has 4 damage
      And Ann has 0 actions left

    @ia.action.limit
    Scenario: A third is too many
      Given Ann rests
      And Ann moves to C2
      When Ann attacks Guard
      Then that is illegal under ia.action.limit

    @ia.action.limit
    Scenario Outline: A move longer than the figure's Speed takes both
      Given Ann moves to <space>
      When Ann attacks Guard
      Then that is <verdict>

      Examples:
        | space | verdict                       |
        | F2    | legal                         |
        | G2    | illegal under ia.action.limit |

    @ia.action.limit
    Scenario: Spending movement points is not an action
      When Ann moves to D2
      And Ann attacks Guard
      And Ann rolls blue 1d 2a, green 2d 1a
      And Guard rolls black 1 block
      And Ann moves to F2
      Then that is legal

    Scenario: Unspent points do not outlast the activation
      Given Ann moves to C2
      And Guard activates
      And round 3
      When Ann activates
      Then Ann has 0 movement points
      And Ann has 2 actions left

  Rule: A figure that is not a hero attacks with only one of its actions

    Background:
      Given it is the Empire's turn

    @ia.action.one-attack
    Scenario: Attack, then move
      Given Guard activates
      When Guard attacks Ann
      And Guard rolls blue 1d 2a, green 2d 1a
      And Ann rolls black 1 block
      And Guard moves to B8
      Then that is legal

    @ia.action.one-attack
    Scenario: Not attack, then attack
      Given Guard activates
      And Guard attacks Ann
      And Guard rolls blue 1d 2a, green 2d 1a
      And Ann rolls black 1 block
      When Guard attacks Ann
      Then that is illegal under ia.action.one-attack

    @ia.action.one-attack
    Scenario: A miss uses up the attack
      Given Guard is at B8
      And Guard activates
      And Guard attacks Ann
      And Guard rolls blue 1d 2a, green 2d 1a
      And Ann rolls black 1 block
      When Guard attacks Ann
      Then that is illegal under ia.action.one-attack

    @ia.action.one-attack
    Scenario: The limit binds the heroes' allies too
      Given figure: Medic = plain, Rebel
      And allies: Medic
      And Medic is at C3
      And it is the Rebels' turn
      And Medic activates
      And Medic attacks Guard
      And Medic rolls blue 1d 2a, green 2d 1a
      And Guard rolls black 1 block
      When Medic attacks Guard
      Then that is illegal under ia.action.one-attack

  Rule: Each special action is used once in an activation, and only by a figure that has it

    Background:
      Given initial groups: Imperial Officer
      And Imperial Officer is at B5
      And it is the Empire's turn

    @ia.action.special @ia.ability.owner
    Scenario: Once
      Given Imperial Officer activates
      When Imperial Officer uses Order on Guard
      Then that is legal
      And Imperial Officer has 1 action left

    @ia.action.special
    Scenario: Not twice
      Given Imperial Officer activates
      And Imperial Officer uses Order on Guard
      When Imperial Officer uses Order on Guard
      Then that is illegal under ia.action.special

    @ia.ability.owner
    Scenario: Not another card's
      Given Guard activates
      When Guard uses Order on Imperial Officer
      Then that is illegal under ia.ability.owner
