Feature: Setting up a skirmish
  The cheaper army decides who has initiative. That player picks a deployment zone and deploys, then the opponent does,
  and each draws three Command cards. On Kashyyyk Station the blue zone is A1 to D6, and the red zone L16 to Q19.

  Background:
    Given the game:
      """
      game: Imperial Assault
      mission: Heavy Firepower
      player: Home
      army: BT-1, 0-0-0
      player: Visitor
      army: The Grand Inquisitor, Stormtrooper
      """

  Rule: The cheaper army chooses who starts with initiative

    @ia.skirmish.first-initiative
    Scenario Outline: Home's 10 points choose either player
      When Home gives initiative to <player>
      Then that is legal
      And <player> has initiative

      Examples:
        | player  |
        | Home    |
        | Visitor |

    @ia.skirmish.first-initiative
    Scenario: Visitor's 15 points do not
      When Visitor gives initiative to Home
      Then that is illegal under ia.skirmish.first-initiative
      And the message says "the choice is Home's, with 10"

    @ia.skirmish.first-initiative
    Scenario: Between equal armies it is chance, and may fall to either
      Given army for Home: Elite Imperial Officer
      When Visitor gives initiative to Visitor
      Then that is legal

    Scenario: If the log does not say, the first to deploy has it
      When Inquisitor deploys at A1
      Then Visitor has initiative

  Rule: The holder of initiative deploys everything, and then the opponent does

    @ia.skirmish.deployment @ia.skirmish.zones
    Scenario: A whole set-up
      When the log goes on:
        """
        Home has initiative
        Home chooses the blue zone
        BT-1 deploys at C3
        0-0-0 deploys at D6
        Visitor deploys Stormtrooper at L16, M16, N16
        Inquisitor deploys at Q19
        Home draws 3 cards
        Visitor draws 3 cards
        round 1
        BT-1 activates
        """
      Then that is legal
      And Visitor has the red zone

    @ia.skirmish.deployment
    Scenario: The opponent starts before the first army is down
      Given Home has initiative
      And BT-1 deploys at C3
      When Inquisitor deploys at Q19
      Then that is illegal under ia.skirmish.deployment

    @ia.skirmish.deployment
    Scenario: A group is left in the box
      When BT-1 deploys at C3
      And 0-0-0 deploys at D6
      And Inquisitor deploys at Q19
      And round 1
      Then a step is missed under ia.skirmish.deployment
      And the fault is Visitor's

    @ia.skirmish.deployment
    Scenario: A skirmish has no reinforcements
      Given round 2
      And Stormtrooper 1 is defeated
      When Visitor reinforces Stormtrooper 1 at L16
      Then that is illegal under ia.skirmish.deployment

  Rule: Each army deploys in its own zone

    @ia.skirmish.zones
    Scenario: One space outside the zone
      When BT-1 deploys at D6
      And 0-0-0 deploys at D7
      Then that is illegal under ia.skirmish.zones
      And the message says "outside Home's blue zone"

    @ia.skirmish.zones
    Scenario: In the zone that the opponent took
      When BT-1 deploys at C3
      And 0-0-0 deploys at D6
      And Inquisitor deploys at A1
      Then that is illegal under ia.skirmish.zones

    @ia.skirmish.zones
    Scenario: The choice of zone is not the second player's
      Given Home has initiative
      When Visitor chooses the red zone
      Then that is illegal under ia.skirmish.zones

  Rule: A mission is played on its own pack's map, with its own tokens

    @ia.pack.skirmish-missions
    Scenario: Heavy Firepower has the emplacements of Kashyyyk Station, and no data chips
      Then red emplacement 1 is at L10
      And blue emplacement 1 is at K4
      And "BT-1 retrieves the data chip" would be unreadable

    @ia.pack.skirmish-missions
    Scenario: On the other pack's map
      Given map: Tarkin Initiative Labs
      Then the header is illegal under ia.pack.skirmish-missions
