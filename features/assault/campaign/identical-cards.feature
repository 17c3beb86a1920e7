Feature: Two identical cards in the hand
  A deployment that names only the card could be of either. The first figure that the log names shows which.

  Background:
    Given the game:
      """
      game: Imperial Assault
      mission: Cornered
      threat level: 3
      player: Rebels
      heroes: Diala, Fenn, Gaarkhan, Gideon
      player: Empire
      open groups: Imperial Officer, Probe Droid, Royal Guard
      round 1
      status phase
      given Imperial Officer 1 is defeated
      """
    And Empire deploys Imperial Officer at F1

  Scenario Outline: The figure may go by either number, and then keeps it
    Then Imperial Officer <named> is at F1
    And Imperial Officer <other> is not in play

    Examples:
      | named | other |
      | 1     | 2     |
      | 2     | 1     |

  Scenario: To say that the first is still defeated is to name the second
    Then Imperial Officer 1 is defeated
    And Imperial Officer 2 is at F1

  Scenario: It cannot go by both
    Then Imperial Officer 2 is at F1
    And it is false that Imperial Officer 1 is at F1
