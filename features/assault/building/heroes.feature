Feature: What the heroes bring
  Two to four heroes play a mission, each with a limited load, and with one ally at most.

  Background:
    Given the game:
      """
      game: Imperial Assault
      mission: Cornered
      threat level: 3
      player: Empire
      open groups: Royal Guard, Elite Stormtrooper, Elite Imperial Officer
      player: Rebels
      """

  Rule: A party is two to four different heroes

    @ia.heroes.party
    Scenario Outline: The smallest and the largest party
      Given heroes: <heroes>
      Then the header is legal

      Examples:
        | heroes                        |
        | Jyn, Mak                      |
        | Diala, Fenn, Gaarkhan, Gideon |

    @ia.heroes.party
    Scenario Outline: Too few, too many, or one of them twice
      Given heroes: <heroes>
      Then the header is illegal under ia.heroes.party

      Examples:
        | heroes                             |
        | Jyn                                |
        | Diala, Fenn, Gaarkhan, Gideon, Jyn |
        | Jyn, Mak, Jyn                      |

  Rule: A hero carries at most 2 weapons, 1 armor and 3 pieces of equipment

    Background:
      Given heroes: Diala, Fenn
      And weapon: Knife = melee green
      And item: Vest = armor
      And item: Kit = equipment

    @ia.heroes.items
    Scenario: A full load
      Given items: Diala has Plasteel Staff, Knife, Vest, 3 Kits
      Then the header is legal

    @ia.heroes.items
    Scenario Outline: One item too many
      Given items: Diala has <items>
      Then the header is illegal under ia.heroes.items
      And the message says "<carried>"

      Examples:
        | items                               | carried               |
        | Plasteel Staff, Electrostaff, Knife | 3 weapons             |
        | 2 Vests                             | 2 pieces of armor     |
        | 4 Kits                              | 4 pieces of equipment |

  Rule: Item cards pass between heroes, but Class cards do not

    Background:
      Given heroes: Diala, Fenn

    @ia.heroes.class-cards @ia.pack.supplies
    Scenario: A hero with her own starting weapon and the Electrostaff
      Given items: Diala has Plasteel Staff, Electrostaff
      Then the header is legal

    @ia.heroes.class-cards
    Scenario: A hero with another's starting weapon
      Given items: Fenn has Longblaster
      Then the header is illegal under ia.heroes.class-cards

    @ia.pack.supplies
    Scenario: The pack has only one Electrostaff
      Given items: Diala has Electrostaff; Fenn has Electrostaff
      Then the header is illegal under ia.pack.supplies

  Rule: The heroes bring one ally at most

    Background:
      Given heroes: Diala, Fenn
      And figure: Pilot = plain, Rebel
      And figure: Medic = plain, Rebel

    @ia.heroes.ally
    Scenario: One ally
      Given allies: Pilot
      Then the header is legal

    @ia.heroes.ally
    Scenario: Two allies
      Given allies: Pilot, Medic
      Then the header is illegal under ia.heroes.ally
