Feature: Stormtrooper
  Three Troopers with Speed 4 and a black defense die, who shoot with a blue and a green die. The regular card costs 6
  and has Health 3. The elite costs 9, has Health 5, and adds Last Stand.

  Background:
    Given the set-up "training ground"
    And heroes: Ann
    And initial groups: Stormtrooper, Elite Stormtrooper, Guard
    And the position:
      | figure               | is at _ |
      | Ann                  | B2      |
      | Stormtrooper 1       | B4      |
      | Stormtrooper 2       | A12     |
      | Stormtrooper 3       | C12     |
      | Elite Stormtrooper 1 | E2      |
      | Elite Stormtrooper 2 | H12     |
      | Elite Stormtrooper 3 | J12     |
      | Guard                | L12     |

  Rule: Their surges

    Scenario Outline: Both spent
      Given it is the Empire's turn
      And <figure> activates
      When <figure> attacks Ann
      And <figure> rolls blue 1d 1s 3a, green 1d 1s 1a
      And Ann rolls black 1 block
      And <figure> spends 2 surges for <abilities>
      Then that is legal
      And Ann has <damage> damage

      Examples:
        | figure               | abilities              | damage |
        | Stormtrooper 1       | +1 damage, +2 Accuracy | 2      |
        | Elite Stormtrooper 1 | +2 damage, +3 Accuracy | 3      |

  Rule: Squad Training rerolls one attack die while another friendly Trooper is adjacent

    Scenario Outline: Who stands near the shooter at B4
      Given <friend> is at <space>
      And it is the Empire's turn
      And Stormtrooper 1 activates
      And Stormtrooper 1 attacks Ann
      And Stormtrooper 1 rolls blue 1s 2a, green 1s 1a
      And Ann rolls black 1 block
      When Stormtrooper 1 rerolls blue 1s 2a into 2d 4a
      Then that is <verdict>
      And Ann has 1 damage

      @ia.card.squad-training
      Examples: A Trooper of any group
        | friend               | space | verdict |
        | Stormtrooper 2       | C5    | legal   |
        | Elite Stormtrooper 1 | A4    | legal   |

      Examples: Not one two spaces off, nor a figure that is no Trooper
        | friend         | space | verdict                              |
        | Stormtrooper 2 | D4    | illegal under ia.card.squad-training |
        | Guard          | C4    | illegal under ia.card.squad-training |

    @ia.card.squad-training
    Scenario: The ability may have a line of its own
      Given Stormtrooper 2 is at A4
      And it is the Empire's turn
      And Stormtrooper 1 activates
      And Stormtrooper 1 attacks Ann
      And Stormtrooper 1 rolls blue 1s 2a, green 1s 1a
      And Ann rolls black 1 block
      When Stormtrooper 1 uses Squad Training
      And Stormtrooper 1 rerolls blue 1s 2a into blue 2d 4a
      Then that is legal
      And Ann has 1 damage

    @ia.attack.reroll
    Scenario: Two friends still give one reroll
      Given Stormtrooper 2 is at A4
      And Stormtrooper 3 is at C4
      And it is the Empire's turn
      And Stormtrooper 1 activates
      And Stormtrooper 1 attacks Ann
      And Stormtrooper 1 rolls blue 1s 2a, green 1s 1a
      And Ann rolls black 1 block
      And Stormtrooper 1 rerolls blue 1s 2a into 2d 4a
      When Stormtrooper 1 rerolls green 1s 1a into 2d 1a
      Then that is illegal under ia.attack.reroll

  Rule: Last Stand: when an elite trooper is defeated, another of its group becomes Focused

    Background:
      Given Elite Stormtrooper 1 has 4 damage

    @ia.card.last-stand
    Scenario: The Empire chooses which, at any distance
      Given Ann activates
      And Ann attacks Elite Stormtrooper 1
      And Ann rolls blue 2d 3a, green 2d 1a
      And Elite Stormtrooper 1 rolls black 1 block
      When Elite Stormtrooper 1 uses Last Stand on Elite Stormtrooper 3
      Then that is legal
      And Elite Stormtrooper 3 is Focused
      But Elite Stormtrooper 2 is not Focused

    @ia.card.last-stand
    Scenario: Not a figure of another group
      Given Ann activates
      And Ann attacks Elite Stormtrooper 1
      And Ann rolls blue 2d 3a, green 2d 1a
      And Elite Stormtrooper 1 rolls black 1 block
      When Elite Stormtrooper 1 uses Last Stand on Stormtrooper 1
      Then that is illegal under ia.card.last-stand

    @ia.card.last-stand
    Scenario: With one left there is no choice to write down
      Given Elite Stormtrooper 3 is defeated
      And Ann activates
      When Ann attacks Elite Stormtrooper 1
      And Ann rolls blue 2d 3a, green 2d 1a
      And Elite Stormtrooper 1 rolls black 1 block
      Then Elite Stormtrooper 2 is Focused

    Scenario: The last of the group has nobody to inspire
      Given Elite Stormtrooper 2 is defeated
      And Elite Stormtrooper 3 is defeated
      And Ann activates
      When Ann attacks Elite Stormtrooper 1
      And Ann rolls blue 2d 3a, green 2d 1a
      And Elite Stormtrooper 1 rolls black 1 block
      And Ann rests
      Then that is legal
