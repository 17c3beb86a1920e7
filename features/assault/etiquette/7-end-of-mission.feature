Feature: Etiquette and Torture: the end of the mission
  The Rebels win by claiming both captives. The Empire wins if a captive is defeated, if every hero is wounded, or at
  the end of round 6. Whoever wins, each player earns 1 XP, the heroes 100 credits each and the Empire 1 influence.

  Rule: The Rebels win as the second captive is claimed, and earn another 100 credits a hero

    @ia.etiquette.rebels-win @ia.etiquette.rewards
    Scenario: In the middle of an activation
      Given the set-up "prison"
      And captive 2 is claimed
      And captive 1 is at C4
      And Fenn is at D4
      And Fenn activates
      When Fenn pushes captive 1 to A3
      Then Rebels win
      And the heroes earn 800 credits
      And each player earns 1 XP
      And the Empire earns 1 influence
      And it is false that the Empire earns BT-1
      When Fenn rests
      Then that is illegal under log.game-over

    @ia.etiquette.rebels-win @ia.etiquette.captive-move
    Scenario: At the last moment, as round 6's Status Phase starts
      Given the set-up "etiquette"
      And round 6
      And status phase
      And captive 1 is at C4
      And captive 2 is at C5
      And Fenn is at D4
      When captive 1 moves to A3
      And captive 2 moves to A3
      Then Rebels win

    @ia.etiquette.rebels-win @ia.etiquette.rewards @ia.crate
    Scenario: Three heroes, one of them withdrawn, and a crate
      Given the game:
        """
        game: Imperial Assault
        mission: Etiquette and Torture
        threat level: 3
        heroes: Diala Passil, Fenn Signis, Gaarkhan
        open groups: Probe Droid, Elite Stormtrooper, E-Web Engineer
        round 5
        activation phase
        given Gaarkhan is withdrawn
        given Diala is at I5
        given Fenn is at D4
        given captive 1 is at C4
        given captive 2 is claimed
        """
      When Diala activates
      And Diala opens the crate at I6
      And Imperial Officer 1 activates
      And Fenn activates
      And Fenn pushes captive 1 to A3
      Then the heroes earn 650 credits

  Rule: Otherwise the Empire wins, and earns both droids as villains

    @ia.etiquette.empire-wins @ia.etiquette.rewards
    Scenario: Round 6 ends with one captive still inside
      Given the set-up "etiquette"
      And round 6
      And status phase
      And captive 1 is claimed
      When end of round
      Then Empire wins
      And the Empire earns BT-1
      And the Empire earns 0-0-0
      And the Empire earns 1 influence
      And each player earns 1 XP
      And the heroes earn 400 credits

    Scenario: The end of round 5 is too soon
      Given the set-up "etiquette"
      And round 5
      And status phase
      And captive 1 is claimed
      When round 6
      Then nobody has won

    @ia.etiquette.empire-wins
    Scenario: One captive is defeated, though the other is safe
      Given the set-up "prison"
      And captive 2 is claimed
      And captive 1 has 1 damage
      And Imperial Officer 1 is at L9
      And it is the Empire's turn
      And Imperial Officer 1 activates
      When Imperial Officer 1 attacks captive 1
      And Imperial Officer 1 rolls blue 2d 3a, yellow 2d 1a
      Then captive 1 is defeated
      And Empire wins
      And the Empire earns 0-0-0

    @ia.etiquette.empire-wins
    Scenario: Even if a hero's Blast did it
      Given the set-up "prison"
      And captive 1 is at H9
      And captive 1 has 4 damage
      And Royal Guard 1 is at I9
      And Fenn is at K9
      And Fenn activates
      When Fenn attacks Royal Guard 1
      And Fenn uses Havoc Shot
      And Fenn rolls blue 2d 3a, green 2d 2a
      And Royal Guard 1 rolls black 1 block
      Then Empire wins

    Scenario Outline: The last healthy hero is wounded
      Given the set-up "prison"
      And Diala is wounded
      And Gaarkhan is wounded
      And Gideon is <Gideon>
      And Fenn has 9 damage
      And Imperial Officer 1 is at F4
      And it is the Empire's turn
      And Imperial Officer 1 activates
      When Imperial Officer 1 attacks Fenn
      And Imperial Officer 1 rolls blue 2d 3a, yellow 2d 1a
      And Fenn rolls black 1 block
      Then Fenn is wounded
      And <result>

      @ia.etiquette.empire-wins
      Examples: Withdrawn heroes count as wounded
        | Gideon    | result      |
        | wounded   | Empire wins |
        | withdrawn | Empire wins |

      Examples: One healthy hero keeps the mission going
        | Gideon      | result         |
        | not wounded | nobody has won |
