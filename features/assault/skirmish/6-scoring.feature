Feature: Victory points
  Defeating figures scores their cost. The first rules paid only for a whole group; the current ones pay figure by figure.
  Stormtroopers cost 6 to deploy and 2 to reinforce.

  Background:
    Given the set-up "arena"
    And upgrade: Banner = plain, cost 3, attachment
    And army for Home: Scout
    And army for Visitor: Stormtrooper, Elite Imperial Officer, Banner
    And attach for Visitor: Banner to Stormtrooper
    And the position:
      | figure         | is at _ |
      | Scout          | B2      |
      | Stormtrooper 1 | D2      |
      | Stormtrooper 2 | H8      |
      | Stormtrooper 3 | J8      |
      | Officer        | B4      |

  Rule: Each figure scores as it falls

    @ia.skirmish.scoring
    Scenario: One of a group scores its reinforcement cost, and the attachment nothing yet
      When Scout activates
      And Scout attacks Stormtrooper 1
      And Scout rolls blue 2d 4a, green 2d 2a
      And Stormtrooper 1 rolls black 1 block
      Then Home has 2 victory points

    @ia.skirmish.scoring
    Scenario: A lone figure scores its deployment cost
      Given Officer has 1 damage
      When Scout activates
      And Scout attacks Officer
      And Scout rolls blue 2d 4a, green 2d 2a
      And Officer rolls white blank
      Then Home has 5 victory points

    @ia.skirmish.scoring
    Scenario: A figure that destroys itself scores for the opponent
      Given army for Home: Probe Droid
      And Probe Droid is at L1
      When Probe Droid activates
      And Home plays Terminal Protocol
      And Probe Droid rolls green 2d 2a
      Then Visitor has 3 victory points

  Rule: Under the original rules only a whole group scores

    Scenario: One of a group scores nothing
      Given rules: original
      When Scout activates
      And Scout attacks Stormtrooper 1
      And Scout rolls blue 2d 4a, green 2d 2a
      And Stormtrooper 1 rolls black 1 block
      Then Home has 0 victory points

  Rule: The last figure of a group also gives up its attachment

    Background:
      Given Stormtrooper 2 is defeated
      And Stormtrooper 3 is defeated
      And Scout activates
      And Scout attacks Stormtrooper 1
      And Scout rolls blue 2d 4a, green 2d 2a
      And Stormtrooper 1 rolls black 1 block

    @ia.attachment.victory-points
    Scenario: 2 for the figure and 3 for the attachment
      Then Home has 5 victory points

    @ia.attachment.victory-points @ia.skirmish.group-scoring
    Scenario: Under the original rules, 6 for the group and 3 for the attachment
      Given rules: original
      Then Home has 9 victory points
