package shop.checkout;

import io.cucumber.java.en.Given;

public class CheckoutSteps {
  @Given("the shop is open")
  public void open() {
    System.out.println("Open.");
  }
}
