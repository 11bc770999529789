package library;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import io.cucumber.java.ParameterType;
import io.cucumber.java.en.Then;
import io.cucumber.java.en.When;
import java.time.LocalDate;

public class LoanSteps {
  private final Desk desk;
  private boolean granted;

  public LoanSteps(Desk desk) {
    this.desk = desk;
  }

  @ParameterType(Phrases.ISO_DATE)
  public LocalDate day(String text) {
    return LocalDate.parse(text);
  }

  @When(Phrases.READER + "borrows/requests {string} on {day}")
  public void borrow(String title, LocalDate day) {
    granted = desk.lend(title, day);
  }

  @When(Phrases.READER + "returns {string} on {day}")
  public void giveBack(String title, LocalDate day) {
    desk.takeBack(title, day);
  }

  @Then("{string} is due on {day}")
  public void isDue(String title, LocalDate day) {
    assertEquals(day, desk.dueDate(title));
  }

  @Then("the loan is refused")
  public void isRefused() {
    assertFalse(granted);
  }

  @Then("^the fines come to (\\d+) cents$")
  public void finesAre(long cents) {
    assertEquals(cents, desk.finesInCents());
  }
}
