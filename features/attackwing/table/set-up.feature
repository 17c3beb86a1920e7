Feature: Setting up
  The play area is 3 feet square, or 914 mm. A position is the centre of a ship's 40 mm base, measured from the west and
  south edges. Pieces get nudged, so a measurement may be 5 mm out before it draws a fault.

  Rule: Ships are placed from the lowest Captain Skill to the highest

    Background:
      Given the set-up "stock-ships"

    @aw.setup.order
    Scenario: Skill 3, then Skill 6
      When Alpha deploys at 457, 50 facing north
      And Bravo deploys at 457, 864 facing south
      Then that is legal
      And Alpha has 3 active shields

    @aw.setup.order
    Scenario: The higher Skill goes down first
      When Bravo deploys at 457, 864 facing south
      Then that is illegal under aw.setup.order

    @aw.setup.order
    Scenario: A ship is placed once
      When Alpha deploys at 457, 50 facing north
      And Alpha deploys at 300, 50 facing north
      Then that is illegal under aw.setup.order

  Rule: The whole base starts within 4 inches of its player's edge
    Four inches is 101.6 mm, so the centre of a base that is square to the edge is at most 81.6 mm from it.

    Background:
      Given the set-up "stock-ships"

    @aw.setup.area
    Scenario Outline: <case>
      When Alpha deploys at <place> facing <facing>
      Then that is <verdict>

      Examples:
        | case                                | place   | facing    | verdict                     |
        | At the front of the strip           | 457, 81 | north     | legal                       |
        | Any facing will do                  | 457, 60 | southwest | legal                       |
        | Over the line, within the tolerance | 457, 86 | north     | legal                       |
        | Over the line                       | 457, 88 | north     | illegal under aw.setup.area |
        | A corner over the line              | 457, 81 | northeast | illegal under aw.setup.area |
        | Partly off the table                | 457, 10 | north     | illegal under aw.setup.area |

    @aw.setup.area
    Scenario Outline: The second player starts <where>
      Given Alpha deploys at 457, 50 facing north
      When Bravo deploys at <place> facing south
      Then that is <verdict>

      Examples:
        | where               | place    | verdict                     |
        | across the table    | 200, 864 | legal                       |
        | on a side edge      | 50, 457  | illegal under aw.setup.area |
        | beside the opponent | 200, 50  | illegal under aw.setup.area |

    @aw.setup.area
    Scenario Outline: A player's second ship starts <where>
      Given ship for Home: Charlie = stock ship
      And Charlie deploys at 457, 50 facing north
      When Alpha deploys at <place> facing north
      Then that is <verdict>

      Examples:
        | where               | place    | verdict                     |
        | touching the first  | 497, 50  | legal                       |
        | on top of the first | 477, 50  | illegal under aw.setup.area |
        | on another edge     | 457, 864 | illegal under aw.setup.area |
