Feature: E-Web Engineer
  A heavy gun on a base of two spaces, with a black defense die. It shoots with a blue, a red and a yellow die and +3
  Accuracy. The regular card costs 6 and has Health 5 and Speed 2. The elite costs 8, has Health 7 and Speed 3, and
  always has a block.

  Background:
    Given the set-up "training ground"
    And heroes: Ann
    And initial groups: E-Web Engineer
    And Ann is at B2
    And E-Web Engineer is at B7-B8
    And it is the Empire's turn

  Rule: Its numbers

    Scenario Outline: Accuracy 2 on the dice carries five spaces, from the nearer half
      Given Ann is at <space>
      And E-Web Engineer has 3 damage
      And E-Web Engineer activates
      When E-Web Engineer attacks Ann
      And E-Web Engineer rolls blue 1d 2a, red 2d, yellow 1d 2s
      And Ann rolls black 1 block
      And E-Web Engineer spends 2 surges for +1 damage, Recover 2
      Then Ann has <damage> damage
      And E-Web Engineer has 1 damage

      Examples:
        | space | damage |
        | B2    | 4      |
        | B1    | 0      |

    Scenario: The elite's block
      Given initial groups: Elite E-Web Engineer
      And Elite E-Web Engineer is at D2-E2
      And it is the Rebels' turn
      And Ann activates
      When Ann attacks Elite E-Web Engineer
      And Ann rolls blue 2d 3a, green 2d 1a
      And Elite E-Web Engineer rolls black 1 block
      Then Elite E-Web Engineer has 2 damage

  Rule: Assault lets it attack with both actions

    Background:
      Given E-Web Engineer activates
      And E-Web Engineer attacks Ann
      And E-Web Engineer rolls blue 1d 2a, red 2d, yellow 1s
      And Ann rolls black 1 block
      And E-Web Engineer attacks Ann
      And E-Web Engineer rolls blue 1d 2a, red 2d, yellow 1s

    @ia.card.assault
    Scenario: Two attacks
      When Ann rolls black 1 block
      Then that is legal
      And Ann has 4 damage

    @ia.action.limit
    Scenario: It gives no third action
      Given Ann rolls black 1 block
      When E-Web Engineer attacks Ann
      Then that is illegal under ia.action.limit

  Rule: Tripod: in its own activation it may move or attack, but not both

    @ia.card.tripod
    Scenario: Moving twice
      Given E-Web Engineer activates
      When E-Web Engineer moves to F7-F8
      Then that is legal

    @ia.card.tripod
    Scenario: Moving, then attacking
      Given E-Web Engineer activates
      And E-Web Engineer moves to B6-B7
      When E-Web Engineer attacks Ann
      Then that is illegal under ia.card.tripod

    @ia.card.tripod
    Scenario: Attacking, then moving
      Given E-Web Engineer activates
      And E-Web Engineer attacks Ann
      And E-Web Engineer rolls blue 1d 2a, red 2d, yellow 1s
      And Ann rolls black 1 block
      When E-Web Engineer moves to B8-B9
      Then that is illegal under ia.card.tripod

    @ia.card.tripod @ia.card.order
    Scenario: An Officer can move it first
      Given initial groups: Imperial Officer
      And Imperial Officer is at C8
      And Imperial Officer activates
      And Imperial Officer uses Order on E-Web Engineer
      And E-Web Engineer interrupts to move to B5-B6
      And Ann activates
      And E-Web Engineer activates
      When E-Web Engineer attacks Ann
      Then that is legal
