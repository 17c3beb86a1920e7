Feature: Imperial Officer
  A lone Leader with Speed 4 and a white defense die, who shoots with a blue and a yellow die. The regular card costs 2
  and has Health 3, Order and Cower. The elite costs 5 and has Health 5, Executive Order and Cower.

  Background:
    Given the set-up "training ground"
    And heroes: Ann
    And initial groups: Imperial Officer, Elite Imperial Officer, Guard
    And the position:
      | figure                 | is at _ |
      | Ann                    | F2      |
      | Imperial Officer       | D4      |
      | Elite Imperial Officer | H4      |
      | Guard                  | F6      |
    And it is the Empire's turn

  Rule: Their surges

    Scenario Outline: What each card can buy
      Given <card> activates
      And <card> attacks Ann
      And <card> rolls blue 2d 3a, yellow 1s
      And Ann rolls black 1 block
      When <card> spends a surge for <ability>
      Then that is <verdict>

      Examples:
        | card                   | ability     | verdict                               |
        | Imperial Officer       | Focus       | legal                                 |
        | Imperial Officer       | +1 damage   | legal                                 |
        | Imperial Officer       | +2 Accuracy | legal                                 |
        | Imperial Officer       | Stun        | illegal under ia.attack.surge-ability |
        | Elite Imperial Officer | Focus       | legal                                 |
        | Elite Imperial Officer | Stun        | legal                                 |
        | Elite Imperial Officer | +1 damage   | legal                                 |
        | Elite Imperial Officer | +3 Accuracy | legal                                 |

  Rule: Order is an action that lets another friendly figure within 2 spaces perform a move at once

    @ia.card.order @ia.interrupt
    Scenario: The Guard moves his Speed, and still has his own activation
      Given Imperial Officer activates
      When Imperial Officer uses Order on Guard
      And Guard interrupts to move to F10
      Then that is legal
      And Guard has not activated

    @ia.card.order
    Scenario: No farther
      Given Imperial Officer activates
      And Imperial Officer uses Order on Guard
      When Guard interrupts to move to F11
      Then that is illegal under ia.card.order

    @ia.card.order
    Scenario Outline: Not a figure three spaces away, a foe or himself
      Given Guard is at G6
      And Imperial Officer activates
      When Imperial Officer uses Order on <figure>
      Then that is illegal under ia.card.order

      Examples:
        | figure           |
        | Guard            |
        | Ann              |
        | Imperial Officer |

    @ia.interrupt
    Scenario: It gives no attack
      Given Imperial Officer activates
      And Imperial Officer uses Order on Guard
      When Guard interrupts to attack Ann
      Then that is illegal under ia.interrupt

    @ia.interrupt
    Scenario: The move cannot wait
      Given Imperial Officer activates
      And Imperial Officer uses Order on Guard
      And Imperial Officer moves to C4
      When Guard interrupts to move to F7
      Then that is illegal under ia.interrupt

    @ia.condition.stunned
    Scenario: A Stunned figure cannot obey
      Given Guard is Stunned
      And Imperial Officer activates
      And Imperial Officer uses Order on Guard
      When Guard interrupts to move to F7
      Then that is illegal under ia.condition.stunned

    @ia.card.order
    Scenario Outline: In a skirmish, the errata cut the move to 2 movement points
      Given the game:
        """
        game: Imperial Assault
        rules: <edition>
        map: open floor
        figure: Guard = plain
        figure: Scout = plain
        player: Home
        army: Imperial Officer, Guard
        player: Visitor
        army: Scout
        round 2
        activation phase
        given Imperial Officer is at D4
        given Guard is at F6
        given Scout is at A1
        given it is Home's turn
        """
      And Imperial Officer activates
      And Imperial Officer uses Order on Guard
      When Guard interrupts to move to <space>
      Then that is <verdict>

      Examples:
        | edition  | space | verdict                     |
        | current  | F8    | legal                       |
        | current  | F9    | illegal under ia.card.order |
        | original | F10   | legal                       |

  Rule: Executive Order gives a move or an attack

    @ia.card.executive-order
    Scenario: The attack counts against neither figure's limit
      Given Elite Imperial Officer activates
      When Elite Imperial Officer uses Executive Order on Guard
      And Guard interrupts to attack Ann
      And Guard rolls blue 2d 3a, green 2d 1a
      And Ann rolls black 1 block
      And Elite Imperial Officer attacks Ann
      And Elite Imperial Officer rolls blue 2d 3a, yellow 1s
      And Ann rolls black 1 block
      And Ann activates
      And Guard activates
      And Guard attacks Ann
      And Guard rolls blue 2d 3a, green 2d 1a
      And Ann rolls black 1 block
      Then that is legal
      And Ann has 7 damage

    @ia.card.executive-order @ia.interrupt
    Scenario: Not both
      Given Elite Imperial Officer activates
      And Elite Imperial Officer uses Executive Order on Guard
      When Guard interrupts to move to F5
      Then that is legal
      When Guard interrupts to attack Ann
      Then that is illegal under ia.interrupt

    @ia.card.executive-order
    Scenario: Not from three spaces
      Given Guard is at E6
      And Elite Imperial Officer activates
      When Elite Imperial Officer uses Executive Order on Guard
      Then that is illegal under ia.card.executive-order

    Scenario: An attack out of turn is no action, so it does not bleed
      Given Guard is Bleeding
      And Elite Imperial Officer activates
      When Elite Imperial Officer uses Executive Order on Guard
      And Guard interrupts to attack Ann
      And Guard rolls blue 2d 3a, green 2d 1a
      And Ann rolls black 1 block
      Then Guard has 0 damage

    @ia.ability.owner
    Scenario: The regular Officer does not have it
      Given Imperial Officer activates
      When Imperial Officer uses Executive Order on Guard
      Then that is illegal under ia.ability.owner

  Rule: Cower rerolls a defense die while a friendly figure is adjacent

    Scenario Outline: Ann shoots at the Officer at D4
      Given Guard is at <space>
      And it is the Rebels' turn
      And Ann activates
      And Ann attacks Imperial Officer
      And Ann rolls blue 2d 3a, green 2d 1a
      And Imperial Officer rolls white blank
      When Imperial Officer rerolls white blank into dodge
      Then that is <verdict>
      And Imperial Officer has 0 damage

      @ia.card.cower
      Examples: The Guard is beside him
        | space | verdict |
        | C5    | legal   |

      Examples: The Guard is two spaces off
        | space | verdict                     |
        | D6    | illegal under ia.card.cower |
