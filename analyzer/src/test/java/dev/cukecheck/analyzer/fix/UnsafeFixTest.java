package dev.cukecheck.analyzer.fix;

import static dev.cukecheck.analyzer.fix.Editing.FEATURE;
import static dev.cukecheck.analyzer.fix.Editing.JS;
import static dev.cukecheck.analyzer.fix.Editing.REQUIRE;
import static dev.cukecheck.analyzer.fix.Editing.UNSAFE;
import static dev.cukecheck.analyzer.fix.Editing.feature;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class UnsafeFixTest {
  private final Editing project = new Editing();

  @Test
  void mergesEqualHandlersIntoTheMostUsedWording() {
    String handler = ", function (name) { open(); type(name); submit(); wait(); });\n";
    String kept = "Given('I sign in as {string}'" + handler;
    project
        .file(JS, REQUIRE + "Given(/^I log in as \"([^\"]*)\"$/" + handler + kept)
        .steps("I log in as \"a\"", "I sign in as \"b\"", "I sign in as \"c\"");

    assertThat(project.fix().files()).isEmpty();
    project.fix(UNSAFE);

    assertThat(project.text(JS)).isEqualTo(REQUIRE + kept);
    assertThat(project.text(FEATURE))
        .isEqualTo(feature("I sign in as \"a\"", "I sign in as \"b\"", "I sign in as \"c\""));
  }

  @Test
  void doesNotMergeOpposites() {
    String handler = ", function () { this.open(); this.check(); });\n";
    project
        .file(
            JS,
            REQUIRE
                + "Given('the door is visible'"
                + handler
                + "Given('the door is not visible'"
                + handler)
        .steps("the door is visible", "the door is not visible");

    assertThat(project.fix(UNSAFE).files()).isEmpty();
  }

  @Test
  void makesAValueAParameterInEachLanguage() {
    assertThat(
            parameterized(
                JS, REQUIRE, "Given('I open the @ page', () => { go('/p/@'); see('@'); });\n", ""))
        .isEqualTo(
            "Given('I open the {word} page', (value) => { go(`/p/${value}`); see(value); });\n");
    assertThat(
            parameterized(
                "features/step_definitions/s.rb",
                "",
                "Given('I open the @ page') do\n  go '/p/@'\n  see '@'\nend\n",
                ""))
        .isEqualTo(
            "Given('I open the {word} page') do |value|\n  go \"/p/#{value}\"\n  see value\nend\n");
    assertThat(
            parameterized(
                "src/test/java/Steps.java",
                "import io.cucumber.java.en.Given;\npublic class Steps {\n",
                "  @Given(\"I open the @ page\")\n  public void @() { go(\"/p/@\"); see(\"@\"); }\n",
                "}\n"))
        .contains(
            "@Given(\"I open the {word} page\")",
            "(String value) { go(\"/p/\" + value); see(value); }");
  }

  /** Each lone {@code @} of the definition stands for the value. */
  private static String parameterized(String path, String head, String definition, String tail) {
    String both = definition.replaceAll("@(?!G)", "home") + definition.replaceAll("@(?!G)", "cart");
    var suite =
        new Editing()
            .file(path, head + both + tail)
            .steps("I open the home page", "I open the cart page");
    assertThat(suite.fix(UNSAFE).left()).isEmpty();
    return suite.text(path).substring(head.length());
  }

  @Test
  void leavesAValueThatTheHandlerSpellsDifferently() {
    String definition = "Given('I open the %s page', () => { go('/%s'); see('%s'); });\n";
    project
        .file(
            JS,
            REQUIRE
                + definition.formatted("home", "home", "Home")
                + definition.formatted("cart", "cart", "Cart"))
        .steps("I open the home page", "I open the cart page");

    Changes changes = project.fix(UNSAFE);

    assertThat(changes.files()).isEmpty();
    assertThat(changes.left()).singleElement().asString().contains("the same code");
  }

  @Test
  void correctsATypoRatherThanDeleteItsDefinition() {
    String steps =
        REQUIRE
            + "Given('I buy {int} apples', (n) => buy(n));\nGiven('I log in', () => enter());\n"
            + "Given('a cart', () => cart());\nGiven('a card', () => card());\n";
    project
        .file(JS, steps)
        .steps("I buy 3 appels", "I log in", "I log on", "a cart", "a card", "a care");

    project.fix(UNSAFE);

    assertThat(project.text(JS)).isEqualTo(steps);
    assertThat(project.text(FEATURE))
        .isEqualTo(feature("I buy 3 apples", "I log in", "I log on", "a cart", "a card", "a care"));
  }

  @Test
  void addsNoParameterToAFunctionThatOtherCodeCanCall() {
    String definition = "function @() { go('/p/@'); see('@'); }\nGiven('I open the @ page', @);\n";
    project
        .file(JS, REQUIRE + definition.replace("@", "home") + definition.replace("@", "cart"))
        .steps("I open the home page", "I open the cart page");

    assertThat(project.fix(UNSAFE).left())
        .singleElement()
        .asString()
        .contains("other code may call");
  }
}
