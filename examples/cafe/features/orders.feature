Feature: Orders

  Background:
    Given the cafe is open

  Scenario: Tea for one
    When I order 1 cup of "tea"
    And I open the drinks menu
    Then the bill is 3 euros

  Scenario Outline: A round
    Given the cafe has been opened up
    When I order <count> cups of "<drink>"
    And I open the cakes menu
    Then the bill is <total> euros

    Examples:
      | count | drink  | total |
      | 2     | coffee | 6     |
      | 4     | cocoa  | 12    |

  Scenario: Just looking
    Given the cafe is open
    Then the bill is 0 euros
