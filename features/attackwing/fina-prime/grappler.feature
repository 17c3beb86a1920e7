Feature: Grappler
  A weapon of 3 dice at Range 1, disabled to fire. Its damage is normal, and if any reaches the hull the target is
  grappled. The token's card speaks of a "Grappler Action", but the Grappler is an attack.
  Source: Fina Prime Expansion Pack, Grappler card.

  Background:
    Given the set-up "fina duel"
    And upgrades for Fina: Grappler

  Rule: Damage to the hull sets the grapple

    Background:
      Given combat phase

    @aw.card.grappler
    Scenario: One point gets past the shields
      Given Red has 1 active shield
      When Fina attacks Red at range 1 with Grappler
      And Fina rolls hit, hit, blank
      And Red rolls blank, blank
      Then Red has 1 damage card
      And Red is grappled by Fina
      And Grappler is disabled

    Scenario: The shields take it all
      When Fina attacks Red at range 1 with Grappler
      And Fina rolls hit, hit, hit
      And Red rolls blank, blank
      Then Red has 0 active shields
      And Red is not grappled
      And Grappler is disabled

    @aw.card.grappler
    Scenario: A Critical is dealt face up, as usual
      Given Red has 0 active shields
      When Fina attacks Red at range 1 with Grappler
      And Fina rolls crit, blank, blank
      And Red rolls blank, blank
      And Red draws Jostled Navigator
      Then Red is grappled by Fina

    @aw.card.grappler @aw.grapple.attack-die
    Scenario: The penalties start at once
      Given Red has 0 active shields
      When Fina attacks Red at range 1 with Grappler
      And Fina rolls hit, blank, blank
      And Red rolls blank, blank
      Then "Red tries to break free" would be legal
      When Red attacks Fina at range 1
      And Red rolls 3 hits
      Then that is legal

  Rule: It is a secondary weapon

    Scenario: It reaches Range 1 only
      Given combat phase
      Then "Fina attacks Red at range 2 with Grappler" would be illegal under aw.attack.range

    Scenario: It gains no die at Range 1
      Given combat phase
      When Fina attacks Red at range 1 with Grappler
      And Fina rolls 4 hits
      Then that is illegal under aw.attack.dice

    Scenario: It cannot fire while disabled
      Given combat phase
      And Grappler is disabled
      Then "Fina attacks Red at range 1 with Grappler" would be illegal under aw.card.ready

  Rule: Damage that never reaches the hull sets no grapple

    Background:
      Given combat phase
      And Red has 0 active shields

    @aw.hull-armor.absorb
    Scenario: Borg Ablative Hull Armor soaks it
      Cards under the armor are not hull damage (publisher's rules forum, topic 1919, as a fan digest reports it).
      Given upgrades for Red: Borg Ablative Hull Armor
      When Fina attacks Red at range 1 with Grappler
      And Fina rolls hit, hit, blank
      And Red rolls blank, blank
      Then Red is not grappled

    @aw.card.grappler @aw.hull-armor.overflow
    Scenario: The armor overflows, so the grapple bites
      Given upgrades for Red: Borg Ablative Hull Armor
      And Borg Ablative Hull Armor holds 3 damage cards
      When Fina attacks Red at range 1 with Grappler
      And Fina rolls hit, hit, blank
      And Red rolls blank, blank
      Then Red is grappled by Fina

    @aw.feedback-pulse.reflect
    Scenario: Feedback Pulse turns it back
      Given upgrades for Red: Feedback Pulse
      When Fina attacks Red at range 1 with Grappler
      And Red uses Feedback Pulse
      And Fina rolls hit, hit, hit
      And Red rolls blank, blank
      Then Red is not grappled
      And Fina is not grappled
      And Fina has 2 active shields
