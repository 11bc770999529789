Feature: Browsing

  Scenario: Looking around
    When I open the fruit aisle
    And I open the bread aisle
    And I search for "plums"
    And I look up "figs"
    Then I see 2 searches
    And I see no offers

  Scenario: Keeping a list
    When I save the shopping list
    And I save the shopping lists
    And I sign out
