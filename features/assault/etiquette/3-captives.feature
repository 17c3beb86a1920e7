Feature: Etiquette and Torture: the captives
  The two captives are neutral figures with Health 5. They never activate: the heroes must lead or push them to the
  entrance, and shield them on the way. Most of these scenarios are in the long hall, with a captive (C) at H9:

           D   E   F   G   H   I   J   K
         +---+---+---+---+---+---+       +
       9 d .   .   .   .   C   .   .   . b
         +                               +
      10 d .   .   .   .   .   .   .   . b
         +---+---+ccc+ccc+---+---+---+---+

  Rule: A captive is a neutral figure
    It blocks line of sight. Anyone may pass through its space at no extra cost, but nobody may stop there.

    Background:
      Given the set-up "prison"
      And captive 1 is at H9
      And Fenn is at G9

    Scenario: It blocks sight
      Given Imperial Officer 1 is at I9
      And Fenn activates
      When Fenn attacks Imperial Officer 1
      Then that is illegal under ia.sight.line because of ia.etiquette.captive

    Scenario: Passing through costs nothing extra
      Given Fenn activates
      When Fenn moves to K9 via H9, I9, J9
      Then Fenn has 0 movement points
      And Fenn has 1 action left

    @ia.move.stop
    Scenario: Nobody stops on it
      Given Fenn activates
      When Fenn moves to H9
      Then that is illegal under ia.move.stop because of ia.etiquette.captive

    @ia.activation.ready
    Scenario: It never activates
      When captive 1 activates
      Then that is illegal under ia.etiquette.captive

    @ia.etiquette.captive
    Scenario: Heroes may not attack it
      Given Fenn activates
      When Fenn attacks captive 1
      Then that is illegal under ia.etiquette.captive

  Rule: The Empire may attack a captive, who has Health 5 and always 1 evade
    The mission does not say outright that captives can be attacked, but it gives them Health and ends if one falls. The
    option "captive attacks = forbidden" takes the strict reading. The defense icon is known from one fan source only,
    and "captive defense = 1 block" takes the other candidate.

    Background:
      Given the set-up "prison"
      And captive 1 is at H9
      And Imperial Officer 1 is at J9
      And it is the Empire's turn
      And Imperial Officer 1 activates

    @ia.etiquette.captive
    Scenario: An evade stops no damage
      When Imperial Officer 1 attacks captive 1
      And Imperial Officer 1 rolls blue 2d 3a, yellow 2d 1a
      Then that is legal
      And captive 1 has 4 damage
      And nobody has won

    @ia.etiquette.captive @ia.attack.evade
    Scenario: It cancels a surge
      Given Imperial Officer 1 attacks captive 1
      And Imperial Officer 1 rolls blue 2d 3a, yellow 1s
      When Imperial Officer 1 spends a surge for +1 damage
      Then that is illegal under ia.attack.surges

    @ia.etiquette.captive
    Scenario: Read as a block, it stops 1 damage and no surge
      Given option: captive defense = 1 block
      And Imperial Officer 1 attacks captive 1
      And Imperial Officer 1 rolls blue 2d 3a, yellow 1s
      When Imperial Officer 1 spends a surge for +1 damage
      Then that is legal
      And captive 1 has 2 damage

    @ia.etiquette.captive
    Scenario: The default readings may be named
      Given option: captive attacks = allowed
      And option: captive defense = 1 evade
      When Imperial Officer 1 attacks captive 1
      And Imperial Officer 1 rolls blue 2d 3a, yellow 1d 2a
      Then captive 1 has 3 damage

    @ia.etiquette.captive
    Scenario: On the strict reading it cannot be attacked
      Given option: captive attacks = forbidden
      When Imperial Officer 1 attacks captive 1
      Then that is illegal under ia.etiquette.captive

  Rule: A captive next to a healthy hero cannot suffer damage
    It can still be targeted. With no damage dealt, no Blast, Cleave or condition follows.

    Background:
      Given the set-up "prison"
      And captive 1 is at H9
      And it is the Empire's turn

    Scenario Outline: Who shields it
      Given Imperial Officer 1 is at J9
      And Fenn is at <space>
      And Fenn is <state>
      And Imperial Officer 1 activates
      When Imperial Officer 1 attacks captive 1
      And Imperial Officer 1 rolls blue 2d 3a, yellow 2d 1a
      Then that is legal
      And captive 1 has <damage> damage

      @ia.etiquette.captive-protection
      Examples: A healthy hero, beside it or diagonally
        | space | state       | damage |
        | G9    | not wounded | 0      |
        | G10   | not wounded | 0      |

      Examples: Not a hero who is wounded, or two spaces away
        | space | state       | damage |
        | G9    | wounded     | 4      |
        | F9    | not wounded | 4      |

    @ia.etiquette.captive-protection
    Scenario: Being shielded heals nothing
      Given captive 1 has 4 damage
      And Fenn is at G9
      And Imperial Officer 1 is at J9
      And Imperial Officer 1 activates
      When Imperial Officer 1 attacks captive 1
      And Imperial Officer 1 rolls blue 2d 3a, yellow 2d 1a
      Then captive 1 has 4 damage
      And nobody has won

    @ia.etiquette.captive-protection
    Scenario: An Officer earns no Focus from it
      Given Fenn is at G9
      And Imperial Officer 1 is at J9
      And Imperial Officer 1 activates
      When Imperial Officer 1 attacks captive 1
      And Imperial Officer 1 rolls blue 2d 3a, yellow 1d 2s
      And Imperial Officer 1 spends a surge for Focus
      Then Imperial Officer 1 is not Focused

    Scenario: An ally does not shield it
      Given figure: Medic = plain, Rebel
      And allies: Medic
      And Medic is at G9
      And Imperial Officer 1 is at J9
      And Imperial Officer 1 activates
      When Imperial Officer 1 attacks captive 1
      And Imperial Officer 1 rolls blue 2d 3a, yellow 2d 1a
      Then captive 1 has 4 damage

    Scenario: Nor does a hero behind a closed door
      Given captive 1 is at K9
      And Fenn is at L9
      And Imperial Officer 1 is at I9
      And Imperial Officer 1 activates
      When Imperial Officer 1 attacks captive 1
      And Imperial Officer 1 rolls blue 2d 3a, yellow 2d 1a
      Then captive 1 has 4 damage

    @ia.etiquette.captive-protection
    Scenario: An attack on a shielded captive has no Blast
      Given Fenn is at G9
      And BT-1 is at K9
      And BT-1 activates
      When BT-1 attacks captive 1
      And BT-1 rolls blue 2d 3a, red 2d, yellow 1d 2s, green 2d 1a
      And BT-1 spends a surge for Blast 1
      Then captive 1 has 0 damage
      And Fenn has 0 damage

    @ia.etiquette.captive-protection @ia.attack.blast
    Scenario: Blast from an attack on its escort does not hurt it
      Given Fenn is at I9
      And BT-1 is at K9
      And BT-1 activates
      When BT-1 attacks Fenn
      And BT-1 rolls blue 2d 3a, red 2d, yellow 1s, green 2d 1a
      And Fenn rolls black 1 block
      And BT-1 spends a surge for Blast 1
      Then Fenn has 5 damage
      And captive 1 has 0 damage

    @ia.attack.blast
    Scenario: Unless that attack wounds the escort first
      Given Fenn is at I9
      And Fenn has 7 damage
      And BT-1 is at K9
      And BT-1 activates
      When BT-1 attacks Fenn
      And BT-1 rolls blue 2d 3a, red 2d, yellow 1s, green 2d 1a
      And Fenn rolls black 1 block
      And BT-1 spends a surge for Blast 1
      Then Fenn is wounded
      And captive 1 has 1 damage

    @ia.attack.blast
    Scenario: A hero's own Blast hurts an unshielded captive
      Given Fenn is at K9
      And Royal Guard 1 is at I9
      And it is the Rebels' turn
      And Fenn activates
      When Fenn attacks Royal Guard 1
      And Fenn uses Havoc Shot
      And Fenn rolls blue 2d 3a, green 2d 2a
      And Royal Guard 1 rolls black 1 block
      Then captive 1 has 1 damage

    Scenario Outline: Cleave may choose a captive, but hurts only one that is not shielded
      Given the game:
        """
        game: Imperial Assault
        mission: Etiquette and Torture
        threat level: 3
        heroes: Fenn Signis, Gaarkhan
        open groups: Probe Droid, Elite Stormtrooper, The Grand Inquisitor
        villains: The Grand Inquisitor
        round 3
        activation phase
        given captive 1 is at H9
        given The Grand Inquisitor is at I9
        given Fenn is at <space>
        given Gaarkhan is at F2
        given it is the Empire's turn
        """
      And Inquisitor activates
      And Inquisitor attacks Fenn
      And Inquisitor rolls red 2d, green 2d 1a, yellow 1s
      And Fenn rolls black 1 block
      And Inquisitor spends a surge for Cleave 3
      When Inquisitor cleaves captive 1
      Then that is legal
      And captive 1 has <damage> damage

      Examples:
        | space | damage |
        | I10   | 0      |
        | J9    | 3      |

    Scenario Outline: Invasive Procedure: its damage and its strain are both stopped
      Given Fenn is at <space>
      And 0-0-0 is at I9
      And 0-0-0 activates
      When 0-0-0 uses Invasive Procedure on captive 1
      Then captive 1 has <damage> damage

      Examples:
        | space | damage |
        | G9    | 0      |
        | F9    | 2      |
