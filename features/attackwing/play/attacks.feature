Feature: Attacks
  An attack has seven steps: declare the target, roll attack dice, modify them, roll defense dice, modify those, compare
  the results, and deal the damage.
  Source: Rules of Play, as players summarise it.

  Background:
    Given the set-up "stock duel"
    And combat phase

  Rule: A ship attacks once a round

    @aw.attack.once
    Scenario: The first attack
      When Blue attacks Red at range 2
      Then that is legal

    @aw.attack.once
    Scenario: A second, even with another weapon
      Given upgrades for Blue: stock weapon
      When Blue attacks Red at range 2
      And Blue rolls 3 blanks
      And Red rolls blank, blank
      And Blue attacks Red at range 2 with stock weapon
      Then that is illegal under aw.attack.once

  Rule: The target is an enemy ship in play

    @aw.attack.target
    Scenario Outline: Red attacks <target>
      Given ship for Home: Gold = stock ship
      And ship for Visitor: Wreck = stock ship
      And Wreck is destroyed
      When Red attacks <target> at range 2
      Then that is <verdict>

      Examples:
        | target | verdict                        |
        | Blue   | legal                          |
        | Gold   | illegal under aw.attack.target |
        | Wreck  | illegal under aw.attack.target |

  Rule: The attacker rolls its Primary Weapon value, and one more die at Range 1

    @aw.attack.dice
    Scenario Outline: <dice> dice at Range <range>
      When Blue attacks Red at range <range>
      And Blue rolls <dice> blanks
      Then that is <verdict>

      Examples:
        | range | dice | verdict                      |
        | 2     | 3    | legal                        |
        | 3     | 3    | legal                        |
        | 2     | 4    | illegal under aw.attack.dice |
        | 2     | 2    | illegal under aw.attack.dice |

      @aw.attack.range-bonus
      Examples: Range 1
        | range | dice | verdict                      |
        | 1     | 4    | legal                        |
        | 1     | 3    | illegal under aw.attack.dice |
        | 1     | 5    | illegal under aw.attack.dice |

    Scenario Outline: With no range in the log, <dice> dice may be right
      When Blue attacks Red
      Then that is unverified
      When Blue rolls <dice> hits
      And Red rolls evade, evade
      Then Red has <shields> active shields

      Examples:
        | dice | shields |
        | 3    | 2       |
        | 4    | 1       |

    @aw.attack.dice
    Scenario: Five dice are wrong at any range
      When Blue attacks Red
      And Blue rolls 5 hits
      Then that is illegal under aw.attack.dice

    @aw.attack.dice
    Scenario: Play goes on with the dice that were rolled, so one mistake is one finding
      When Blue attacks Red at range 2
      And Blue rolls 4 hits
      Then that is illegal under aw.attack.dice
      When Red rolls blank, blank
      Then that is legal
      And Red has 1 damage card

  Rule: The defender rolls its Agility, and one more die at Range 3

    @aw.defense.dice
    Scenario Outline: <dice> defense dice at Range <range>
      When Blue attacks Red at range <range>
      And Blue rolls 3 hits
      And Red rolls <dice> evades
      Then that is <verdict>

      Examples:
        | range | dice | verdict                       |
        | 2     | 2    | legal                         |
        | 2     | 3    | illegal under aw.defense.dice |
        | 2     | 1    | illegal under aw.defense.dice |

      @aw.defense.range-bonus
      Examples: Range 3
        | range | dice | verdict                       |
        | 3     | 3    | legal                         |
        | 3     | 2    | illegal under aw.defense.dice |

    @aw.defense.dice
    Scenario: The roll is compulsory
      Source: Tournament Rules of May 2016, Additional Rules 24.
      When Blue attacks Red at range 2
      And Blue rolls 3 hits
      And end phase
      Then a step is missed under aw.defense.dice
      And the fault is Home's

  Rule: A secondary weapon replaces the primary one, with its own dice and no range bonuses

    Background:
      Given upgrades for Blue: stock weapon (attack 4, range 1-3), stock crew

    @aw.attack.secondary
    Scenario Outline: Range <range>
      When Blue attacks Red at range <range> with stock weapon
      Then that is legal
      When Blue rolls 4 hits
      And Red rolls evade, evade
      Then that is legal

      Examples:
        | range |
        | 1     |
        | 3     |

    @aw.attack.secondary
    Scenario: A Crew card is no weapon
      When Blue attacks Red at range 2 with stock crew
      Then that is illegal under aw.attack.secondary

  Rule: Each Evade cancels one result, Hits before Criticals

    Background:
      Given Red has 0 active shields

    @aw.damage.cancel
    Scenario Outline: <attack> against <defense>
      When Blue attacks Red at range 2
      And Blue rolls <attack>
      And Red rolls <defense>
      And end phase
      Then that is legal
      And Red has <cards> damage cards

      Examples:
        | attack               | defense         | cards |
        | hit, hit, hit        | evade, stations | 2     |
        | hit, crit, blank     | evade, evade    | 0     |
        | hit, stations, blank | evade, evade    | 0     |

    @aw.damage.cancel
    Scenario: One Evade leaves the Critical
      When Blue attacks Red at range 2
      And Blue rolls crit, hit, blank
      And Red rolls evade, blank
      And Red draws Jostled Navigator
      Then that is legal
      And Red has 1 damage card
