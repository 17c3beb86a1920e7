Feature: Cornered: the end of the mission
  The Rebels win by lasting until the end of round 5. The Empire wins at once if every refugee is defeated or every
  hero is wounded. Whoever wins, each player earns 1 XP, the heroes 100 credits each and the Empire 1 influence.

  Rule: The Rebels win at the end of round 5, and each surviving refugee pays every hero 50 credits

    Background:
      Given the set-up "cornered"

    @ia.cornered.rebels-win @ia.cornered.rewards
    Scenario: All four refugees survive
      Given round 5
      And status phase
      And Diala is at N3
      When end of round
      Then Rebels win
      And the heroes earn 1200 credits
      And each player earns 1 XP
      And the Empire earns 1 influence
      And it is false that the Empire earns The Grand Inquisitor

    @ia.cornered.rebels-win
    Scenario: One refugee and one healthy hero are enough
      Given round 5
      And status phase
      And the refugee at L1 is defeated
      And the refugee at Q4 is defeated
      And the refugee at H6 is defeated
      And the refugee at I7 has 4 damage
      And Diala is wounded
      And Fenn is wounded
      And Gaarkhan is withdrawn
      When end of round
      Then Rebels win
      And the heroes earn 600 credits

    Scenario: The end of round 4 is too soon
      Given round 4
      And status phase
      And Diala is at N3
      When round 5
      Then nobody has won

    Scenario: So is the Status Phase of round 5
      Given round 5
      And status phase
      And threat is 2
      When Empire deploys Elite Imperial Officer at F1
      Then that is legal
      And nobody has won

    Scenario: There is no round 6
      Given round 5
      And status phase
      And Diala is at N3
      And end of round
      When round 6
      Then that is illegal under log.game-over

    @ia.cornered.rebels-win
    Scenario: The next round's heading ends round 5 too, and nothing may be played in it
      Given round 5
      And status phase
      And Diala is at N3
      When round 6
      Then Rebels win
      When Diala activates
      Then that is illegal under log.game-over because of ia.cornered.rebels-win

    @ia.cornered.empire-wins @ia.card.self-destruct
    Scenario: A round earlier, Self-Destruct would have won for the Empire
      Given round 4
      And status phase
      And the refugee at Q4 is defeated
      And the refugee at H6 is defeated
      And the refugee at I7 is defeated
      And the refugee at L1 has 4 damage
      And Probe Droid is at K1
      And Diala is at N3
      And Fenn is at O3
      And Gaarkhan is at O4
      And Gideon is at N4
      And end of round
      When Probe Droid uses Self-Destruct
      And Probe Droid rolls red 1d
      Then Empire wins

    @ia.cornered.rebels-win
    Scenario: The mission ends before a Probe Droid can self-destruct
      Given round 5
      And status phase
      And the refugee at Q4 is defeated
      And the refugee at H6 is defeated
      And the refugee at I7 is defeated
      And the refugee at L1 has 4 damage
      And Probe Droid is at K1
      And end of round
      When Probe Droid uses Self-Destruct
      Then that is illegal under log.game-over
      And Rebels win

    @ia.cornered.rebels-win @ia.cornered.rewards
    Scenario: The credits are paid for each hero
      Given the game:
        """
        game: Imperial Assault
        mission: Cornered
        threat level: 3
        heroes: Diala Passil, Fenn Signis
        open groups: Royal Guard, Elite Stormtrooper, Elite Imperial Officer
        round 5
        status phase
        given the refugee at L1 is defeated
        """
      When end of round
      Then the heroes earn 500 credits

  Rule: The Empire wins when the last refugee or the last healthy hero falls, and earns the Inquisitor as a villain

    Background:
      Given the set-up "safe house"
      And Stormtrooper 1 is at J1

    @ia.cornered.empire-wins @ia.cornered.rewards
    Scenario: The last refugee is defeated
      Given the refugee at Q4 is defeated
      And the refugee at H6 is defeated
      And the refugee at I7 is defeated
      And the refugee at L1 is red
      And the refugee at L1 has 2 damage
      And Stormtrooper 1 activates
      When Stormtrooper 1 attacks the refugee at L1
      And Stormtrooper 1 rolls blue 2d 3a, green 2d 2a
      Then Empire wins
      And the Empire earns The Grand Inquisitor
      And the Empire earns 1 influence
      And each player earns 1 XP
      And the heroes earn 400 credits

    Scenario: Three of the four are not enough
      Given the refugee at Q4 is defeated
      And the refugee at H6 is defeated
      And the refugee at L1 is red
      And the refugee at L1 has 2 damage
      And Stormtrooper 1 activates
      When Stormtrooper 1 attacks the refugee at L1
      And Stormtrooper 1 rolls blue 2d 3a, green 2d 2a
      Then the refugee at L1 is defeated
      And nobody has won

    @ia.cornered.empire-wins
    Scenario Outline: The last healthy hero is wounded; one who has withdrawn counts as wounded
      Given Diala is <state>
      And Gaarkhan is wounded
      And Gideon is wounded
      And Fenn is at J3
      And Fenn has 9 damage
      And Stormtrooper 1 activates
      When Stormtrooper 1 attacks Fenn
      And Stormtrooper 1 rolls blue 2d 3a, green 2d 2a
      And Fenn rolls black 1 block
      Then Empire wins
      And the Empire earns The Grand Inquisitor
      And the heroes earn 400 credits

      Examples:
        | state     |
        | wounded   |
        | withdrawn |

    @ia.cornered.empire-wins @ia.strain.damage
    Scenario: The last healthy hero may wound himself
      Given Diala is wounded
      And Gaarkhan is wounded
      And Gideon is wounded
      And Fenn has 11 damage
      And Fenn has 4 strain
      And Fenn is Bleeding
      And it is the Rebels' turn
      And Fenn activates
      When Fenn moves to O2
      Then Empire wins

    Scenario: One healthy hero keeps the mission going
      Given Gaarkhan is wounded
      And Gideon is wounded
      And Fenn is at J3
      And Fenn has 9 damage
      And Stormtrooper 1 activates
      When Stormtrooper 1 attacks Fenn
      And Stormtrooper 1 rolls blue 2d 3a, green 2d 2a
      And Fenn rolls black 1 block
      Then Fenn is wounded
      And nobody has won

    @ia.cornered.rewards @ia.crate
    Scenario: A crate pays its 50 credits even in defeat
      Given Diala is at E1
      And the refugee at Q4 is defeated
      And the refugee at H6 is defeated
      And the refugee at I7 is defeated
      And the refugee at L1 is red
      And the refugee at L1 has 4 damage
      And it is the Rebels' turn
      And Diala activates
      And Diala opens the crate at D1
      And Stormtrooper 1 activates
      When Stormtrooper 1 attacks the refugee at L1
      And Stormtrooper 1 rolls blue 2d 3a, green 2d 2a
      Then Empire wins
      And the heroes earn 450 credits
