Feature: Cornered: the refugees
  The four mission tokens are refugees, whom the Empire is out to defeat. Most of these scenarios are in the north
  room, where R is the refugee at L1 and S a Stormtrooper two spaces from it:

           J   K   L   M   N   O
         +---+---+---+---+---+---+
       1 | S   .   R   .   X   . |
         +                       +
       2 | .   .   .   X   .   . |
         +                       +
       3 a .   .   .   .   .   . |

  Background:
    Given the set-up "safe house"
    And Stormtrooper 1 is at J1

  Rule: Imperial figures may attack a refugee, who has Health 5 and always 1 block

    Background:
      Given the refugee at L1 is red

    @ia.cornered.refugee
    Scenario: The block stops 1 damage
      Given Stormtrooper 1 activates
      When Stormtrooper 1 attacks the refugee at L1
      And Stormtrooper 1 rolls blue 2d 3a, green 2d 2a
      Then that is legal
      And the refugee at L1 has 3 damage

    @ia.cornered.refugee
    Scenario Outline: A refugee survives 4 damage and is defeated by 5
      Given the refugee at L1 has <before> damage
      And Stormtrooper 1 activates
      When Stormtrooper 1 attacks the refugee at L1
      And Stormtrooper 1 rolls blue 2d 3a, green 2d 2a
      Then the refugee at L1 is <state>
      And nobody has won

      Examples:
        | before | state        |
        | 1      | not defeated |
        | 2      | defeated     |

    @ia.attack.defense-dice
    Scenario: A red refugee rolls no die
      Given Stormtrooper 1 activates
      And Stormtrooper 1 attacks the refugee at L1
      And Stormtrooper 1 rolls blue 2d 3a, green 2d 2a
      When the refugee at L1 rolls white dodge
      Then that is illegal under ia.attack.defense-dice because of ia.cornered.force-sensitive-defense

    @ia.cornered.refugee
    Scenario: Heroes may not attack a refugee
      Given Fenn is at L3
      And it is the Rebels' turn
      And Fenn activates
      When Fenn attacks the refugee at L1
      Then that is illegal under ia.cornered.refugee

    @ia.figure.in-play
    Scenario: A defeated refugee is gone
      Given the refugee at L1 is defeated
      And Stormtrooper 1 activates
      When Stormtrooper 1 attacks refugee 1
      Then that is illegal under ia.figure.in-play

  Rule: A refugee is turned over the first time it is targeted or damaged
    A target is revealed as the attack is declared, before any dice are rolled.

    @ia.cornered.refugee-reveal
    Scenario: Revealed on being targeted, though the attack does nothing
      Given Stormtrooper 1 activates
      And Stormtrooper 1 attacks the refugee at L1
      When the refugee at L1 is revealed as red
      Then that is legal
      When Stormtrooper 1 rolls blue 1s 2a, green 1s 1a
      Then the refugee at L1 has 0 damage
      And the refugee at L1 is red

    @ia.cornered.refugee-reveal
    Scenario: Forgetting to turn it over
      Given Stormtrooper 1 activates
      And Stormtrooper 1 attacks the refugee at L1
      When Stormtrooper 1 rolls blue 2d 3a, green 2d 2a
      Then a step is missed under ia.cornered.refugee-reveal

    @ia.cornered.refugee-reveal
    Scenario: Standing beside a refugee earns no look at it
      Given Stormtrooper 1 activates
      And Stormtrooper 1 moves to K1
      When the refugee at L1 is revealed as red
      Then that is illegal under ia.cornered.refugee-reveal

    Scenario: It is turned over only once
      Given Stormtrooper 2 is at L3
      And Stormtrooper 1 activates
      And Stormtrooper 1 attacks the refugee at L1
      And the refugee at L1 is revealed as red
      And Stormtrooper 1 rolls blue 1d 2a, green 2d 2a
      And Stormtrooper 2 activates
      And Stormtrooper 2 attacks the refugee at L1
      When Stormtrooper 2 rolls blue 1d 2a, green 2d 2a
      Then that is legal
      And the refugee at L1 has 4 damage

  Rule: Refugees are objects
    The mission never calls them figures, so they block nothing and can be stood on. The option "refugees = figures"
    makes them neutral figures.

    Background:
      Given the refugee at L1 is red

    Scenario Outline: Stopping on a refugee
      Given option: refugees = <reading>
      And Stormtrooper 1 activates
      When Stormtrooper 1 moves to L1
      Then that is <verdict>

      Examples:
        | reading | verdict                    |
        | objects | legal                      |
        | figures | illegal under ia.move.stop |

    Scenario: A figure may attack the refugee that it stands on
      Given Stormtrooper 1 is at L1
      And Stormtrooper 1 activates
      When Stormtrooper 1 attacks the refugee at L1
      And Stormtrooper 1 rolls blue 1d 2a, green 2d 1a
      Then the refugee at L1 has 2 damage

    Scenario Outline: Seeing past a refugee
      Given option: refugees = <reading>
      And the refugee at Q4 is at K3
      Then J3 has <sight> to L3

      Examples:
        | reading | sight            |
        | objects | line of sight    |
        | figures | no line of sight |

    Scenario: Stun does nothing to a refugee
      Given Royal Guard 1 is at K1
      And Royal Guard 1 activates
      When Royal Guard 1 attacks the refugee at L1
      And Royal Guard 1 rolls red 3d, yellow 1s
      And Royal Guard 1 spends a surge for Stun
      Then the refugee at L1 has 2 damage
      And the refugee at L1 is not Stunned
