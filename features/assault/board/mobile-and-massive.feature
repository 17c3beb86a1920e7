Feature: Mobile and Massive figures
  Drone is a small Mobile figure. Walker is a Massive figure of 2 spaces by 2. Each has Speed 4.

  Rule: A Mobile figure ignores terrain and other figures as it moves

    Background:
      Given the set-up "two-figures"
      And the map:
        """
             A   B   C   D   E   F   G   H   I   J
           +---+---+---+---+---+---+---+---+---+---+
         1 | .   ~   .   o   X   . : . X . a . | . |
           +---+---+---+---+---+---+---+---+---+---+
        door a: Gate
        """
      And figure: Drone = plain, mobile
      And army for Home: Drone
      And Scout is at G1
      And Guard is at C1

    @ia.move.mobile
    Scenario Outline: Every step costs 1, and it may stop on any terrain
      Given Drone is at A1
      And Drone activates
      When Drone moves to <space>
      Then that is legal
      And Drone has <points> movement points

      Examples:
        | space | points | where                                      |
        | B1    | 3      | in difficult terrain                       |
        | D1    | 1      | in impassable terrain, past a hostile      |
        | E1    | 0      | in blocking terrain                        |
        | H1    | 1      | beyond an impassable and a blocking edge   |

    @ia.move.stop
    Scenario: It still cannot stop on a figure
      Given Drone is at A1
      And Drone activates
      When Drone moves to C1
      Then that is illegal under ia.move.stop

    @ia.move.path
    Scenario Outline: Walls and closed doors still stop it
      Given Drone is at I1
      And Drone activates
      When Drone moves to <space>
      Then that is illegal under ia.move.path

      Examples:
        | space |
        | H1    |
        | J1    |

  Rule: A Massive figure moves as a Mobile one, and may stop on other figures
    Those are pushed the shortest way clear, and it moves no further in that activation. It never stops on another
    Massive figure.

    Background:
      Given the set-up "two-figures"
      And the map:
        """
            A   B   C   D   E   F   G   H
          +---+---+---+---+---+---+---+---+
        1 | .   .   X   ~   .   .   .   . |
          +                               +
        2 | .   .   o   ~   .   .   .   . |
          +---+---+---+---+---+---+---+---+
        """
      And figure: Walker = plain, massive, base 2x2
      And army for Home: Walker
      And Walker is at A1-B2
      And Scout is at H1

    @ia.move.massive
    Scenario: Over terrain at no extra cost
      Given Guard is at H2
      And Walker activates
      When Walker moves to C1-D2
      Then that is legal
      And Walker has 2 movement points

    @ia.move.massive
    Scenario: Stopping on a figure ends its movement
      Given Guard is at F1
      And Walker activates
      When Walker moves to E1-F2
      And Walker pushes Guard to G1
      Then that is legal
      When Walker moves to D1-E2
      Then that is illegal under ia.move.massive

    @ia.move.stop
    Scenario: Not on another Massive figure
      Given figure: Crawler = plain, massive, base 2x2
      And army for Visitor: Crawler
      And Crawler is at F1-G2
      And Guard is at H2
      And Walker activates
      Then "Walker moves to D1-E2" would be legal
      When Walker moves to E1-F2
      Then that is illegal under ia.move.stop

  Rule: In a campaign, a Massive figure stays out of interior spaces

    Background:
      Given the map:
        """
             A   B   C   D   E
           +---+---+---+---+---+
         1 | .   .   .   .   . |
           +                   +
         2 | .   .   .   .   . |
           +---+---+---+---+---+
        interior: D1-E2
        """
      And figure: Walker = plain, massive, base 2x2

    @ia.move.massive
    Scenario: Up to the threshold, and no further
      Given the game:
        """
        game: Imperial Assault
        heroes: Diala, Fenn
        initial groups: Walker
        round 2
        activation phase
        given Walker is at A1-B2
        given Diala is at E1
        given Fenn is at E2
        given it is the Empire's turn
        Walker activates
        """
      When Walker moves to B1-C2
      Then that is legal
      When Walker moves to C1-D2
      Then that is illegal under ia.move.massive
      And the message says "interior"

    Scenario: In a skirmish it may go in
      Given the set-up "two-figures"
      And army for Home: Walker
      And Walker is at A1-B2
      And Scout is at E1
      And Guard is at E2
      And Walker activates
      When Walker moves to C1-D2
      Then that is legal
