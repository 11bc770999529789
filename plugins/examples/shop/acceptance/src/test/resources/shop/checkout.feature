Feature: Checkout

  Scenario: Paying by card
    Given the shop is open
    And a basket with 3 apples
    When the customer pays by card
    Then the receipt lists 3 items
