Feature: Cloaking
  A ship cloaks by disabling all its shields. It then rolls 4 more defense dice, and stays cloaked for as long as it
  leaves its shields down and holds its fire.
  Sources: Rules of Play, as players summarise it; the publisher's rules forum, topic 3451.

  Background:
    Given the set-up "stock duel"

  Rule: Cloaking needs an active shield, and disables them all

    @aw.action.cloak
    Scenario Outline: With <shields> active shields
      Given Red has <shields> active shields
      When Red moves 1 straight
      And Red cloaks
      Then that is legal
      And Red is cloaked
      And Red has 0 active shields
      And Red has <shields> disabled shields

      Examples:
        | shields |
        | 3       |
        | 1       |

    @aw.action.cloak
    Scenario: With none
      Given Red has 0 active shields
      When Red moves 1 straight
      And Red cloaks
      Then that is illegal under aw.action.cloak

  Rule: A cloaked ship rolls 4 more defense dice

    @aw.cloak.defense
    Scenario: What gets through goes to the hull
      When Red moves 1 straight
      And Red cloaks
      And Blue moves 1 straight
      And Blue attacks Red at range 2
      And Blue rolls 3 hits
      Then "Red rolls evade, evade" would be illegal under aw.defense.dice because of aw.cloak.defense
      When Red rolls 2 evades, 4 blanks
      Then Red has 1 damage card

  Rule: A cloaked ship cannot be locked, except in the round that it cloaked

    @aw.cloak.no-lock
    Scenario: In that round
      When Red moves 1 straight
      And Red cloaks
      And Blue moves 1 straight
      And Blue locks on Red at range 2
      Then that is legal

    @aw.cloak.no-lock
    Scenario: In a later round
      Given Blue is cloaked
      When Red moves 1 straight
      And Red locks on Blue at range 2
      Then that is illegal under aw.cloak.no-lock

    Scenario: An earlier lock remains
      Given Blue has a target lock on Red
      When Red moves 1 straight
      And Red cloaks
      Then Blue has a target lock on Red

  Rule: Attacking turns the token red, but the ship is cloaked until the End Phase

    @aw.cloak.attack @aw.cloak.defense
    Scenario: It still defends with the extra dice
      Given combat phase
      And Blue is cloaked
      When Blue attacks Red at range 2
      And Blue rolls 3 blanks
      And Red rolls blank, blank
      Then Blue has a red cloak token
      When Red attacks Blue at range 2
      And Red rolls 3 blanks
      And Blue rolls 6 blanks
      Then that is legal
      When round 3
      Then Blue is not cloaked
      And Blue has 3 active shields

  Rule: In the End Phase a ship with a green token may stay cloaked

    Background:
      Given Red moves 1 straight
      And Red cloaks
      And Blue moves 1 straight

    @aw.cloak.stay
    Scenario: It stays, with its shields down
      When end phase
      And Red stays cloaked
      Then that is legal
      When round 3
      Then Red is cloaked
      And Red has 3 disabled shields

    Scenario: Unless the log says so, it raises its shields and decloaks
      When round 3
      Then Red is not cloaked
      And Red has 3 active shields

    @aw.cloak.stay
    Scenario: After attacking it cannot stay
      When Red attacks Blue at range 2
      And Red rolls 3 blanks
      And Blue rolls blank, blank
      And end phase
      And Red stays cloaked
      Then that is illegal under aw.cloak.stay

    @aw.cloak.stay
    Scenario: A ship that never cloaked
      When end phase
      And Blue stays cloaked
      Then that is illegal under aw.cloak.stay

  Rule: Sensor Echo: a cloaked ship slips sideways by the 1 or 2 straight template

    Background:
      Given Red is at 400, 400 facing north

    @aw.action.sensor-echo
    Scenario Outline: <echo>
      Given Red is cloaked
      And Blue is at 400, 800 facing south
      When Red moves 1 straight
      And Red sensor echoes <echo>
      Then that is legal
      And Red is at <centre> facing north

      Examples:
        | echo                      | centre   |
        | 1 left                    | 320, 480 |
        | 2 right                   | 520, 480 |
        | 1 left sliding 20 forward | 320, 500 |

    @aw.action.sensor-echo
    Scenario Outline: <case>
      Given Red is <cloak>
      And Blue is at 480, 480 facing south
      When Red moves 1 straight
      And Red sensor echoes <echo>
      Then that is illegal under aw.action.sensor-echo

      Examples:
        | case                | cloak       | echo                   |
        | Uncloaked           | not cloaked | 1 left                 |
        | With the 3 template | cloaked     | 3 left                 |
        | Onto another ship   | cloaked     | 1 right                |
        | Sliding too far     | cloaked     | 1 left sliding 40 back |
