Feature: Attribute tests
  A hero tests Strength, Insight or Tech by rolling that attribute's dice, and passes on any surge. The only test that
  these missions call for is the Insight test beside a refugee in Cornered, so a Stormtrooper has just shot at one.

  Background:
    Given the set-up "safe house"
    And Stormtrooper 1 is at J1
    And the refugee at L1 is red

  Rule: The hero rolls exactly the dice on the hero sheet

    @ia.test.dice
    Scenario Outline: Insight
      Given <hero> is at L2
      And Stormtrooper 1 activates
      And Stormtrooper 1 attacks the refugee at L1
      And Stormtrooper 1 rolls blue 2d 3a, green 2d 2a
      When <hero> tests Insight: <roll>
      Then that is <verdict>

      Examples:
        | hero     | roll                               | verdict                    |
        | Diala    | blue 1d 2a, green 2d 1a, yellow 1s | legal                      |
        | Gideon   | yellow 1s, green 2d 1a, blue 1d 2a | legal                      |
        | Fenn     | blue 1d 2a, green 2d 1a            | legal                      |
        | Gaarkhan | blue 1d 2a                         | legal                      |
        | Gaarkhan | blue 1d 2a, green 1s 1a            | illegal under ia.test.dice |
        | Diala    | blue 1d 2a, green 2d 1a            | illegal under ia.test.dice |
        | Fenn     | blue 1d 2a, yellow 1s              | illegal under ia.test.dice |

    @ia.test.dice @ia.condition.focused
    Scenario Outline: A Focused hero must add a green die
      Given Gaarkhan is at L2
      And Gaarkhan is Focused
      And Stormtrooper 1 activates
      And Stormtrooper 1 attacks the refugee at L1
      And Stormtrooper 1 rolls blue 2d 3a, green 2d 2a
      When Gaarkhan tests Insight: <roll>
      Then that is <verdict>

      Examples:
        | roll                    | verdict                    |
        | blue 1d 2a, green 1s 1a | legal                      |
        | blue 1d 2a              | illegal under ia.test.dice |

  Rule: One surge passes, and damage and Accuracy count for nothing

    Scenario Outline: Gaarkhan's one blue die
      Given Gaarkhan is at L2
      And Stormtrooper 1 activates
      And Stormtrooper 1 attacks the refugee at L1
      And Stormtrooper 1 rolls blue 2d 3a, green 2d 2a
      When Gaarkhan tests Insight: blue <face>
      Then Gaarkhan <result> the test

      Examples:
        | face     | result |
        | 1s 2a    | passed |
        | 1d 1s 3a | passed |
        | 2d 4a    | failed |
