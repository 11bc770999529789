Feature: Tickets

  Scenario: A ticket frees its hook
    Given a guest has left a coat
    And a guest has left a hat
    When a guest hands in ticket 2
    Then the hook for ticket 2 is free
    And the till holds $3
