Feature: Operation Fort Knox: deployment
  A Federation ship raids a Borg Sphere for its transwarp coil. The ships are placed as in a standard game, lowest Skill
  first and within 4 inches of their own edges: the Borg's is north and the Federation's south.
  Source: Borg Sphere 4270 Expansion Pack, Operation Fort Knox: Set Up.

  Background:
    Given the set-up "fort knox mission"

  @aw.fort-knox.setup
  Scenario: Borg north, Federation south
    When Sphere deploys at 457, 833 facing south
    Then that is legal
    When Voyager deploys at 200, 81 facing north
    Then that is legal

  @aw.fort-knox.setup
  Scenario Outline: The Sphere is placed <where>
    When Sphere deploys at <centre> facing south
    Then that is illegal under aw.fort-knox.setup

    Examples:
      | where                     | centre   |
      | on the south edge         | 457, 50  |
      | on the west edge          | 50, 457  |
      | partly outside its strip  | 457, 820 |

  @aw.fort-knox.setup
  Scenario: Voyager is placed on the north edge
    Given Sphere deploys at 457, 860 facing south
    When Voyager deploys at 200, 860 facing south
    Then that is illegal under aw.fort-knox.setup

  Scenario: Skill 8 is placed before Skill 4
    When Voyager deploys at 200, 50 facing north
    Then that is illegal under aw.setup.order
