Feature: Drones, the Tactical Drone and Seven of Nine
  A Borg captain starts with the Drone tokens printed on its card, and its Skill is the number that it has left.
  Sources: Borg Sphere 4270 Expansion Pack, Drone Tokens reference card, captain cards and Seven of Nine.

  Background:
    Given the set-up "borg duel"

  Rule: Skill is the number of Drones

    @aw.skill.drones
    Scenario Outline: <drones> Drones
      Given Sphere has <drones> drone tokens
      Then Sphere has skill <drones>

      Examples:
        | drones |
        | 2      |
        | 0      |

    Scenario: The starting numbers
      Given ship for Visitor: Scout = Borg Starship
      Then Sphere has 4 drone tokens
      And Scout has 1 drone token

    @aw.skill.drones
    Scenario: A Drone spent in the Activation Phase changes the order of attack
      Given captain for Red: skill 3
      And upgrades for Red: Worf
      And upgrades for Sphere: Borg Assimilation Tubules
      When Red moves 1 straight
      And Sphere moves 1 straight
      And Sphere uses Tubules on Red at range 2 to take Worf
      And Red attacks Sphere at range 2
      And Red rolls 3 blanks
      And Sphere attacks Red at range 2
      Then that is legal

    @aw.skill.disabled-captain
    Scenario Outline: A disabled Borg captain with <drones> Drones has Skill 1
      Source: publisher's rules forum, topic 3354, as a fan digest reports it.
      Given Sphere has <drones> drone tokens
      And Tactical Drone is disabled
      Then Sphere has skill 1

      Examples:
        | drones |
        | 4      |
        | 0      |

  Rule: The Tactical Drone may spend a Drone to re-roll any of its attack dice

    Background:
      Given combat phase

    @aw.card.tactical-drone
    Scenario: Three dice for one Drone
      When Sphere attacks Red at range 2
      And Sphere rolls 6 blanks
      And Sphere uses Tactical Drone to reroll 3 blanks into hit, hit, blank
      Then that is legal
      When Red rolls blank, blank
      Then Red has 1 active shield
      And Sphere has 3 drone tokens

    @aw.card.tactical-drone
    Scenario: No Drone left
      Given Sphere has 0 drone tokens
      When Sphere attacks Red at range 2
      And Sphere rolls 6 blanks
      And Sphere uses Tactical Drone to reroll blank into hit
      Then that is illegal under aw.card.tactical-drone

    Scenario: A disabled captain's Drones cannot pay for its own text
      Source: FAQ of December 2014, Captain 15.
      Given Tactical Drone is disabled
      When Sphere attacks Red at range 2
      And Sphere rolls 6 blanks
      Then "Sphere uses Tactical Drone to reroll blank into hit" would be illegal under aw.card.ready

    Scenario: Not defense dice
      When Red attacks Sphere at range 3
      And Red rolls 3 hits
      And Sphere rolls blank
      Then "Sphere uses Tactical Drone to reroll blank into evade" would be illegal

  Rule: As an action, Seven of Nine is disabled to regain up to two Drones

    Background:
      Given upgrades for Sphere: Seven of Nine

    @aw.seven-of-nine.drones
    Scenario Outline: From <before> to <after>
      Given Sphere has <before> drone tokens
      When Red moves 1 straight
      And Sphere moves 1 straight
      And Sphere uses Seven of Nine
      Then that is legal
      And Sphere has <after> drone tokens
      And Seven of Nine is disabled

      Examples:
        | before | after |
        | 1      | 3     |
        | 2      | 4     |

      @aw.seven-of-nine.cap
      Examples: Never above the starting number
        | before | after |
        | 3      | 4     |
        | 4      | 4     |

    @aw.seven-of-nine.drones
    Scenario: "Up to" allows one
      Given Sphere has 1 drone token
      When Red moves 1 straight
      And Sphere moves 1 straight
      And Sphere uses Seven of Nine to add 1 drone token
      Then that is legal
      And Sphere has 2 drone tokens

    @aw.seven-of-nine.drones
    Scenario: Three are too many
      Given Sphere has 1 drone token
      When Red moves 1 straight
      And Sphere moves 1 straight
      And Sphere uses Seven of Nine to add 3 drone tokens
      Then that is illegal under aw.seven-of-nine.drones

    @aw.seven-of-nine.cap
    Scenario: Two would pass the starting number
      Given Sphere has 3 drone tokens
      When Red moves 1 straight
      And Sphere moves 1 straight
      And Sphere uses Seven of Nine to add 2 drone tokens
      Then that is illegal under aw.seven-of-nine.cap

    @aw.seven-of-nine.cap
    Scenario: A captain who never had Drones gains none
      Given upgrades for Red: Seven of Nine (Borg)
      When Red moves 1 straight
      And Red uses Seven of Nine
      Then Red has 0 drone tokens
      And Red has skill 1

    @aw.seven-of-nine.drones
    Scenario: The higher Skill counts from the Combat Phase
      Given captain for Red: skill 3
      And Sphere has 2 drone tokens
      When Sphere moves 1 straight
      And Sphere uses Seven of Nine
      And Red moves 1 straight
      And Sphere attacks Red at range 2
      And Sphere rolls 6 blanks
      And Red rolls blank, blank
      And Red attacks Sphere at range 2
      Then that is legal
