Feature: Winning a skirmish
  A skirmish ends at 40 victory points, or when an army is wiped out.

  Rule: The game ends the moment that a player has 40 points

    Background:
      Given the set-up "arena"
      And army for Home: Scout
      And army for Visitor: 2 Raiders
      And the position:
        | figure   | is at _ | has _ damage |
        | Scout    | B2      |              |
        | Raider 1 | D2      | 4            |
        | Raider 2 | H8      |              |

    @ia.skirmish.victory
    Scenario: From 38 to 40
      Given Home has 38 victory points
      When Scout activates
      And Scout attacks Raider 1
      And Scout rolls blue 2d 4a, green 2d 2a
      And Raider 1 rolls black 1 block
      Then Home wins
      And "Raider 2 activates" would be illegal under log.game-over

    Scenario: From 37 to 39
      Given Home has 37 victory points
      When Scout activates
      And Scout attacks Raider 1
      And Scout rolls blue 2d 4a, green 2d 2a
      And Raider 1 rolls black 1 block
      Then nobody has won

    @ia.skirmish.elimination
    Scenario: A player with no figures loses, however far ahead
      Given Visitor has 39 victory points
      And Raider 2 is defeated
      When Scout activates
      And Scout attacks Raider 1
      And Scout rolls blue 2d 4a, green 2d 2a
      And Raider 1 rolls black 1 block
      Then Home wins
      And Home has 2 victory points

    @ia.skirmish.concession
    Scenario: A player may concede
      When Visitor concedes
      Then Home wins

    @ia.skirmish.concession
    Scenario: In a tournament, a beaten army is worth 40 points whatever it cost
      Given option: final score = tournament
      And score: Home 43, Visitor 0
      And Home has 3 victory points
      When Visitor concedes
      And the log ends
      Then that is legal

    @ia.skirmish.time
    Scenario: When time is called the round is played out, and the higher total wins
      Given Visitor has 1 victory point
      When Scout activates
      And time is called
      And Raider 1 activates
      And Raider 2 activates
      Then nobody has won
      When end of round
      Then Visitor wins

  Rule: Level scores go to the tiebreaks
    Here each player controls one emplacement of Heavy Firepower, and both score it at the same moment.

    Background:
      Given the game:
        """
        game: Imperial Assault
        mission: Heavy Firepower
        player: Home
        army: BT-1, Stormtrooper
        player: Visitor
        army: The Grand Inquisitor, Imperial Officer
        round 6
        status phase
        given Home has 36 victory points
        given Visitor has 36 victory points
        """
      And the position:
        | figure           | is at _ |
        | BT-1             | K4      |
        | Stormtrooper 1   | A1      |
        | Stormtrooper 2   | B1      |
        | Stormtrooper 3   | C1      |
        | Inquisitor       | E13     |
        | Imperial Officer | Q19     |

    @ia.skirmish.victory
    Scenario: Both pass 40, and the higher total needs no tiebreak
      Given Visitor has 37 victory points
      When end of round
      Then Visitor wins

    @ia.skirmish.tiebreak
    Scenario: First, more points from defeated figures
      Given Imperial Officer is defeated
      And BT-1 has 9 damage
      When end of round
      Then Home wins

    @ia.skirmish.tiebreak
    Scenario: Second, less damage
      Given BT-1 has 2 damage
      And Inquisitor has 1 damage
      When end of round
      Then Visitor wins

    @ia.skirmish.tiebreak
    Scenario: A defeated figure's Health counts as damage while its group survives
      Given Stormtrooper 1 is defeated
      And Imperial Officer is defeated
      And Inquisitor has 2 damage
      When end of round
      Then Visitor wins

    @ia.skirmish.tiebreak
    Scenario: Last, the higher Accuracy on a blue die, rolled again if level
      When end of round
      And Home rolls blue 2d 3a for the tiebreak
      And Visitor rolls blue 1d 1s 3a for the tiebreak
      Then nobody has won
      When Home rolls blue 1d 5a for the tiebreak
      And Visitor rolls blue 2d 4a for the tiebreak
      Then Home wins

    @ia.skirmish.tiebreak
    Scenario: The tiebreak is not rolled on a green die
      When end of round
      And Home rolls green 2d 3a for the tiebreak
      Then that is illegal under ia.skirmish.tiebreak
