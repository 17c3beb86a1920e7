Feature: Rolling and modifying dice
  An attack die shows Hit, Critical, Battle Stations or blank, and a defense die Evade, Battle Stations or blank.
  Umpire follows each die through its re-rolls.
  Sources: Rules of Play, as players summarise it; Tournament Rules of May 2016, Additional Rules 25 to 28.

  Background:
    Given the set-up "stock duel"
    And combat phase

  Rule: Dice are rolled only if something calls for them

    @aw.dice.due
    Scenario: An attack calls for them
      When Blue attacks Red at range 2
      And Blue rolls 3 hits
      Then that is legal

    @aw.dice.due
    Scenario: Nothing does
      When Blue rolls 3 hits
      Then that is illegal under aw.dice.due

  Rule: A die shows only the faces that it has

    @aw.dice.faces
    Scenario: Every face of both dice
      When Blue attacks Red at range 1
      And Blue rolls hit, crit, stations, blank
      Then that is legal
      When Red rolls evade, stations
      Then that is legal

    @aw.dice.faces
    Scenario: An Evade on an attack die
      When Blue attacks Red at range 2
      And Blue rolls hit, evade, blank
      Then that is illegal under aw.dice.faces

    @aw.dice.faces
    Scenario: A Hit on a defense die
      When Blue attacks Red at range 2
      And Blue rolls 3 hits
      And Red rolls hit, blank
      Then that is illegal under aw.dice.faces

    @aw.dice.faces
    Scenario: Re-rolling two blanks where one was rolled
      Given Blue has a target lock on Red
      When Blue attacks Red at range 2
      And Blue rolls hit, stations, blank
      And Blue spends target lock to reroll blank, blank into hit, hit
      Then that is illegal under aw.dice.faces

  Rule: Attack dice are modified before the defense is rolled

    Background:
      Given Blue has 1 battle stations token
      And Red has 1 evade token

    @aw.dice.timing
    Scenario: In time
      When Blue attacks Red at range 2
      And Blue rolls hit, stations, blank
      And Blue spends battle stations
      Then that is legal

    @aw.dice.timing
    Scenario: After seeing the defense
      When Blue attacks Red at range 2
      And Blue rolls hit, stations, blank
      And Red rolls evade, blank
      And Blue spends battle stations
      Then that is illegal under aw.dice.timing

    @aw.dice.timing
    Scenario: With no attack under way
      When Red spends evade
      Then that is illegal under aw.dice.timing

  Rule: The attacker modifies defense dice before the defender does

    Background:
      Given upgrades for Blue: Geordi La Forge
      And Blue has 1 scan token
      And Red has 1 battle stations token
      And Blue attacks Red at range 3
      And Blue rolls 3 hits
      And Red rolls evade, stations

    @aw.dice.defense-order
    Scenario: The attacker, then the defender
      When Blue uses La Forge to reroll evade into stations
      And Red spends battle stations
      Then that is legal
      And Red has 2 active shields

    @aw.dice.defense-order
    Scenario: The defender, then the attacker
      When Red spends battle stations
      And Blue uses La Forge to reroll evade into blank
      Then that is illegal under aw.dice.defense-order

  Rule: A die is re-rolled once at most

    Background:
      Given captain for Red: Tactical Drone
      And Red has a target lock on Blue
      And Red attacks Blue at range 2

    @aw.dice.reroll
    Scenario: Two re-rolls of different dice
      When Red rolls hit, blank, blank
      And Red uses Tactical Drone to reroll blank into blank
      And Red spends target lock to reroll blank into hit
      Then that is legal

    @aw.dice.reroll
    Scenario: Two re-rolls of one die
      When Red rolls hit, hit, blank
      And Red uses Tactical Drone to reroll blank into blank
      And Red spends target lock to reroll blank into hit
      Then that is illegal under aw.dice.reroll

  Rule: A ship spends only the tokens that it has, in any order

    @aw.dice.token
    Scenario: A re-roll, and then Battle Stations on the new face
      Given Blue has a target lock on Red
      And Blue has 1 battle stations token
      When Blue attacks Red at range 2
      And Blue rolls hit, stations, blank
      And Blue spends target lock to reroll blank into stations
      And Blue spends battle stations
      Then that is legal
      When Red rolls blank, blank
      Then Red has 0 active shields

    @aw.dice.token
    Scenario: No token of any kind
      When Blue attacks Red at range 2
      And Blue rolls hit, stations, blank
      Then "Blue spends battle stations" would be illegal under aw.dice.token
      And "Blue spends target lock to reroll blank into hit" would be illegal under aw.dice.token
      When Red rolls blank, blank
      Then "Red spends evade" would be illegal under aw.dice.token

    @aw.dice.token
    Scenario: A lock on another ship
      Given ship for Home: Gold = stock ship
      And Blue has a target lock on Gold
      When Blue attacks Red at range 2
      And Blue rolls 3 blanks
      And Blue spends target lock to reroll blank into hit
      Then that is illegal under aw.dice.token

  Rule: A re-roll may be written in one line, or as its cost and then its faces

    Background:
      Given upgrades for Blue: Worf, Geordi La Forge, Decisive Orders
      And Blue has a target lock on Red
      And Blue has 1 scan token
      And Blue has 1 battle stations token
      And Red has 0 active shields
      And Blue attacks Red at range 2
      And Blue rolls hit, stations, blank

    Scenario Outline: Blue <changes>
      When Blue <changes>
      Then that is legal
      When Red rolls blank
      Then Red has 2 damage cards

      Examples:
        | changes                                             |
        | rerolls blank into hit with its target lock         |
        | spends battle stations to convert stations into hit |

    Scenario Outline: Blue <pays>, and then <faces>
      When Blue <pays>
      And Blue <faces>
      Then that is legal
      When Red rolls blank
      Then Red has 2 damage cards

      Examples:
        | pays                 | faces                                             |
        | spends target lock   | rerolls blank into hit                            |
        | uses Decisive Orders | rerolls blank into hit                            |
        | uses Worf            | rerolls hit, stations, blank into hit, hit, blank |
        | uses Worf            | rolls hit, hit, blank                             |

    Scenario: The defender writes the re-roll that La Forge forces
      When Red rolls evade
      And Blue uses La Forge
      And Red rerolls evade into blank
      Then that is legal
      And Red has 1 damage card

    @aw.card.decisive-orders
    Scenario: The card's limit holds on the second line
      When Blue uses Decisive Orders
      And Blue rerolls hit, stations, blank into 3 hits
      Then that is illegal under aw.card.decisive-orders

    Scenario: The new faces are given without the old
      When Blue spends target lock
      And Blue rolls hit
      Then that is unverified under aw.dice.reroll

    Scenario: A Battle Stations token does nothing for a blank
      When Blue spends battle stations to convert blank into hit
      Then that is illegal under aw.dice.faces
