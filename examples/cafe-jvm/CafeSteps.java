package library;

import io.cucumber.java.Before;
import io.cucumber.java.Scenario;
import io.cucumber.java.en.Given;
import io.cucumber.java.en.Then;
import io.cucumber.java.en.When;
import java.time.Duration;

/** The steps of examples/cafe for Cucumber-JVM, as untidy as those in JavaScript. */
public class CafeSteps {
  private Scenario scenario;
  private String sign;
  private String menu;

  @Before
  public void remember(Scenario scenario) {
    this.scenario = scenario;
  }

  @Given("the cafe is open")
  public void open() {
    scenario.log("unlock the door");
    scenario.log("start the till");
    sign = "open";
    scenario.log(sign);
  }

  @Given("the cafe has been opened up")
  public void openedUp() {
    scenario.log("unlock the door");
    scenario.log("start the till");
    sign = "open";
    scenario.log(sign);
  }

  @When("I wait for the kettle")
  public void waitForKettle() throws InterruptedException {
    Thread.sleep(Duration.ofSeconds(1).toMillis());
  }

  @When("I pour")
  public void pour() {
    scenario.log("pour");
  }

  @When("I order {int} cup(s) of {string}")
  public void order(int count, String drink) {
    pour();
    scenario.log("order " + count + " " + drink);
  }

  @When("I open the drinks menu")
  public void drinks() {
    menu = "/menus/drinks";
    scenario.log(menu);
  }

  @When("I open the cakes menu")
  public void cakes() {
    menu = "/menus/cakes";
    scenario.log(menu);
  }

  @Then("^the bill is (\\d+) euros$")
  public void bill(int total) {
    scenario.log("bill " + total);
  }
}
