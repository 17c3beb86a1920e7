Feature: Borg Tractor Beam
  As an action, the ship takes hold of another at Range 1. A held ship loses two shields for as long as it is held, and
  cannot cloak or fly fast. The beam changes no dice, and there is no roll to break it.
  Sources: Borg Sphere 4270 Expansion Pack, upgrade card and Borg Tractor Beam Token reference card.

  Background:
    Given the set-up "borg duel"
    And upgrades for Sphere: Borg Tractor Beam

  Rule: The action holds a ship at Range 1

    @aw.tractor-beam.hold
    Scenario: Range 1
      When Red moves 1 straight
      And Sphere moves 1 straight
      And Sphere uses Borg Tractor Beam on Red at range 1
      Then that is legal
      And Red is held by Sphere
      And Borg Tractor Beam is ready

    @aw.tractor-beam.hold
    Scenario: Range 2
      When Red moves 1 straight
      And Sphere moves 1 straight
      And Sphere uses Borg Tractor Beam on Red at range 2
      Then that is illegal under aw.tractor-beam.hold

    @aw.tractor-beam.hold
    Scenario: One ship may hold several
      Source: FAQ of December 2014, Borg 10 and 11.
      Given ship for Home: Gold = stock ship
      And Gold is held by Sphere
      When Red moves 1 straight
      And Gold moves 1 straight
      And Sphere moves 1 straight
      And Sphere uses Borg Tractor Beam on Red at range 1
      Then Red is held by Sphere
      And Gold is held by Sphere

    @aw.tractor-beam.hold @aw.tractor.shields
    Scenario: A held ship may be caught again, and loses more shields
      Source: FAQ of December 2014, Borg 10 and 11.
      Given Red is held by Sphere
      And Red has 1 active shield
      And Red has 2 disabled shields
      When Red moves 1 straight
      And Sphere moves 1 straight
      And Sphere uses Borg Tractor Beam on Red at range 1
      Then that is legal
      And Red has 3 disabled shields

  Rule: Being caught disables two active shields

    @aw.tractor.shields
    Scenario Outline: A ship with <before> active shields
      Given Red has <before> active shields
      When Red moves 1 straight
      And Sphere moves 1 straight
      And Sphere uses Borg Tractor Beam on Red at range 1
      Then Red has <active> active shields
      And Red has <disabled> disabled shields

      Examples:
        | before | active | disabled |
        | 3      | 1      | 2        |
        | 2      | 0      | 2        |
        | 1      | 0      | 1        |

    @aw.tractor.shields
    Scenario: A cloaked ship loses its cloak and raises all its shields but two
      When Red moves 1 straight
      And Red cloaks
      And Sphere moves 1 straight
      And Sphere uses Borg Tractor Beam on Red at range 1
      Then Red is not cloaked
      And Red has 1 active shield
      And Red has 2 disabled shields

  Rule: A held ship can neither raise shields nor cloak

    @aw.tractor.no-shields
    Scenario: The End Phase leaves its shields down
      Given end phase
      And Red is held by Sphere
      And Red has 1 active shield
      And Red has 2 disabled shields
      When round 3
      Then that is legal
      And Red has 2 disabled shields

    @aw.tractor.no-shields
    Scenario: Cloaking
      Given Red is held by Sphere
      When Red moves 1 straight
      And Red cloaks
      Then that is illegal under aw.tractor.no-shields

  Rule: A held ship cannot plan a maneuver numbered above 2

    @aw.tractor.speed
    Scenario Outline: <maneuver>
      Given Red is held by Sphere
      When Red moves <maneuver>
      Then that is <verdict>

      Examples:
        | maneuver    | verdict                        |
        | 2 straight  | legal                          |
        | 2 reverse   | legal                          |
        | 3 straight  | illegal under aw.tractor.speed |
        | 3 bank left | illegal under aw.tractor.speed |

    Scenario: A dial that was set before the beam struck stands
      Sources: FAQ of December 2014, Borg 7; FAQ of May 2016.
      Given captain for Red: skill 8
      When Sphere moves 1 straight
      And Sphere uses Borg Tractor Beam on Red at range 1
      And Red moves 5 straight
      Then that is legal

  Rule: The beam holds only if the ships finish the Activation Phase within Range 1

    Background:
      Given Red is held by Sphere
      And Red has 1 active shield
      And Red has 2 disabled shields
      And Red moves 2 straight
      And Sphere moves 1 straight

    @aw.tractor.range
    Scenario: At Range 2 it is free, and its shields return in the End Phase
      When Red is at range 2 of Sphere
      And combat phase
      Then Red is not held
      And Red has 1 active shield
      When round 3
      Then Red has 3 active shields

    Scenario: At Range 1 it is still held, and rolls its usual dice
      When Red is at range 1 of Sphere
      And combat phase
      Then Red is held by Sphere
      And "Red tries to break free" would be illegal under aw.grapple.break-free
      When Red attacks Sphere at range 1
      And Red rolls 4 blanks
      Then that is legal

    Scenario: Nobody measured
      When combat phase
      Then it is unknown whether Red is held by Sphere

  Rule: A grapple and a beam are separate holds

    Background:
      Given ship for Visitor: Fina = Fina Prime
      And captain for Fina: Vidiian Commander

    @aw.grapple.speed @aw.tractor.speed
    Scenario: One maneuver that breaks both limits is one fault
      Given Red is held by Sphere
      And Red is grappled by Fina
      When Red moves 3 straight
      Then that is illegal under aw.grapple.speed because of aw.tractor.speed

    @aw.grapple.break-free
    Scenario: Breaking the grapple leaves the beam
      Given combat phase
      And Red is held by Sphere
      And Red is grappled by Fina
      When Red tries to break free
      And Red rolls 3 hits
      Then Red is not grappled
      And Red is held by Sphere

    @aw.tractor.range
    Scenario: Each is measured to its own ship
      Given Red is held by Sphere
      And Red is grappled by Fina
      When Red moves 2 straight
      And Sphere moves 1 straight
      And Fina moves 2 straight
      And Red is at range 2 of Sphere
      And Red is at range 1 of Fina
      And combat phase
      Then Red is not held
      And Red is grappled by Fina

  Rule: In Operation Fort Knox, a beam keeps down the shields that were dropped for the Away Team

    @aw.tractor.no-shields
    Scenario: All five stay down
      Given the set-up "fort knox mission"
      And upgrades for Sphere: Borg Tractor Beam
      And round 2
      When Sphere moves 1 straight
      And Sphere uses Borg Tractor Beam on Voyager at range 1
      And Voyager moves 2 straight
      And Voyager beams over Tuvok at range 1
      And end phase
      And Voyager rolls blank
      And round 3
      Then Voyager has 5 disabled shields
