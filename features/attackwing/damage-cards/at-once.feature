Feature: Damage cards that act at once
  A Critical that reaches the hull is dealt face up. These four cards do their harm at once and are then turned face
  down, where each still counts as 1 damage. Here Alpha has no shields left.

  Background:
    Given the set-up "stock-ships"
    And round 2
    And combat phase
    And Alpha has 0 active shields

  Rule: Direct Hit! deals 1 more damage

    @aw.damage.direct-hit
    Scenario: One Critical, two damage cards
      When Bravo attacks Alpha at range 2
      And Bravo rolls crit, blank, blank
      And Alpha rolls blank, blank
      And Alpha draws Direct Hit!
      Then Alpha has 2 damage cards
      And Alpha has no Direct Hit! face up

    @aw.damage.direct-hit
    Scenario: The extra damage can destroy the ship
      Given Alpha has 3 damage cards
      When Bravo attacks Alpha at range 2
      And Bravo rolls crit, blank, blank
      And Alpha rolls blank, blank
      And Alpha draws Direct Hit!
      Then Alpha is destroyed

  Rule: Minor Explosion rolls 1 attack die, and a Hit deals 1 more damage
    On a damage card, a Hit means that face alone. A Critical does nothing here.

    Background:
      Given Bravo attacks Alpha at range 2
      And Bravo rolls crit, blank, blank
      And Alpha rolls blank, blank
      And Alpha draws Minor Explosion

    @aw.damage.minor-explosion
    Scenario Outline: The die shows <face>
      When Alpha rolls <face>
      Then that is legal
      And Alpha has <cards>
      And Alpha has no Minor Explosion face up

      Examples:
        | face  | cards          |
        | hit   | 2 damage cards |
        | crit  | 1 damage card  |
        | blank | 1 damage card  |

    @aw.damage.minor-explosion
    Scenario: The roll is forgotten
      When Alpha attacks Bravo at range 2
      Then a step is missed under aw.damage.minor-explosion

  Rule: Power Disruption gives the ship an Auxiliary Power Token

    @aw.damage.power-disruption
    Scenario: It adds to any that the ship has
      Given Alpha has 1 auxiliary power token
      When Bravo attacks Alpha at range 2
      And Bravo rolls crit, blank, blank
      And Alpha rolls blank, blank
      And Alpha draws Power Disruption
      Then Alpha has 2 auxiliary power tokens
      And Alpha has 1 damage card
      And Alpha has no Power Disruption face up

  Rule: Munitions Failure discards one Weapon upgrade, of its owner's choice

    Background:
      Given Bravo attacks Alpha at range 2
      And Bravo rolls crit, blank, blank
      And Alpha rolls blank, blank
      And Alpha draws Munitions Failure

    @aw.damage.munitions-failure
    Scenario: One of two weapons
      Given upgrades for Alpha: Photon Torpedoes, Antimatter Mines, Worf
      When Alpha discards Antimatter Mines
      Then that is legal
      And Antimatter Mines is discarded
      And Photon Torpedoes is ready

    @aw.damage.munitions-failure
    Scenario: A Crew upgrade will not do
      Given upgrades for Alpha: Photon Torpedoes, Worf
      When Alpha discards Worf
      Then that is illegal under aw.damage.munitions-failure

    @aw.damage.munitions-failure
    Scenario: The discard is forgotten
      Given upgrades for Alpha: Photon Torpedoes
      When Alpha attacks Bravo at range 2
      Then a step is missed under aw.damage.munitions-failure

    Scenario: A ship with no Weapon upgrade loses nothing
      Given upgrades for Alpha: Worf
      When Alpha attacks Bravo at range 2
      Then that is legal
      And Worf is ready
