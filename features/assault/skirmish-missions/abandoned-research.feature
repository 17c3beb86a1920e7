Feature: Abandoned Research
  Eight experimental weapons lie about Tarkin Initiative Labs, on H3, J3, H6, J6, H13, J13, H18 and J18.
  The points come from holding the four consoles.

  Rule: The players take turns to place the weapons, two of each colour

    Background:
      Given the game:
        """
        game: Imperial Assault
        mission: Abandoned Research
        player: Home
        army: BT-1
        player: Visitor
        army: The Grand Inquisitor
        """
      And Home has initiative

    @ia.abandoned-research.setup
    Scenario: Two red weapons, but not a third
      When Home places a red weapon at H3
      And Visitor places a red weapon at J3
      Then that is legal
      And the weapon at J3 is red
      When Home places a red weapon at H6
      Then that is illegal under ia.abandoned-research.setup

    @ia.abandoned-research.setup
    Scenario: The holder of initiative starts
      Then "Home places a blue weapon at H3" would be legal

    @ia.abandoned-research.setup
    Scenario Outline: Out of turn, on a full space or off the B spaces
      When Home places a red weapon at H3
      And <player> places a blue weapon at <space>
      Then that is illegal under ia.abandoned-research.setup

      Examples:
        | player  | space |
        | Home    | J3    |
        | Visitor | H3    |
        | Visitor | I3    |

  Rule: A figure retrieves a weapon, and carries one at most

    Background:
      Given the set-up "two armies"
      And mission: Abandoned Research
      And the weapon at H6 is yellow
      And the position:
        | figure | is at _ |
        | Scout  | G7      |
        | Pilot  | A1      |
        | Raider | K7      |

    @ia.abandoned-research.retrieve
    Scenario: From an adjacent space, for an action
      When Scout activates
      And Scout retrieves the weapon
      Then Scout carries a yellow weapon
      And Scout has 1 action left

    @ia.abandoned-research.retrieve
    Scenario: Not from further off
      When Scout activates
      And Scout retrieves the weapon at J6
      Then that is illegal under ia.interact because of ia.abandoned-research.retrieve

    @ia.abandoned-research.retrieve
    Scenario: Not a second
      Given Scout carries a red weapon
      When Scout activates
      And Scout retrieves the weapon at H6
      Then that is illegal under ia.abandoned-research.retrieve

    @ia.skirmish.drop
    Scenario: A defeated carrier drops it
      Given Scout carries the weapon at H6
      And Scout has 4 damage
      When Raider activates
      And Raider attacks Scout
      And Raider rolls blue 2d 4a, green 2d 2a
      And Scout rolls black 1 block
      Then weapon 3 is at G7

  Rule: The weapon adds a die of its colour, once in an activation

    Background:
      Given the set-up "two armies"
      And mission: Abandoned Research
      And figure: Gunner = plain, Assault
      And army for Home: Gunner
      And Gunner is at G7
      And Raider is at K7

    @ia.abandoned-research.die
    Scenario: The first attack has it, and the second does not
      Given Gunner carries a yellow weapon
      When Gunner activates
      And Gunner attacks Raider
      And Gunner rolls blue 1d 2a, green 2d 2a, yellow 1d 2a
      Then that is legal
      When Raider rolls black 3 block
      And Gunner attacks Raider
      And Gunner rolls blue 1d 2a, green 2d 2a
      Then that is legal

    @ia.abandoned-research.die
    Scenario: It is not optional
      Given Gunner carries a yellow weapon
      When Gunner activates
      And Gunner attacks Raider
      And Gunner rolls blue 1d 2a, green 2d 2a
      Then that is illegal under ia.attack.dice because of ia.abandoned-research.die

    @ia.abandoned-research.die
    Scenario: If the log never gave the colour, the roll shows it
      Given Gunner carries a weapon
      When Gunner activates
      And Gunner attacks Raider
      And Gunner rolls blue 1d 2a, green 2d 2a, green 2d 1a
      And Raider rolls black 3 block
      Then Gunner carries a green weapon

    @ia.abandoned-research.die
    Scenario: Unless a Missile Salvo could have fired either die
      Given army for Home: BT-1
      And army for Visitor: Imperial Officer
      And BT-1 is at I7
      And Imperial Officer is at I6
      And BT-1 carries a weapon
      When BT-1 activates
      And BT-1 uses Missile Salvo on Raider
      And BT-1 rolls red 1d, blue 1d 2a, green 2d 1a
      Then that is unverified under ia.abandoned-research.die
      When Raider rolls black 3 block
      And BT-1 attacks Imperial Officer
      And BT-1 rolls blue 1d 2a, green 2d 1a
      Then that is legal

  Rule: Each console controlled at the end of a round scores 2 points

    Background:
      Given the set-up "two armies"
      And mission: Abandoned Research
      And status phase
      And Scout is at I3
      And Pilot is at J12

    @ia.abandoned-research.consoles
    Scenario: On one console and beside another
      Given Raider is at Q1
      When end of round
      Then Home has 4 victory points

    @ia.abandoned-research.consoles @ia.skirmish.control
    Scenario: A contested console scores for nobody
      Given Raider is at I10
      When end of round
      Then Home has 2 victory points
      And Visitor has 0 victory points
