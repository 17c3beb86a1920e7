Feature: Other spellings of options and facts

  Scenario Outline: An option may be written as a player would guess it
    Given the set-up "etiquette"
    And option: <setting>
    Then the header is legal

    Examples:
      | setting                       |
      | refugee = figure              |
      | refugees = neutral figures    |
      | hero on a refugee = no        |
      | attack captives = no          |
      | captive defence = block       |
      | captives defense = 1 evade    |
      | occupied entrance = on entry  |

  Scenario: An attachment is ready or exhausted, and a console is marked
    Given the game:
      """
      game: Imperial Assault
      mission: Rogue AI
      player: Home
      army: BT-1, 0-0-0, Trusted Ally
      attach: Trusted Ally to 0-0-0
      player: Visitor
      army: The Grand Inquisitor
      round 2
      given Trusted Ally is exhausted
      given the green console is marked
      """
    Then 0-0-0 has exhausted Trusted Ally
    And it is false that Home's Trusted Ally is ready
    And the marker is on the green console

  Scenario: XP is earned by a player or a hero
    Given the set-up "etiquette"
    And round 6
    And end of round
    Then the Empire earns 1 XP
    And Diala earns 1 XP
