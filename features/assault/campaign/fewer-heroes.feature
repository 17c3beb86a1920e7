Feature: Two or three heroes
  The Rebels always have four hero activations in a round. With fewer than four heroes, some hold a second activation
  token, and all have more Health.

  Rule: Two heroes have +10 Health each, and three have +3

    Background:
      Given the set-up "training ground"
      And initial groups: Guard

    Scenario Outline: A hero whose sheet says 10
      Given heroes: <party>
      And Ann is at B2
      And Guard is at B4
      And Ann has <damage> damage
      And it is the Empire's turn
      And Guard activates
      When Guard attacks Ann
      And Guard rolls blue 1d 2a, green 1d 1s 1a
      And Ann rolls black 1 block
      Then Ann is <state>

      @ia.hero.health-bonus
      Examples: Two heroes are Legendary
        | party   | damage | state       |
        | Ann, Bo | 18     | not wounded |
        | Ann, Bo | 19     | wounded     |

      @ia.hero.heroic
      Examples: Three are Heroic, and we have not been able to confirm the figure
        | party       | damage | state       |
        | Ann, Bo, Cy | 11     | not wounded |
        | Ann, Bo, Cy | 12     | wounded     |

      Examples: Four heroes have no bonus
        | party            | damage | state   |
        | Ann, Bo, Cy, Dee | 9      | wounded |

    @ia.hero.health-bonus
    Scenario: The bonus counts on the wounded side too
      Given heroes: Ann, Bo
      And Ann is wounded
      Then Ann has 20 health

  Rule: Two heroes activate twice each, and neither goes again until both have gone

    Background:
      Given the set-up "training ground"
      And heroes: Ann, Bo
      And initial groups: Guard
      And Ann is at B2
      And Bo is at D2
      And Guard is at B6

    @ia.activation.tokens
    Scenario: The second pair may go in either order
      When Ann activates
      And Guard activates
      And Bo activates
      And Bo activates
      And Ann activates
      And status phase
      Then that is legal

    @ia.activation.tokens
    Scenario: Ann may not go again before Bo
      Given Ann activates
      And Guard activates
      When Ann activates
      Then that is illegal under ia.activation.tokens

    @ia.activation.tokens
    Scenario: Unless Bo has withdrawn
      Given Bo is withdrawn
      And Ann activates
      And Guard activates
      When Ann activates
      Then that is legal

    @ia.activation.ready
    Scenario: There is no third activation
      Given Ann activates
      And Guard activates
      And Bo activates
      And Ann activates
      When Ann activates
      Then that is illegal under ia.activation.ready

    @ia.activation.every-group
    Scenario: The second may not be left out
      Given Ann activates
      And Guard activates
      And Bo activates
      And Ann activates
      When status phase
      Then a step is missed under ia.activation.every-group

    @ia.hero.strain-move
    Scenario: Each activation has its own actions and its own two strain moves
      Given Bo activates
      And Guard activates
      And Ann activates
      And Ann strains for a movement point
      And Ann strains for a movement point
      And Ann rests
      And Ann rests
      When Ann activates
      And Ann strains for a movement point
      Then that is legal
      And Ann has 2 actions left

  Rule: Three heroes share one spare token, which changes hands at the end of every round

    Background:
      Given the set-up "training ground"
      And heroes: Ann, Bo, Cy
      And initial groups: Guard
      And Ann is at B2
      And Bo is at D2
      And Cy is at F2
      And Guard is at B6
      And Ann has 2 activation tokens
      And Ann activates
      And Guard activates
      And Bo activates

    @ia.activation.tokens
    Scenario: Its holder goes again, last
      When Cy activates
      And Ann activates
      Then that is legal

    @ia.activation.tokens
    Scenario: Not before the third hero has gone
      When Ann activates
      Then that is illegal under ia.activation.tokens

    Scenario: Nobody else goes again
      Given Cy activates
      When Bo activates
      Then that is illegal under ia.activation.ready

    @ia.activation.spare
    Scenario Outline: It must go to a different hero
      Given Cy activates
      And Ann activates
      And end of round
      When <hero> takes the spare activation token
      Then that is <verdict>

      Examples:
        | hero | verdict                           |
        | Bo   | legal                             |
        | Ann  | illegal under ia.activation.spare |

    @ia.activation.spare
    Scenario Outline: A log that leaves the hand-over out shows it by who goes twice
      Given Cy activates
      And Ann activates
      And round 3
      And Ann activates
      And Guard activates
      And Bo activates
      And Cy activates
      When <hero> activates
      Then that is <verdict>

      Examples:
        | hero | verdict                           |
        | Bo   | legal                             |
        | Ann  | illegal under ia.activation.spare |
