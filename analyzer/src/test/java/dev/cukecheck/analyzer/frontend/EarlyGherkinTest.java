package dev.cukecheck.analyzer.frontend;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cukecheck.analyzer.TestSuite;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** An outline without examples runs only under runners that have Gherkin 6 or later. */
class EarlyGherkinTest {
  private final TestSuite suite =
      new TestSuite()
          .file(
              "features/a.feature",
              """
              Feature: F
              Scenario Outline: With rows
              Given a <thing>
              Examples:
              | thing |
              | pot   |
              Scenario Outline: Without
              Given a lid
              """);

  private void assertErrors(int count) {
    assertThat(suite.places("undefined-step")).hasSize(count);
    assertThat(suite.places("unused-definition")).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({"3.2.0, 0", "4.0.0, 1"})
  void inRuby(String version, int errors) {
    suite
        .file("Gemfile.lock", "GEM\n  specs:\n    cucumber (" + version + ")\n")
        .file("features/steps.rb", "Given(/^a pot$/) { }");
    assertErrors(errors);
  }

  @ParameterizedTest
  @CsvSource({"cucumber, 0", "@cucumber/cucumber, 1"})
  void inJavaScript(String module, int errors) {
    suite.file("features/steps.js", "require('" + module + "').Given('a pot', () => {});");
    assertErrors(errors);
  }

  @ParameterizedTest
  @CsvSource({"cucumber.api.java, 0", "io.cucumber.java, 1"})
  void inJava(String api, int errors) {
    suite.file(
        "features/Steps.java",
        "import "
            + api
            + ".en.Given; public class Steps { @Given(\"a pot\") public void pot() {} }");
    assertErrors(errors);
  }
}
