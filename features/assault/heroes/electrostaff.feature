Feature: Electrostaff
  This Item card from The Grand Inquisitor Villain Pack is a melee weapon with a blue, a red and a green die, and a surge
  for +2 damage. As the hero declares an attack with it, the attack may gain Reach or Cleave 2.

  Background:
    Given the set-up "training ground"
    And heroes: Ann
    And initial groups: Guard
    And Ann is at B2
    And Guard is at B3
    And items: Ann has Electrostaff
    And initial groups: Sentry
    And Sentry is at C2

  Rule: Reach or Cleave 2, but not both

    @ia.card.electrostaff @ia.attack.cleave
    Scenario: Cleave 2
      Given Ann activates
      When Ann attacks Guard
      And Ann uses Electrostaff for Cleave 2
      And Ann rolls blue 1s 2a, red 2d, green 2d 1a
      And Guard rolls black 1 block
      And Ann spends a surge for +2 damage
      And Ann cleaves Sentry
      Then that is legal
      And Guard has 5 damage
      And Sentry has 2 damage

    @ia.card.electrostaff @ia.attack.reach
    Scenario: Reach
      Given Guard is at B4
      And Ann activates
      When Ann attacks Guard
      And Ann uses Electrostaff for Reach
      And Ann rolls blue 1s 2a, red 2d, green 2d 1a
      And Guard rolls black 1 block
      Then that is legal
      And Guard has 3 damage

    @ia.card.electrostaff
    Scenario: A target two spaces away has used up the choice
      Given Guard is at B4
      And Ann activates
      And Ann attacks Guard
      When Ann uses Electrostaff for Cleave 2
      Then that is illegal under ia.card.electrostaff

    @ia.card.electrostaff
    Scenario: The choice is made before the dice
      Given Ann activates
      And Ann attacks Guard
      And Ann rolls blue 1s 2a, red 2d, green 2d 1a
      And Guard rolls black 1 block
      When Ann uses Electrostaff for Cleave 2
      Then that is illegal under ia.card.electrostaff

    @ia.card.electrostaff
    Scenario: Each attack chooses afresh
      Given Guard is at B4
      And Ann activates
      And Ann attacks Guard
      And Ann rolls blue 1s 2a, red 2d, green 2d 1a
      And Guard rolls black 1 block
      And Ann attacks Sentry
      When Ann uses Electrostaff for Cleave 2
      Then that is legal
