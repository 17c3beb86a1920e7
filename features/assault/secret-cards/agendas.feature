Feature: Secret Agenda cards
  The Imperial player buys Agenda cards between missions, and springs the secret ones during a mission.

  Rule: A card must be held, and is played once

    Background:
      Given the set-up "training ground"
      And heroes: Diala
      And initial groups: Stormtrooper
      And it is the Empire's turn
      And Stormtrooper 1 activates

    @ia.agenda.secret
    Scenario: A card that was bought
      Given agendas: Missile Salvo
      Then Missile Salvo is in the Empire's hand
      When Empire plays Missile Salvo
      Then that is legal
      And Empire does not hold Missile Salvo

    @ia.agenda.secret
    Scenario: A card that was not
      Given agendas: none
      When Empire plays Missile Salvo
      Then that is illegal under ia.agenda.secret

    @ia.agenda.secret
    Scenario: The header does not say
      When Empire plays Missile Salvo
      Then that is unverified under ia.agenda.secret

    @ia.agenda.secret
    Scenario: The same card again
      Given agendas: Missile Salvo
      When Empire plays Missile Salvo
      And Stormtrooper 2 activates
      And Empire plays Missile Salvo
      Then that is illegal under ia.agenda.secret

    @ia.agenda.secret
    Scenario: A side mission's card
      When Empire plays Cornered
      Then that is illegal under ia.agenda.secret

  Rule: Devious Droids lends the droids' actions to other figures

    Background:
      Given the set-up "training ground"
      And heroes: Diala, Fenn
      And initial groups: Stormtrooper, Imperial Officer
      And agendas: Missile Salvo, Invasive Procedure
      And it is the Empire's turn
      And the position:
        | figure           | is at _ |
        | Diala            | D2      |
        | Fenn             | D5      |
        | Imperial Officer | E2      |
        | Stormtrooper 1   | B3      |
        | Stormtrooper 2   | B7      |
        | Stormtrooper 3   | L12     |

    @ia.card.agenda-invasive-procedure
    Scenario: A Leader gains Invasive Procedure
      When Imperial Officer activates
      And Empire plays Invasive Procedure
      And Imperial Officer uses Invasive Procedure on Diala
      Then that is legal
      And Diala is Bleeding
      And Imperial Officer is Focused

    @ia.card.agenda-invasive-procedure
    Scenario: A Trooper does not
      When Stormtrooper 1 activates
      And Empire plays Invasive Procedure
      Then that is illegal under ia.card.agenda-invasive-procedure

    @ia.card.agenda-missile-salvo
    Scenario: A Trooper gains Missile Salvo, and is Focused for every shot
      When Stormtrooper 1 activates
      And Empire plays Missile Salvo
      And Stormtrooper 1 uses Missile Salvo on Diala
      And Stormtrooper 1 rolls red 2d, green 2d 1a
      And Diala rolls white blank
      And Stormtrooper 1 attacks Fenn
      And Stormtrooper 1 rolls blue 1d 2a, green 2d 1a
      And Fenn rolls black 1 block
      Then Diala has 4 damage
      And Fenn has 2 damage

    @ia.card.agenda-missile-salvo
    Scenario: The rest of its group does not
      When Stormtrooper 1 activates
      And Empire plays Missile Salvo
      And Stormtrooper 2 activates
      And Stormtrooper 2 uses Missile Salvo on Fenn
      Then that is illegal under ia.ability.owner

    @ia.card.agenda-missile-salvo
    Scenario Outline: A Leader, or a Trooper that is not activating
      When Imperial Officer activates
      And Empire plays Missile Salvo on <figure>
      Then that is illegal under ia.card.agenda-missile-salvo

      Examples:
        | figure           |
        | Imperial Officer |
        | Stormtrooper 1   |

  Rule: Targeted by the Empire sends the Inquisitor after one hero

    Background:
      Given the set-up "training ground"
      And heroes: Diala, Fenn, Jyn, Mak
      And agendas: Targeted by the Empire
      And status phase
      And threat is 0
      And the position:
        | figure | is at _ | has _ damage |
        | Diala  | D2      | 11           |
        | Fenn   | D3      |              |

    @ia.card.targeted-by-the-empire
    Scenario: He comes for free
      When end of round
      And Empire plays Targeted by the Empire on Diala
      And Empire deploys The Grand Inquisitor at C2
      Then that is legal
      And threat is 2

    @ia.card.targeted-by-the-empire
    Scenario: He attacks only his quarry, and leaves when she is wounded
      When end of round
      And Empire plays Targeted by the Empire on Diala
      And Empire deploys The Grand Inquisitor at C2
      And round 3
      And Jyn activates
      And Inquisitor activates
      Then "Inquisitor attacks Fenn" would be illegal under ia.card.targeted-by-the-empire
      When Inquisitor attacks Diala
      And Inquisitor rolls red 2d, green 2d 1a, yellow 2d 1a
      And Diala rolls white blank
      Then Diala is wounded
      And Inquisitor is not in play

    @ia.card.targeted-by-the-empire
    Scenario: He must then be deployed
      When Empire plays Targeted by the Empire on Diala
      And round 3
      Then a step is missed under ia.card.targeted-by-the-empire

    @ia.card.targeted-by-the-empire
    Scenario: Not in a mission that already has him
      Given reserved groups: The Grand Inquisitor
      When end of round
      And Empire plays Targeted by the Empire on Diala
      Then that is illegal under ia.card.targeted-by-the-empire

  Rule: When They Least Expect It hurries a Hunter who has just deployed

    Background:
      Given the set-up "training ground"
      And heroes: Diala
      And villains: BT-1
      And open groups: BT-1, Probe Droid
      And agendas: When They Least Expect It
      And status phase
      And threat is 12

    @ia.card.when-they-least-expect-it
    Scenario: He is Focused, and performs a move
      When Empire deploys BT-1 at B2
      And Empire plays When They Least Expect It
      And BT-1 interrupts to move to F2
      Then that is legal
      And BT-1 is Focused

    @ia.card.when-they-least-expect-it
    Scenario: A Droid that is no Hunter
      When Empire deploys Probe Droid at B2
      And Empire plays When They Least Expect It
      Then that is illegal under ia.card.when-they-least-expect-it

    @ia.card.when-they-least-expect-it
    Scenario: Too late, once another group has deployed
      When Empire deploys BT-1 at B2
      And Empire deploys Probe Droid at H8
      And Empire plays When They Least Expect It on BT-1
      Then that is illegal under ia.card.when-they-least-expect-it
