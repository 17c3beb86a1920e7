Feature: The campaign round
  A round is an Activation Phase, in which the two sides take turns to activate their groups, and then a Status Phase.
  A hero is a group of one. Here the hero Ann faces a Guard and a group of three Stormtroopers.

  Background:
    Given the set-up "training ground"
    And heroes: Ann
    And initial groups: Guard, Stormtrooper
    And the position:
      | figure         | is at _ |
      | Ann            | B2      |
      | Guard          | B6      |
      | Stormtrooper 1 | F6      |
      | Stormtrooper 2 | G6      |
      | Stormtrooper 3 | H6      |

  Rule: The Rebels go first, and then the sides alternate

    @ia.activation.turn
    Scenario: Rebels, then Empire
      When Ann activates
      And Guard activates
      Then that is legal

    @ia.activation.turn
    Scenario: The Empire may not open the round
      When Guard activates
      Then that is illegal under ia.activation.turn
      And the fault is the Empire's

    @ia.activation.turn
    Scenario: The Rebels may not go twice running
      Given heroes: Bo
      And Bo is at D2
      And Ann activates
      When Bo activates
      Then that is illegal under ia.activation.turn

    @ia.activation.turn
    Scenario: A side with nothing ready lets the other finish
      When Ann activates
      And Guard activates
      And Stormtrooper 1 activates
      Then that is legal

    @ia.activation.turn
    Scenario: The Rebels open every round, whoever went last
      Given Guard has activated
      And Stormtrooper 1 has activated
      And Ann activates
      And round 3
      When Guard activates
      Then that is illegal under ia.activation.turn

  Rule: A group activates once a round, one figure after another

    Background:
      Given Ann activates

    @ia.activation.ready
    Scenario: Its figures go in any order
      When Stormtrooper 3 activates
      And Stormtrooper 1 activates
      And Stormtrooper 2 activates
      Then that is legal

    @ia.activation.ready
    Scenario: No figure goes twice
      Given Stormtrooper 1 activates
      And Stormtrooper 2 activates
      When Stormtrooper 1 activates
      Then that is illegal under ia.activation.ready

    @ia.activation.ready
    Scenario: A figure left out has lost its turn
      Given Stormtrooper 1 activates
      And Guard activates
      When Stormtrooper 2 activates
      Then that is illegal under ia.activation.ready

    @ia.activation.ready
    Scenario: A hero with one activation token goes once
      Given Guard activates
      When Ann activates
      Then that is illegal under ia.activation.ready

    @ia.activation.own
    Scenario: Each figure finishes before the next starts
      Given Stormtrooper 1 activates
      And Stormtrooper 1 moves to F5
      And Stormtrooper 2 activates
      When Stormtrooper 1 attacks Ann
      Then that is illegal under ia.activation.own

    @ia.activation.own
    Scenario: A figure acts in its own activation
      When Ann moves to B3
      Then that is legal

    @ia.interrupt
    Scenario: It cannot interrupt another's unless an effect says so
      When Guard interrupts to move to B5
      Then that is illegal under ia.interrupt

  Rule: Every group activates before the Status Phase

    @ia.activation.every-group
    Scenario: A group may activate and do nothing
      When Ann activates
      And Guard activates
      And Stormtrooper 2 activates
      And status phase
      Then that is legal

    @ia.activation.every-group
    Scenario: It may not be left out
      Given Ann activates
      And Stormtrooper 1 activates
      When status phase
      Then a step is missed under ia.activation.every-group
      And the message says "Guard"
      And the fault is the Empire's

    @ia.activation.every-group @ia.figure.in-play
    Scenario: A group that is defeated first never activates
      Given Guard has 9 damage
      And Ann activates
      And Ann attacks Guard
      And Ann rolls blue 2d 4a, green 2d 2a
      And Guard rolls black 1 block
      When Stormtrooper 1 activates
      And status phase
      Then that is legal

    @ia.figure.in-play
    Scenario: A defeated figure cannot activate
      Given Guard is defeated
      And Ann activates
      When Guard activates
      Then that is illegal under ia.figure.in-play

    Scenario: A log that stops early is unfinished, not wrong
      Given Ann activates
      When the log ends
      Then that is legal

  Rule: The Status Phase readies everything, and the next round follows

    Background:
      Given Ann activates
      And Guard activates
      And Stormtrooper 1 activates

    @ia.status.ready @ia.round.order
    Scenario: Everyone is ready again
      When status phase
      And round 3
      Then that is legal
      And Ann has not activated
      When Ann activates
      And Guard activates
      Then that is legal

    @ia.round.order
    Scenario: A round cannot be skipped
      When round 4
      Then that is illegal under ia.round.order

    @ia.round.order
    Scenario: A round has one Activation Phase
      Given status phase
      When activation phase
      Then that is illegal under ia.round.order
