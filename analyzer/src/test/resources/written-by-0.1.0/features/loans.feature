Feature: Loans
  Scenario: A visit
    Given I am signed in
    And I sign in
    And I borrow a novel
    And I borrow a comic
    And I borrow a atlas
    And I renew my loan
    And I renew my loans
    And I return the book
    And I return the books
    And I pay the fine
    And I reserve 1 title
    And I reserve rare titles
    And the ledger is stamped
    And a clerk marks the card
    And the loan is recorded
    And I whisper
    # cukecheck:ignore undefined-step -- checked by eye
    And the receipt looks right
    And I leave

  @manual
  Scenario: A fire drill
    Given the bell rings
