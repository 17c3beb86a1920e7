Feature: Cornered: deployment and set-up
  The heroes hold a safe house for five rounds while the Empire breaks in to find four refugees. This side mission is
  from The Grand Inquisitor Villain Pack.

  In the diagram, 1 to 4 are the refugees, g a green deployment point and r the red one. The Stormtroopers (S), the
  E-Web Engineer (E), the Imperial Officer (O) and the Probe Droid (P) start outside. The doors are a (north-west),
  b (south-west), c (middle) and d (east), and everything behind them is interior.

           A   B   C   D   E   F   G   H   I   J   K   L   M   N   O   P   Q   R
         +---+---+---+---+---+---+           +---+---+---+---+---+---+
       1 | S   S   .   .   .   g |           | .   .   1   .   X   . |
         +   +...+...+...+       +           +                       +
       2 | S   .   .   . : .   . |           | .   .   .   X   .   . |
         +               +...+   +---+---+---+                       +   +---+---+
       3 | .   X   E   E   .   .   .   .   . a .   .   .   .   .   . |   | .   . |
         +               +                   +                       +---+       +
       4 | .   X   O   . : .   .   .   .   . a .   .   .   .   .   . | .   2   . |
         +---+---+       +---+---+---+---+---+---+---+ccc+ccc+---+---+           +
       5     | .   .   .   . |   | .   .   .   . |   | .   . |   | .   .   .   . |
             +               +---+       +       +---+       +---+               +
       6     | P   X   .   .   . b .   3 X .   .   .   .   .   . d .   .   .   . |
             +...+               +   +XXX+XXX+                   +           +---+
       7     | .   .   .   .   . b .   .   4   .   .   .   .   . d .   .   . |
             +           +...+---+               +               +---+---+---+
       8     | g   .   .   . |   | .   .   .   . | .   .   r   . |
             +---+---+---+---+   +---+---+---+---+---+---+---+---+

  Rule: Four groups start on the map, the Inquisitor waits in reserve, and three open groups start in hand

    @ia.cornered.groups
    Scenario: The opening position
      Given the set-up "cornered"
      Then the header is legal
      And the position is:
        | figure           | is at _ |
        | Stormtrooper 1   | A1      |
        | Stormtrooper 2   | B1      |
        | Stormtrooper 3   | A2      |
        | E-Web Engineer   | C3-D3   |
        | Imperial Officer | C4      |
        | Probe Droid      | B6      |
      And The Grand Inquisitor is not in play
      And Royal Guard is in the Empire's hand

    @ia.cornered.groups
    Scenario Outline: Two open groups are too few and four are too many
      Given the game:
        """
        game: Imperial Assault
        mission: Cornered
        threat level: 3
        heroes: Diala Passil, Fenn Signis
        open groups: <groups>
        """
      Then the header is illegal under ia.cornered.groups

      Examples:
        | groups                                                               |
        | Royal Guard, Elite Stormtrooper                                      |
        | Royal Guard, Elite Stormtrooper, Elite Imperial Officer, Probe Droid |

    @ia.deploy.hand
    Scenario: The reserved Inquisitor cannot be bought early
      Given the set-up "cornered"
      And round 1
      And status phase
      And threat is 12
      When Empire deploys The Grand Inquisitor at F1
      Then that is illegal under ia.deploy.hand because of ia.cornered.inquisitor

  Rule: The Empire starts with twice the threat level, and may spend it at once
    The threat level itself never changes: it is the pool of threat that grows.

    @ia.cornered.setup-threat
    Scenario Outline: The starting threat
      Given the game:
        """
        game: Imperial Assault
        mission: Cornered
        threat level: <level>
        heroes: Diala Passil, Fenn Signis
        open groups: Royal Guard, Elite Stormtrooper, Elite Imperial Officer
        """
      Then threat is <threat>

      Examples:
        | level | threat |
        | 2     | 4      |
        | 3     | 6      |
        | 6     | 12     |

    @ia.cornered.setup-threat @ia.threat.cost
    Scenario: The optional deployment comes before the heroes are placed
      Given the set-up "cornered"
      When Empire deploys Elite Imperial Officer at F1
      Then that is legal
      And threat is 1

    @ia.threat.cost
    Scenario: Six threat does not buy the Royal Guard
      Given the set-up "cornered"
      When Empire deploys Royal Guard at F1, E1
      Then that is illegal under ia.threat.cost because of ia.cornered.setup-threat

    @ia.deploy.point
    Scenario: The red point is not yet active
      Given the set-up "cornered"
      When Empire deploys Elite Imperial Officer at M8
      Then that is illegal under ia.deploy.point because of ia.cornered.inquisitor

    @ia.deploy.timing
    Scenario: The chance has gone once round 1 is under way
      Given the set-up "cornered"
      And Diala deploys at K2
      And Fenn deploys at L2
      And Gaarkhan deploys at K3
      And Gideon deploys at L3
      And round 1
      And Diala activates
      When Empire deploys Elite Imperial Officer at F1
      Then that is illegal under ia.deploy.timing

  Rule: Rebel figures start on any interior spaces
    This mission has no entrance, and the heroes need not start together.

    Background:
      Given the set-up "cornered"

    @ia.cornered.rebel-deployment
    Scenario: A hero in each room
      When Diala deploys at J3
      And Fenn deploys at G6
      And Gaarkhan deploys at R3
      And Gideon deploys at M8
      And round 1
      Then that is legal

    @ia.cornered.rebel-deployment
    Scenario Outline: Not outside, even just beyond a door
      When Diala deploys at <space>
      Then that is illegal under ia.cornered.rebel-deployment

      Examples:
        | space |
        | I3    |
        | F6    |
        | E1    |

    @ia.cornered.rebel-deployment
    Scenario: A hero may start on a refugee's token
      When Diala deploys at L1
      Then that is legal

    Scenario: Two heroes cannot share a space
      Given Diala deploys at K2
      When Fenn deploys at K2
      Then that is illegal under ia.move.stop

    Scenario: Nor may a hero start on blocking terrain
      When Diala deploys at M2
      Then that is illegal under ia.move.stop

    @ia.cornered.rebel-deployment
    Scenario: An ally is a Rebel figure too
      Given figure: Medic = plain, Rebel
      And allies: Medic
      When Diala deploys at K2
      And Fenn deploys at L2
      And Gaarkhan deploys at K3
      And Gideon deploys at L3
      And Medic deploys at P6
      Then that is legal

  Rule: The refugees are one blue token and three red, face down
    Nobody knows which is blue until it is turned over.

    Background:
      Given the set-up "safe house"
      And Stormtrooper 1 is at J1

    Scenario: They start face down and unhurt
      Then the position is:
        | token     | is at _ | has _ damage | is _      |
        | refugee 1 | L1      | 0            | face down |
        | refugee 2 | Q4      | 0            | face down |
        | refugee 3 | H6      | 0            | face down |
        | refugee 4 | I7      | 0            | face down |
      And it is unknown whether the refugee at L1 is blue

    @ia.cornered.tokens
    Scenario: The third red token
      Given the refugee at Q4 is red
      And the refugee at H6 is red
      And Stormtrooper 1 activates
      And Stormtrooper 1 attacks the refugee at L1
      When the refugee at L1 is revealed as red
      Then that is legal

    @ia.cornered.tokens
    Scenario: There is no fourth red token
      Given the refugee at Q4 is red
      And the refugee at H6 is red
      And the refugee at I7 is red
      And Stormtrooper 1 activates
      And Stormtrooper 1 attacks the refugee at L1
      When the refugee at L1 is revealed as red
      Then that is illegal under ia.cornered.tokens

    @ia.cornered.tokens
    Scenario: There is no second blue token
      Given the refugee at Q4 is blue
      And Stormtrooper 1 activates
      And Stormtrooper 1 attacks the refugee at L1
      When the refugee at L1 is revealed as blue
      Then that is illegal under ia.cornered.tokens

    @ia.cornered.tokens
    Scenario: There is no other colour
      Given Stormtrooper 1 activates
      And Stormtrooper 1 attacks the refugee at L1
      When the refugee at L1 is revealed as green
      Then that is illegal under ia.cornered.tokens
