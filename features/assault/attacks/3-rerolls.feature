Feature: Attacks, step 3: rerolls
  A die is rerolled only through an ability. The attacker rerolls first and then the defender, and no die is rerolled
  twice. Here an elite Probe Droid, whose Targeting Computer rerolls one attack die, shoots at Diala, whose Foresight
  rerolls one defense die.

  Background:
    Given the set-up "training ground"
    And heroes: Diala Passil
    And initial groups: Elite Probe Droid
    And Diala is at B2
    And Elite Probe Droid is at B4

  Rule: A reroll needs an ability, and its result stands

    @ia.attack.reroll
    Scenario Outline: For better or for worse
      Given it is the Empire's turn
      And Elite Probe Droid activates
      And Elite Probe Droid attacks Diala
      And Elite Probe Droid rolls blue 1d 2a, yellow 2d 1a, yellow 1d 2a
      And Diala rolls white blank
      When Elite Probe Droid rerolls blue 1d 2a into <face>
      Then that is legal
      And Diala has <damage> damage

      Examples:
        | face  | damage |
        | 2d 4a | 5      |
        | 1s 2a | 3      |

    @ia.attack.reroll
    Scenario: Diala has no way to reroll an attack die
      Given Diala activates
      And Diala attacks Elite Probe Droid
      And Diala rolls green 1s 1a, yellow 1s
      And Elite Probe Droid rolls black 1 block
      When Diala rerolls green 1s 1a into 2d 1a
      Then that is illegal under ia.attack.reroll

    @ia.attack.reroll
    Scenario: Nor has the droid a way to reroll a defense die
      Given Diala activates
      And Diala attacks Elite Probe Droid
      And Diala rolls green 1s 1a, yellow 1s
      And Elite Probe Droid rolls black 1 block
      When Elite Probe Droid rerolls black 1 block into 3 block
      Then that is illegal under ia.attack.reroll

  Rule: The attacker rerolls first, then the defender, and both before any surge is spent

    Background:
      Given it is the Empire's turn
      And Elite Probe Droid activates
      And Elite Probe Droid attacks Diala
      And Elite Probe Droid rolls blue 1d 2a, yellow 1s, yellow 1d 2a
      And Diala rolls white blank

    @ia.attack.order @ia.attack.reroll-once
    Scenario: In order
      When Elite Probe Droid rerolls blue 1d 2a into 2d 4a
      And Diala rerolls white blank into 1 block
      And Elite Probe Droid spends a surge for +2 damage
      Then that is legal
      And Diala has 4 damage

    @ia.attack.order
    Scenario: The attacker may not wait to see the defender's reroll
      Given Diala rerolls white blank into 1 block
      When Elite Probe Droid rerolls blue 1d 2a into 2d 4a
      Then that is illegal under ia.attack.order

    @ia.attack.order
    Scenario: The defender may not wait to see the surges
      Given Elite Probe Droid spends a surge for +2 damage
      When Diala rerolls white blank into dodge
      Then that is illegal under ia.attack.order

    @ia.attack.reroll
    Scenario: The die must be one that was rolled
      When Elite Probe Droid rerolls blue 1s 2a into 2d 4a
      Then that is illegal under ia.attack.reroll

    @ia.dice.faces
    Scenario: And the new face one that it has
      When Elite Probe Droid rerolls blue 1d 2a into 3d
      Then that is illegal under ia.dice.faces

  Rule: No die is rerolled twice in one attack

    Background:
      Given figure: Veteran = plain, Trooper, Squad Training, Targeting Computer
      And initial groups: Veteran, Stormtrooper
      And the position:
        | figure         | is at _ |
        | Veteran        | D2      |
        | Stormtrooper 1 | E2      |
        | Stormtrooper 2 | K12     |
        | Stormtrooper 3 | L12     |
      And it is the Empire's turn
      And Veteran activates
      And Veteran attacks Diala
      And Veteran rolls blue 1s 2a, green 1s 1a
      And Diala rolls white blank
      And Veteran rerolls blue 1s 2a into 1d 2a

    @ia.attack.reroll-once
    Scenario: A second ability rerolls the other die
      When Veteran rerolls green 1s 1a into 2d 1a
      Then that is legal
      And Diala has 3 damage

    @ia.attack.reroll-once
    Scenario: But not the same one
      When Veteran rerolls blue 1d 2a into 2d 4a
      Then that is illegal under ia.attack.reroll-once
