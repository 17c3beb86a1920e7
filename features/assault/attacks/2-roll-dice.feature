Feature: Attacks, step 2: roll dice
  The attacker rolls the dice on its card or weapon, and the defender those on its own. An attack die shows damage (d),
  surges (s) and Accuracy (a). A defense die shows blocks, evades or a dodge.

  Background:
    Given the set-up "training ground"

  Rule: Each side rolls exactly its own pool
    Ann's pool is a blue die and a green one, and the Guard's is a black die.

    Background:
      Given heroes: Ann
      And initial groups: Guard
      And Ann is at B2
      And Guard is at B4
      And Ann activates
      And Ann attacks Guard

    @ia.attack.dice
    Scenario Outline: The attack pool
      When Ann rolls <roll>
      Then that is <verdict>

      Examples:
        | roll                                 | verdict                      |
        | blue 1d 2a, green 2d 1a              | legal                        |
        | green 2d 1a, blue 1d 2a              | legal                        |
        | blue 1d 2a                           | illegal under ia.attack.dice |
        | blue 1d 2a, red 2d                   | illegal under ia.attack.dice |
        | blue 1d 2a, green 2d 1a, green 2d 1a | illegal under ia.attack.dice |

    @ia.attack.defense-dice
    Scenario Outline: The defense pool
      Given Ann rolls blue 1d 2a, green 2d 1a
      When Guard rolls <roll>
      Then that is <verdict>

      Examples:
        | roll                         | verdict                              |
        | black 1 block                | legal                                |
        | white 1 block                | illegal under ia.attack.defense-dice |
        | black 1 block, black 2 block | illegal under ia.attack.defense-dice |

    Scenario: The dice are rolled together, so either roll may be written first
      When Guard rolls black 1 block
      And Ann rolls blue 1d 2a, green 2d 1a
      Then that is legal
      And Guard has 2 damage

    @ia.attack.defense-dice
    Scenario: The defender must roll
      Given Ann rolls blue 1d 2a, green 2d 1a
      When Ann rests
      Then a step is missed under ia.attack.defense-dice

    @ia.attack.dice
    Scenario: And so must the attacker
      When Ann rests
      Then a step is missed under ia.attack.dice

    @ia.attack.dice
    Scenario: The dice are rolled once
      Given Ann rolls blue 1d 2a, green 2d 1a
      And Guard rolls black 3 block
      When Ann rolls blue 2d 3a, green 2d 1a
      Then that is illegal under ia.attack.dice

    Scenario: After a wrong roll, play goes on with the dice as they fell
      When Ann rolls blue 1d 2a, red 3d
      Then that is illegal under ia.attack.dice
      When Guard rolls black 1 block
      Then that is legal
      And Guard has 3 damage

  Rule: A die shows only the faces that it has

    Background:
      Given heroes: Ann
      And Ann is at B2

    @ia.dice.faces
    Scenario Outline: Every face of the attack dice
      Given weapon: Gun = ranged <colour>
      And items: Ann has Gun
      And initial groups: Dummy
      And Dummy is at B3
      And Ann activates
      And Ann attacks Dummy
      When Ann rolls <colour> <face>
      Then that is legal
      And Dummy has <damage> damage

      Examples: Red has no Accuracy, so alone it misses even an adjacent target
        | colour | face  | damage |
        | red    | 1d    | 0      |
        | red    | 2d    | 0      |
        | red    | 2d 1s | 0      |
        | red    | 3d    | 0      |

      Examples: Blue has the most Accuracy
        | colour | face     | damage |
        | blue   | 1s 2a    | 0      |
        | blue   | 1d 2a    | 1      |
        | blue   | 2d 3a    | 2      |
        | blue   | 1d 1s 3a | 1      |
        | blue   | 2d 4a    | 2      |
        | blue   | 1d 5a    | 1      |

      Examples: Green has some of everything
        | colour | face     | damage |
        | green  | 1s 1a    | 0      |
        | green  | 1d 1s 1a | 1      |
        | green  | 2d 1a    | 2      |
        | green  | 1d 1s 2a | 1      |
        | green  | 2d 2a    | 2      |
        | green  | 2d 3a    | 2      |

      Examples: Yellow has the most surges
        | colour | face     | damage |
        | yellow | 1s       | 0      |
        | yellow | 1d 2s    | 0      |
        | yellow | 2d 1a    | 2      |
        | yellow | 1d 1s 1a | 1      |
        | yellow | 1s 2a    | 0      |
        | yellow | 1d 2a    | 1      |

    @ia.dice.faces
    Scenario Outline: Faces that an attack die lacks
      Given weapon: Gun = ranged <colour>
      And items: Ann has Gun
      And initial groups: Dummy
      And Dummy is at B3
      And Ann activates
      And Ann attacks Dummy
      When Ann rolls <colour> <face>
      Then that is illegal under ia.dice.faces

      Examples:
        | colour | face     |
        | red    | 4d       |
        | red    | 2d 1a    |
        | blue   | 2d 5a    |
        | green  | 2d 1s 1a |
        | yellow | 2d 2a    |

    @ia.dice.faces
    Scenario Outline: The defense dice
      Given figure: Target = plain, defense <colour>
      And initial groups: Target
      And Target is at B3
      And Ann activates
      And Ann attacks Target
      And Ann rolls blue 1d 2a, green 2d 1a
      When Target rolls <colour> <face>
      Then that is <verdict>

      Examples: Black blocks reliably
        | colour | face            | verdict                     |
        | black  | 1 block         | legal                       |
        | black  | 2 block         | legal                       |
        | black  | 3 block         | legal                       |
        | black  | 1 evade         | legal                       |
        | black  | blank           | illegal under ia.dice.faces |
        | black  | dodge           | illegal under ia.dice.faces |
        | black  | 1 block 1 evade | illegal under ia.dice.faces |

      Examples: White may stop nothing, or everything
        | colour | face            | verdict                     |
        | white  | blank           | legal                       |
        | white  | 1 block         | legal                       |
        | white  | 1 evade         | legal                       |
        | white  | 1 block 1 evade | legal                       |
        | white  | dodge           | legal                       |
        | white  | 2 block         | illegal under ia.dice.faces |
