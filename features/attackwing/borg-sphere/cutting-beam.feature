Feature: Cutting Beam
  A weapon of 10 dice at Range 1, disabled to fire, that works only on a ship held in its own ship's tractor beam.
  Source: Borg Sphere 4270 Expansion Pack, upgrade card.

  Background:
    Given the set-up "borg duel"
    And upgrades for Sphere: Borg Tractor Beam, Cutting Beam

  Rule: The target must be held by this ship

    @aw.cutting-beam.tractor
    Scenario: Caught and cut in one round
      When Red moves 1 straight
      And Sphere moves 1 straight
      And Sphere uses Borg Tractor Beam on Red at range 1
      And Sphere attacks Red at range 1 with Cutting Beam
      Then that is legal
      And "Sphere rolls 11 blanks" would be illegal under aw.attack.dice
      When Sphere rolls 3 hits, 7 blanks
      And Red rolls blank, blank
      Then Red has 2 damage cards
      And Red is held by Sphere

    @aw.cutting-beam.tractor
    Scenario: Not held
      Given combat phase
      When Sphere attacks Red at range 1 with Cutting Beam
      Then that is illegal under aw.cutting-beam.tractor

    @aw.cutting-beam.tractor
    Scenario: Held by another Borg ship
      Given ship for Visitor: Scout = Borg Starship
      And combat phase
      And Red is held by Scout
      When Sphere attacks Red at range 1 with Cutting Beam
      Then that is illegal under aw.cutting-beam.tractor

    @aw.cutting-beam.tractor
    Scenario: The beam is on another ship
      Given ship for Home: Gold = stock ship
      And combat phase
      And Gold is held by Sphere
      When Sphere attacks Red at range 1 with Cutting Beam
      Then that is illegal under aw.cutting-beam.tractor

    @aw.cutting-beam.tractor
    Scenario: A grapple is not a tractor beam
      Given combat phase
      And Red is grappled by Sphere
      When Sphere attacks Red at range 1 with Cutting Beam
      Then that is illegal under aw.cutting-beam.tractor

  Rule: Firing disables the card

    Background:
      Given combat phase
      And Red is held by Sphere

    @aw.cutting-beam.disable
    Scenario: Hit or miss
      When Sphere attacks Red at range 1 with Cutting Beam
      And Sphere rolls 10 blanks
      And Red rolls blank, blank
      Then Cutting Beam is disabled

    Scenario: It cannot fire again until it is re-enabled
      Given Cutting Beam is disabled
      Then "Sphere attacks Red at range 1 with Cutting Beam" would be illegal under aw.card.ready
