Feature: Actions
  Right after it moves, a ship may take one action, from its Action Bar or from a card. Free actions come on top of that.
  Sources: Rules of Play, as players summarise it; FAQ of December 2014, General 23; FAQ of May 2016.

  Background:
    Given the set-up "stock duel"

  Rule: The action comes right after the ship's own maneuver

    @aw.action.timing
    Scenario: After moving
      When Red moves 1 straight
      And Red scans
      Then that is legal

    @aw.action.timing
    Scenario: Before moving
      When Red scans
      Then that is illegal under aw.action.timing

    @aw.action.timing
    Scenario: After the next ship has moved
      When Red moves 1 straight
      And Blue moves 1 straight
      And Red scans
      Then that is illegal under aw.action.timing

  Rule: One action a round

    @aw.action.one
    Scenario: One in each of two rounds
      When Red moves 1 straight
      And Red scans
      And Blue moves 1 straight
      And round 3
      And Red moves 1 straight
      And Red scans
      Then that is legal

    @aw.action.one
    Scenario: Two in one round
      When Red moves 1 straight
      And Red scans
      And Red evades
      Then that is illegal under aw.action.one

    Scenario: A ship may pass, and the log may say so
      When Red moves 1 straight
      And Red passes
      And Blue moves 1 straight
      And Blue does not attack
      And Red attacks Blue at range 2
      Then that is legal

  Rule: A free action needs something that grants it

    @aw.action.free
    Scenario: Picard grants one
      Given captain for Red: Jean-Luc Picard
      When Red moves 1 straight
      And Red scans
      And Red evades as a free action
      Then that is legal

    @aw.action.free
    Scenario: Nothing grants one
      When Red moves 1 straight
      And Red scans
      And Red evades as a free action
      Then that is illegal under aw.action.free

  Rule: No action is taken twice in a round, free or not

    @aw.action.repeat
    Scenario Outline: Red scans and then <free> for free
      Given captain for Red: Jean-Luc Picard
      When Red moves 1 straight
      And Red scans
      And Red <free> with Picard
      Then that is <verdict>

      Examples:
        | free   | verdict                        |
        | evades | legal                          |
        | scans  | illegal under aw.action.repeat |

  Rule: A standard action must be on the ship's Action Bar

    @aw.action.bar
    Scenario Outline: <ship> <acts>
      Given ship for Home: Gold = <ship>
      And captain for Gold: skill 0
      And Gold has 1 damage card
      When Gold moves 2 straight
      And Gold <acts>
      Then that is <verdict>

      Examples:
        | ship                | acts                  | verdict                     |
        | U.S.S. Enterprise-D | scans                 | legal                       |
        | U.S.S. Enterprise-D | cloaks                | illegal under aw.action.bar |
        | I.R.W. Khazara      | cloaks                | legal                       |
        | I.R.W. Khazara      | calls battle stations | illegal under aw.action.bar |
        | Borg Sphere 4270    | regenerates           | legal                       |
        | Borg Sphere 4270    | evades                | illegal under aw.action.bar |
        | Fina Prime          | regenerates           | illegal under aw.action.bar |

  Rule: Evade: the token adds one Evade result to a defense

    @aw.action.evade
    Scenario: Two Hits against one rolled Evade and the token
      When Red moves 1 straight
      And Red evades
      Then Red has 1 evade token
      When Blue moves 1 straight
      And Blue attacks Red at range 2
      And Blue rolls hit, hit, blank
      And Red rolls evade, blank
      And Red spends evade
      Then Red has 3 active shields
      And Red has 0 evade tokens

  Rule: Battle Stations: the token turns every Battle Stations result of one roll into a Hit or an Evade

    Background:
      Given Red moves 1 straight
      And Red calls battle stations
      And Blue moves 1 straight

    @aw.action.battle-stations
    Scenario: Attacking
      When Red attacks Blue at range 2
      And Red rolls stations, stations, blank
      And Red spends battle stations
      And Blue rolls blank, blank
      Then Blue has 1 active shield
      And Red has 0 battle stations tokens

    @aw.action.battle-stations
    Scenario: Defending, which leaves none for the attack
      When Blue attacks Red at range 2
      And Blue rolls 3 hits
      And Red rolls stations, stations
      And Red spends battle stations
      Then Red has 2 active shields
      When Red attacks Blue at range 2
      And Red rolls 3 stations
      Then "Red spends battle stations" would be illegal under aw.dice.token

  Rule: Scan: ships that it attacks roll one defense die fewer for each token

    @aw.action.scan
    Scenario: The token is not spent
      When Red moves 1 straight
      And Red scans
      And Blue moves 1 straight
      And Red attacks Blue at range 2
      And Red rolls 3 hits
      Then "Blue rolls evade, evade" would be illegal under aw.defense.dice because of aw.action.scan
      When Blue rolls evade
      Then Red has 1 scan token

    @aw.action.scan
    Scenario: Two tokens
      Source: FAQ of December 2014, General 15.
      Given combat phase
      And Red has 2 scan tokens
      When Red attacks Blue at range 3
      And Red rolls 3 hits
      And Blue rolls evade
      Then that is legal

  Rule: Target Lock: mark an enemy at Range 1-3, and later spend the lock to re-roll attack dice against it

    @aw.action.target-lock
    Scenario: Locking and re-rolling
      When Red moves 1 straight
      And Red locks on Blue at range 3
      Then that is legal
      And Red has a target lock on Blue
      When Blue moves 1 straight
      And Red attacks Blue at range 2
      And Red rolls hit, stations, blank
      And Red spends target lock to reroll stations, blank into hit, blank
      And Blue rolls blank, blank
      Then Blue has 1 active shield
      And Red has no target lock on Blue

    @aw.action.target-lock
    Scenario Outline: A ship astern, <gap> mm away
      Given Red is at 400, 500 facing north
      And Blue is at 400, <y> facing north
      When Red moves 1 straight
      And Red locks on Blue
      Then that is <verdict>

      Examples:
        | y   | gap | verdict                             |
        | 250 | 290 | legal                               |
        | 230 | 310 | illegal under aw.action.target-lock |

    @aw.action.target-lock
    Scenario: A friendly ship
      Given ship for Home: Gold = stock ship
      When Red moves 1 straight
      And Red locks on Gold at range 1
      Then that is illegal under aw.action.target-lock

    @aw.action.target-lock
    Scenario: A new lock replaces the old
      Given ship for Visitor: Green = stock ship
      And captain for Green: skill 5
      And Red has a target lock on Blue
      When Red moves 1 straight
      And Red locks on Green at range 2
      Then Red has a target lock on Green
      And Red has no target lock on Blue

    @aw.action.target-lock
    Scenario: The log gives no range
      When Red moves 1 straight
      And Red locks on Blue
      Then that is unverified under aw.action.target-lock

  Rule: Regenerate: repair one damage card, and give up the round's attack
    Source: Tournament Rules of May 2016, on the Regenerate action.

    @aw.action.regenerate
    Scenario: A face-down card
      Given Red has 2 damage cards
      And Red has 1 active shield
      When Red moves 1 straight
      And Red regenerates
      Then that is legal
      And Red has 1 damage card
      And Red has 1 active shield

    @aw.action.regenerate
    Scenario: A face-up card of the owner's choice
      Given Red has 2 damage cards
      And Red has Structural Damage face up
      When Red moves 1 straight
      And Red regenerates Structural Damage
      Then Red has 1 damage card
      And it is false that Red has Structural Damage face up

    Scenario: A log that starts in the Combat Phase can say that it was taken
      Given combat phase
      And Red has regenerated
      Then "Red attacks Blue at range 2" would be illegal under aw.action.regenerate
      And Blue has not regenerated

    @aw.action.regenerate
    Scenario: No attack until the next round
      Given Red has 1 damage card
      When Red moves 1 straight
      And Red regenerates
      And Blue moves 1 straight
      Then "Red attacks Blue at range 2" would be illegal under aw.action.regenerate
      When round 3
      And Red moves 1 straight
      And Blue moves 1 straight
      And Red attacks Blue at range 2
      Then that is legal
