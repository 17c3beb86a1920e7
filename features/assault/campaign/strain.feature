Feature: Strain and rest
  Heroes take strain to push themselves, up to their Endurance, and rest to be rid of it. Ann has Endurance 4.

  Background:
    Given the set-up "training ground"
    And heroes: Ann
    And initial groups: Guard
    And Ann is at B2
    And Guard is at B4

  Rule: Twice in an activation, a hero may take 1 strain for 1 movement point

    @ia.hero.strain-move
    Scenario: Two spaces without an action
      Given Ann activates
      When Ann strains for a movement point
      And Ann strains for a movement point
      And Ann moves to D2
      Then that is legal
      And Ann has 2 strain
      And Ann has 2 actions left

    @ia.hero.strain-move
    Scenario: Ten spaces at full stretch
      Given Ann activates
      When Ann moves to J2
      And Ann strains for a movement point
      And Ann strains for a movement point
      And Ann moves to L2
      Then that is legal

    @ia.hero.strain-move
    Scenario: Not a third time
      Given Ann activates
      And Ann strains for a movement point
      And Ann strains for a movement point
      When Ann strains for a movement point
      Then that is illegal under ia.hero.strain-move

    @ia.hero.strain-move
    Scenario: Only heroes can
      Given it is the Empire's turn
      And Guard activates
      When Guard strains for a movement point
      Then that is illegal under ia.hero.strain-move

  Rule: A hero may not choose to take strain beyond Endurance

    @ia.hero.endurance
    Scenario Outline: The last point of Endurance
      Given Ann has <strain> strain
      And Ann activates
      When Ann strains for a movement point
      Then that is <verdict>

      Examples:
        | strain | verdict                         |
        | 3      | legal                           |
        | 4      | illegal under ia.hero.endurance |

  Rule: Strain that cannot be held becomes damage
    That is forced strain beyond a hero's Endurance, and all strain on any other figure.

    Scenario Outline: A hero who is Bleeding
      Given Ann has <before> strain
      And Ann is Bleeding
      And Ann activates
      When Ann moves to C2
      Then Ann has 4 strain
      And Ann has <damage> damage

      Examples: With room for it
        | before | damage |
        | 3      | 0      |

      @ia.strain.damage
      Examples: With none
        | before | damage |
        | 4      | 1      |

    @ia.strain.damage
    Scenario: An Imperial figure
      Given Guard is Bleeding
      And it is the Empire's turn
      And Guard activates
      When Guard moves to B5
      Then Guard has 1 damage
      And Guard has 0 strain

  Rule: Resting recovers strain equal to Endurance, and what is left over heals damage

    @ia.hero.rest
    Scenario Outline: One rest
      Given Ann has <strain> strain
      And Ann has <damage> damage
      And Ann activates
      When Ann rests
      Then that is legal
      And Ann has 0 strain
      And Ann has <left> damage
      And Ann has 1 action left

      Examples:
        | strain | damage | left |
        | 4      | 5      | 5    |
        | 1      | 5      | 2    |
        | 0      | 5      | 1    |
        | 0      | 2      | 0    |

    @ia.hero.rest
    Scenario: Two rests
      Given Ann has 3 strain
      And Ann has 9 damage
      And Ann activates
      When Ann rests
      And Ann rests
      Then Ann has 4 damage

    @ia.hero.rest
    Scenario: Only heroes rest
      Given it is the Empire's turn
      And Guard activates
      When Guard rests
      Then that is illegal under ia.hero.rest

  Rule: Once in each attack, a hero may spend a surge to recover 1 strain

    @ia.hero.surge-strain
    Scenario Outline: With no strain to recover, it heals damage
      Given Ann has <strain> strain
      And Ann has 3 damage
      And Ann activates
      And Ann attacks Guard
      And Ann rolls blue 1s 2a, green 1s 1a
      And Guard rolls black 1 block
      When Ann spends a surge to recover strain
      Then that is legal
      And Ann has <strain left> strain
      And Ann has <damage left> damage

      Examples:
        | strain | strain left | damage left |
        | 2      | 1           | 3           |
        | 0      | 0           | 2           |

    @ia.hero.surge-strain
    Scenario: Not twice
      Given Ann has 2 strain
      And Ann activates
      And Ann attacks Guard
      And Ann rolls blue 1s 2a, green 1s 1a
      And Guard rolls black 1 block
      And Ann spends a surge to recover strain
      When Ann spends a surge to recover strain
      Then that is illegal under ia.hero.surge-strain

    @ia.hero.surge-strain
    Scenario: Only heroes can
      Given it is the Empire's turn
      And Guard activates
      And Guard attacks Ann
      And Guard rolls blue 1s 2a, green 1s 1a
      And Ann rolls black 1 block
      When Guard spends a surge to recover strain
      Then that is illegal under ia.hero.surge-strain
