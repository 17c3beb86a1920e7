Feature: Where play starts, and when it has moved on
  A log's first headings name the round and phase in which it starts. From there it is complete, and whatever is passed
  over is missed. Looking at the table passes over nothing.
  Source: Umpire notation, Time.

  Rule: Once a phase is named, the rest of its round is played

    Background:
      Given the set-up "deadlock mission"
      And round 2

    @aw.deadlock.divergence-roll
    Scenario Outline: From the <phase> to <heading>, with no roll
      Given <phase>
      When <heading>
      Then a step is missed under aw.deadlock.divergence-roll

      Examples:
        | phase        | heading      |
        | end phase    | round 3      |
        | end phase    | end of round |
        | combat phase | round 3      |

    Scenario: A log may start after the End Phase
      Given end of round
      When round 3
      Then that is legal

  Rule: A measurement may stand among the givens

    Scenario: A range, and then a given
      Given the game:
        """
        game: Attack Wing
        player: Home
        ship: Red = stock ship
        player: Visitor
        ship: Blue = stock ship (Klingon)
        round 2
        combat phase
        Red is at range 1 of Blue
        given Blue has 1 active shield
        """
      Then Blue has 1 active shield
      And Red is at range 1 of Blue

  Rule: A check closes an attack, unless the attack has no bearing on it

    Background:
      Given the set-up "borg duel"
      And combat phase
      When Sphere attacks Red at range 2
      And Sphere rolls hit, 5 blanks
      And Sphere uses Tactical Drone to reroll blank into hit

    @aw.defense.dice
    Scenario: The Drone is checked before the defense is rolled
      Then Sphere has 3 drone tokens
      When Red rolls evade, blank
      Then that is legal
      And Red has 2 active shields

    @aw.defense.dice
    Scenario: The defense is still due after such a check
      Then Sphere has 3 drone tokens
      When end phase
      Then a step is missed under aw.defense.dice
      And the message says "Red had to roll 2 defense dice"

    @aw.defense.dice
    Scenario: The damage is checked before the defense is rolled
      When check Red has 1 active shield
      Then a step is missed under aw.defense.dice
