Feature: Maneuver colours and Auxiliary Power
  A red maneuver strains the ship and a green one eases it. While it holds an Auxiliary Power Token, a ship takes no
  actions and flies no red maneuver. On the stock dial, 1 straight is green, 3 straight white and 1 reverse red.
  Sources: Rules of Play, as players summarise it; Tournament Rules of May 2016, Additional Rules 12.

  Background:
    Given the set-up "stock duel"

  Rule: Red adds a token, green removes one, and white does neither

    Scenario Outline: <maneuver> with <before> tokens leaves <after>
      Given Red has <before> auxiliary power tokens
      When Red moves <maneuver>
      Then Red has <after> auxiliary power tokens

      @aw.power.red
      Examples: Red
        | maneuver     | before | after |
        | 1 reverse    | 0      | 1     |
        | 3 come about | 0      | 1     |

      @aw.power.green
      Examples: Green
        | maneuver    | before | after |
        | 1 straight  | 1      | 0     |
        | 1 bank left | 2      | 1     |

      Examples: Nothing to change
        | maneuver   | before | after |
        | 3 straight | 1      | 1     |
        | 1 straight | 0      | 0     |

  Rule: A ship with a token cannot fly a red maneuver

    @aw.power.no-red
    Scenario Outline: <maneuver> with <tokens> tokens
      Given Red has <tokens> auxiliary power tokens
      When Red moves <maneuver>
      Then that is <verdict>

      Examples:
        | maneuver    | tokens | verdict                       |
        | 3 turn left | 0      | legal                         |
        | 3 turn left | 1      | illegal under aw.power.no-red |

  Rule: A ship with a token takes no actions, not even free ones

    @aw.power.no-actions
    Scenario Outline: An action after <maneuver> with <tokens> tokens
      Given Red has <tokens> auxiliary power tokens
      When Red moves <maneuver>
      And Red evades
      Then that is <verdict>

      Examples:
        | maneuver   | tokens | verdict                           |
        | 1 straight | 1      | legal                             |
        | 1 straight | 2      | illegal under aw.power.no-actions |
        | 3 straight | 1      | illegal under aw.power.no-actions |
        | 1 reverse  | 0      | illegal under aw.power.no-actions |

    @aw.power.no-actions
    Scenario: Picard's free action
      Source: FAQ of December 2014, General 5.
      Given captain for Red: Jean-Luc Picard
      When Red moves 1 reverse
      And Red uses Picard to scan
      Then that is illegal under aw.power.no-actions

    Scenario: The token does not stop an attack, and outlasts the round
      Given combat phase
      And Red has 1 auxiliary power token
      When Red attacks Blue at range 2
      Then that is legal
      When Red rolls 3 blanks
      And Blue rolls blank, blank
      And round 3
      Then Red has 1 auxiliary power token
