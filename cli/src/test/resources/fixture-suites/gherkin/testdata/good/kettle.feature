Feature: Kettle
  @hot
  Scenario: Boiling
    When it is switched on
