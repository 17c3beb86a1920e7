Feature: Wording and names

  Background:
    Given the set-up "starter duel"

  Scenario Outline: "<typed>" is the same move
    When <typed>
    Then that is legal
    And "Enterprise moves 1 straight" would be illegal under aw.move.once

    Examples:
      | typed                                 |
      | Enterprise moves 2 bank left          |
      | ENTERPRISE MOVES 2 BANK LEFT.         |
      | Enterprise moves bank left 2          |
      | Enterprise moves two bank left        |
      | - 19:42 Enterprise moves 2 bank left  |
      | Enterprise moves 2 bank left # gently |

  Scenario: Any part of a name will do if it fits only one thing
    Given upgrades for Enterprise: Geordi La Forge
    Then Geordi is ready
    And La Forge is ready

  Scenario: A part that fits several is refused, with the candidates
    Given ship for Home: Red Leader = stock ship
    And ship for Home: Red Two = stock ship
    When Red moves 1 straight
    Then that is unreadable
    And the message says "Red Leader"
    And the message says "Red Two"

  Scenario: A whole name wins over part of a longer one
    Given ship for Home: Red = stock ship
    And ship for Home: Red Two = stock ship
    And Red has 1 active shield
    Then Red Two has 3 active shields

  Scenario: A line that cannot be read gets the nearest wording, and changes nothing
    When Enterprize moves 1 straight
    Then that is unreadable
    And the message says "did you mean "Enterprise"?"
    And "Enterprise moves 1 straight" would be legal

  Scenario Outline: The header refuses "<line>"
    Given the game:
      """
      game: Attack Wing
      <line>
      player: Home
      ship: stock ship
      player: Visitor
      ship: stock ship
      """
    Then the header is unreadable
    And the message says "<cause>"

    Examples:
      | line                  | cause     |
      | format: 2             | format 1  |
      | titel: Top table      | title     |
      | option: tolerence = 3 | tolerance |
      | mission: Dedlock      | Deadlock  |
