Feature: Maneuver templates
  The template goes against the front of the base, and the ship is lifted to its far end. So a ship travels the length
  of the template and one base more. Each ship here starts at 400, 400, facing north.

  Rule: Each maneuver has its template

    Background:
      Given the set-up "stock-ships"
      And round 2
      And Alpha is at 400, 400 facing north
      And Bravo is at 800, 800 facing south

    @aw.move.dial
    Scenario Outline: <maneuver>
      When Alpha moves <maneuver>
      Then that is legal
      And Alpha is at <place> facing <facing>

      Examples: A straight is 40 mm for each point of speed
        | maneuver   | place    | facing |
        | 1 straight | 400, 480 | north  |
        | 3 straight | 400, 560 | north  |
        | 6 straight | 400, 680 | north  |

      Examples: A bank turns the ship 45 degrees
        | maneuver     | place    | facing    |
        | 1 bank right | 438, 491 | northeast |
        | 2 bank left  | 348, 526 | northwest |
        | 3 bank right | 467, 561 | northeast |

      Examples: A turn turns it 90 degrees
        | maneuver     | place    | facing |
        | 1 turn left  | 345, 455 | west   |
        | 2 turn right | 482, 482 | east   |
        | 3 turn left  | 290, 510 | west   |

      Examples: A Come About ends facing back, and a reverse keeps the facing
        | maneuver     | place    | facing |
        | 3 come about | 400, 560 | south  |
        | 1 reverse    | 400, 320 | north  |
        | 2 reverse    | 400, 280 | north  |

    Scenario: Left and right are the ship's own
      Given Alpha is at 400, 400 facing south
      When Alpha moves 2 turn right
      Then Alpha is at 318, 318 facing west

    Scenario: A recorded position may be 5 mm and 3 degrees out
      When Alpha moves 1 straight
      Then Alpha is at 404, 480 facing 3
      But it is false that Alpha is at 406, 480 facing north
      And it is false that Alpha is at 400, 480 facing 4

  Rule: A ship flies only what is on its dial

    @aw.move.dial
    Scenario Outline: <ship> and a <maneuver>
      Given game: Attack Wing
      And player: Home
      And ship: Alpha = <ship>
      And player: Visitor
      And ship: Bravo = stock ship
      And captain: skill 6
      And round 2
      When Alpha moves <maneuver>
      Then that is <verdict>

      Examples:
        | ship                | maneuver     | verdict                    |
        | Fina Prime          | 4 straight   | legal                      |
        | Fina Prime          | 5 straight   | illegal under aw.move.dial |
        | Fina Prime          | 3 come about | legal                      |
        | Fina Prime          | 1 reverse    | illegal under aw.move.dial |
        | U.S.S. Enterprise-D | 3 turn left  | legal                      |
        | U.S.S. Enterprise-D | 2 turn left  | illegal under aw.move.dial |
        | U.S.S. Voyager      | 6 straight   | legal                      |
        | U.S.S. Voyager      | 1 straight   | illegal under aw.move.dial |
        | Borg Sphere 4270    | 4 spin right | legal                      |
        | Borg Sphere 4270    | 2 bank right | illegal under aw.move.dial |

  Rule: A Borg spin is a straight and a quarter turn, in an order that depends on the edition

    Background:
      Given game: Attack Wing
      And player: Home
      And ship: Sphere = Borg Starship
      And player: Visitor
      And ship: Bravo = stock ship
      And captain: skill 6
      And round 2
      And Sphere is at 400, 400 facing north
      And Bravo is at 800, 800 facing south

    Scenario: In 2016 the ship moves, then rotates
      When Sphere moves 2 spin left
      Then Sphere is at 400, 520 facing west

    @aw.move.spin
    Scenario: In 2014 it rotates, then moves
      Given rules: 2014
      When Sphere moves 2 spin left
      Then Sphere is at 280, 400 facing west
