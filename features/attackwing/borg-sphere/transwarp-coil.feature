Feature: Operation Fort Knox: stealing the transwarp coil
  In every End Phase the Federation player rolls one attack die for each member of the Away Team. Each Hit or Critical
  earns a Mission Token, and two tokens are the coil.
  Source: Borg Sphere 4270 Expansion Pack, Operation Fort Knox: Special Rules.

  Background:
    Given the set-up "fort knox mission"
    And round 2
    And end phase

  Rule: One die for each member, the captain included

    Background:
      Given Janeway is on the away team
      And Tuvok is on the away team

    @aw.away-team.roll
    Scenario Outline: <roll>
      When Voyager rolls <roll>
      Then that is legal
      And Voyager has <tokens> mission tokens
      And Sphere has 7 active shields

      Examples:
        | roll            | tokens |
        | blank, stations | 0      |
        | hit, blank      | 1      |
        | crit, stations  | 1      |
        | hit, crit       | 2      |

    @aw.away-team.roll
    Scenario Outline: Two members roll <dice>
      When Voyager rolls <dice>
      Then that is illegal under aw.away-team.roll

      Examples:
        | dice     |
        | 1 blank  |
        | 3 blanks |

    @aw.away-team.roll
    Scenario: The roll is forgotten
      When round 3
      Then a step is missed under aw.away-team.roll

    @aw.away-team.roll
    Scenario: The ships may be any distance apart
      Given Sphere is at 100, 800 facing south
      And Voyager is at 800, 100 facing south
      When Voyager rolls hit, blank
      Then Voyager has 1 mission token

    Scenario: A Battle Stations token cannot be spent outside the Combat Phase
      Source: Tournament Rules of May 2016, Additional Rules 28.
      Given Voyager has 1 battle stations token
      When Voyager rolls stations, stations
      Then "Voyager spends battle stations" would be illegal

  Rule: No team, no roll

    Scenario: A disabled card on board is not a member
      Given Tuvok is disabled
      Then "Voyager rolls hit" would be illegal under aw.dice.due
      And "round 3" would be legal

  Rule: There are two Mission Tokens

    @aw.fort-knox.token-supply
    Scenario Outline: <roll> on top of <before> tokens
      Given Voyager has <before> mission tokens
      And Janeway is on the away team
      And Tuvok is on the away team
      And Harry Kim is on the away team
      When Voyager rolls <roll>
      Then that is legal
      And Voyager has 2 mission tokens

      Examples:
        | before | roll              |
        | 0      | hit, hit, hit     |
        | 1      | hit, crit, blank  |
        | 2      | hit, blank, blank |

    @aw.fort-knox.token-supply
    Scenario: A position with three tokens
      Given Voyager has 3 mission tokens
      Then that is illegal under aw.fort-knox.token-supply
