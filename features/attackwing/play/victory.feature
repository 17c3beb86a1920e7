Feature: Winning a standard game
  A player wins by destroying every enemy ship. A tournament game may also end by concession or on time, and is scored in
  Fleet Points.
  Sources: Rules of Play, as players summarise it; Tournament Rules of May 2016.

  Background:
    Given the set-up "stock duel"

  Rule: The last fleet on the table wins

    Background:
      Given combat phase
      And Red has 0 active shields
      And Red has 4 damage cards

    @aw.victory.elimination
    Scenario: The last enemy ship is destroyed, and nothing may follow
      When Blue attacks Red at range 2
      And Blue rolls hit, blank, blank
      And Red rolls blank, blank
      Then Visitor wins
      And the game is over
      And "round 3" would be illegal

  Rule: Initiative decides a game whose last ships are destroyed together
    This is unconfirmed: we have not seen it in print.

    Background:
      Given captain for Red: skill 10
      And combat phase
      And the position:
        | ship | has _ active shields | has _ damage cards |
        | Red  | 0                    | 4                  |
        | Blue | 0                    | 4                  |
      And Red attacks Blue at range 2
      And Red rolls hit, blank, blank
      And Blue rolls blank, blank
      And Blue attacks Red at range 2
      And Blue rolls hit, blank, blank

    @aw.victory.mutual
    Scenario: Equal fleets, so the Federation has it
      When Red rolls blank, blank
      Then Home wins

  Rule: A player may concede at any time

    @aw.victory.concession
    Scenario: In the middle of the Activation Phase
      When Red moves 1 straight
      And Home concedes
      Then that is legal
      And Visitor wins

  Rule: Fleet Points are 120 less the cost of what survives of the opponent's fleet
    Damage scores nothing. An upgrade that its owner discarded for its own text still counts as surviving, and one that
    the opponent discarded or stole does not.

    @aw.score.fleet-points
    Scenario: One of two ships is destroyed, with its upgrade
      Given ship for Home: Gold = stock ship (cost 30)
      And upgrades for Gold: Worf
      And Gold is destroyed
      And Blue has 4 damage cards
      Then Visitor has 100 fleet points
      And Home has 100 fleet points

    @aw.score.fleet-points
    Scenario: Sulan, 3 SP and 1 for his faction, is spent to discard Konmel, 4 SP
      Given upgrades for Red: Sulan
      And upgrades for Blue: Konmel
      When Red moves 1 straight
      And Red uses Sulan on Blue at range 1 to discard Konmel
      Then Visitor has 96 fleet points
      And Home has 100 fleet points

    @aw.score.fleet-points
    Scenario: A stolen upgrade scores for the thief
      Given the set-up "borg duel"
      And upgrades for Red: Worf
      And upgrades for Sphere: Borg Assimilation Tubules
      Then Visitor has 97 fleet points
      When Red moves 1 straight
      And Sphere moves 1 straight
      And Sphere uses Tubules on Red at range 1 to take Worf
      Then Visitor has 100 fleet points
      And Home has 69 fleet points

    @aw.score.fleet-points
    Scenario: An event may score out of another figure
      Given option: fleet points = 130
      Then Home has 110 fleet points

  Rule: At time, the player with more Fleet Points wins

    @aw.victory.time
    Scenario: Home has more left on the table
      Given ship for Home: Gold = stock ship
      And combat phase
      When time is called
      Then Home wins

    @aw.victory.time
    Scenario: Equal scores
      Given combat phase
      When time is called
      Then the game is over
      And nobody has won
