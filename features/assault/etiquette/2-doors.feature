Feature: Etiquette and Torture: the doors
  All four doors are locked. The heroes can break three of them down, and each one brings an event. The fourth, to the
  Hall, is the short way home and opens only with the Cell.

  Background:
    Given the set-up "prison"

  Rule: Nobody can open a door by interacting with it

    @ia.etiquette.doors
    Scenario: Not a hero
      Given Gaarkhan is at H2
      And Gaarkhan activates
      When Gaarkhan opens the Corridor door
      Then that is illegal under ia.etiquette.doors

    @ia.etiquette.doors
    Scenario: Nor an Imperial figure
      Given Imperial Officer 1 is at H2
      And it is the Empire's turn
      And Imperial Officer 1 activates
      When Imperial Officer 1 opens the Corridor door
      Then that is illegal under ia.etiquette.doors

    @ia.move.path
    Scenario: A closed door stops a hero
      Given Gaarkhan is at H2
      And Gaarkhan activates
      When Gaarkhan moves to I2
      Then that is illegal under ia.move.path because of ia.etiquette.doors

  Rule: A hero may attack the doors to the Corridor, the Interrogation Room and the Cell
    Each has Health equal to the threat level, whatever the threat, and always 1 block.

    @ia.etiquette.doors
    Scenario Outline: Each takes the damage rolled, less 1
      Given Gaarkhan is at <space>
      And Gaarkhan activates
      When Gaarkhan attacks the <door> door
      And Gaarkhan rolls red 2d, yellow 1d 2a
      Then that is legal
      And the <door> door has 2 damage
      And the <door> door is closed

      Examples:
        | door               | space |
        | Corridor           | H2    |
        | Interrogation Room | K9    |
        | Cell               | G10   |

    @ia.etiquette.doors
    Scenario: Two blows add up
      Given Gaarkhan is at H2
      And Gaarkhan activates
      When Gaarkhan attacks the Corridor door
      And Gaarkhan rolls red 2d, yellow 1d 2a
      And Gaarkhan attacks the Corridor door
      And Gaarkhan rolls red 1d, yellow 1d 2a
      Then the Corridor door is open

    @ia.etiquette.doors
    Scenario Outline: Four damage breaks a door at threat level 4, but not at 5
      Given the game:
        """
        game: Imperial Assault
        mission: Etiquette and Torture
        threat level: <level>
        heroes: Gaarkhan, Fenn Signis
        open groups: Probe Droid, Elite Stormtrooper, E-Web Engineer
        round 2
        activation phase
        given Gaarkhan is at H2
        given Fenn is at F2
        given threat is 12
        """
      And Gaarkhan activates
      When Gaarkhan attacks the Corridor door
      And Gaarkhan rolls red 3d, yellow 2d 1a
      Then the Corridor door is <state>

      Examples:
        | level | state  |
        | 4     | open   |
        | 5     | closed |

    @ia.etiquette.doors
    Scenario: Imperial figures may not attack a door
      Given Imperial Officer 1 is at H2
      And it is the Empire's turn
      And Imperial Officer 1 activates
      When Imperial Officer 1 attacks the Corridor door
      Then that is illegal under ia.etiquette.doors

    @ia.etiquette.doors
    Scenario: Nor may an ally, who is no hero
      Given figure: Medic = plain, Rebel
      And allies: Medic
      And Medic is at H2
      And Medic activates
      When Medic attacks the Corridor door
      Then that is illegal under ia.etiquette.doors

  Rule: A door is attacked from the spaces that share an edge with it, or from afar
    Reach adds the spaces next to those. For a ranged attack the door stands in each empty space beside it.

    Scenario Outline: In melee
      Given <hero> is at <space>
      And <hero> activates
      When <hero> attacks the Corridor door
      Then that is <verdict>

      Examples:
        | hero     | space | verdict                       |
        | Gaarkhan | H3    | legal                         |
        | Gaarkhan | H4    | illegal under ia.attack.melee |
        | Diala    | H4    | legal                         |
        | Diala    | F2    | illegal under ia.attack.melee |

    Scenario Outline: At range, Accuracy must reach the space beside the door
      Given Fenn is at <space>
      And Fenn activates
      When Fenn attacks the Interrogation Room door
      And Fenn rolls blue 1d 2a, green 2d 1a
      Then the Interrogation Room door has <damage> damage

      Examples:
        | space | damage |
        | H9    | 2      |
        | G9    | 0      |

    @ia.sight.line
    Scenario: Figures in both spaces screen the door
      Given Fenn is at H9
      And Diala is at K9
      And Gideon is at K10
      And Fenn activates
      When Fenn attacks the Interrogation Room door
      Then that is illegal under ia.sight.line

  Rule: The Hall door opens with the Cell door, and in no other way

    @ia.etiquette.hall-door
    Scenario Outline: It cannot be attacked from either side
      Given Gaarkhan is at <space>
      And Gaarkhan activates
      When Gaarkhan attacks the Hall door
      Then that is illegal under ia.etiquette.hall-door

      Examples:
        | space |
        | C9    |
        | D10   |

    @ia.etiquette.hall-door
    Scenario: Breaking the Cell door opens it
      Given Gaarkhan is at F10
      And Gaarkhan activates
      When Gaarkhan attacks the Cell door
      And Gaarkhan rolls red 3d, yellow 2d 1a
      And Empire deploys BT-1 at C10
      And Gaarkhan moves to C9
      Then that is legal
      And the Hall door is open

    Scenario: Breaking another door does not
      Given Gaarkhan is at K9
      And Gaarkhan activates
      When Gaarkhan attacks the Interrogation Room door
      And Gaarkhan rolls red 3d, yellow 2d 1a
      And Empire deploys 0-0-0 at N10
      Then the Hall door is closed

  Rule: A hero's Blast and Cleave reach the three doors

    @ia.attack.cleave
    Scenario: Cleave finishes a door, and its event follows
      Given Gaarkhan is at H3
      And Imperial Officer 1 is at H4
      And the Corridor door has 2 damage
      And Gaarkhan activates
      And Gaarkhan attacks Imperial Officer 1
      And Gaarkhan rolls red 2d, yellow 1s
      And Imperial Officer 1 rolls white blank
      And Gaarkhan spends a surge for Cleave 1
      When Gaarkhan cleaves the Corridor door
      And Empire deploys Stormtrooper at L1, K1, L2
      Then that is legal
      And the Corridor door is open

    @ia.attack.cleave @ia.etiquette.further-guards
    Scenario Outline: The blow that breaks a door can Cleave, written before the event or after it
      Given Gaarkhan is at H3
      And Imperial Officer 1 is at H4
      And Gaarkhan activates
      And Gaarkhan attacks the Corridor door
      And Gaarkhan rolls red 3d, yellow 1d 2s
      And Gaarkhan spends a surge for Cleave 1
      When <first>
      And <second>
      Then that is legal
      And Imperial Officer 1 has 1 damage
      And threat is 5

      Examples:
        | first                                     | second                                    |
        | Gaarkhan cleaves Imperial Officer 1       | Empire deploys Stormtrooper at L1, K1, L2 |
        | Empire deploys Stormtrooper at L1, K1, L2 | Gaarkhan cleaves Imperial Officer 1       |

    @ia.attack.cleave
    Scenario: Cleave cannot reach the Hall door
      Given Gaarkhan is at C9
      And Imperial Officer 1 is at B9
      And Gaarkhan activates
      And Gaarkhan attacks Imperial Officer 1
      And Gaarkhan rolls red 2d, yellow 1s
      And Imperial Officer 1 rolls white blank
      And Gaarkhan spends a surge for Cleave 1
      When Gaarkhan cleaves the Hall door
      Then that is illegal under ia.etiquette.hall-door

    @ia.etiquette.doors
    Scenario: The Empire's Blast leaves a door whole
      Given Fenn is at K9
      And BT-1 is at H9
      And it is the Empire's turn
      And BT-1 activates
      When BT-1 attacks Fenn
      And BT-1 rolls blue 2d 3a, red 2d, yellow 1s, green 2d 1a
      And Fenn rolls black 1 block
      And BT-1 spends a surge for Blast 1
      Then Fenn has 5 damage
      And the Interrogation Room door has 0 damage

    @ia.attack.cleave
    Scenario: Cleave from a door into a figure
      Given Gaarkhan is at H3
      And Imperial Officer 1 is at H4
      And Gaarkhan activates
      And Gaarkhan attacks the Corridor door
      And Gaarkhan rolls red 2d, yellow 1s
      And Gaarkhan spends a surge for Cleave 1
      When Gaarkhan cleaves Imperial Officer 1
      Then that is legal
      And Imperial Officer 1 has 1 damage

    Scenario Outline: Blast damages the Interrogation Room door, but never the Hall door
      Given Fenn is at H9
      And Royal Guard 1 is at <space>
      And Fenn activates
      When Fenn attacks Royal Guard 1
      And Fenn uses Havoc Shot
      And Fenn rolls blue 2d 4a, green 2d 2a
      And Royal Guard 1 rolls black 1 block
      Then the <door> door has <damage> damage

      Examples:
        | space | door               | damage |
        | K9    | Interrogation Room | 1      |
        | D9    | Hall               | 0      |
