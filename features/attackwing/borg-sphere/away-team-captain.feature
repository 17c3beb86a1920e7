Feature: Operation Fort Knox: a captain on the Away Team
  With its captain away, a ship has Skill 1. Like any change of Skill, this alters the order of play from the next phase.
  Sources: Borg Sphere 4270 Expansion Pack, Operation Fort Knox: Special Rules; Tournament Rules of May 2016, Additional
  Rules 13 to 15.

  Background:
    Given the set-up "fort knox mission"
    And round 2

  @aw.away-team.skill
  Scenario: Voyager moves before the Sphere's Skill 4
    Given Janeway is on the away team
    Then Voyager has skill 1
    And "Sphere moves 1 straight" would be illegal under aw.order.activation because of aw.away-team.skill
    And "Voyager moves 2 straight" would be legal

  @aw.away-team.skill
  Scenario: In the round that she leaves, Voyager attacks last
    When Sphere moves 1 straight
    And Voyager moves 2 straight
    And Voyager beams over Janeway at range 2
    And Voyager attacks Sphere at range 2
    And Voyager rolls 4 blanks
    And Sphere attacks Voyager at range 2
    Then that is illegal under aw.order.combat because of aw.away-team.skill

  @aw.away-team.skill
  Scenario: In the round that she returns, Voyager moves first and attacks first
    Given Janeway is on the away team
    When Voyager moves 2 straight
    And Voyager beams back Janeway at range 2
    And Sphere moves 1 straight
    And Voyager attacks Sphere at range 2
    And Voyager rolls 4 blanks
    And Sphere attacks Voyager at range 2
    Then that is legal
    And Voyager has skill 8

  Scenario: Crew on the team leave the Skill alone
    Given Tuvok is on the away team
    Then Voyager has skill 8

  Scenario: Her text and her Elite Talent go with her
    Given upgrades for Voyager: Sacrifice
    And Janeway is on the away team
    When Voyager moves 2 straight
    And Voyager evades
    Then "Voyager uses Janeway" would be illegal under aw.card.ready
    When Sphere moves 1 straight
    And Voyager attacks Sphere at range 2
    Then "Voyager uses Sacrifice to set crit, crit" would be illegal under aw.card.talent

  @aw.skill.admiral
  Scenario: An admiral on board takes command
    Source: Tournament Rules of May 2016, Admiral Cards.
    Given admiral for Voyager: stock admiral (skill 6, bonus 1)
    And Janeway is on the away team
    Then Voyager has skill 6

  @aw.skill.admiral @aw.card.talent
  Scenario: An Elite Talent belongs to the ship, so it serves the admiral
    Source: Tournament Rules of May 2016, Additional Rules 16. A fan digest reports a later forum ruling, topic 14580,
    that gives talents to the captain; we follow the published text.
    Given admiral for Voyager: stock admiral (skill 6, bonus 1)
    And upgrades for Voyager: Sacrifice
    And combat phase
    And Janeway is on the away team
    When Voyager attacks Sphere at range 2
    And Voyager uses Sacrifice to set crit, crit
    Then that is legal

  @aw.damage.communications-failure
  Scenario: Communications Failure keeps the Skill at 0 when she returns
    Given Janeway is on the away team
    And Voyager has Communications Failure face up
    When Voyager moves 2 straight
    And Voyager beams back Janeway at range 1
    And Sphere moves 1 straight
    And combat phase
    Then Voyager has skill 0

  Scenario: An injured captain may still go
    Given Voyager has Injured Captain face up
    When Sphere moves 1 straight
    And Voyager moves 2 straight
    And Voyager beams over Janeway at range 1
    Then that is legal

  Scenario: A Damaged Sensor Array bars only the Action Bar, so beaming still works
    Given Voyager has Damaged Sensor Array face up
    When Sphere moves 1 straight
    And Voyager moves 2 straight
    And Voyager beams over Janeway at range 1
    Then that is legal
