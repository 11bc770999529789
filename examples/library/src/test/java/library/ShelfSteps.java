package library;

import static org.junit.jupiter.api.Assertions.assertEquals;

import io.cucumber.datatable.DataTable;
import io.cucumber.java.Before;
import io.cucumber.java.en.Given;
import io.cucumber.java.en.Then;

public class ShelfSteps {
  private final Desk desk;

  public ShelfSteps(Desk desk) {
    this.desk = desk;
  }

  @Before("@donation")
  public void acceptDonation() {
    desk.stock("Middlemarch");
  }

  @Given("the library owns:")
  public void stock(DataTable titles) {
    titles.values().forEach(desk::stock);
  }

  @Then("{int} book(s) is/are on the shelf")
  public void shelfHolds(int books) {
    assertEquals(books, desk.booksOnShelf());
  }
}
