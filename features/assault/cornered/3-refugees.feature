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

  Rule: Healthy heroes beside a refugee test Insight to shield it
    Each time a refugee would suffer damage, after blocks, every adjacent healthy hero must test. Each who passes takes
    off 1 damage for each activation token that hero holds. More surges on one test add nothing.

    Background:
      Given the refugee at L1 is red
      And Diala is at L2

    Scenario Outline: One hero
      Given Stormtrooper 1 activates
      And Stormtrooper 1 attacks the refugee at L1
      And Stormtrooper 1 rolls blue 2d 3a, green 2d 2a
      When Diala tests Insight: <roll>
      Then that is legal
      And the refugee at L1 has <damage> damage

      @ia.cornered.refugee-protection
      Examples:
        | roll                                  | damage |
        | blue 1d 2a, green 2d 1a, yellow 2d 1a | 3      |
        | blue 1s 2a, green 2d 1a, yellow 2d 1a | 2      |
        | blue 1s 2a, green 1s 1a, yellow 1d 2s | 2      |

    @ia.cornered.refugee-protection
    Scenario: Two heroes both pass, in either order
      Given Fenn is at M1
      And Stormtrooper 1 activates
      And Stormtrooper 1 attacks the refugee at L1
      And Stormtrooper 1 rolls blue 2d 3a, green 2d 2a
      When Fenn tests Insight: blue 1s 2a, green 2d 2a
      And Diala tests Insight: blue 1s 2a, green 2d 1a, yellow 2d 1a
      Then the refugee at L1 has 1 damage

    @ia.cornered.refugee-protection
    Scenario: The damage stops at 0, and nothing is healed
      Given Fenn is at M1
      And the refugee at L1 has 2 damage
      And Stormtrooper 1 activates
      And Stormtrooper 1 attacks the refugee at L1
      And Stormtrooper 1 rolls blue 1s 2a, green 2d 2a
      When Diala tests Insight: blue 1s 2a, green 2d 1a, yellow 2d 1a
      And Fenn tests Insight: blue 1s 2a, green 2d 2a
      Then the refugee at L1 has 2 damage

    @ia.cornered.refugee-protection
    Scenario: A pass turns aside the blow that would have defeated it
      Given the refugee at L1 has 2 damage
      And Stormtrooper 1 activates
      And Stormtrooper 1 attacks the refugee at L1
      And Stormtrooper 1 rolls blue 2d 3a, green 2d 2a
      When Diala tests Insight: blue 1s 2a, green 2d 1a, yellow 2d 1a
      Then the refugee at L1 has 4 damage
      And the refugee at L1 is not defeated

    @ia.cornered.refugee-protection
    Scenario: A token counts even when it is exhausted
      Given Diala has activated
      And Stormtrooper 1 activates
      And Stormtrooper 1 attacks the refugee at L1
      And Stormtrooper 1 rolls blue 2d 3a, green 2d 2a
      When Diala tests Insight: blue 1s 2a, green 2d 1a, yellow 2d 1a
      Then the refugee at L1 has 2 damage

    @ia.cornered.refugee-protection
    Scenario: The test is not optional
      Given Stormtrooper 1 activates
      And Stormtrooper 1 attacks the refugee at L1
      And Stormtrooper 1 rolls blue 2d 3a, green 2d 2a
      When Stormtrooper 2 activates
      Then a step is missed under ia.cornered.refugee-protection
      And the fault is the Rebels'
      And the refugee at L1 has 3 damage

    @ia.cornered.refugee-protection @ia.condition.focused
    Scenario: So it uses up Focused
      Given Diala is Focused
      And Stormtrooper 1 activates
      And Stormtrooper 1 attacks the refugee at L1
      And Stormtrooper 1 rolls blue 2d 3a, green 2d 2a
      When Diala tests Insight: blue 1d 2a, green 2d 1a, yellow 2d 1a, green 1s 1a
      Then the refugee at L1 has 2 damage
      And Diala is not Focused

    Scenario: No test is due when the block stops everything
      Given Stormtrooper 1 activates
      And Stormtrooper 1 attacks the refugee at L1
      And Stormtrooper 1 rolls blue 1d 2a, green 1s 1a
      When Stormtrooper 2 activates
      Then that is legal

    @ia.cornered.refugee-protection
    Scenario: A wounded hero cannot test
      Given Diala is wounded
      And Stormtrooper 1 activates
      And Stormtrooper 1 attacks the refugee at L1
      And Stormtrooper 1 rolls blue 2d 3a, green 2d 2a
      When Diala tests Insight: blue 1s 2a, red 2d, green 2d 1a
      Then that is illegal under ia.cornered.refugee-protection

    @ia.cornered.refugee-protection
    Scenario: Nor can a hero two spaces away
      Given Diala is at L3
      And Stormtrooper 1 activates
      And Stormtrooper 1 attacks the refugee at L1
      And Stormtrooper 1 rolls blue 2d 3a, green 2d 2a
      When Diala tests Insight: blue 1s 2a, green 2d 1a, yellow 2d 1a
      Then that is illegal under ia.cornered.refugee-protection

    @ia.cornered.refugee-protection
    Scenario: A hero tests once for each blow
      Given Stormtrooper 1 activates
      And Stormtrooper 1 attacks the refugee at L1
      And Stormtrooper 1 rolls blue 2d 3a, green 2d 2a
      And Diala tests Insight: blue 1d 2a, green 2d 1a, yellow 2d 1a
      When Diala tests Insight: blue 1s 2a, green 2d 1a, yellow 2d 1a
      Then that is illegal under ia.cornered.refugee-protection

    @ia.cornered.refugee-protection
    Scenario: The attribute is Insight, and no other
      Given Stormtrooper 1 activates
      And Stormtrooper 1 attacks the refugee at L1
      And Stormtrooper 1 rolls blue 2d 3a, green 2d 2a
      When Diala tests Strength: blue 1s 2a, green 2d 1a
      Then that is illegal under ia.cornered.refugee-protection

    Scenario: Nor does a hero with a blocking edge between them
      Given Diala is at I6
      And the refugee at H6 is red
      And Stormtrooper 1 is at G6
      And Stormtrooper 1 activates
      When Stormtrooper 1 attacks the refugee at H6
      And Stormtrooper 1 rolls blue 2d 3a, green 2d 2a
      And Stormtrooper 2 activates
      Then the refugee at H6 has 3 damage

    Scenario: An ally is no hero, and does not test
      Given figure: Medic = plain, Rebel, elite
      And allies: Medic
      And Medic is at M1
      And Diala is at N3
      And Stormtrooper 1 activates
      When Stormtrooper 1 attacks the refugee at L1
      And Stormtrooper 1 rolls blue 2d 3a, green 2d 2a
      And Stormtrooper 2 activates
      Then the refugee at L1 has 3 damage

    @ia.cornered.refugee-protection
    Scenario Outline: A hero with two activation tokens takes off 2
      Given the game:
        """
        game: Imperial Assault
        mission: Cornered
        threat level: 3
        heroes: <heroes>
        open groups: Royal Guard, Elite Stormtrooper, Elite Imperial Officer
        round 2
        activation phase
        given Diala is at L2
        given Fenn is at O3
        given <also>
        given Stormtrooper 1 is at J1
        given the refugee at L1 is red
        given it is the Empire's turn
        """
      And Stormtrooper 1 activates
      And Stormtrooper 1 attacks the refugee at L1
      And Stormtrooper 1 rolls blue 2d 3a, green 2d 2a
      When Diala tests Insight: blue 1s 2a, green 2d 1a, yellow 2d 1a
      Then the refugee at L1 has <damage> damage

      Examples:
        | heroes                | also                          | damage |
        | Diala, Fenn           | Fenn has 0 damage             | 1      |
        | Diala, Fenn, Gaarkhan | Diala has 2 activation tokens | 1      |
        | Diala, Fenn, Gaarkhan | Fenn has 2 activation tokens  | 2      |

  Rule: A hero on the refugee's own space counts as adjacent
    Strictly, a space is not adjacent to itself, but then standing closest would shield nobody. The option "hero on
    refugee = not adjacent" gives the strict reading.

    Background:
      Given the refugee at L1 is red
      And Diala is at L1

    @ia.cornered.refugee-protection
    Scenario: By default the hero tests
      Given Stormtrooper 1 activates
      And Stormtrooper 1 attacks the refugee at L1
      And Stormtrooper 1 rolls blue 2d 3a, green 2d 2a
      When Diala tests Insight: blue 1s 2a, green 2d 1a, yellow 2d 1a
      Then that is legal
      And the refugee at L1 has 2 damage

    @ia.cornered.refugee-protection
    Scenario: On the strict reading the hero may not
      Given option: hero on refugee = not adjacent
      And Stormtrooper 1 activates
      And Stormtrooper 1 attacks the refugee at L1
      And Stormtrooper 1 rolls blue 2d 3a, green 2d 2a
      When Diala tests Insight: blue 1s 2a, green 2d 1a, yellow 2d 1a
      Then that is illegal under ia.cornered.refugee-protection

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
