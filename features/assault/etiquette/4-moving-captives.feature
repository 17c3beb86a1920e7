Feature: Etiquette and Torture: bringing the captives out
  A captive is led at the start of a Status Phase, or pushed in a hero's activation, until it reaches the entrance at A3.
  Most of these scenarios are in the long hall, with a captive (C) at H9:

           D   E   F   G   H   I   J   K
         +---+---+---+---+---+---+       +
       9 d .   .   .   .   C   .   .   . b
         +                               +
      10 d .   .   .   .   .   .   .   . b
         +---+---+ccc+ccc+---+---+---+---+

  Rule: As a Status Phase starts, a hero's company lets a captive move 3 spaces at most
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

  Rule: For 1 strain, once an activation, a hero pushes a captive beside him 2 spaces at most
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
