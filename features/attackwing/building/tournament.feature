Feature: Tournament limits
  Organized Play adds limits of its own. They apply only when asked for, by a "tournament:" line or by the
  --tournament flag. A stock ship costs 20 SP and has Hull 5, unless its brackets say otherwise.

  Background:
    Given game: Attack Wing
    And player: Home
    And ship: First = stock ship (cost 40)
    And ship: Second = stock ship (cost 40)

  Rule: A fleet has at least three ships

    @aw.tournament.ships
    Scenario: Three ships
      Given tournament: 2016
      And ship: Third = stock ship
      Then the header is legal

    @aw.tournament.ships
    Scenario: Two ships
      Given tournament: 2016
      Then the header is illegal under aw.tournament.ships

    Scenario: Two ships are enough outside a tournament
      Then the header is legal

  Rule: A fleet costs at most 120 SP in 2014, and 130 in 2016

    @aw.tournament.points
    Scenario Outline: <total> SP in <year>
      Given tournament: <year>
      And ship: Third = stock ship (cost 20)
      And ship: Fourth = stock ship (cost <last>)
      Then the header is <verdict>

      Examples:
        | year | last | total | verdict                            |
        | 2014 | 20   | 120   | legal                              |
        | 2014 | 21   | 121   | illegal under aw.tournament.points |
        | 2016 | 30   | 130   | legal                              |
        | 2016 | 31   | 131   | illegal under aw.tournament.points |

    Scenario: An event's own limit replaces the usual one
      Given tournament: 2014
      And points: 150
      And ship: Third = stock ship (cost 50)
      Then the header is legal

  Rule: A ship costs at most 50 SP, with everything on it
    A ship whose own card costs 43 or more could carry almost nothing, so it may go past 50: with any captain and
    admiral, and up to 8 SP of upgrades.

    Background:
      Given tournament: 2016
      And points: 200

    @aw.tournament.ship-limit
    Scenario Outline: A ship of 42 with <upgrades> SP of upgrades
      Given ship: Third = stock ship (cost 42)
      And captain: stock captain (cost 4)
      And upgrades: stock crew (cost <upgrades>)
      Then the header is <verdict>

      Examples:
        | upgrades | verdict                                |
        | 4        | legal                                  |
        | 5        | illegal under aw.tournament.ship-limit |

    @aw.tournament.ship-limit @aw.tournament.costly-ship
    Scenario Outline: A ship of 43 with <upgrades> SP of upgrades
      Given ship: Third = stock ship (cost 43)
      And captain: Jean-Luc Picard
      And upgrades: stock crew (cost <upgrades>)
      Then the header is <verdict>

      Examples:
        | upgrades | verdict                                |
        | 8        | legal                                  |
        | 9        | illegal under aw.tournament.ship-limit |

  Rule: From 2016 a fleet has one oversized base at most

    Background:
      Given ship: Third = stock ship (oversized)

    @aw.tournament.oversized
    Scenario: One
      Given tournament: 2016
      Then the header is legal

    @aw.tournament.oversized
    Scenario: Two
      Given tournament: 2016
      And ship: Fourth = stock ship (oversized)
      Then the header is illegal under aw.tournament.oversized

    Scenario: Two, in 2014
      Given tournament: 2014
      And ship: Fourth = stock ship (oversized)
      Then the header is legal

  Rule: Each shuttlecraft or squadron needs a ship of Hull 4 or more

    @aw.tournament.small-craft
    Scenario Outline: Three shuttles, and a third ship of Hull <hull>
      Given tournament: 2016
      And ship: Third = stock ship (hull <hull>)
      And ship: Pod A = stock ship (shuttle, hull 2, cost 10)
      And ship: Pod B = stock ship (shuttle, hull 2, cost 10)
      And ship: Pod C = stock ship (shuttle, hull 2, cost 10)
      Then the header is <verdict>

      Examples:
        | hull | verdict                                 |
        | 4    | legal                                   |
        | 3    | illegal under aw.tournament.small-craft |

  Rule: A fleet has one resource at most

    Background:
      Given tournament: 2014
      And ship: Third = stock ship
      And resource: Elite Attack Die (cost 5)

    @aw.tournament.resource
    Scenario: One
      Then the header is legal

    @aw.tournament.resource
    Scenario: Two
      Given resource: Command Tokens (cost 5)
      Then the header is illegal under aw.tournament.resource
