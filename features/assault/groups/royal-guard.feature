Feature: Royal Guard
  Two Guardians with Speed 5 and a black defense die, who attack with Reach and a red and a yellow die. The regular card
  costs 8 and has Health 8. The elite costs 12, has Health 10, and always has an evade. The cards were weakened by errata,
  and "rules: original" plays the first printing.

  Background:
    Given the set-up "training ground"
    And heroes: Ann
    And initial groups: Royal Guard, Elite Royal Guard, Dummy
    And the position:
      | figure              | is at _ |
      | Ann                 | B2      |
      | Dummy               | B4      |
      | Royal Guard 1       | C4      |
      | Royal Guard 2       | J12     |
      | Elite Royal Guard 1 | K12     |
      | Elite Royal Guard 2 | L12     |

  Rule: Their attack

    @ia.attack.reach
    Scenario Outline: The errata changed a surge
      Given rules: <edition>
      And it is the Empire's turn
      And Royal Guard 1 activates
      And Royal Guard 1 attacks Ann
      And Royal Guard 1 rolls red 2d, yellow 1s
      And Ann rolls black 1 block
      When Royal Guard 1 spends a surge for <ability>
      Then that is <verdict>

      Examples:
        | edition  | ability   | verdict                               |
        | current  | Stun      | legal                                 |
        | current  | Pierce 1  | legal                                 |
        | current  | +2 damage | illegal under ia.attack.surge-ability |
        | original | +2 damage | legal                                 |
        | original | Pierce 1  | illegal under ia.attack.surge-ability |

    @ia.attack.evade
    Scenario: The elite's evade
      Given Elite Royal Guard 1 is at D2
      And Ann activates
      And Ann attacks Elite Royal Guard 1
      And Ann rolls blue 2d 3a, green 1s 1a
      And Elite Royal Guard 1 rolls black 1 block
      When Ann spends a surge to recover strain
      Then that is illegal under ia.attack.surges

  Rule: Sentinel gives a block to an adjacent friend who is not a Guardian

    Scenario Outline: Ann rolls 4 damage against the Dummy at B4
      Given Royal Guard 1 is at <first>
      And Royal Guard 2 is at <second>
      And Ann activates
      When Ann attacks Dummy
      And Ann rolls blue 2d 3a, green 2d 1a
      Then Dummy has <damage> damage

      @ia.card.sentinel
      Examples: One Guard or two, it is one block
        | first | second | damage |
        | C4    | J12    | 3      |
        | C4    | A5     | 3      |

      Examples: Two spaces is too far
        | first | second | damage |
        | D4    | J12    | 4      |

    Scenario Outline: Guards shield each other only in the first printing
      Given rules: <edition>
      And Royal Guard 1 is at D2
      And Royal Guard 2 is at E2
      And Ann activates
      When Ann attacks Royal Guard 1
      And Ann rolls blue 2d 3a, green 2d 1a
      And Royal Guard 1 rolls black 1 block
      Then Royal Guard 1 has <damage> damage

      Examples:
        | edition  | damage |
        | current  | 3      |
        | original | 2      |

    Scenario: It is no defense against Blast
      Given weapon: Launcher = ranged blue green, blast 1
      And items: Ann has Launcher
      And Royal Guard 2 is at B5
      And Ann activates
      When Ann attacks Royal Guard 1
      And Ann rolls blue 2d 3a, green 2d 1a
      And Royal Guard 1 rolls black 1 block
      Then Dummy has 1 damage

    Scenario: A hero beside a Guard gets nothing
      Given Royal Guard 1 is at C2
      And it is the Empire's turn
      And Dummy activates
      When Dummy attacks Ann
      And Dummy rolls blue 2d 3a, green 2d 1a
      And Ann rolls black 1 block
      Then Ann has 3 damage

  Rule: Vengeance makes a Guard Focused when an adjacent friend who is not a Guardian is defeated

    @ia.card.vengeance
    Scenario: Only the Guard who stood beside it
      Given Dummy has 9 damage
      And Ann activates
      When Ann attacks Dummy
      And Ann rolls blue 2d 3a, green 2d 1a
      Then Royal Guard 1 is Focused
      But Royal Guard 2 is not Focused

    @ia.card.vengeance @ia.card.self-destruct
    Scenario: However the friend falls
      Given the set-up "training ground"
      And heroes: Ann
      And initial groups: Royal Guard, Probe Droid
      And end of round
      And Ann is at B2
      And Probe Droid is at B4
      And Royal Guard 1 is at C4
      And Royal Guard 2 is at J12
      When Probe Droid uses Self-Destruct
      And Probe Droid rolls red 1d
      Then Royal Guard 1 is Focused
      And Royal Guard 1 has 1 damage

    Scenario Outline: Guards avenge each other only in the first printing
      Given rules: <edition>
      And Royal Guard 1 is at D2
      And Royal Guard 2 is at E2
      And Royal Guard 1 has 7 damage
      And Ann activates
      When Ann attacks Royal Guard 1
      And Ann rolls blue 2d 3a, green 2d 1a
      And Royal Guard 1 rolls black 1 block
      Then Royal Guard 2 is <state>

      Examples:
        | edition  | state       |
        | current  | not Focused |
        | original | Focused     |

  Rule: The elite's Forward Vengeance also lets him move 1 space

    Background:
      Given Elite Royal Guard 1 is at A4
      And Dummy has 9 damage
      And Ann activates
      And Ann attacks Dummy
      And Ann rolls blue 2d 3a, green 2d 1a

    @ia.card.forward-vengeance
    Scenario Outline: One space
      When Elite Royal Guard 1 <moves> to A3
      Then that is legal
      And Elite Royal Guard 1 is at A3
      And Elite Royal Guard 1 is Focused

      Examples:
        | moves                          |
        | interrupts to move             |
        | uses Forward Vengeance to move |

    @ia.card.forward-vengeance
    Scenario: Not two
      When Elite Royal Guard 1 interrupts to move to A2
      Then that is illegal under ia.card.forward-vengeance

    Scenario: The regular Guard stays put
      When Royal Guard 1 interrupts to move to C3
      Then that is illegal under ia.interrupt
