Feature: Basket

  Background:
    Given the basket is empty

  Scenario: Adding goods
    When I add 3 apples
    Then the total is 90 cents

  Scenario: Paying
    When I add 2 pears
    And I pay by card
    Then I recieve a receipt
