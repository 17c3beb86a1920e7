Feature: Blast
  If an attack with Blast damages its target, every other figure and attackable object in or next to the target's space
  suffers the Blast, friend or foe. No dice or blocks defend against it. Here Ann, at A2, fires a Launcher with Blast 2
  at a Guard at D2.

  Background:
    Given the set-up "own map"
    And the map:
      """
           A   B   C   D   E   F
         +---+---+---+---+---+---+
       1 | .   .   .   .   .   . |
         +               +       +
       2 | .   .   .   . | .   . |
         +               +       +
       3 | .   .   .   .   .   . |
         +                       +
       4 | .   .   .   .   .   . |
         +---+---+---+---+---+---+
      """
    And weapon: Launcher = ranged blue green, surge Blast 2, surge Stun
    And heroes: Ann
    And items: Ann has Launcher
    And initial groups: Guard, Sentry
    And round 2
    And activation phase
    And Ann is at A2
    And Guard is at D2
    And Sentry is at D3

  Rule: It hits everything adjacent to the target, but not the target again

    Scenario Outline: Where the Sentry stands
      Given Sentry is at <space>
      And Ann activates
      When Ann attacks Guard
      And Ann rolls blue 2d 3a, green 1s 1a
      And Guard rolls black 1 block
      And Ann spends a surge for Blast 2
      Then Guard has 1 damage
      And Sentry has <damage> damage

      @ia.attack.blast
      Examples: Beside the target, or diagonally
        | space | damage |
        | D3    | 2      |
        | E1    | 2      |

      Examples: Two spaces off, or behind a wall
        | space | damage |
        | D4    | 0      |
        | E2    | 0      |

    @ia.attack.blast
    Scenario: The attacker and her friends are not spared
      Given heroes: Bo
      And Ann is at C2
      And Bo is at C1
      And Ann activates
      When Ann attacks Guard
      And Ann rolls blue 2d 3a, green 1s 1a
      And Guard rolls black 1 block
      And Ann spends a surge for Blast 2
      Then Ann has 2 damage
      And Bo has 2 damage

    @ia.attack.blast
    Scenario: A large figure is hit once, however much of it is near
      Given initial groups: E-Web Engineer
      And E-Web Engineer is at C1-D1
      And Ann activates
      When Ann attacks Guard
      And Ann rolls blue 2d 3a, green 1s 1a
      And Guard rolls black 1 block
      And Ann spends a surge for Blast 2
      Then E-Web Engineer has 2 damage

    @ia.attack.blast
    Scenario: It goes off though the target is defeated, and can defeat others
      Given Guard has 9 damage
      And Sentry has 8 damage
      And Ann activates
      When Ann attacks Guard
      And Ann rolls blue 2d 3a, green 1s 1a
      And Guard rolls black 1 block
      And Ann spends a surge for Blast 2
      Then Guard is defeated
      And Sentry is defeated

    @ia.attack.blast
    Scenario: It carries no condition
      Given Ann activates
      When Ann attacks Guard
      And Ann rolls blue 1d 1s 3a, green 1d 1s 1a
      And Guard rolls black 1 block
      And Ann spends 2 surges for Blast 2, Stun
      Then Guard is Stunned
      And Sentry has 2 damage
      But Sentry is not Stunned

  Rule: The target must suffer damage

    Scenario: Not when every point is blocked
      Given Ann activates
      When Ann attacks Guard
      And Ann rolls blue 2d 3a, green 1s 1a
      And Guard rolls black 2 block
      And Ann spends a surge for Blast 2
      Then that is legal
      And Sentry has 0 damage

    Scenario: Nor when the attack falls short
      Given Guard is at F4
      And Sentry is at F3
      And Ann is at A4
      And Ann activates
      When Ann attacks Guard
      And Ann rolls blue 2d 3a, green 1s 1a
      And Guard rolls black 1 block
      And Ann spends a surge for Blast 2
      Then Sentry has 0 damage
