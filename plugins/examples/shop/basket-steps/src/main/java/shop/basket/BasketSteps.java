package shop.basket;

import io.cucumber.java.en.Given;
import io.cucumber.java.en.Then;
import shop.core.Basket;

public class BasketSteps {
  private final Basket basket = new Basket();

  @Given("a basket with {int} apples")
  public void fill(int count) {
    basket.add(count);
  }

  @Then("the receipt lists {int} items")
  public void check(int count) {
    if (basket.items() != count) {
      throw new AssertionError("The basket holds " + basket.items());
    }
  }
}
