Feature: Initiative and passing
  A skirmish round has no Rebel first turn: it starts with whoever holds initiative, and initiative changes hands each round.

  Rule: The holder of initiative goes first

    Background:
      Given the set-up "arena"
      And army for Home: Scout
      And army for Visitor: Raider
      And Visitor has initiative

    @ia.skirmish.initiative
    Scenario: The first turn of a round
      Then "Raider activates" would be legal
      And "Scout activates" would be illegal under ia.activation.turn

    @ia.skirmish.initiative
    Scenario: The next round starts with the other player
      When Raider activates
      And Scout activates
      And round 3
      Then Home has initiative
      And "Scout activates" would be legal
      And "Raider activates" would be illegal under ia.activation.turn

  Rule: A player with fewer ready Deployment cards may pass

    Background:
      Given the set-up "arena"
      And army for Home: BT-1
      And Home has initiative

    @ia.skirmish.pass
    Scenario: One card against two
      Given army for Visitor: 2 Raiders
      When Home passes
      Then that is legal
      And it is Visitor's turn

    @ia.skirmish.pass
    Scenario: No longer, once the numbers are level
      Given army for Visitor: 2 Raiders
      When Home passes
      And Raider 1 activates
      And Home passes
      Then that is illegal under ia.skirmish.pass
      And the message says "1 ready Deployment card against Visitor's 1"

    @ia.skirmish.pass
    Scenario: Cards count, not figures
      Given army for Visitor: Stormtrooper
      When Home passes
      Then that is illegal under ia.skirmish.pass

    @ia.skirmish.pass
    Scenario: Upgrades do not count
      Given army for Visitor: Imperial Officer, Advanced Com Systems
      And attach for Visitor: Advanced Com Systems to Imperial Officer
      When Home passes
      Then that is illegal under ia.skirmish.pass

    Scenario: A pass is a turn, and must be the player's own
      Given army for Visitor: 3 Raiders
      When Home passes
      And Home passes
      Then that is illegal under ia.activation.turn

  Rule: Nobody passes in a campaign

    @ia.skirmish.pass
    Scenario: The Rebels have fewer groups, and still must activate
      Given the set-up "training ground"
      And heroes: Diala
      And initial groups: Stormtrooper, Imperial Officer
      When Rebels pass
      Then that is illegal under ia.skirmish.pass
