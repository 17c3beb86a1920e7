Feature: Captain Skill and initiative
  The ship with the lowest Skill moves first, and the one with the highest attacks first. Initiative settles ties.
  Sources: Rules of Play, as players summarise it; Initiative reference card; Tournament Rules of May 2016, Additional Rules 13 and 14.

  Rule: The lowest Skill activates first, and finishes before the next ship starts

    Background:
      Given the set-up "stock duel"

    @aw.order.activation
    Scenario: Skill 1, then Skill 10
      When Red moves 1 straight
      Then that is legal
      When Blue moves 1 straight
      Then that is legal

    @aw.order.activation
    Scenario: The fault lies with the ship that moves too soon
      When Blue moves 1 straight
      Then that is illegal under aw.order.activation
      And the fault is Visitor's
      When Red moves 1 straight
      Then that is legal

    @aw.order.activation
    Scenario: The order runs across both fleets
      Given ship for Home: Gold = stock ship
      And captain for Gold: skill 11
      When Red moves 1 straight
      And Gold moves 1 straight
      Then that is illegal under aw.order.activation

    @aw.order.activation
    Scenario Outline: Gold jumps two ships, and then <first> moves before <second>
      Given ship for Home: Gold = stock ship
      And captain for Gold: skill 11
      When Gold moves 1 straight
      Then that is illegal under aw.order.activation
      When <first> moves 1 straight
      Then that is <verdict>
      When <second> moves 1 straight
      Then that is legal

      Examples:
        | first | second | verdict                           |
        | Red   | Blue   | legal                             |
        | Blue  | Red    | illegal under aw.order.activation |

  Rule: The highest Skill attacks first

    Background:
      Given the set-up "stock duel"
      And combat phase

    @aw.order.combat
    Scenario: Skill 10, then Skill 1
      When Blue attacks Red at range 2
      And Blue rolls 3 blanks
      And Red rolls blank, blank
      And Red attacks Blue at range 2
      Then that is legal

    @aw.order.combat
    Scenario: A ship may let its turn pass, but cannot have it back
      When Red attacks Blue at range 2
      Then that is legal
      When Red rolls 3 blanks
      And Blue rolls blank, blank
      And Blue attacks Red at range 2
      Then that is illegal under aw.order.combat
      And the fault is Visitor's

  Rule: Initiative breaks a tie of Skill, for moving and for attacking
    Initiative belongs to the cheaper fleet. Between equal fleets it goes by the ships' factions: Federation, Klingon,
    Romulan, Dominion, Borg and so on, with Independent near the end.

    Background:
      Given game: Attack Wing
      And player: Home
      And player: Visitor
      And round 2

    @aw.order.initiative
    Scenario Outline: <faction> at <cost> SP against Klingon at 20 SP
      Given ship for Home: Red = stock ship (<faction>, cost <cost>)
      And ship for Visitor: Blue = stock ship (Klingon)
      Then "<second> moves 1 straight" would be illegal under aw.order.activation because of aw.order.initiative
      When <first> moves 1 straight
      And <second> moves 1 straight
      And <second> attacks <first> at range 2
      And <second> rolls 3 blanks
      And <first> rolls blank, blank
      And <first> attacks <second> at range 2
      Then that is illegal under aw.order.combat because of aw.order.initiative

      Examples:
        | faction     | cost | first | second |
        | Romulan     | 19   | Red   | Blue   |
        | Federation  | 21   | Blue  | Red    |
        | Federation  | 20   | Red   | Blue   |
        | Romulan     | 20   | Blue  | Red    |
        | Independent | 20   | Blue  | Red    |

    Scenario: Equal fleets of one faction toss for it, so either may start
      Given ship for Home: Red = stock ship
      And ship for Visitor: Blue = stock ship
      When Blue moves 1 straight
      And Red moves 1 straight
      Then that is legal

    @aw.order.initiative
    Scenario: The toss holds for the whole game
      Given ship for Home: Red = stock ship
      And ship for Visitor: Blue = stock ship
      When Blue moves 1 straight
      And Red moves 1 straight
      And round 3
      And Red moves 1 straight
      Then that is illegal under aw.order.activation

    @aw.order.initiative
    Scenario: The log may say who won the toss
      Given ship for Home: Red = stock ship
      And ship for Visitor: Blue = stock ship
      And Visitor has initiative
      When Red moves 1 straight
      Then that is illegal under aw.order.activation

    Scenario: One player's equal ships go in any order, afresh each time
      Given ship for Home: Red = stock ship
      And ship for Home: Gold = stock ship
      And ship for Visitor: Blue = stock ship
      And captain for Blue: skill 5
      When Gold moves 1 straight
      And Red moves 1 straight
      And Blue moves 1 straight
      And round 3
      And Red moves 1 straight
      And Gold moves 1 straight
      Then that is legal

  Rule: A change of Skill alters the order only from the next phase

    @aw.skill.next-phase
    Scenario: A captain disabled in the Combat Phase keeps the ship's place in it
      Given the set-up "borg duel"
      And captain for Red: skill 4
      And ship for Visitor: Blue = stock ship
      And captain for Blue: skill 7
      And upgrades for Red: Sacrifice
      And combat phase
      When Blue attacks Red at range 2
      And Blue rolls 3 blanks
      And Red uses Sacrifice to set evade, evade
      And Red attacks Sphere at range 2
      And Red rolls 3 blanks
      And Sphere attacks Red at range 2
      Then that is legal
      And Red has skill 1

  Rule: An admiral adds to the captain's Skill
    Source: Tournament Rules of May 2016, Admiral Cards.

    @aw.skill.admiral
    Scenario: Skill 9 and 2 moves after Skill 10
      Given the set-up "stock duel"
      And captain for Red: skill 9
      And admiral for Red: stock admiral (bonus 2)
      Then Red has skill 11
      And "Red moves 1 straight" would be illegal under aw.order.activation

  Rule: Ships of one Skill fire together, so the victim still gets its attack

    Background:
      Given the set-up "stock duel"
      And ship for Visitor: Green = stock ship
      And combat phase
      And Blue has 0 active shields
      And Blue has 4 damage cards

    @aw.attack.simultaneous
    Scenario: It fires, and is then removed
      Given captain for Red: skill 10
      When Red attacks Blue at range 2
      And Red rolls hit, blank, blank
      And Blue rolls blank, blank
      And Blue attacks Red at range 2
      Then that is legal
      When Blue rolls hit, hit, blank
      And Red rolls blank, blank
      And end phase
      Then Red has 1 active shield
      And Blue is destroyed

    @aw.attack.simultaneous
    Scenario: The card that destroyed it weakens that last attack
      Given captain for Red: skill 10
      When Red attacks Blue at range 2
      And Red rolls crit, blank, blank
      And Blue rolls blank, blank
      And Blue draws Weapons Malfunction
      And Blue attacks Red at range 2
      And Blue rolls hit, hit
      Then that is legal

    @aw.damage.destroyed
    Scenario: One point of Skill more, and it never fires
      Given captain for Red: skill 11
      When Red attacks Blue at range 2
      And Red rolls hit, blank, blank
      And Blue rolls blank, blank
      And Blue attacks Red at range 2
      Then that is illegal under aw.damage.destroyed
