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

  Rule: As a Status Phase starts, each captive next to a hero may move up to 3 spaces
    It need not end beside the hero. Spaces are counted, not movement points, so other figures do not slow it.

    Background:
      Given the set-up "etiquette"
      And round 3
      And status phase
      And the position is:
        | figure    | is at _ |
        | captive 1 | H9      |
        | Fenn      | I9      |
        | Diala     | F2      |
        | Gaarkhan  | G2      |
        | Gideon    | G3      |

    @ia.etiquette.captive-move
    Scenario Outline: Three spaces and no more
      When captive 1 moves to <space>
      Then that is <verdict>

      Examples:
        | space | verdict                                 |
        | G10   | legal                                   |
        | E9    | legal                                   |
        | D9    | illegal under ia.etiquette.captive-move |

    @ia.etiquette.captive-move
    Scenario: Through a line of guards
      Given Royal Guard 1 is at G9
      And Royal Guard 2 is at G10
      When captive 1 moves to E9
      Then that is legal

    @ia.etiquette.captive-move
    Scenario: A wounded hero can lead it
      Given Fenn is wounded
      When captive 1 moves to E9
      Then that is legal

    @ia.etiquette.captive-move
    Scenario: One hero can lead both
      Given captive 2 is at J9
      When captive 2 moves to G10
      And captive 1 moves to E9
      Then that is legal

    @ia.etiquette.captive-move
    Scenario: With no hero beside it, it stays
      Given Fenn is at J9
      When captive 1 moves to G9
      Then that is illegal under ia.etiquette.captive-move

    @ia.etiquette.captive-move
    Scenario: It moves once, even if it ends beside another hero
      Given Diala is at D9
      And captive 1 moves to E9
      When captive 1 moves to D10
      Then that is illegal under ia.etiquette.captive-move

    @ia.etiquette.captive-move
    Scenario: It moves before the Empire deploys
      Given Empire deploys Probe Droid at F7
      When captive 1 moves to G9
      Then that is illegal under ia.etiquette.captive-move

    @ia.move.path
    Scenario: A closed door stops it
      When captive 1 moves to G11
      Then that is illegal under ia.move.path because of ia.etiquette.captive-move

    @ia.etiquette.captive-move
    Scenario: The Empire's threat and deployment follow the move
      When captive 1 moves to E9
      And Empire deploys Probe Droid at F7
      Then that is legal
      And threat is 0

    @ia.etiquette.captive-move
    Scenario: An ally cannot lead it
      Given figure: Medic = plain, Rebel
      And allies: Medic
      And Medic is at G9
      And Fenn is at K9
      When captive 1 moves to F9
      Then that is illegal under ia.etiquette.captive-move

    Scenario: It need not move
      When round 4
      Then that is legal
      And captive 1 is at H9

  Rule: Once in each activation, a hero may suffer 1 strain to push an adjacent captive up to 2 spaces
    The push is not an action.

    Background:
      Given the set-up "prison"
      And captive 1 is at H9
      And Fenn is at I9

    @ia.etiquette.captive-push
    Scenario: It costs a strain and no action
      Given Fenn activates
      When Fenn pushes captive 1 to F9
      Then that is legal
      And captive 1 is at F9
      And Fenn has 1 strain
      And Fenn has 2 actions left

    @ia.etiquette.captive-push
    Scenario: It may go in any direction, even past the hero, and in the middle of a move
      Given Fenn is at K9
      And Fenn activates
      When Fenn moves to I9
      And Fenn pushes captive 1 to J9 via I9
      And Fenn moves to G9
      Then that is legal
      And Fenn has 1 action left

    @ia.etiquette.captive-move
    Scenario: In the Activation Phase a captive moves only by being pushed
      Given Fenn activates
      When captive 1 moves to G9
      Then that is illegal under ia.etiquette.captive-move

    @ia.etiquette.captive-push
    Scenario: Three spaces is too far
      Given Fenn activates
      When Fenn pushes captive 1 to E9
      Then that is illegal under ia.etiquette.captive-push

    @ia.etiquette.captive-push
    Scenario: The hero must be adjacent
      Given Fenn is at J9
      And Fenn activates
      When Fenn pushes captive 1 to G9
      Then that is illegal under ia.etiquette.captive-push

    @ia.etiquette.captive-push
    Scenario: Not twice, even with the other captive
      Given captive 2 is at J9
      And Fenn activates
      And Fenn pushes captive 1 to F9
      When Fenn pushes captive 2 to H9
      Then that is illegal under ia.etiquette.captive-push

    @ia.etiquette.captive-push
    Scenario: The next hero may push it on
      Given Diala is at F10
      And Fenn activates
      And Fenn pushes captive 1 to F9
      And Imperial Officer 1 activates
      And Diala activates
      When Diala pushes captive 1 to D9
      Then that is legal

    @ia.etiquette.captive-push
    Scenario: A wounded or Stunned hero can push
      Given Fenn is wounded
      And Fenn is Stunned
      And Fenn activates
      When Fenn pushes captive 1 to F9
      Then that is legal

    @ia.hero.endurance
    Scenario Outline: The hero must have room for the strain
      Given Fenn has <strain> strain
      And Fenn activates
      When Fenn pushes captive 1 to F9
      Then that is <verdict>

      Examples:
        | strain | verdict                         |
        | 3      | legal                           |
        | 4      | illegal under ia.hero.endurance |

    Scenario: Only in the hero's own activation
      Given Diala activates
      When Fenn pushes captive 1 to F9
      Then that is illegal under ia.activation.own

    @ia.etiquette.captive-push
    Scenario: Only a hero may push
      Given Imperial Officer 1 is at G9
      And it is the Empire's turn
      And Imperial Officer 1 activates
      When Imperial Officer 1 pushes captive 1 to F9
      Then that is illegal under ia.etiquette.captive-push

    @ia.etiquette.captive-push
    Scenario: And only a captive may be pushed
      Given Imperial Officer 1 is at J9
      And Fenn activates
      When Fenn pushes Imperial Officer 1 to K9
      Then that is illegal under ia.etiquette.captive-push

    @ia.move.stop
    Scenario: It cannot be left on another figure
      Given Diala is at F9
      And Fenn activates
      When Fenn pushes captive 1 to F9
      Then that is illegal under ia.move.stop

  Rule: A captive that enters the entrance is claimed
    Being pushed counts as entering. We read the trigger as the entering itself, so a figure standing on the entrance
    does not prevent it; the option "captive claim = on stopping" demands a free space.

    Background:
      Given the set-up "prison"
      And captive 1 is at C4
      And Fenn is at D4

    @ia.etiquette.captive-claim
    Scenario: Pushed onto the entrance
      Given Fenn activates
      When Fenn pushes captive 1 to A3
      Then captive 1 is claimed
      And nobody has won

    Scenario: Next to the entrance is not enough
      Given Fenn activates
      When Fenn pushes captive 1 to B3
      Then captive 1 is not claimed

    @ia.etiquette.captive-claim
    Scenario: A guard on the entrance does not stop the claim
      Given Royal Guard 1 is at A3
      And Fenn activates
      When Fenn pushes captive 1 to A3
      Then that is legal
      And captive 1 is claimed

    @ia.move.stop
    Scenario: Unless the captive has to stop there
      Given option: captive claim = on stopping
      And Royal Guard 1 is at A3
      And Fenn activates
      When Fenn pushes captive 1 to A3
      Then that is illegal under ia.move.stop

    @ia.etiquette.captive-claim
    Scenario: On that reading a free entrance still claims it
      Given option: captive claim = on stopping
      And Fenn activates
      When Fenn pushes captive 1 to A3
      Then captive 1 is claimed

    @ia.figure.in-play
    Scenario: A claimed captive is out of the Empire's reach
      Given Imperial Officer 2 is at A5
      And Fenn activates
      And Fenn pushes captive 1 to A3
      And Imperial Officer 2 activates
      When Imperial Officer 2 attacks captive 1
      Then that is illegal under ia.figure.in-play
