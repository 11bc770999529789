package shop.payment;

import io.cucumber.java.en.When;

/** Steps that the shop gets only as a jar. */
public class PaymentSteps {
  @When("the customer pays by card")
  public void paysByCard() {
    System.out.println("Paid.");
  }
}
