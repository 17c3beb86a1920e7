Feature: Where a log can be read two ways
  A line that is right under one reasonable reading of the notation draws no fault.

  Rule: In Cornered

    Background:
      Given the set-up "safe house"
      And Stormtrooper 1 is at J1

    Scenario: A check of the colour just revealed leaves the attack open
      Given Stormtrooper 1 activates
      And Stormtrooper 1 attacks the refugee at L1
      When the refugee at L1 is revealed as blue
      Then the refugee at L1 is blue
      When Stormtrooper 2 interrupts to move to D1
      Then Stormtrooper 2 is at D1
      When Stormtrooper 1 rolls blue 2d 3a, green 2d 2a
      And the refugee at L1 rolls white blank
      Then the refugee at L1 has 3 damage

    Scenario: A check of the damage closes it
      Given Stormtrooper 1 activates
      And Stormtrooper 1 attacks the refugee at L1
      And the refugee at L1 is revealed as red
      When check the refugee at L1 has 0 damage
      Then a step is missed under ia.attack.dice

    Scenario: A refugee that starts with damage has been revealed, whether or not the log gives its colour
      Given the refugee at L1 has 1 damage
      And Stormtrooper 1 activates
      And Stormtrooper 1 attacks the refugee at L1
      When Stormtrooper 1 rolls blue 2d 3a, green 2d 2a
      Then that is legal
      And the refugee at L1 has 4 damage

    Scenario: A large figure that moves to a space of its own base shifts onto it
      Given E-Web Engineer activates
      When E-Web Engineer moves to D3
      Then E-Web Engineer is at E3
      When E-Web Engineer attacks the north-west door
      Then that is illegal under ia.card.tripod

    Scenario: No way of setting down a large base explains a move that is far too long
      Given E-Web Engineer is at A1
      And the north-west door is open
      And E-Web Engineer activates
      When E-Web Engineer moves to L3
      Then that is illegal under ia.move.points

    Scenario Outline: A group is named by its card
      Given <given>
      Then <check>

      Examples:
        | given                              | check                              |
        | Stormtrooper has activated         | Stormtrooper 3 has activated       |
        | the Stormtrooper group is defeated | Stormtrooper 2 is defeated         |
        | Stormtrooper 2 is defeated         | the Stormtroopers are not defeated |

    Scenario: A number can be denied
      Given Diala has 2 damage
      Then Diala does not have 3 damage
      And threat is not 1
      And it is false that Diala does not have 2 damage
      And it is false that Diala does not have 0 strain

  Rule: In Etiquette and Torture

    Scenario Outline: Once a group is given as having activated, either side may be next
      Given the set-up "prison"
      And Diala has activated
      When <figure> activates
      Then that is legal

      Examples:
        | figure             |
        | Fenn               |
        | Imperial Officer 1 |

    Scenario: A surge is spent on the ability that lends it
      Given the set-up "prison"
      And Gideon is at F4
      And Gideon activates
      And Gideon attacks Royal Guard 1
      And Gideon rolls blue 2d 3a, yellow 1s
      And Royal Guard 1 rolls black 1 block
      When Gideon spends a surge for Disabling Shot
      Then Royal Guard 1 is Stunned

    Scenario: A reserved group may be called so
      Given the set-up "prison"
      And Fenn is at H3
      And Fenn activates
      And Fenn attacks the Corridor door
      And Fenn rolls blue 2d 3a, green 2d 2a
      When Empire deploys the reserved Stormtrooper group at L1, K1, L2
      Then that is legal

    Scenario Outline: As a Status Phase starts, threat is checked before or after the captives' moves
      Given the set-up "etiquette"
      And round 2
      And status phase
      And Fenn is at J9
      And captive 1 is at K9
      Then threat is <threat>
      When captive 1 moves to H9
      Then that is legal

      Examples:
        | threat |
        | 0      |
        | 3      |

    Scenario: Both villains are checked on one line
      Given the set-up "etiquette"
      And round 6
      And status phase
      When end of round
      Then the Empire earns 0-0-0 and BT-1
      And it is false that the Empire earns BT-1 and The Grand Inquisitor

  Rule: In a skirmish

    Background:
      Given the game:
        """
        game: Imperial Assault
        mission: True Data
        player: Home
        army: BT-1, 0-0-0, Trusted Ally
        attach: Trusted Ally to 0-0-0
        player: Visitor
        army: The Grand Inquisitor
        round 2
        activation phase
        given BT-1 is at H13
        given 0-0-0 is at G13
        given The Grand Inquisitor is at N16
        given it is Home's turn
        """

    Scenario: Interacting with the terminal delivers a chip
      Given Home has the blue zone
      And BT-1 carries a data chip
      And BT-1 activates
      When BT-1 interacts with the blue terminal
      Then Home has 6 victory points

    Scenario: An attachment is exhausted by its own name
      Given BT-1 has 2 damage
      And 0-0-0 activates
      Then Trusted Ally is ready
      When 0-0-0 uses Trusted Ally on BT-1
      Then Home's Trusted Ally is exhausted

  Rule: On a bare board

    Scenario: A bystander can be taken away again
      Given game: Imperial Assault
      And map: Tarkin Initiative Labs
      And a figure is at K3
      And no figure is at K3
      Then J3 has line of sight to L3
