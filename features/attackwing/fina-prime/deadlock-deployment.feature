Feature: Deadlock: deployment
  A Federation ship is caught in a subspace divergence in the middle of the table, and a Vidiian cruiser closes in.
  Source: Fina Prime Expansion Pack, Deadlock: Set Up.

  Background:
    Given the set-up "deadlock mission"

  Rule: The Independent player deploys first
    The mission's order replaces the usual one, in which the lowest Skill would be placed first.

    @aw.deadlock.setup-order
    Scenario: The Vidiian is placed first despite its higher Skill
      When Fina deploys at 300, 50 facing north
      Then that is legal
      When Enterprise deploys at 457, 457 facing east
      Then that is legal

    @aw.deadlock.setup-order
    Scenario: The Federation ship is placed first
      When Enterprise deploys at 457, 457 facing east
      Then that is illegal under aw.deadlock.setup-order
      And the fault is Federation's
      When Fina deploys at 300, 50 facing north
      Then that is legal

  Rule: The Vidiian starts within 4 inches of any edge
    The whole 40 mm base must lie in the band, so its centre is at most 81.6 mm from the edge.

    @aw.deadlock.setup-zones
    Scenario Outline: <place>
      When Fina deploys at <centre> facing <facing>
      Then that is legal

      Examples:
        | place                       | centre   | facing |
        | The south edge              | 457, 50  | north  |
        | The north edge              | 457, 864 | south  |
        | The west edge               | 50, 457  | east   |
        | The east edge               | 864, 457 | west   |
        | A corner                    | 30, 30   | north  |
        | Facing the edge             | 457, 50  | south  |
        | Touching the band's far rim | 457, 81  | north  |

    @aw.deadlock.setup-zones
    Scenario Outline: <place>
      When Fina deploys at <centre> facing <facing>
      Then that is illegal under aw.deadlock.setup-zones

      Examples:
        | place                                    | centre   | facing    |
        | Well inside the table                    | 250, 250 | north     |
        | The centre is in the band, the bow isn't | 457, 95  | north     |
        | Turned so that a corner pokes out        | 457, 81  | northeast |
        | Hanging over the table's edge            | 457, 5   | north     |

  Rule: The Federation ship starts in the 4 inch square at the centre

    @aw.deadlock.setup-zones
    Scenario Outline: The Enterprise is placed at <centre>
      Given Fina deploys at 300, 50 facing north
      When Enterprise deploys at <centre> facing west
      Then that is <verdict>

      Examples:
        | centre   | verdict                               |
        | 457, 457 | legal                                 |
        | 488, 427 | legal                                 |
        | 500, 457 | illegal under aw.deadlock.setup-zones |
        | 457, 414 | illegal under aw.deadlock.setup-zones |
        | 457, 864 | illegal under aw.deadlock.setup-zones |
