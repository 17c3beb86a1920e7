Feature: Borg Ablative Hull Armor
  While the ship defends, Criticals against it become Hits and its damage cards go under the armor, which is discarded
  with them once it holds four.
  Source: Borg Sphere 4270 Expansion Pack, upgrade card.

  Background:
    Given the set-up "borg duel"
    And upgrades for Sphere: Borg Ablative Hull Armor
    And combat phase

  Rule: Criticals become Hits

    @aw.hull-armor.convert
    Scenario: No card is turned face up
      Given Sphere has 0 active shields
      When Red attacks Sphere at range 2
      And Red rolls crit, crit, blank
      Then Hull Armor holds 2 damage cards
      And "Sphere draws Direct Hit" would be illegal under aw.damage.draw
      And "end phase" would be legal

    @aw.hull-armor.convert @aw.hull-armor.overflow
    Scenario: They stay Hits if the armor breaks during the attack
      Given Sphere has 0 active shields
      And Hull Armor holds 3 damage cards
      When Red attacks Sphere at range 2
      And Red rolls crit, crit, crit
      And end phase
      Then that is legal
      And Sphere has 2 damage cards

  Rule: Damage cards go under the armor, after the shields have taken their share

    @aw.hull-armor.absorb
    Scenario: One shield, then the armor
      Given Sphere has 1 active shield
      When Red attacks Sphere at range 2
      And Red rolls hit, hit, hit
      Then Sphere has 0 active shields
      And Hull Armor holds 2 damage cards
      And Sphere has 0 damage cards

    @aw.hull-armor.absorb
    Scenario: They do not count against the hull
      Given Sphere has 0 active shields
      And Sphere has 6 damage cards
      When Red attacks Sphere at range 2
      And Red rolls hit, hit, hit
      Then Sphere is not destroyed

    Scenario: Disabled armor neither converts nor absorbs
      Source: FAQ of December 2014, Borg 1.
      Given Sphere has 0 active shields
      And Hull Armor is disabled
      When Red attacks Sphere at range 2
      And Red rolls hit, crit, blank
      And Sphere draws Jostled Navigator
      Then that is legal
      And Sphere has 2 damage cards
      And Hull Armor holds 0 damage cards

  Rule: The fourth card discards the armor, and the rest reaches the ship

    @aw.hull-armor.overflow
    Scenario Outline: <roll> on armor that holds 2
      Given Sphere has 0 active shields
      And Hull Armor holds 2 damage cards
      When Red attacks Sphere at range 1
      And Red rolls <roll>
      Then Hull Armor is discarded
      And Sphere has <hull> damage cards

      Examples:
        | roll             | hull |
        | 2 hits, 2 blanks | 0    |
        | 3 hits, 1 blank  | 1    |
        | 4 hits           | 2    |

    Scenario: Three cards leave it in place
      Given Sphere has 0 active shields
      When Red attacks Sphere at range 2
      And Red rolls 3 hits
      Then Hull Armor is ready

    @aw.hull-armor.absorb @aw.hull-armor.overflow
    Scenario: A second copy takes the overflow
      Source: FAQ of December 2014, Borg 4.
      Given upgrades for Sphere: Borg Ablative Hull Armor
      And ship for Home: Gold = stock ship (attack 6)
      And Sphere has 0 active shields
      When Gold attacks Sphere at range 2
      And Gold rolls 6 hits
      Then Sphere has 0 damage cards

  Rule: A Critical made after the conversion gets through
    The defender modifies attack dice first, so the attacker can still make one. The card goes under the armor: what it
    does at once happens, and what it would go on doing does not.
    Sources: FAQ of December 2014, Borg 3; publisher's rules forum, topic 1919, as a fan digest reports it.

    Background:
      Given captain for Red: Toreth
      And Sphere has 0 active shields

    @aw.hull-armor.absorb
    Scenario: Power Disruption happens at once
      When Red attacks Sphere at range 2
      And Red rolls hit, blank, blank
      And Red uses Toreth
      And Sphere draws Power Disruption
      Then that is legal
      And Sphere has 1 auxiliary power token
      And Hull Armor holds 1 damage card

    @aw.hull-armor.absorb
    Scenario: Weapons Malfunction does not linger
      When Red attacks Sphere at range 2
      And Red rolls hit, blank, blank
      And Red uses Toreth
      And Sphere draws Weapons Malfunction
      And Sphere attacks Red at range 2
      And Sphere rolls 6 blanks
      Then that is legal

    @aw.hull-armor.absorb @aw.hull-armor.overflow
    Scenario: Two Direct Hits, from a re-roll, fill the armor
      Given Red has a target lock on Sphere
      When Red attacks Sphere at range 2
      And Red rolls 3 blanks
      And Red spends target lock to reroll blank, blank into crit, crit
      And Sphere draws Direct Hit
      And Sphere draws Direct Hit
      Then Hull Armor is discarded
      And Sphere has 0 damage cards

  Rule: It stops damage from attacks, and nothing else
    The card begins with "when defending", so our reading is that other damage reaches the hull. The option "hull armor"
    switches it.

    Scenario Outline: With "<reading>", a Console Fire burns
      Given option: hull armor = <reading>
      And Sphere has 0 active shields
      And Sphere has Console Fire face up
      When Sphere rolls hit
      Then Sphere has <hull> damage cards
      And Hull Armor holds <armor> damage cards

      Examples:
        | reading      | hull | armor |
        | attacks only | 2    | 0     |
        | all damage   | 1    | 1     |

    Scenario: Regenerate cannot clear it
      Source: FAQ of December 2014, Borg 5.
      Given Hull Armor holds 2 damage cards
      And Sphere has 1 damage card
      When round 3
      And Red moves 1 straight
      And Sphere moves 1 straight
      And Sphere regenerates
      Then Sphere has 0 damage cards
      And Hull Armor holds 2 damage cards

    Scenario: An effect that is not damage ignores it
      Source: FAQ of December 2014, Borg 2.
      Given upgrades for Red: Miles O'Brien
      When round 3
      And Red moves 1 straight
      And Red uses O'Brien on Sphere at range 2 to disable Hull Armor
      Then Hull Armor is disabled

    @aw.hull-armor.absorb
    Scenario: A Hypothermic Charge passes the shields, but not the armor
      Given ship for Home: Fina = Fina Prime
      And upgrades for Fina: Hypothermic Charge
      When Fina attacks Sphere at range 2 with Hypothermic Charge
      And Fina rolls hit, crit, blank
      Then Hull Armor holds 2 damage cards
      And Sphere has 7 active shields
