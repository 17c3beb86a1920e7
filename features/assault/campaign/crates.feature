Feature: Crates
  A hero on or next to a crate may interact to claim it, for a Supply card now and 50 credits after the mission. In
  Cornered, one crate is at D1, behind a railing of impassable terrain:

           B   C   D   E   F
         +---+---+---+---+---+
       1   .   .   C   .   . |
         +...+...+...+       +
       2   .   .   . : .   . |

  Background:
    Given the set-up "safe house"
    And it is the Rebels' turn

  Rule: Claiming a crate is an action, from its space or an adjacent one

    @ia.crate @ia.interact
    Scenario Outline: Near enough, even across the railing
      Given Diala is at <space>
      And Diala activates
      When Diala opens the crate at D1
      Then that is legal
      And Diala has 1 action left

      Examples:
        | space |
        | D1    |
        | E1    |
        | C2    |

    @ia.interact
    Scenario: Two spaces is too far
      Given Diala is at F1
      And Diala activates
      When Diala opens the crate at D1
      Then that is illegal under ia.interact

    @ia.interact
    Scenario: A crate is claimed once
      Given Diala is at E1
      And Diala activates
      And Diala opens the crate at D1
      When Diala opens the crate at D1
      Then that is illegal under ia.interact

  Rule: Crates are for heroes only

    @ia.crate
    Scenario: Not for the Empire
      Given Stormtrooper 1 is at E1
      And it is the Empire's turn
      And Stormtrooper 1 activates
      When Stormtrooper 1 opens the crate at D1
      Then that is illegal under ia.crate

    @ia.crate
    Scenario: Nor for an ally
      Given figure: Medic = plain, Rebel
      And allies: Medic
      And Medic is at E1
      And Medic activates
      When Medic opens the crate at D1
      Then that is illegal under ia.crate

  Rule: A crate is an object that no mission here lets anyone attack

    @ia.attack.target
    Scenario: It is no target
      Given Stormtrooper 1 is at F1
      And it is the Empire's turn
      And Stormtrooper 1 activates
      When Stormtrooper 1 attacks the crate at D1
      Then that is illegal under ia.attack.target

    Scenario: And it blocks no sight
      Then C1 has line of sight to E1

  Rule: The Supply card is not modelled

    Scenario: A hero who has claimed a crate may use a card that we do not know
      Given Diala is at E1
      And Diala activates
      And Diala opens the crate at D1
      When Diala uses Bacta Infusion
      Then that is unverified under ia.ability.owner
