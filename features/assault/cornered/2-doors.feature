Feature: Cornered: the doors
  All four doors are locked. The Empire has to break them down, while the Rebels slip through them at will. Most of
  these scenarios are at the north-west door, a:

           G   H   I   J   K   L
                     +
       2             | .   .   .
         +---+---+---+
       3   .   .   . a .   .   .
                     +
       4   .   .   . a .   .   .
         +---+---+---+---+---+

  Background:
    Given the set-up "safe house"

  Rule: Nobody can open a door by interacting with it

    @ia.cornered.doors
    Scenario: Not an Imperial figure
      Given Stormtrooper 1 is at I3
      And Stormtrooper 1 activates
      When Stormtrooper 1 opens the north-west door
      Then that is illegal under ia.cornered.doors

    @ia.cornered.doors
    Scenario: Nor a hero
      Given Diala is at J3
      And it is the Rebels' turn
      And Diala activates
      When Diala opens the north-west door
      Then that is illegal under ia.cornered.doors

  Rule: Imperial figures may attack a door, which has Health 5 and always 1 block
    The door rolls no dice. Its damage stays on it, and at 5 it opens.

    @ia.cornered.doors
    Scenario Outline: Each door takes the damage rolled, less 1
      Given Stormtrooper 1 is at <space>
      And Stormtrooper 1 activates
      When Stormtrooper 1 attacks the <door> door
      And Stormtrooper 1 rolls blue 2d 3a, green 2d 2a
      Then the <door> door has 3 damage
      And the <door> door is closed

      Examples:
        | door       | space |
        | north-west | I3    |
        | south-west | F6    |
        | middle     | L5    |
        | east       | N7    |

    @ia.cornered.doors
    Scenario Outline: It holds at 4 damage and opens at 5
      Given Stormtrooper 1 is at I3
      And the north-west door has <before> damage
      And Stormtrooper 1 activates
      When Stormtrooper 1 attacks the north-west door
      And Stormtrooper 1 rolls blue 2d 3a, green 2d 2a
      Then the north-west door is <state>

      Examples:
        | before | state  |
        | 1      | closed |
        | 2      | open   |

    @ia.cornered.doors @ia.attack.pierce
    Scenario: Pierce gets through the door's block
      Given Probe Droid is at I3
      And Probe Droid activates
      When Probe Droid attacks the north-west door
      And Probe Droid rolls blue 2d 3a, yellow 1s, yellow 1d 2a
      And Probe Droid spends a surge for Pierce 1
      Then the north-west door has 3 damage

    @ia.attack.defense-dice
    Scenario: A door rolls no defense die
      Given Stormtrooper 1 is at I3
      And Stormtrooper 1 activates
      And Stormtrooper 1 attacks the north-west door
      And Stormtrooper 1 rolls blue 2d 3a, green 2d 2a
      When the north-west door rolls black 2 block
      Then that is illegal under ia.attack.defense-dice

    Scenario: A broken door lets the attacker walk in
      Given Stormtrooper 1 is at I3
      And the north-west door has 4 damage
      And Stormtrooper 1 activates
      And Stormtrooper 1 attacks the north-west door
      And Stormtrooper 1 rolls blue 2d 3a, green 2d 2a
      When Stormtrooper 1 moves to K3
      Then that is legal

    @ia.cornered.doors
    Scenario: Heroes may not attack a door
      Given Gaarkhan is at J3
      And it is the Rebels' turn
      And Gaarkhan activates
      When Gaarkhan attacks the north-west door
      Then that is illegal under ia.cornered.doors

  Rule: A door does not hinder a Rebel figure that is adjacent to it
    For that figure alone, the door blocks neither movement, line of sight, adjacency nor counting. Only the spaces
    on whose edge a door lies count as adjacent to it. The door stays closed.

    Background:
      Given it is the Rebels' turn

    @ia.cornered.rebel-doors
    Scenario Outline: A hero walks through, in either direction
      Given Diala is at <from>
      And Diala activates
      When Diala moves to <to>
      Then that is legal
      And Diala has <left> movement points
      And the north-west door is closed

      Examples:
        | from | to | left |
        | J3   | I3 | 3    |
        | I4   | J3 | 3    |
        | L3   | H3 | 0    |

    @ia.cornered.rebel-doors
    Scenario: A hero at the door's end must first step up to it
      Given Diala is at J2
      And Diala activates
      When Diala moves to I3
      Then Diala has 2 movement points

    @ia.cornered.rebel-doors
    Scenario: One move may pass two doors
      Given Diala is at M4
      And Diala activates
      When Diala moves to O6
      Then that is legal
      And Diala has 1 movement point

    @ia.cornered.rebel-doors @ia.card.command
    Scenario: Gideon's Command counts through the door that he stands at
      Given Gideon is at J3
      And Fenn is at H3
      And Gideon activates
      When Gideon uses Command on Fenn
      Then that is legal

    @ia.card.command
    Scenario: But not through one that only his friend stands at
      Given Gideon is at K3
      And Fenn is at I3
      And Gideon activates
      When Gideon uses Command on Fenn
      Then that is illegal under ia.card.command

    @ia.cornered.rebel-doors
    Scenario: A hero shoots through it
      Given Fenn is at J3
      And Stormtrooper 1 is at G3
      And Fenn activates
      When Fenn attacks Stormtrooper 1
      And Fenn rolls blue 1d 2a, green 2d 1a
      And Stormtrooper 1 rolls black 1 block
      Then that is legal
      And Stormtrooper 1 has 2 damage

    @ia.cornered.rebel-doors
    Scenario: A hero strikes through it
      Given Gaarkhan is at J3
      And Stormtrooper 1 is at I4
      And Gaarkhan activates
      When Gaarkhan attacks Stormtrooper 1
      Then that is legal

    @ia.cornered.rebel-doors
    Scenario: A hero counts spaces through it, and the Empire does not
      Given Fenn is at J3
      And Stormtrooper 1 is at I3
      Then Fenn is adjacent to Stormtrooper 1
      And Fenn is 1 space from Stormtrooper 1
      And Fenn has line of sight to Stormtrooper 1
      But Stormtrooper 1 is not adjacent to Fenn
      And Stormtrooper 1 has no line of sight to Fenn

    @ia.sight.line
    Scenario Outline: One step back, or at the door's end, it blocks as usual
      Given Fenn is at <space>
      And Stormtrooper 1 is at H4
      And Fenn activates
      When Fenn attacks Stormtrooper 1
      Then that is illegal under ia.sight.line because of ia.cornered.rebel-doors

      Examples:
        | space |
        | K3    |
        | J2    |

    @ia.sight.line
    Scenario: One hero at the door does not open it for another
      Given Diala is at J4
      And Fenn is at K3
      And Stormtrooper 1 is at H3
      And Fenn activates
      When Fenn attacks Stormtrooper 1
      Then that is illegal under ia.sight.line

    @ia.cornered.rebel-doors
    Scenario: An ally passes too
      Given figure: Medic = plain, Rebel
      And allies: Medic
      And Medic is at J3
      And Medic activates
      When Medic moves to I3
      Then that is legal

  Rule: The doors stop the Empire

    @ia.sight.line
    Scenario: An Imperial figure cannot shoot back
      Given Fenn is at J3
      And Stormtrooper 1 is at I3
      And Stormtrooper 1 activates
      When Stormtrooper 1 attacks Fenn
      Then that is illegal under ia.sight.line because of ia.cornered.rebel-doors

    @ia.move.path
    Scenario: Nor follow a hero through
      Given Fenn is at J3
      And Stormtrooper 1 is at I4
      And Stormtrooper 1 activates
      When Stormtrooper 1 moves to J4
      Then that is illegal under ia.move.path because of ia.cornered.doors
