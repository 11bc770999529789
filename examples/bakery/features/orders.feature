Feature: Orders

  Scenario: A loaf is paid for
    Given the oven is hot
    When I order 2 rye loaves at the counter
    Then I owe 8 coins

  Scenario: A regular needs few words
    When I order the usual
    Then I owe 3 coins
