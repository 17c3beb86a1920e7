Feature: Torpedoes
  Torpedoes need a lock on the target. Firing spends the lock and disables the card.
  Sources: Starter Set, Weapon cards; Tournament Rules of May 2016, Additional Rules 36 and 37.

  Background:
    Given the set-up "stock duel"
    And combat phase

  Rule: The lock is the cost of firing

    Background:
      Given upgrades for Red: Photon Torpedoes

    @aw.attack.secondary
    Scenario: It is spent, so it cannot also re-roll the dice
      Given Red has a target lock on Blue
      When Red attacks Blue at range 2 with Photon Torpedoes
      Then that is legal
      When Red rolls 5 blanks
      Then "Red spends target lock to reroll blank into hit" would be illegal under aw.dice.token
      When Blue rolls blank, blank
      Then Photon Torpedoes is disabled
      And Red has no target lock on Blue

    @aw.attack.secondary
    Scenario: No lock
      When Red attacks Blue at range 2 with Photon Torpedoes
      Then that is illegal under aw.attack.secondary

    @aw.attack.secondary
    Scenario: A lock on another ship
      Given ship for Visitor: Green = stock ship
      And Red has a target lock on Green
      When Red attacks Blue at range 2 with Photon Torpedoes
      Then that is illegal under aw.attack.secondary

  Rule: Federation Photon Torpedoes: 5 dice at Range 2-3, and one Battle Stations result may become a Critical

    Background:
      Given upgrades for Red: Photon Torpedoes
      And Red has a target lock on Blue

    @aw.card.photon-torpedoes
    Scenario: One of two Battle Stations results
      Given Blue has 0 active shields
      When Red attacks Blue at range 3 with Photon Torpedoes
      And Red rolls 2 stations, 3 blanks
      And Red uses Photon Torpedoes
      Then that is legal
      When Blue rolls blank, blank
      And Blue draws Jostled Navigator
      Then Blue has 1 damage card

    @aw.card.photon-torpedoes
    Scenario: A blank cannot be turned
      When Red attacks Blue at range 2 with Photon Torpedoes
      And Red rolls 5 blanks
      And Red uses Photon Torpedoes to convert blank into crit
      Then that is illegal under aw.card.photon-torpedoes

    Scenario: Range 1 is too close
      Then "Red attacks Blue at range 1 with Photon Torpedoes" would be illegal under aw.attack.range

    Scenario: They fire from the rear arc
      Given Red is at 400, 400 facing north
      And Blue is at 400, 200 facing north
      Then "Red attacks Blue with Photon Torpedoes" would be legal

  Rule: Klingon Photon Torpedoes: 5 dice at Range 2-3, and 6 from a Vor'cha

    @aw.card.klingon-torpedoes
    Scenario: From a Vor'cha
      Given ship for Visitor: Vorcha = Klingon Starship
      And upgrades for Vorcha: Photon Torpedoes
      And Vorcha has a target lock on Red
      When Vorcha attacks Red at range 2 with Photon Torpedoes
      And Vorcha rolls 6 hits
      Then that is legal

    Scenario: From another class
      Given upgrades for Blue: Photon Torpedoes
      And Blue has a target lock on Red
      When Blue attacks Red at range 2 with Photon Torpedoes
      Then "Blue rolls 6 hits" would be illegal under aw.attack.dice
      When Blue rolls 4 hits, 1 stations
      Then "Blue uses Photon Torpedoes to convert stations into crit" would be illegal

    Scenario: They do not fire from the rear arc
      Given upgrades for Blue: Photon Torpedoes
      And Blue has a target lock on Red
      And Red is at 400, 200 facing north
      And Blue is at 400, 400 facing north
      Then "Blue attacks Red with Photon Torpedoes" would be illegal under aw.attack.range

  Rule: Plasma Torpedoes: 5 dice at Range 1-2, and all the blanks may be re-rolled once

    Background:
      Given upgrades for Red: Plasma Torpedoes
      And Red has a target lock on Blue
      And Red attacks Blue at range 1 with Plasma Torpedoes
      And Red rolls hit, hit, stations, blank, blank

    @aw.card.plasma-torpedoes
    Scenario: Both blanks
      When Red uses Plasma Torpedoes to reroll blank, blank into hit, blank
      Then that is legal
      When Blue rolls blank, blank
      Then Blue has 0 active shields

    @aw.card.plasma-torpedoes
    Scenario: A Battle Stations result
      When Red uses Plasma Torpedoes to reroll stations, blank, blank into 3 hits
      Then that is illegal under aw.card.plasma-torpedoes
