Feature: Operation Fort Knox: objectives
  The Federation needs the coil and all its people: with both, it wins by flying home or by destroying the Sphere.
  The Borg win by destroying the Federation ship.
  Source: Borg Sphere 4270 Expansion Pack, Objectives.

  Background:
    Given the set-up "fort knox mission"
    And round 5

  Rule: With 2 tokens and everyone home, the Federation wins by flying off its own edge

    @aw.fort-knox.escape
    Scenario: Home with the coil
      Given Voyager has 2 mission tokens
      When Sphere moves 1 straight
      And Voyager moves 6 straight and exits south
      Then that is legal
      And Federation wins

    @aw.fort-knox.escape
    Scenario: With coordinates, the engine sees the exit
      Given Voyager has 2 mission tokens
      And Sphere is at 457, 600 facing south
      And Voyager is at 457, 120 facing south
      When Sphere moves 1 straight
      And Voyager moves 2 straight
      Then Federation wins

    Scenario: The starting area is not yet home
      Given Voyager has 2 mission tokens
      And Sphere is at 457, 600 facing south
      And Voyager is at 457, 160 facing south
      When Sphere moves 1 straight
      And Voyager moves 2 straight
      Then nobody has won

  Rule: Any other exit loses

    @aw.fort-knox.bad-exit
    Scenario Outline: Leaving <edge> with <tokens> tokens and Tuvok <where>
      Given Voyager has <tokens> mission tokens
      And Tuvok is <where>
      When Sphere moves 1 straight
      And Voyager moves 6 straight and exits <edge>
      Then that is legal
      And Borg wins

      Examples:
        | tokens | where            | edge  |
        | 0      | ready            | south |
        | 1      | ready            | south |
        | 2      | on the away team | south |
        | 2      | ready            | north |
        | 2      | ready            | east  |
        | 2      | ready            | west  |

    @aw.fort-knox.bad-exit
    Scenario: Leaving by the corner crosses a second edge
      Given Voyager has 2 mission tokens
      And Sphere is at 457, 600 facing south
      And Voyager is at 85, 85 facing southwest
      When Sphere moves 1 straight
      And Voyager moves 2 straight
      Then Borg wins

  Rule: To win by destroying the Sphere, the Federation needs 2 tokens and everyone home
    The insert gives no result if the Sphere dies sooner. The Federation can then never win, so our reading is that it has
    failed and nobody has won. The option "sphere destroyed early" switches that.

    Background:
      Given combat phase
      And Sphere has 0 active shields
      And Sphere has 6 damage cards

    @aw.fort-knox.win-destruction
    Scenario: With the coil and everyone home
      Given Voyager has 2 mission tokens
      When Voyager attacks Sphere at range 2
      And Voyager rolls hit, blank, blank, blank
      Then Federation wins

    @aw.fort-knox.win-destruction
    Scenario Outline: With <tokens> tokens and Tuvok <where>
      Given Voyager has <tokens> mission tokens
      And Tuvok is <where>
      When Voyager attacks Sphere at range 2
      And Voyager rolls hit, blank, blank, blank
      Then the game is over
      And it is false that Federation wins

      Examples:
        | tokens | where            |
        | 1      | ready            |
        | 2      | on the away team |

    @aw.fort-knox.win-destruction
    Scenario: Under the second reading, the Borg win
      Given option: sphere destroyed early = borg win
      When Voyager attacks Sphere at range 2
      And Voyager rolls hit, blank, blank, blank
      Then Borg wins

    Scenario: Under the third reading, play goes on
      Given option: sphere destroyed early = play on
      When Voyager attacks Sphere at range 2
      And Voyager rolls hit, blank, blank, blank
      And round 6
      And Voyager moves 2 straight
      Then that is legal
      And nobody has won

  Rule: A Sphere that flies off the table counts as destroyed

    @aw.fort-knox.win-destruction
    Scenario: The Federation has the coil
      Given Voyager has 2 mission tokens
      When Sphere moves 4 straight and exits north
      Then Federation wins

  Rule: The Borg win by destroying the Federation ship

    @aw.fort-knox.borg-win
    Scenario: Even one that has the coil
      Given combat phase
      And Voyager has 2 mission tokens
      And Voyager has 0 active shields
      When Sphere attacks Voyager at range 2
      And Sphere rolls 4 hits, 2 blanks
      And Voyager rolls blank, blank
      Then Voyager is destroyed
      And Borg wins

    Scenario: One point short
      Given combat phase
      And Voyager has 0 active shields
      When Sphere attacks Voyager at range 2
      And Sphere rolls 4 hits, 2 blanks
      And Voyager rolls evade, blank
      Then nobody has won

  Rule: If both ships are destroyed together and the Federation has the coil, both objectives are met
    The mission names no winner for this. The option "mutual destruction" can give it to the player with initiative.

    Scenario Outline: With "<reading>"
      Given option: mutual destruction = <reading>
      And combat phase
      And Janeway is disabled
      And Sphere has 1 drone token
      And Voyager has 2 mission tokens
      And the position:
        | ship    | has _ active shields | has _ damage cards |
        | Sphere  | 0                    | 6                  |
        | Voyager | 0                    | 3                  |
      When Sphere attacks Voyager at range 2
      And Sphere rolls 1 hit, 5 blanks
      And Voyager rolls blank, blank
      And Voyager attacks Sphere at range 2
      And Voyager rolls 1 hit, 3 blanks
      Then the game is over
      And <result>

      Examples:
        | reading    | result         |
        | undecided  | nobody has won |
        | initiative | Borg wins      |
