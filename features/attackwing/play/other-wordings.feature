Feature: Other ways to write the same thing
  A log is typed at the table, so Umpire takes the wordings that leave no doubt.

  Scenario: The attack in any direction is named after its target
    Given the set-up "voyager duel"
    And combat phase
    And Voyager is at 400, 400 facing north
    And Blue is at 400, 300 facing north
    Then "Voyager attacks Blue" would be illegal under aw.attack.range
    When the log goes on:
      """
      Voyager attacks Blue
      Voyager uses U.S.S. Voyager
      """
    Then that is legal
    And "Voyager rolls 4 hits" would be illegal under aw.attack.dice
    And "Voyager rolls 5 hits" would be legal

  Scenario: Taking that line back brings back the fault
    Given the set-up "voyager duel"
    And combat phase
    And Voyager is at 400, 400 facing north
    And Blue is at 400, 300 facing north
    When the log goes on:
      """
      Voyager attacks Blue
      Voyager uses U.S.S. Voyager
      undo
      """
    Then that is illegal under aw.attack.range

  Scenario: A card is used to add a die
    Given the set-up "fina duel"
    And upgrades for Fina: Grappler
    And combat phase
    When Fina attacks Red at range 1 with Grappler
    And Fina uses Vidiian Commander to add a die
    And Fina rolls 4 blanks
    Then that is legal

  Scenario: The dice are declared against a single target
    Given the set-up "borg duel"
    And combat phase
    And nobody has won
    When Sphere attacks Red at range 1 with 6 dice
    Then that is legal
    And "Sphere rolls 7 blanks" would be legal
    And "Sphere rolls 6 blanks" would be illegal under aw.attack.dice

  Scenario Outline: An option in other words
    Given the set-up "deadlock-mission"
    And option: <option>
    And round 2
    And end phase
    And Enterprise has 4 disabled shields
    When Enterprise rolls hit
    Then Enterprise has <damage> damage cards

    Examples:
      | option                                       | damage |
      | subspace divergence = before                 | 1      |
      | divergence order = before shields are raised | 1      |
      | divergence = after                           | 0      |

  Scenario Outline: An option that could mean something else
    Given the set-up "stock duel"
    And option: <option>
    Then the header is unreadable

    Examples:
      | option                |
      | second grapple = made |
      | divergence = shields  |
      | sideboard = waived    |

  Scenario Outline: Both tolerances on one line
    Given the set-up "stock duel"
    And option: tolerance = <tolerance>
    And Red is at 400, 400 facing north
    Then Red is at <x>, 400 facing 8

    Examples:
      | tolerance            | x   |
      | 10 mm and 10 degrees | 408 |
      | 10 mm, 10 degrees    | 408 |
      | 10 degrees           | 400 |
