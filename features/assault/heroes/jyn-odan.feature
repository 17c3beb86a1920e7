Feature: Jyn Odan
  Health 10, Endurance 4, Speed 5, and a white defense die. Her Vintage Blaster is a Pistol with two green dice, whose
  surges buy +1 damage or +1 Accuracy.

  Background:
    Given the set-up "training ground"
    And heroes: Jyn Odan
    And initial groups: Guard
    And Jyn is at B2
    And Guard is at B4

  Rule: Quick Draw: for 2 strain, she attacks a hostile figure with a Pistol as its activation starts
    She may do so once a round for each activation token that she holds, even when wounded.

    Background:
      Given initial groups: Sentry
      And Sentry is at D2
      And Jyn has activated

    @ia.card.quick-draw
    Scenario: She shoots first, and the Guard then has both his actions
      Given Guard activates
      When Jyn uses Quick Draw on Guard
      And Jyn rolls green 2d 1a, green 1d 1s 1a
      And Guard rolls black 1 block
      And Jyn spends a surge for +1 damage
      Then that is legal
      And Guard has 3 damage
      And Jyn has 2 strain
      And Guard has 2 actions left

    @ia.card.quick-draw
    Scenario: A figure that she defeats never acts
      Given Guard has 9 damage
      And Guard activates
      And Jyn uses Quick Draw on Guard
      And Jyn rolls green 2d 1a, green 2d 1a
      And Guard rolls black 1 block
      When Guard attacks Jyn
      Then that is illegal under ia.figure.in-play

    @ia.card.quick-draw
    Scenario: She can draw again in the next round
      Given Guard activates
      And Jyn uses Quick Draw on Guard
      And Jyn rolls green 2d 1a, green 2d 1a
      And Guard rolls black 3 block
      When Guard attacks Jyn
      And Guard rolls blue 2d 3a, green 2d 1a
      And Jyn rolls white blank
      And Sentry activates
      And round 3
      And Jyn activates
      And Guard activates
      And Jyn uses Quick Draw on Guard
      Then that is legal

    @ia.card.quick-draw
    Scenario: Not once it has begun to act
      Given Guard activates
      And Guard moves to B5
      When Jyn uses Quick Draw on Guard
      Then that is illegal under ia.card.quick-draw

    @ia.card.quick-draw
    Scenario: Not at some other figure
      Given Guard activates
      When Jyn uses Quick Draw on Sentry
      Then that is illegal under ia.card.quick-draw

    @ia.card.quick-draw
    Scenario: Not without a Pistol
      Given weapon: Carbine = ranged green green, Rifle
      And items: Jyn has Carbine
      And Guard activates
      When Jyn uses Quick Draw on Guard
      Then that is illegal under ia.card.quick-draw

    @ia.condition.stunned
    Scenario: Not while Stunned
      Given Jyn is Stunned
      And Guard activates
      When Jyn uses Quick Draw on Guard
      Then that is illegal under ia.condition.stunned

    @ia.card.quick-draw
    Scenario: Not twice in a round
      Given Guard activates
      And Jyn uses Quick Draw on Guard
      And Jyn rolls green 2d 1a, green 2d 1a
      And Guard rolls black 1 block
      And Sentry activates
      When Jyn uses Quick Draw on Sentry
      Then that is illegal under ia.card.quick-draw

    @ia.card.quick-draw
    Scenario: Unless she has two activation tokens
      Given heroes: Bo
      And Bo is at L12
      And it is the Empire's turn
      And Guard activates
      And Jyn uses Quick Draw on Guard
      And Jyn rolls green 2d 1a, green 2d 1a
      And Guard rolls black 1 block
      And Bo activates
      And Sentry activates
      When Jyn uses Quick Draw on Sentry
      Then that is legal

  Rule: Opportunist: while healthy, she may move 1 space after an attack that damages its target

    @ia.card.opportunist
    Scenario: A free step between two attacks
      Given Jyn activates
      And Jyn attacks Guard
      And Jyn rolls green 2d 1a, green 2d 1a
      And Guard rolls black 1 block
      When Jyn moves to C2
      Then that is legal
      And Jyn has 1 action left

    @ia.card.opportunist
    Scenario: The step may be written with the ability's name
      Given Jyn activates
      And Jyn attacks Guard
      And Jyn rolls green 2d 1a, green 2d 1a
      And Guard rolls black 1 block
      When Jyn uses Opportunist to move to C2
      Then that is legal
      And Jyn is at C2
      And Jyn has 1 action left

    Scenario: It needs an attack
      Given Jyn activates
      When Jyn uses Opportunist to move to C2
      Then that is illegal under ia.card.opportunist

    @ia.card.opportunist
    Scenario: One space and no more
      Given Jyn activates
      And Jyn attacks Guard
      And Jyn rolls green 2d 1a, green 2d 1a
      And Guard rolls black 1 block
      When Jyn uses Opportunist to move to D2
      Then that is illegal under ia.card.opportunist

    @ia.card.opportunist @ia.card.quick-draw
    Scenario: It follows a Quick Draw too
      Given it is the Empire's turn
      And Guard activates
      And Jyn uses Quick Draw on Guard
      And Jyn rolls green 2d 1a, green 2d 1a
      And Guard rolls black 1 block
      When Jyn interrupts to move to A1
      Then that is legal

    Scenario Outline: With no damage dealt, or when she is wounded, the step costs an action
      Given Jyn is <state>
      And Jyn activates
      And Jyn attacks Guard
      And Jyn rolls green 2d 1a, green 1s 1a
      And Guard rolls black <face>
      When Jyn moves to C2
      Then Jyn has 0 actions left

      Examples:
        | state       | face    |
        | not wounded | 2 block |
        | wounded     | 1 block |
