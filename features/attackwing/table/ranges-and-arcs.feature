Feature: Ranges and firing arcs
  The ruler has three bands of 100 mm, and is laid between the nearest points of two bases. Two ships nose to nose are
  therefore at Range 1 until their centres are 140 mm apart. Bravo fires first, from 400, 400, facing north.

  Background:
    Given the set-up "stock-ships"
    And round 2
    And combat phase
    And Bravo is at 400, 400 facing north

  Rule: Range is measured from base to base

    Scenario Outline: <gap> mm between the bases
      Given Alpha is at <place> facing south
      Then Alpha is <range> of Bravo

      Examples:
        | gap | place    | range        |
        | 0   | 400, 440 | at range 1   |
        | 94  | 400, 534 | at range 1   |
        | 106 | 400, 546 | at range 2   |
        | 194 | 634, 400 | at range 2   |
        | 206 | 154, 400 | at range 3   |
        | 294 | 400, 66  | at range 3   |
        | 306 | 400, 746 | out of range |

    @aw.measure
    Scenario: A declared range is checked against the coordinates
      Given Alpha is at 400, 600 facing south
      When Bravo attacks Alpha at range 1
      Then that is a mismatch under aw.measure

    @aw.measure
    Scenario Outline: Within 5 mm of a line, the players' own call of Range <call> stands
      Given Alpha is at 400, 542 facing south
      When Bravo attacks Alpha at range <call>
      Then that is legal

      Examples:
        | call |
        | 1    |
        | 2    |

    @aw.measure
    Scenario: The tolerance is an option
      Given option: tolerance = 0
      And Alpha is at 400, 542 facing south
      When Bravo attacks Alpha at range 1
      Then that is a mismatch under aw.measure

  Rule: A primary weapon needs part of the target in the forward arc, at Range 1 to 3
    The usual arc is a wedge of 90 degrees, whose sides run through the front corners of the base.

    @aw.attack.range
    Scenario Outline: <case>
      Given Alpha is at <place> facing south
      When Bravo attacks Alpha
      Then that is <verdict>

      Examples:
        | case                         | place    | verdict                       |
        | Dead ahead                   | 400, 600 | legal                         |
        | At the end of the ruler      | 400, 734 | legal                         |
        | Past the end of the ruler    | 400, 746 | illegal under aw.attack.range |
        | Only one corner in the arc   | 530, 520 | legal                         |
        | The whole base out of it     | 560, 490 | illegal under aw.attack.range |
        | Abeam                        | 520, 400 | illegal under aw.attack.range |
        | Astern, even with a rear arc | 400, 280 | illegal under aw.attack.range |

    @aw.attack.range
    Scenario: The range of an attack is that of the part inside the arc
      Alpha's nearest corner is at Range 1, but outside the arc. The part inside is at Range 2, so there is no extra die.

      Given Alpha is at 515, 478 facing south
      And option: tolerance = 0
      And option: angle tolerance = 0
      Then Alpha is at range 1 of Bravo
      When Bravo attacks Alpha at range 2
      And Bravo rolls blank, blank, blank
      Then that is legal

  Rule: The rear arc serves only a weapon that says so

    Background:
      Given Alpha is at 400, 220 facing north

    @aw.attack.range
    Scenario: A weapon that may fire from it
      Given upgrades for Bravo: stock weapon (rear arc)
      When Bravo attacks Alpha with Stock Weapon
      Then that is legal

    @aw.attack.range
    Scenario: A weapon that may not
      Given upgrades for Bravo: stock weapon
      When Bravo attacks Alpha with Stock Weapon
      Then that is illegal under aw.attack.range
