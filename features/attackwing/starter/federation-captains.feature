Feature: Picard, Riker and Engage
  Source: Starter Set, Federation captain and Elite Talent cards.

  Background:
    Given the set-up "stock duel"

  Rule: Jean-Luc Picard makes one action a round free: Battle Stations, Evade, Scan or Target Lock

    Background:
      Given captain for Red: Jean-Luc Picard
      And Red moves 1 straight

    @aw.card.picard
    Scenario Outline: Red cloaks and <acts>
      When Red cloaks
      And Red <acts> with Picard
      Then that is legal

      Examples:
        | acts                     |
        | evades                   |
        | scans                    |
        | calls battle stations    |
        | locks on Blue at range 2 |

    @aw.card.picard
    Scenario: The log need not say which action was his
      When Red scans
      And Red cloaks
      Then that is legal
      And "Red evades" would be illegal

    @aw.card.picard
    Scenario: Used on a ship, he locks on it
      When Red scans
      And Red uses Picard on Blue at range 2
      Then that is legal
      And Red has a target lock on Blue

    @aw.card.picard
    Scenario: Cloak is not on his list
      When Red cloaks with Picard
      Then that is illegal under aw.card.picard

    @aw.card.picard
    Scenario: A second free action
      When Red scans with Picard
      And Red evades with Picard
      Then that is illegal under aw.card.picard

    @aw.card.picard
    Scenario: The action need not be on the Action Bar
      Given the game:
        """
        game: Attack Wing
        player: Home
        ship: Khazara = I.R.W. Khazara
        captain: Jean-Luc Picard
        player: Visitor
        ship: Blue = stock ship
        captain: skill 10
        round 2
        """
      When Khazara moves 1 straight
      And Khazara calls battle stations with Picard
      Then that is legal

  Rule: After William T. Riker's action, an attacker at Range 1 suffers a roll of 2 attack dice, with no defense

    Background:
      Given captain for Red: William T. Riker

    @aw.card.riker
    Scenario: Attacked at Range 1
      When Red moves 1 straight
      And Red uses Riker
      And Blue moves 1 straight
      And Blue attacks Red at range 1
      And Blue rolls 4 blanks
      And Red rolls blank, blank
      And Red rolls hit, crit
      Then that is legal
      And Blue has 1 active shield

    @aw.card.riker
    Scenario: Three dice
      When Red moves 1 straight
      And Red uses Riker
      And Blue moves 1 straight
      And Blue attacks Red at range 1
      And Blue rolls 4 blanks
      And Red rolls blank, blank
      And Red rolls 3 hits
      Then that is illegal under aw.card.riker

    Scenario: Attacked at Range 2
      When Red moves 1 straight
      And Red uses Riker
      And Blue moves 1 straight
      And Blue attacks Red at range 2
      And Blue rolls 3 blanks
      And Red rolls blank, blank
      Then "Red rolls hit, hit" would be illegal

    @aw.card.riker
    Scenario: The attack destroys his ship, and he still rolls
      Given Red has 0 active shields
      And Red has 4 damage cards
      When Red moves 1 straight
      And Red uses Riker
      And Blue moves 1 straight
      And Blue attacks Red at range 1
      And Blue rolls hit, blank, blank, blank
      And Red rolls blank, blank
      And Red rolls hit, hit
      Then Blue has 1 active shield
      And Red is destroyed

    @aw.card.riker
    Scenario: Only the first attacker suffers
      Given ship for Visitor: Green = stock ship
      And captain for Green: skill 9
      When Red moves 1 straight
      And Red uses Riker
      And Green moves 1 straight
      And Blue moves 1 straight
      And Blue attacks Red at range 1
      And Blue rolls 4 blanks
      And Red rolls blank, blank
      And Red rolls hit, hit
      And Green attacks Red at range 1
      And Green rolls 4 blanks
      And Red rolls blank, blank
      Then "Red rolls hit, hit" would be illegal

  Rule: Engage follows a green maneuver with another, at the cost of an Auxiliary Power Token

    Background:
      Given captain for Red: skill 3
      And upgrades for Red: Engage

    @aw.card.engage
    Scenario: Two green maneuvers
      Given Red is at 400, 200 facing north
      And Blue is at 400, 800 facing south
      When Red moves 2 straight
      And Red uses Engage to move 1 straight
      Then that is legal
      And Red is at 400, 400 facing north
      And Red has 1 auxiliary power token

    @aw.card.engage
    Scenario Outline: <first> and then <second>
      When Red moves <first>
      And Red uses Engage to move <second>
      Then that is illegal under aw.card.engage

      Examples:
        | first      | second     |
        | 3 straight | 1 straight |
        | 1 straight | 3 straight |

    @aw.card.engage
    Scenario: A grapple limits the dial, not the extra maneuver
      Given ship for Home: Enterprise = U.S.S. Enterprise-D
      And captain for Enterprise: skill 2
      And upgrades for Enterprise: Engage
      And Enterprise is grappled by Blue
      When Enterprise moves 2 straight
      And Enterprise uses Engage to move 3 straight
      Then that is legal
