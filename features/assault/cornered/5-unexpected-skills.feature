Feature: Cornered: Unexpected Skills
  The blue token is a Force-sensitive refugee. Turning it over makes it harder to hurt, and lets the Empire close in.
  Here a Stormtrooper at J1 shoots at the refugee at L1, and the rest of the Empire is where it started.

  Background:
    Given the set-up "safe house"
    And Stormtrooper 1 is at J1

  Rule: The Force-sensitive refugee rolls a white die as well as having its block
    It is revealed before the dice are rolled, so the die counts against the very attack that reveals it.

    @ia.cornered.force-sensitive-defense
    Scenario Outline: Against the attack that reveals it
      Given Stormtrooper 1 activates
      And Stormtrooper 1 attacks the refugee at L1
      And the refugee at L1 is revealed as blue
      And Stormtrooper 1 rolls blue 2d 3a, green 2d 2a
      When the refugee at L1 rolls white <face>
      Then that is legal
      And the refugee at L1 has <damage> damage

      Examples:
        | face    | damage |
        | blank   | 3      |
        | 1 block | 2      |
        | dodge   | 0      |

    @ia.cornered.force-sensitive-defense
    Scenario: And against every later one
      Given the refugee at L1 is blue
      And Stormtrooper 1 activates
      And Stormtrooper 1 attacks the refugee at L1
      And Stormtrooper 1 rolls blue 2d 3a, green 2d 2a
      When the refugee at L1 rolls white 1 block
      Then that is legal
      And the refugee at L1 has 2 damage

    @ia.cornered.force-sensitive-defense
    Scenario: Forgetting the die
      Given the refugee at L1 is blue
      And Stormtrooper 1 activates
      And Stormtrooper 1 attacks the refugee at L1
      And Stormtrooper 1 rolls blue 2d 3a, green 2d 2a
      When Stormtrooper 2 activates
      Then a step is missed under ia.cornered.force-sensitive-defense

    @ia.cornered.force-sensitive-defense
    Scenario: The die is white, not black
      Given the refugee at L1 is blue
      And Stormtrooper 1 activates
      And Stormtrooper 1 attacks the refugee at L1
      And Stormtrooper 1 rolls blue 2d 3a, green 2d 2a
      When the refugee at L1 rolls black 2 block
      Then that is illegal under ia.attack.defense-dice because of ia.cornered.force-sensitive-defense

    Scenario: The other refugees gain nothing
      Given the refugee at Q4 is blue
      And the refugee at L1 is red
      And Stormtrooper 1 activates
      And Stormtrooper 1 attacks the refugee at L1
      And Stormtrooper 1 rolls blue 2d 3a, green 2d 2a
      When Stormtrooper 2 activates
      Then that is legal

    @ia.cornered.force-sensitive-defense @ia.cornered.refugee-protection
    Scenario: The heroes test after the die has been counted
      Given the refugee at L1 is blue
      And Fenn is at M1
      And Stormtrooper 1 activates
      And Stormtrooper 1 attacks the refugee at L1
      And Stormtrooper 1 rolls blue 2d 3a, green 2d 2a
      And the refugee at L1 rolls white 1 block
      When Fenn tests Insight: blue 1s 2a, green 2d 2a
      Then the refugee at L1 has 1 damage

    Scenario: Defeating it does not end the mission
      Given the refugee at L1 is blue
      And the refugee at L1 has 4 damage
      And Stormtrooper 1 activates
      When Stormtrooper 1 attacks the refugee at L1
      And Stormtrooper 1 rolls blue 2d 3a, green 2d 2a
      And the refugee at L1 rolls white blank
      Then the refugee at L1 is defeated
      And nobody has won

  Rule: As it is revealed, up to two Imperial figures may each interrupt to perform a move
    A move is as many movement points as the figure's Speed, spent at once. It costs no action.

    Background:
      Given Stormtrooper 1 activates
      And Stormtrooper 1 attacks the refugee at L1
      And the refugee at L1 is revealed as blue

    @ia.cornered.force-sensitive-moves
    Scenario: Two figures move, and the attack goes on
      When Stormtrooper 2 interrupts to move to F1
      And Probe Droid interrupts to move to E6
      Then that is legal
      When Stormtrooper 1 rolls blue 2d 3a, green 2d 2a
      And the refugee at L1 rolls white blank
      Then the refugee at L1 has 3 damage
      And Probe Droid has not activated

    @ia.cornered.force-sensitive-moves
    Scenario: A third may not
      Given Stormtrooper 2 interrupts to move to D1
      And Stormtrooper 3 interrupts to move to A3
      When Probe Droid interrupts to move to E6
      Then that is illegal under ia.cornered.force-sensitive-moves

    @ia.cornered.force-sensitive-moves
    Scenario: One figure may not take both moves
      Given Stormtrooper 2 interrupts to move to F1
      When Stormtrooper 2 interrupts to move to F3
      Then that is illegal under ia.cornered.force-sensitive-moves

    @ia.cornered.force-sensitive-moves
    Scenario: A move goes no farther than the figure's Speed
      When Probe Droid interrupts to move to F6
      Then that is illegal under ia.cornered.force-sensitive-moves

    Scenario: The heroes get no move
      When Diala interrupts to move to L2
      Then that is illegal under ia.interrupt

    Scenario: The moves cannot be kept until the dice are seen
      Given Stormtrooper 1 rolls blue 2d 3a, green 2d 2a
      And the refugee at L1 rolls white blank
      When Stormtrooper 2 interrupts to move to D1
      Then that is illegal under ia.interrupt

    @ia.cornered.force-sensitive-moves
    Scenario: The attacker may be one of the two, and keeps its other action
      When Stormtrooper 1 interrupts to move to K1
      And Stormtrooper 1 rolls blue 2d 3a, green 2d 2a
      And the refugee at L1 rolls white blank
      Then the refugee at L1 has 3 damage
      And Stormtrooper 1 has 1 action left

    Scenario: An attacker that moves out of sight loses the attack
      When Stormtrooper 1 interrupts to move to N2
      And Stormtrooper 2 activates
      Then that is legal
      And the refugee at L1 has 0 damage

  Rule: Only that one reveal gives the moves

    Scenario: A red token gives none
      Given Stormtrooper 1 activates
      And Stormtrooper 1 attacks the refugee at L1
      And the refugee at L1 is revealed as red
      When Stormtrooper 2 interrupts to move to D1
      Then that is illegal under ia.interrupt because of ia.cornered.force-sensitive-moves

    Scenario: Nor does a later attack on the blue one
      Given the refugee at L1 is blue
      And Stormtrooper 1 activates
      And Stormtrooper 1 attacks the refugee at L1
      When Stormtrooper 2 interrupts to move to D1
      Then that is illegal under ia.interrupt because of ia.cornered.force-sensitive-moves
