Feature: Defeated, wounded and withdrawn
  As much damage as it has Health defeats a figure. A hero is wounded the first time, and withdraws the second.
  Every attack in these scenarios deals 3 damage.

  Rule: As much damage as it has Health defeats a figure

    Background:
      Given the set-up "training ground"
      And heroes: Ann
      And initial groups: Guard
      And Ann is at B2
      And Guard is at B4

    Scenario Outline: A Guard has Health 10
      Given Guard has <before> damage
      And Ann activates
      When Ann attacks Guard
      And Ann rolls blue 2d 3a, green 2d 2a
      And Guard rolls black 1 block
      Then Guard is <state>

      Examples: One short
        | before | state        |
        | 6      | not defeated |

      @ia.damage.defeat
      Examples: Enough, or more
        | before | state    |
        | 7      | defeated |
        | 9      | defeated |

    @ia.damage.defeat
    Scenario: It leaves its space free
      Given Guard has 7 damage
      And Ann activates
      And Ann attacks Guard
      And Ann rolls blue 2d 3a, green 2d 2a
      And Guard rolls black 1 block
      When Ann moves to B4
      Then that is legal

    @ia.figure.in-play
    Scenario: And cannot be attacked again
      Given Guard has 7 damage
      And Ann activates
      And Ann attacks Guard
      And Ann rolls blue 2d 3a, green 2d 2a
      And Guard rolls black 1 block
      When Ann attacks Guard
      Then that is illegal under ia.figure.in-play

    @ia.figure.in-play
    Scenario: A figure defeated in its own activation loses the rest of it
      Given Guard has 9 damage
      And Guard is Bleeding
      And it is the Empire's turn
      And Guard activates
      And Guard attacks Ann
      And Guard rolls blue 2d 3a, green 2d 2a
      And Ann rolls black 1 block
      When Guard moves to B6
      Then that is illegal under ia.figure.in-play

  Rule: A hero's first defeat wounds him, and his second makes him withdraw
    A wounded hero stays on the map, discards all his damage and turns his sheet over. Fenn has Health 12, and being
    wounded takes his Endurance and his Speed from 4 to 3.

    Background:
      Given the set-up "training ground"
      And heroes: Fenn Signis, Bo, Cy, Dee
      And initial groups: Guard
      And the position:
        | figure | is at _ |
        | Fenn   | B2      |
        | Guard  | B4      |
        | Bo     | J12     |
        | Cy     | K12     |
        | Dee    | L12     |

    @ia.hero.wounded
    Scenario: Surplus damage is lost, and so is strain above the new Endurance
      Given Fenn has 11 damage
      And Fenn has 4 strain
      And it is the Empire's turn
      And Guard activates
      When Guard attacks Fenn
      And Guard rolls blue 2d 3a, green 2d 2a
      And Fenn rolls black 1 block
      Then Fenn is wounded
      And Fenn is at B2
      And Fenn has 0 damage
      And Fenn has 3 strain

    @ia.hero.wounded
    Scenario: His conditions stay
      Given Fenn has 9 damage
      And Fenn is Stunned
      And it is the Empire's turn
      And Guard activates
      When Guard attacks Fenn
      And Guard rolls blue 2d 3a, green 2d 2a
      And Fenn rolls black 1 block
      Then Fenn is wounded
      And Fenn is Stunned

    Scenario: He moves at his wounded Speed
      Given Fenn is wounded
      And Fenn activates
      When Fenn moves to F2
      Then Fenn has 0 actions left
      And Fenn has 2 movement points

    @ia.hero.rest
    Scenario: He rests at his wounded Endurance, and no rest makes him healthy
      Given Fenn is wounded
      And Fenn has 4 damage
      And Fenn activates
      When Fenn rests
      Then Fenn has 1 damage
      When Fenn rests
      Then Fenn is wounded

    @ia.hero.withdrawn
    Scenario: The second defeat
      Given Fenn is wounded
      And Fenn has 9 damage
      And it is the Empire's turn
      And Guard activates
      When Guard attacks Fenn
      And Guard rolls blue 2d 3a, green 2d 2a
      And Fenn rolls black 1 block
      Then Fenn is withdrawn
      And Fenn is wounded
      And it is false that Fenn is in play

    @ia.figure.in-play
    Scenario: A withdrawn hero never activates
      Given Fenn is withdrawn
      When Fenn activates
      Then that is illegal under ia.figure.in-play

    Scenario: And the round does not wait for him
      Given Fenn is withdrawn
      When Bo activates
      And Guard activates
      And Cy activates
      And Dee activates
      And status phase
      Then that is legal
