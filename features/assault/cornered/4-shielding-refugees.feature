Feature: Cornered: shielding the refugees
  The heroes keep a refugee alive by standing beside it. Here a Stormtrooper (S) shoots at the refugee (R) at L1, for 3
  damage after its block unless the scenario says otherwise.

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
