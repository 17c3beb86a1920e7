Feature: Etiquette and Torture: deployment and set-up
  The heroes have six rounds to break into a prison and walk two captives back to the entrance. This side mission is
  from the BT-1 and 0-0-0 Villain Pack.

  In the diagram, E is the entrance and 1 and 2 are the captives. The Imperial Officers (O) and Royal Guards (R) start
  near the entrance. The deployment points are green (g), blue (u), yellow (y) and red (r). The doors lead to the
  Corridor (a), the Interrogation Room (b), the Cell (c) and the Hall (d).

           A   B   C   D   E   F   G   H   I   J   K   L   M   N   O
                                         +---+---+---+---+
       1                                 | .   .   .   u |
                             +---+---+---+               +
       2                     | .   .   . a .   .   .   . |
         +---+---+       +---+           +               +
       3 | E   . |       | .   .   .   . a .   .   X   . |
         +       +---+---+               +               +
       4 | .   .   .   . | .   .   .   . | .   .   .   . |
         +               +           +---+---+       +---+
       5 | .   .   .   . | O   .   . |   | .   .   .   . |
         +               +       +---+   +               +
       6 | .   .   .   .   .   R |       | .   X   .   . |
         +                       +       +               +---+---+
       7 | .   O   .   .   .   g |       | .   X   .   . | .   . |
         +               +---+---+       +               +       +---+
       8 | R   .   .   . |               | u   .   .   . | .   .   . |
         +---+       +---+---+---+---+---+---+       +---+           +
       9     | .   . d .   .   .   .   .   .   .   . b .   .   1   . |
             +       +                               +       +...+   +
      10     | g   r d .   .   .   .   .   .   .   . b .   .   y   . |
             +---+---+---+---+ccc+ccc+---+---+---+---+---+           +
      11                     | .   . |                   | .   .   . |
                             +       +                   +       +---+
      12                     | 2   . |                   | .   . |
                             +---+---+                   +---+---+

  Rule: Three groups start on the map, three wait in reserve, and three open groups start in hand

    @ia.etiquette.groups
    Scenario: The opening position
      Given the set-up "etiquette"
      Then the header is legal
      And the position is:
        | figure             | is at _ |
        | Imperial Officer 1 | E5      |
        | Imperial Officer 2 | B7      |
        | Royal Guard 1      | F6      |
        | Royal Guard 2      | A8      |
        | captive 1          | N9      |
        | captive 2          | F12     |
      And every door is closed
      And 0-0-0 is not in play
      And BT-1 is not in play
      And Stormtrooper 1 is not in play
      And Probe Droid is in the Empire's hand

    @ia.etiquette.groups
    Scenario Outline: Two open groups are too few and four are too many
      Given the game:
        """
        game: Imperial Assault
        mission: Etiquette and Torture
        threat level: 3
        heroes: Diala Passil, Fenn Signis
        open groups: <groups>
        """
      Then the header is illegal under ia.etiquette.groups

      Examples:
        | groups                                                        |
        | Probe Droid, E-Web Engineer                                   |
        | Probe Droid, E-Web Engineer, Elite Stormtrooper, Stormtrooper |

    @ia.groups.supply
    Scenario Outline: The mission has already taken the box's regular Royal Guard and Imperial Officers
      Given the game:
        """
        game: Imperial Assault
        mission: Etiquette and Torture
        threat level: 3
        heroes: Diala Passil, Fenn Signis
        open groups: Probe Droid, E-Web Engineer, <third>
        """
      Then the header is <verdict>

      Examples:
        | third             | verdict                        |
        | Royal Guard       | illegal under ia.groups.supply |
        | Imperial Officer  | illegal under ia.groups.supply |
        | Elite Royal Guard | legal                          |
        | Stormtrooper      | legal                          |

    @ia.deploy.hand
    Scenario Outline: A reserved group cannot be bought early
      Given the set-up "etiquette"
      When Empire deploys <group> at <spaces>
      Then that is illegal under ia.deploy.hand because of <event>

      Examples:
        | group | spaces | event                            |
        | 0-0-0 | F7     | ia.etiquette.specialized-in-pain |
        | BT-1  | B10    | ia.etiquette.explosive-entry     |

  Rule: The Empire starts with twice the threat level, and may spend it at once

    @ia.etiquette.setup-threat
    Scenario Outline: The starting threat
      Given the game:
        """
        game: Imperial Assault
        mission: Etiquette and Torture
        threat level: <level>
        heroes: Diala Passil, Fenn Signis
        open groups: Probe Droid, Elite Stormtrooper, E-Web Engineer
        """
      Then threat is <threat>

      Examples:
        | level | threat |
        | 2     | 4      |
        | 5     | 10     |

    @ia.etiquette.setup-threat @ia.deploy.point
    Scenario Outline: The optional deployment goes to a green point
      Given the set-up "etiquette"
      When Empire deploys Probe Droid at <point>
      Then that is <verdict>
      And threat is 3

      Examples:
        | point | verdict                                                                   |
        | F7    | legal                                                                     |
        | B10   | legal                                                                     |
        | L1    | illegal under ia.deploy.point because of ia.etiquette.further-guards      |
        | N10   | illegal under ia.deploy.point                                             |

  Rule: The heroes start on the entrance, or as near to it as there is room

    Background:
      Given the set-up "etiquette"

    @ia.setup.rebels
    Scenario: Four heroes fill the entrance and the three spaces around it
      When Gideon deploys at A3
      And Diala deploys at B4
      And Fenn deploys at B3
      And Gaarkhan deploys at A4
      And round 1
      Then that is legal

    @ia.setup.rebels
    Scenario: The order in which they are written down does not matter
      When Diala deploys at B4
      And Fenn deploys at B3
      And Gaarkhan deploys at A4
      And Gideon deploys at A3
      And round 1
      Then that is legal

    @ia.setup.rebels
    Scenario: A hero may not start farther out while a nearer space is free
      Given Gideon deploys at A3
      And Diala deploys at B4
      And Fenn deploys at B3
      When Gaarkhan deploys at C4
      Then that is illegal under ia.setup.rebels

    @ia.setup.rebels
    Scenario: Every hero must be placed
      Given Gideon deploys at A3
      And Diala deploys at B4
      And Fenn deploys at B3
      When round 1
      Then a step is missed under ia.setup.rebels

  Rule: An ally gives the Empire its cost in threat, and another optional deployment

    Background:
      Given the set-up "etiquette"
      And figure: Medic = plain, cost 4, Rebel
      And allies: Medic
      And Gideon deploys at A3
      And Diala deploys at B4
      And Fenn deploys at B3
      And Gaarkhan deploys at A4

    @ia.setup.ally
    Scenario: An ally that costs 4 pays for a group that costs 9
      Given Medic deploys at C4
      When Empire deploys Elite Stormtrooper at F7, E7, E6
      Then that is legal
      And threat is 1
