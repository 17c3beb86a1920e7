Feature: Mak Eshka'rey
  Health 10, Endurance 5, Speed 4, and a white defense die. His Longblaster shoots with two blue dice, and its surges
  buy +1 damage or Pierce 1.

  Background:
    Given the set-up "training ground"
    And heroes: Mak Eshka'rey
    And initial groups: Guard
    And Mak is at B2
    And Guard is at B6

  Rule: Covert: while he is healthy, hostile figures 4 or more spaces away cannot see him, and see through him

    Background:
      Given it is the Empire's turn

    @ia.card.covert
    Scenario: Four spaces away
      Given Guard activates
      When Guard attacks Mak
      Then that is illegal under ia.card.covert

    Scenario: Three spaces away
      Given Guard activates
      And Guard moves to B5
      When Guard attacks Mak
      Then that is legal

    Scenario: Wounded, he is in plain view
      Given Mak is wounded
      And Guard activates
      When Guard attacks Mak
      Then that is legal

    Scenario Outline: A friend right behind him
      Given heroes: Bo
      And Bo is at B1
      And Guard is at <space>
      And Guard activates
      When Guard attacks Bo
      Then that is <verdict>

      @ia.card.covert
      Examples: He is no cover from afar
        | space | verdict |
        | B6    | legal   |

      Examples: He is from nearby
        | space | verdict                     |
        | B5    | illegal under ia.sight.line |

  Rule: Ambush: for 1 strain, his attack on a figure that cannot see him gains Pierce 2

    @ia.card.ambush @ia.card.covert
    Scenario: Covert keeps him unseen at four spaces
      Given Mak activates
      When Mak attacks Guard
      And Mak uses Ambush
      And Mak rolls blue 2d 3a, blue 1d 1s 3a
      And Guard rolls black 3 block
      And Mak spends a surge for Pierce 1
      Then that is legal
      And Guard has 3 damage
      And Mak has 1 strain

    @ia.card.ambush
    Scenario: At three he is seen
      Given Guard is at B5
      And Mak activates
      And Mak attacks Guard
      When Mak uses Ambush
      Then that is illegal under ia.card.ambush

    @ia.card.ambush
    Scenario: Not after seeing the dice
      Given Mak activates
      And Mak attacks Guard
      And Mak rolls blue 2d 3a, blue 2d 4a
      And Guard rolls black 3 block
      When Mak uses Ambush
      Then that is illegal under ia.card.ambush

    @ia.card.ambush @ia.cornered.rebel-doors
    Scenario: Wounded, he can still ambush through a door in Cornered
      Given the game:
        """
        game: Imperial Assault
        mission: Cornered
        threat level: 3
        heroes: Mak Eshka'rey, Fenn Signis
        open groups: Royal Guard, Elite Stormtrooper, Elite Imperial Officer
        round 2
        activation phase
        given Mak is at J3
        given Mak is wounded
        given Fenn is at O3
        given Stormtrooper 1 is at H3
        """
      And Mak activates
      And Mak attacks Stormtrooper 1
      When Mak uses Ambush
      Then that is legal
