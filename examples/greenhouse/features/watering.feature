Feature: Watering

  Scenario: Plants drink
    Given a soaked bed of "basil"
    When 3 days pass
    Then the soil is 70% moist

  Scenario: Soaked soil takes no more
    Given a soaked bed of "mint"
    When I add 20% of water
    Then the soil is 100% moist
