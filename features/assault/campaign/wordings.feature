Feature: Ways to write a campaign game
  People write the same event in many ways. Each wording here means the same as the standard one, which "umpire phrases"
  lists and "umpire fmt" rewrites it to.

  Background:
    Given the set-up "safe house"
    And Stormtrooper 1 is at J1

  Rule: A hero's activation

    Background:
      Given Fenn is at J3
      And it is the Rebels' turn

    Scenario Outline: Starting it
      When <wording>
      Then Fenn has 2 actions left

      Examples:
        | wording                    |
        | Fenn Signis activates      |
        | Rebels activate Fenn       |
        | Fenn starts his activation |

    Scenario Outline: Straining to move
      Given Fenn activates
      When <wording>
      Then Fenn has <n> strain
      And Fenn has <n> movement points

      Examples:
        | wording                                         | n |
        | Fenn strains for two movement points            | 2 |
        | Fenn strains 2 times                            | 2 |
        | Fenn suffers 1 strain for a movement point      | 1 |
        | Fenn suffers 2 strain to gain 2 movement points | 2 |
        | Fenn takes a strain for 1 MP                    | 1 |

    Scenario Outline: Resting
      Given Fenn has 3 strain
      And Fenn activates
      When <wording>
      Then Fenn has no strain

      Examples:
        | wording              |
        | Fenn rests           |
        | Fenn takes a rest    |
        | Fenn performs a rest |

    Scenario Outline: Shaking off a condition
      Given Fenn is Stunned
      And Fenn activates
      When <wording>
      Then Fenn is not Stunned
      And Fenn has 1 action left

      Examples:
        | wording                                |
        | Fenn removes Stun                      |
        | Fenn discards the Stunned condition    |
        | Fenn uses an action to discard Stunned |
        | Fenn discards Stunned as an action     |

    Scenario Outline: Attacking
      Given Fenn activates
      When <wording>
      And Fenn rolls blue 2d 3a, green 2d 2a
      And Stormtrooper 1 rolls black 2 block
      Then Stormtrooper 1 has 2 damage

      Examples:
        | wording                                             |
        | Fenn attacks the Stormtrooper at J1                 |
        | Fenn shoots Stormtrooper 1                          |
        | Fenn attacks Stormtrooper 1 with his Infantry Rifle |

    Scenario Outline: Dice
      Given Fenn activates
      And Fenn attacks Stormtrooper 1
      When Fenn rolls <attack>
      And Stormtrooper 1 <defense>
      Then Stormtrooper 1 has 1 damage

      Examples:
        | attack                                                         | defense                    |
        | blue 2 damage 3 accuracy and green 1 damage 1 surge 2 accuracy | rolls black two blocks     |
        | blue 2d3a; green 1d1s2a                                        | defends with black 2 block |
        | blue 3a 2d, green 2a 1s 1d                                     | rolls black 2b             |

    Scenario Outline: Surges
      Given Fenn has 1 strain
      And Fenn activates
      And Fenn attacks Stormtrooper 1
      And Fenn rolls blue 1d 1s 3a, green 1d 1s 2a
      And Stormtrooper 1 rolls black 1 block
      When <wording>
      Then <result>

      Examples:
        | wording                                   | result                      |
        | Fenn spends 1 surge for 1 damage          | Stormtrooper 1 has 2 damage |
        | Fenn surges for +1 damage and +1 Accuracy | Stormtrooper 1 has 2 damage |
        | Fenn uses a surge for +1 damage           | Stormtrooper 1 has 2 damage |
        | Fenn spends a surge to recover 1 strain   | Fenn has 0 strain           |
        | Fenn spends a surge for Recover 1 strain  | Fenn has 0 strain           |

    Scenario Outline: An ability for an attack may come before it, on its line or after it
      Given Stormtrooper 2 is at K1
      And the refugee at L1 is red
      And Fenn activates
      When <first>
      And <second>
      And <third>
      And Stormtrooper 1 rolls black 2 block
      Then Stormtrooper 2 has 1 damage
      And Fenn has 1 strain

      Examples:
        | first                                  | second                             | third                              |
        | Fenn uses Havoc Shot                   | Fenn attacks Stormtrooper 1        | Fenn rolls blue 2d 3a, green 2d 2a |
        | Fenn uses Havoc Shot on Stormtrooper 1 | Fenn attacks Stormtrooper 1        | Fenn rolls blue 2d 3a, green 2d 2a |
        | Fenn attacks Stormtrooper 1            | Fenn rolls blue 2d 3a, green 2d 2a | Fenn uses Havoc Shot               |

  Rule: Refugees and doors

    Scenario Outline: Naming a refugee
      Given the refugee at L1 is blue
      And the refugee at Q4 is red
      And Stormtrooper 1 activates
      When Stormtrooper 1 attacks <name>
      And Stormtrooper 1 rolls blue 2d 3a, green 2d 2a
      And <name> rolls white blank
      Then the refugee at L1 has 3 damage

      Examples:
        | name                        |
        | refugee 1                   |
        | the refugee on L1           |
        | the blue refugee            |
        | the Force-sensitive refugee |

    Scenario Outline: Revealing one
      Given Stormtrooper 1 activates
      And Stormtrooper 1 attacks the refugee at L1
      When <wording>
      And Stormtrooper 1 rolls blue 2d 3a, green 2d 2a
      Then the refugee at L1 is red

      Examples:
        | wording                                 |
        | refugee 1 is revealed: red              |
        | Empire reveals the refugee at L1 as red |

    Scenario Outline: Naming a door
      Then <name> is closed

      Examples:
        | name                |
        | the northwest door  |
        | the north west door |
        | the door at J3      |

  Rule: Deployment

    Background:
      Given the set-up "cornered"
      And round 2
      And status phase
      And Diala is at N3
      And Fenn is at O3
      And Gaarkhan is at O4
      And Gideon is at N4
      And threat is 7

    Scenario Outline: A group
      When <wording>
      Then Elite Stormtrooper 2 is at E1
      And threat is 1

      Examples:
        | wording                                                        |
        | Empire deploys the Elite Stormtroopers at F1, E1 and F2        |
        | the Imperial player deploys Stormtrooper (elite) to F1, E1, F2 |

    Scenario Outline: A reinforcement needs no number
      Given Stormtrooper 2 is defeated
      And Stormtrooper 3 is defeated
      When <wording>
      Then Stormtrooper 2 is at F1
      And threat is 8

      Examples:
        | wording                                |
        | Empire reinforces Stormtrooper at F1   |
        | Empire reinforces a Stormtrooper at F1 |
        | Stormtrooper 2 is reinforced at F1     |
