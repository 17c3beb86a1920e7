Feature: Voyager's Crew
  Source: U.S.S. Voyager Expansion Pack, Crew cards.

  Background:
    Given the set-up "voyager duel"

  Rule: As an action, Harry Kim is disabled to repair one shield

    @aw.card.harry-kim
    Scenario: A destroyed shield comes back
      Given upgrades for Voyager: Harry Kim
      And Voyager has 3 active shields
      When Voyager moves 2 straight
      And Voyager uses Harry Kim
      Then Voyager has 4 active shields
      And Harry Kim is disabled

  Rule: Tom Paris adds a defense die

    Background:
      Given upgrades for Voyager: Tom Paris
      And combat phase

    @aw.card.tom-paris
    Scenario: The text has no "may", so the die is not optional
      When Blue attacks Voyager at range 2
      And Blue rolls 3 hits
      Then "Voyager rolls 2 evades" would be illegal under aw.defense.dice because of aw.card.tom-paris
      And "Voyager rolls 3 evades" would be legal

    Scenario: Disabled, he adds none
      Given Tom Paris is disabled
      When Blue attacks Voyager at range 2
      And Blue rolls 3 hits
      And Voyager rolls 2 evades
      Then that is legal

  Rule: Tuvok is disabled to add a die to a secondary weapon

    Background:
      Given upgrades for Voyager: Tuvok, Photon Torpedoes
      And combat phase
      And Voyager has a target lock on Blue

    @aw.card.tuvok
    Scenario: Six dice for the torpedoes
      When Voyager attacks Blue at range 2 with Photon Torpedoes
      And Voyager uses Tuvok
      And Voyager rolls 6 blanks
      Then that is legal
      When Blue rolls blank, blank
      Then Tuvok is disabled

    @aw.card.tuvok
    Scenario: Nothing for the primary weapon
      When Voyager attacks Blue at range 2
      And Voyager uses Tuvok
      Then that is illegal under aw.card.tuvok

    Scenario: The die must be claimed
      When Voyager attacks Blue at range 2 with Photon Torpedoes
      And Voyager rolls 6 blanks
      Then that is illegal under aw.attack.dice

  Rule: The Doctor's action re-enables all the ship's Crew

    @aw.card.the-doctor
    Scenario: Two Crew, but not the Weapon or the captain
      Given captain for Voyager: Chakotay
      And upgrades for Voyager: The Doctor, Tuvok, Harry Kim, Photon Torpedoes
      And the position:
        | card             | is _     |
        | Tuvok            | disabled |
        | Harry Kim        | disabled |
        | Photon Torpedoes | disabled |
        | Chakotay         | disabled |
      When Voyager moves 2 straight
      And Voyager uses The Doctor
      Then the position is:
        | card             | is _     |
        | Tuvok            | ready    |
        | Harry Kim        | ready    |
        | Photon Torpedoes | disabled |
        | Chakotay         | disabled |

  Rule: As an action, Seven of Nine is disabled to adapt an enemy Tech upgrade at Range 1-2
    Her ship may then use it as its own. Where the cost is to disable or discard it, she pays with the Adaptation token.

    Background:
      Given upgrades for Voyager: Seven of Nine
      And upgrades for Blue: Feedback Pulse, Konmel, Biofilter (tech, Species 8472, cost 2)

    @aw.card.seven-of-nine
    Scenario: Feedback Pulse is turned on its owner, who keeps the card
      When Voyager moves 2 straight
      And Voyager uses Seven of Nine on Blue at range 2 to adapt Feedback Pulse
      Then that is legal
      And Seven of Nine is disabled
      And Voyager has adapted Feedback Pulse
      When Blue moves 1 straight
      And Blue attacks Voyager at range 2
      And Voyager uses Feedback Pulse
      And Blue rolls 3 hits
      And Voyager rolls blank, blank
      Then Voyager has 5 active shields
      And Blue has 2 active shields
      And Feedback Pulse is ready
      And Voyager has not adapted Feedback Pulse

    @aw.card.seven-of-nine
    Scenario Outline: <case>
      When Voyager moves 2 straight
      And Voyager uses Seven of Nine on Blue at range <range> to adapt <card>
      Then that is illegal under aw.card.seven-of-nine

      Examples:
        | case                   | range | card           |
        | Range 3                | 3     | Feedback Pulse |
        | A Crew upgrade         | 2     | Konmel         |
        | A Species 8472 upgrade | 2     | Biofilter      |

    Scenario: The adaptation outlasts the original
      Given combat phase
      And Voyager has adapted Feedback Pulse
      And Feedback Pulse is discarded
      When Blue attacks Voyager at range 2
      And Voyager uses Feedback Pulse
      Then that is legal

    Scenario: It goes if she is discarded
      Given ship for Visitor: Green = stock ship
      And captain for Green: skill 0
      And upgrades for Green: Sulan
      And Voyager has adapted Feedback Pulse
      When Green moves 1 straight
      And Green uses Sulan on Voyager at range 1 to discard Seven of Nine
      Then it is false that Voyager has adapted Feedback Pulse

    Scenario: It follows her if she is stolen
      Source: FAQ of December 2014, Crew 6 and 7.
      Given ship for Visitor: Sphere = Borg Sphere 4270
      And captain for Sphere: Tactical Drone
      And upgrades for Sphere: Borg Assimilation Tubules
      And Voyager has adapted Feedback Pulse
      When Voyager moves 2 straight
      And Sphere moves 1 straight
      And Sphere uses Tubules on Voyager at range 1 to take Seven of Nine
      Then Sphere has adapted Feedback Pulse
      And it is false that Voyager has adapted Feedback Pulse
