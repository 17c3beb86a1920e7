Feature: Deadlock: Subspace Divergence
  Every End Phase brings the Federation ship a Mission Token and a roll of one attack die, which costs it either a point
  of damage or an upgrade.
  Source: Fina Prime Expansion Pack, Deadlock: Special Rules.

  Background:
    Given the set-up "deadlock mission"
    And round 2
    And end phase

  Rule: The Federation ship gains a Mission Token in every End Phase

    @aw.deadlock.divergence-token
    Scenario: The token comes before the roll
      Given Enterprise has 1 mission token
      Then Enterprise has 2 mission tokens
      And Fina has 0 mission tokens

    @aw.deadlock.divergence-token
    Scenario: Tokens pile up from round to round
      Given Enterprise has 1 mission token
      When Enterprise rolls hit
      And round 3
      And Enterprise moves 1 straight
      And Fina moves 1 straight
      And end phase
      And Enterprise rolls hit
      Then Enterprise has 3 mission tokens

  Rule: There are eight Mission Tokens
    The insert does not say what happens once all eight are on the card. Our reading is that the roll is still made;
    the option "empty supply" switches it.

    @aw.deadlock.token-supply
    Scenario Outline: A ship with <before> tokens ends the round with 8
      Given Enterprise has <before> mission tokens
      When Enterprise rolls hit
      Then that is legal
      And Enterprise has 8 mission tokens

      Examples:
        | before |
        | 7      |
        | 8      |

    @aw.deadlock.token-supply
    Scenario: A position with nine tokens
      Given Enterprise has 9 mission tokens
      Then that is illegal under aw.deadlock.token-supply

    Scenario: The roll is still owed once the supply is empty
      Given Enterprise has 8 mission tokens
      When round 3
      Then a step is missed under aw.deadlock.divergence-roll

    Scenario: Under the other reading, no token means no roll
      Given option: empty supply = no roll
      And Enterprise has 8 mission tokens
      Then "Enterprise rolls hit" would be illegal under aw.dice.due
      When round 3
      Then that is legal

  Rule: The Federation player then rolls exactly one attack die

    @aw.deadlock.divergence-roll
    Scenario: One die
      When Enterprise rolls hit
      Then that is legal
      When round 3
      Then that is legal

    @aw.deadlock.divergence-roll
    Scenario: The roll is forgotten
      Given Enterprise has 1 mission token
      When round 3
      Then a step is missed under aw.deadlock.divergence-roll
      And the fault is Federation's

    @aw.deadlock.divergence-roll
    Scenario: Two dice
      When Enterprise rolls hit, hit
      Then that is illegal under aw.deadlock.divergence-roll

    Scenario: A defense die
      When Enterprise rolls evade
      Then that is illegal under aw.dice.faces

    Scenario: The Independent player rolls it
      When Fina rolls hit
      Then that is illegal under aw.dice.due because of aw.deadlock.divergence-roll

    Scenario: A second roll
      When Enterprise rolls hit
      Then "Enterprise rolls hit" would be illegal under aw.dice.due

    Scenario: Worf re-rolls attacks, and this is no attack
      When Enterprise rolls blank
      Then "Enterprise uses Worf to reroll blank into hit" would be illegal

  Rule: A Hit or a Critical deals 1 damage
    The insert says "Shields or Hull" and offers no choice, so we read it as ordinary damage: an active shield goes first,
    and a Critical is no worse than a Hit.

    @aw.deadlock.divergence-damage
    Scenario Outline: A <face> takes a shield
      When Enterprise rolls <face>
      Then Enterprise has 3 active shields
      And Enterprise has 0 damage cards
      And Worf is ready

      Examples:
        | face |
        | hit  |
        | crit |

    @aw.deadlock.divergence-damage
    Scenario Outline: With no shields, a <face> deals a face-down card
      Given Enterprise has 0 active shields
      When Enterprise rolls <face>
      Then Enterprise has 1 damage card
      And "Enterprise draws Direct Hit" would be illegal under aw.damage.draw

      Examples:
        | face |
        | hit  |
        | crit |

  Rule: Disabled shields are raised before the roll
    No source gives the order within the End Phase. The option "divergence" switches it.

    @aw.deadlock.divergence-damage
    Scenario: The raised shields take the damage
      Given Enterprise has 0 active shields
      And Enterprise has 2 disabled shields
      When Enterprise rolls hit
      Then Enterprise has 1 active shield
      And Enterprise has 0 damage cards

    @aw.deadlock.divergence-damage
    Scenario: Under the other reading, the hull takes it
      Given option: divergence = before shields
      And Enterprise has 0 active shields
      And Enterprise has 2 disabled shields
      When Enterprise rolls hit
      Then Enterprise has 1 damage card
      And Enterprise has 2 active shields

  Rule: A blank or Battle Stations costs an upgrade of the owner's choice
    Only the ship's own upgrades will do: not its captain, and not the sideboard.

    @aw.deadlock.divergence-discard
    Scenario Outline: A <face>
      When Enterprise rolls <face>
      And Enterprise discards Worf
      Then that is legal
      And Worf is discarded
      And Enterprise has 4 active shields

      Examples:
        | face     |
        | blank    |
        | stations |
        | special  |

    @aw.deadlock.divergence-discard
    Scenario: The owner chooses
      Given upgrades for Enterprise: Miles O'Brien
      When Enterprise rolls blank
      And Enterprise discards O'Brien
      Then that is legal
      And Worf is ready
      And "Enterprise discards Worf" would be illegal under aw.card.choice

    @aw.deadlock.divergence-discard
    Scenario: The discard is forgotten
      When Enterprise rolls blank
      And round 3
      Then a step is missed under aw.deadlock.divergence-discard

    @aw.deadlock.divergence-discard
    Scenario: A disabled upgrade may be the one
      Given Worf is disabled
      When Enterprise rolls blank
      And Enterprise discards Worf
      Then that is legal

    @aw.deadlock.divergence-discard
    Scenario Outline: <card> is not an upgrade of the ship
      Given captain for Enterprise: William T. Riker
      When Enterprise rolls blank
      And Enterprise discards <card>
      Then that is illegal under aw.deadlock.divergence-discard

      Examples:
        | card  |
        | Riker |
        | Data  |

    Scenario: A ship with no upgrade loses nothing
      Given Worf is discarded
      When Enterprise rolls blank
      And round 3
      Then that is legal
      And Enterprise has 4 active shields

    Scenario: A Hit calls for no discard
      When Enterprise rolls hit
      Then "Enterprise discards Worf" would be illegal under aw.card.choice
