Feature: Borg Sphere 4270
  The Sphere may divide the 6 dice of its primary weapon between two ships. The division is declared first, and then each
  target is rolled against and defends in turn.
  Source: Borg Sphere 4270 Expansion Pack, ship card.

  Background:
    Given the set-up "borg duel"
    And ship for Home: Gold = stock ship
    And combat phase

  Rule: Two different ships may share the dice of one primary attack

    @aw.sphere.split
    Scenario: Four dice and two
      When Sphere attacks Red at range 2 with 4 dice and Gold at range 2 with 2 dice
      Then that is legal
      When Sphere rolls hit, hit, hit, blank
      And Red rolls evade, blank
      And Sphere rolls hit, blank
      And Gold rolls blank, blank
      Then Red has 1 active shield
      And Gold has 2 active shields
      And "Sphere attacks Red at range 2" would be illegal under aw.attack.once

    @aw.sphere.split
    Scenario Outline: <case>
      When Sphere attacks Red at range 2 with <first> dice and <other> at range 2 with <second> dice
      Then that is illegal under aw.sphere.split

      Examples:
        | case                | first | other | second |
        | The same ship twice | 3     | Red   | 3      |
        | Seven dice in all   | 4     | Gold  | 3      |
        | Five dice in all    | 3     | Gold  | 2      |

    @aw.sphere.split
    Scenario: The generic Sphere has no such text
      Given ship for Visitor: Scout = Borg Starship
      When Scout attacks Red at range 2 with 3 dice and Gold at range 2 with 3 dice
      Then that is illegal under aw.sphere.split

    Scenario: Both targets must be in range
      When Sphere attacks Red at range 2 with 3 dice and Gold at range 3 with 3 dice
      Then that is illegal under aw.attack.all-round

    @aw.sphere.split @aw.grapple.attack-die
    Scenario: A grappled Sphere has five dice to divide
      Given Sphere is grappled by Red
      When Sphere attacks Red at range 1 with 3 dice and Gold at range 2 with 2 dice
      Then that is legal
      When Sphere rolls 4 blanks
      And Red rolls blank, blank
      And Sphere rolls 2 blanks
      Then that is legal

  Rule: Each target gets at least one die

    @aw.sphere.split-minimum
    Scenario Outline: <first> and <second>
      When Sphere attacks Red at range 1 with <first> dice and Gold at range 1 with <second> dice
      Then that is <verdict>

      Examples:
        | first | second | verdict                               |
        | 5     | 1      | legal                                 |
        | 1     | 5      | legal                                 |
        | 6     | 0      | illegal under aw.sphere.split-minimum |
        | 0     | 6      | illegal under aw.sphere.split-minimum |

    Scenario: After that mistake, the table may roll what it likes at each target
      When Sphere attacks Red at range 2 with 6 dice and Gold at range 2 with 0 dice
      Then that is illegal under aw.sphere.split-minimum
      When Sphere rolls 5 blanks
      And Red rolls blank, blank
      And Sphere rolls blank
      Then that is legal

    Scenario: Or drop the attack
      When Sphere attacks Red at range 2 with 6 dice and Gold at range 2 with 0 dice
      Then that is illegal under aw.sphere.split-minimum
      When end phase
      Then that is legal

  Rule: The Range 1 die is counted for each target separately
    Source: FAQ of December 2014, Ship 7, repeated in May 2016.

    @aw.sphere.split @aw.attack.range-bonus
    Scenario: Two targets at Range 1 face eight dice
      When Sphere attacks Red at range 1 with 3 dice and Gold at range 1 with 3 dice
      And Sphere rolls 4 blanks
      And Red rolls blank, blank
      And Sphere rolls 4 blanks
      Then that is legal

    @aw.sphere.split
    Scenario: The target at Range 2 adds none
      When Sphere attacks Red at range 1 with 3 dice and Gold at range 2 with 3 dice
      And Sphere rolls 4 blanks
      And Red rolls blank, blank
      And Sphere rolls 4 blanks
      Then that is illegal under aw.attack.dice

  Rule: A token serves one of the two rolls, but a Scan affects both
    This is our reading, after the May 2016 FAQ on Missile Launchers. The option "split tokens" switches it.

    Scenario: A lock re-rolls only the dice against the locked ship
      Given Sphere has a target lock on Gold
      When Sphere attacks Red at range 2 with 3 dice and Gold at range 2 with 3 dice
      And Sphere rolls 3 blanks
      Then "Sphere spends target lock to reroll blank into hit" would be illegal under aw.dice.token
      When Red rolls blank, blank
      And Sphere rolls 3 blanks
      And Sphere spends target lock to reroll blank into hit
      Then that is legal

    Scenario Outline: With "<reading>", one Battle Stations token on the second roll too
      Given option: split tokens = <reading>
      And Sphere has 1 battle stations token
      When Sphere attacks Red at range 2 with 3 dice and Gold at range 2 with 3 dice
      And Sphere rolls stations, blank, blank
      And Sphere spends battle stations
      And Red rolls blank, blank
      And Sphere rolls stations, blank, blank
      And Sphere spends battle stations
      Then that is <verdict>

      Examples:
        | reading      | verdict                     |
        | one roll     | illegal under aw.dice.token |
        | whole attack | legal                       |

    @aw.action.scan
    Scenario: Both targets lose a die to the Scan
      Given Sphere has 1 scan token
      When Sphere attacks Red at range 2 with 3 dice and Gold at range 2 with 3 dice
      And Sphere rolls 3 blanks
      And Red rolls blank
      And Sphere rolls 3 blanks
      And Gold rolls blank
      Then that is legal

  Rule: Counting the Range 1 die in a share is one mistake

    @aw.sphere.split
    Scenario: Seven dice are declared, and seven rolled
      Given the game:
        """
        game: Attack Wing
        player: Home
        ship: Red = stock ship
        ship: Gold = stock ship
        player: Visitor
        ship: Sphere = Borg Sphere 4270
        round 2
        combat phase
        """
      When Sphere attacks Red at range 1 with 5 dice and Gold at range 2 with 2 dice
      Then that is illegal under aw.sphere.split
      When Sphere rolls 5 blanks
      Then that is legal
