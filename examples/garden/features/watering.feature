Feature: Watering

  Scenario Outline: A bed stays dry until it has had enough
    Given a bed of <crop>
    When I pour <litres> litres on it
    Then the soil is <state>

    Examples:
      | crop     | litres | state |
      | tomatoes | 2      | dry   |
      | thyme    | 2      | moist |

  Scenario: A downpour is enough for any bed
    Given a bed of tomatoes after a downpour
    Then the soil is moist
