Feature: Parking fees

  Scenario Outline: Each hour that has begun is charged
    Given a <vehicle> has entered
    When it stays for <stay>
    Then the fee is <fee> euros

    Examples:
      | vehicle | stay       | fee |
      | car     | 20 minutes | 2   |
      | car     | 3 hours    | 6   |
      | van     | 61 minutes | 6   |

  @resident
  Scenario: Residents park for free
    Given a car has entered
    When it stays for 9 hours
    Then the fee is 0 euros
