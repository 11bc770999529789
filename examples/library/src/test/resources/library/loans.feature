Feature: Loans

  Background:
    Given the library owns:
      | Emma    |
      | Dracula |

  Scenario: A loan lasts three weeks
    When a reader borrows "Emma" on 2027-03-01
    Then "Emma" is due on 2027-03-22
    And 1 book is on the shelf

  Scenario: A book is lent to one reader at a time
    When a reader borrows "Emma" on 2027-03-01
    And a reader requests "Emma" on 2027-03-02
    Then the loan is refused

  @donation
  Scenario: Donated books join the others
    Then 3 books are on the shelf

  Scenario Outline: Each late day costs 20 cents
    When a reader borrows "Dracula" on 2027-03-01
    And a reader returns "Dracula" on <day>
    Then the fines come to <cents> cents

    Examples:
      | day        | cents |
      | 2027-03-22 | 0     |
      | 2027-03-25 | 60    |
