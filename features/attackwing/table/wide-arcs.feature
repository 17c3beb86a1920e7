Feature: Other arcs
  Some ships have a forward arc of 180 degrees, some have no rear arc, and a Borg Sphere fires in every direction.
  The attacker is at 400, 400, facing north.

  Background:
    Given game: Attack Wing
    And player: Home
    And ship: Target = stock ship
    And player: Visitor
    And round 2
    And combat phase
    And Attacker is at 400, 400 facing north

  Rule: A 180-degree arc is everything ahead of the middle of the base

    @aw.attack.range
    Scenario Outline: <case>
      Given ship for Visitor: Attacker = stock ship (arc 180)
      And captain for Attacker: skill 6
      And Target is at <place> facing north
      When Attacker attacks Target
      Then that is <verdict>

      Examples:
        | case            | place    | verdict                       |
        | Abeam           | 520, 400 | legal                         |
        | Behind the beam | 520, 360 | illegal under aw.attack.range |

  Rule: A weapon that may fire astern still needs a ship with a rear arc

    @aw.attack.range
    Scenario: The D'deridex has none
      Given ship for Visitor: Attacker = I.R.W. Khazara
      And captain for Attacker: Toreth
      And upgrades for Attacker: Plasma Torpedoes
      And Target is at 400, 220 facing north
      And Attacker has a target lock on Target
      When Attacker attacks Target with Plasma Torpedoes
      Then that is illegal under aw.attack.range

  Rule: A 360-degree ship fires anywhere, but from 2016 its primary weapon reaches only Range 2

    Background:
      Given ship for Visitor: Attacker = Borg Starship
      And captain for Attacker: Tactical Drone

    @aw.attack.all-round
    Scenario: Astern, at Range 2
      Given Target is at 400, 166 facing north
      When Attacker attacks Target
      Then that is legal

    @aw.attack.all-round
    Scenario: At Range 3
      Given Target is at 400, 154 facing north
      When Attacker attacks Target
      Then that is illegal under aw.attack.all-round

    Scenario: At Range 3, in 2014
      Given rules: 2014
      And Target is at 400, 154 facing north
      When Attacker attacks Target
      Then that is legal

    Scenario: A secondary weapon still reaches Range 3
      Given upgrades for Attacker: stock weapon
      And Target is at 400, 154 facing north
      When Attacker attacks Target with Stock Weapon
      Then that is legal
