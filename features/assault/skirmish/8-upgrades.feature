Feature: Trusted Ally and Advanced Com Systems
  An attachment gives its text to every figure of the group that bears it.

  Rule: Trusted Ally lets another friend within 3 spaces reroll an attack die

    Background:
      Given the set-up "arena"
      And figure: Drone = plain, 2 figures, Droid
      And army for Home: Drone, Scout, Trusted Ally
      And attach for Home: Trusted Ally to Drone
      And army for Visitor: Raider
      And the position:
        | figure  | is at _ |
        | Drone 1 | B5      |
        | Drone 2 | L12     |
        | Scout   | B2      |
        | Raider  | E2      |

    @ia.card.trusted-ally
    Scenario: At 3 spaces, and the card is exhausted
      When Scout activates
      And Scout attacks Raider
      And Scout rolls blue 1s 2a, green 2d 2a
      And Raider rolls black 1 block
      And Scout rerolls blue 1s 2a into 2d 4a with Trusted Ally
      Then that is legal
      And Raider has 3 damage
      And Drone 1 has exhausted Trusted Ally

    @ia.card.trusted-ally
    Scenario: A friend's attack gives no chance to tend a third figure
      When Scout activates
      And Scout attacks Raider
      And Scout rolls blue 1s 2a, green 2d 2a
      And Raider rolls black 1 block
      And Drone 1 uses Trusted Ally on Drone 2
      Then that is illegal under ia.card.trusted-ally

    Scenario: A defeated bearer cannot use it, though the rest of its group could
      Given Drone 2 is defeated
      When Scout activates
      And Scout attacks Raider
      And Scout rolls blue 1s 2a, green 2d 2a
      And Raider rolls black 1 block
      Then "Drone 2 uses Trusted Ally on Scout" would be illegal under ia.figure.in-play
      And "Drone 1 uses Trusted Ally on Scout" would be legal

    Scenario: Not at 4 spaces
      Given Drone 1 is at B6
      When Scout activates
      And Scout attacks Raider
      And Scout rolls blue 1s 2a, green 2d 2a
      And Raider rolls black 1 block
      And Scout rerolls blue 1s 2a into 2d 4a
      Then that is illegal under ia.card.trusted-ally

    Scenario: Not for the bearer's own attack
      When Drone 1 activates
      And Drone 1 attacks Raider
      And Drone 1 rolls blue 1s 2a, green 2d 2a
      And Raider rolls black 1 block
      And Drone 1 rerolls blue 1s 2a into 2d 4a
      Then that is illegal under ia.card.trusted-ally

    @ia.attachment.whole-group
    Scenario: Any figure of the group will do
      Given Drone 1 is at K12
      And Drone 2 is at B5
      When Scout activates
      And Scout attacks Raider
      And Scout rolls blue 1s 2a, green 2d 2a
      And Raider rolls black 1 block
      And Scout rerolls blue 1s 2a into 2d 4a
      Then that is legal

    Scenario: But the group has one card, and so one use
      Given Drone 2 is at C5
      And Drone 1 has exhausted Trusted Ally
      When Scout activates
      And Scout attacks Raider
      And Scout rolls blue 1s 2a, green 2d 2a
      And Raider rolls black 1 block
      And Scout rerolls blue 1s 2a into 2d 4a
      Then that is illegal under ia.card.trusted-ally

  Rule: Or, in the bearer's activation, it heals or cures an adjacent friend

    Background:
      Given the set-up "arena"
      And army for Home: 0-0-0, Scout, Trusted Ally
      And attach for Home: Trusted Ally to 0-0-0
      And army for Visitor: Raider
      And the position:
        | figure | is at _ | has _ damage | is _    |
        | 0-0-0  | B2      | 1            |         |
        | Scout  | B3      | 2            | Stunned |
        | Raider | C2      | 1            |         |

    @ia.card.trusted-ally
    Scenario: One damage, for no action
      When 0-0-0 activates
      And 0-0-0 uses Trusted Ally on Scout
      Then Scout has 1 damage
      And Scout is Stunned
      And 0-0-0 has 2 actions left

    @ia.card.trusted-ally
    Scenario: The line may name the player in place of the bearer
      When 0-0-0 activates
      And Home exhausts Trusted Ally on Scout
      Then Scout has 1 damage

    @ia.card.trusted-ally
    Scenario: One harmful condition, here after the bearer's own attack
      When 0-0-0 activates
      And 0-0-0 attacks Raider
      And 0-0-0 rolls red 1d, yellow 1d 2a
      And Raider rolls black 2 block
      And 0-0-0 uses Trusted Ally on Scout to discard Stunned
      Then that is legal
      And Scout is not Stunned
      And Scout has 2 damage

    @ia.card.trusted-ally
    Scenario: Once, until the Status Phase readies it
      When 0-0-0 activates
      And 0-0-0 uses Trusted Ally on Scout
      Then "0-0-0 uses Trusted Ally on Scout" would be illegal under ia.card.trusted-ally
      When Raider activates
      And Scout activates
      And status phase
      Then 0-0-0 has not exhausted Trusted Ally

    @ia.card.trusted-ally
    Scenario Outline: Not on itself, on a foe or in another's activation
      When <active> activates
      And 0-0-0 uses Trusted Ally on <target>
      Then that is illegal under ia.card.trusted-ally

      Examples:
        | active | target |
        | 0-0-0  | 0-0-0  |
        | 0-0-0  | Raider |
        | Scout  | Scout  |

    @ia.card.trusted-ally
    Scenario: Not at 2 spaces
      Given Scout is at B4
      When 0-0-0 activates
      And 0-0-0 uses Trusted Ally on Scout
      Then that is illegal under ia.card.trusted-ally

  Rule: Advanced Com Systems stretches a Leader's orders to 3 spaces

    Background:
      Given the set-up "arena"
      And army for Home: Imperial Officer, Scout, Advanced Com Systems
      And attach for Home: Advanced Com Systems to Imperial Officer
      And army for Visitor: Raider
      And Imperial Officer is at B2

    @ia.card.advanced-com-systems
    Scenario: An Order at 3 spaces
      Given Scout is at E2
      When Imperial Officer activates
      And Imperial Officer uses Order on Scout
      Then that is legal

    Scenario: But not at 4
      Given Scout is at F2
      When Imperial Officer activates
      And Imperial Officer uses Order on Scout
      Then that is illegal under ia.card.order

  Rule: Each army's Trusted Ally serves that army alone

    Scenario: The opponent's bearer cannot give the reroll
      Given the set-up "arena"
      And figure: Drone = plain, Droid
      And figure: Sentry = plain, Droid
      And army for Home: Drone, Scout, Trusted Ally
      And attach for Home: Trusted Ally to Drone
      And army for Visitor: Raider, Sentry, Trusted Ally
      And attach for Visitor: Trusted Ally to Sentry
      And the position:
        | figure | is at _ |
        | Drone  | B5      |
        | Sentry | C4      |
        | Scout  | B2      |
        | Raider | E2      |
      When Scout activates
      And Scout attacks Raider
      And Scout rolls blue 1s 2a, green 2d 2a
      And Raider rolls black 1 block
      Then "Sentry uses Trusted Ally on Scout" would be illegal under ia.attack.reroll
      And "Drone uses Trusted Ally on Scout" would be legal
