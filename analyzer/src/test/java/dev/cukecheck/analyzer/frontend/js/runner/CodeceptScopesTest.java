package dev.cukecheck.analyzer.frontend.js.runner;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cukecheck.analyzer.TestSuite;
import dev.cukecheck.diagnostics.Severity;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CodeceptScopesTest {
  private static final String ONE_FILE =
      "exports.config = { gherkin: { features: './specs/*.feature', steps: ['./glue/a.js'] } }";

  private final TestSuite suite =
      new TestSuite()
          .file("package.json", "{\"devDependencies\": {\"codeceptjs\": \"3\"}}")
          .file("specs/a.feature", "Feature: F\nScenario: S\nGiven I pick text")
          .file("glue/a.js", "Given('I pick {word}', () => {});\nGiven('I pick text', () => {});");

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{ gherkin: { features: './specs/*.feature', steps: './glue/*.js' } }",
        "{ gherkin: { features: ['./specs/a.feature'], steps: ['./glue/a'] } }",
        "require('preset').make()"
      })
  void twoMatchesAreOnlyAWarning(String config) {
    suite.file("codecept.conf.js", "exports.config = " + config);

    assertThat(suite.analyze().faults())
        .singleElement()
        .extracting(fault -> fault.finding().rule(), fault -> fault.finding().severity())
        .containsExactly("ambiguous-step", Severity.WARNING);
    assertThat(suite.gaps()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({"false, WARNING", "true, ERROR"})
  void aCopyFailsOnlyWhereTheConfigurationForbidsIt(boolean avoids, Severity severity) {
    suite
        .file("glue/a.js", "Given('I pick text', () => a());\nGiven('I pick text', () => b());")
        .file(
            "codecept.conf.js",
            "exports.config = { gherkin: { features: './specs/*.feature', steps: './glue/*.js', avoidDuplicateSteps: %s } }"
                .formatted(avoids));

    assertThat(suite.analyze().faults())
        .filteredOn(fault -> fault.finding().rule().equals("duplicate-matcher"))
        .extracting(fault -> fault.finding().severity())
        .containsExactly(severity);
  }

  @Test
  void onlyTheNamedFilesLoadWithTheirParameterTypes() {
    suite
        .file(
            "codecept.conf.js",
            "exports.config = { gherkin: { features: './specs/*.feature', steps: ['./glue/b.js'] } }")
        .file(
            "glue/b.js",
            """
            DefineParameterType({ name: 'tool', regexp: /text|arrow/ });
            Given('I pick {tool}', () => {});
            """);

    assertThat(suite.patterns()).containsExactly("I pick {tool}");
    assertThat(suite.analyze().faults()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({
    "-c smoke.conf.js, smoke.conf.js, 1",
    "--config=./smoke.js, smoke.js, 1",
    "-c $KIND.conf.js, smoke.conf.js, 1",
    "-c .web, .web/codecept.conf.js, 1",
    "--steps, smoke.conf.js, 0"
  })
  void aConfigurationThatAScriptNamesIsARun(String arguments, String file, int undefined) {
    String config =
        "exports.config = { gherkin: { features: 'specs/%s', steps: ['./glue/a.js'] } }";
    suite
        .file("package.json", "{\"scripts\": {\"s\": \"codeceptjs run " + arguments + "\"}}")
        .file("specs/b.feature", "Feature: G\nScenario: S\nGiven I drop it")
        .file("codecept.conf.js", config.formatted("a.feature"))
        .file(file, config.formatted("b.feature"));

    assertThat(suite.places("undefined-step")).hasSize(undefined);
  }

  @ParameterizedTest
  @CsvSource({"^2.1.4, 0", "3.3.7, 0", "^3.4.0, 1", "3, 1"})
  void expressionsHaveAGrammarFromVersion34On(String version, int invalid) {
    suite
        .file("package.json", "{\"devDependencies\": {\"codeceptjs\": \"" + version + "\"}}")
        .file("codecept.conf.js", ONE_FILE)
        .file("glue/a.js", "Given('I pick {word} / {word}', () => {});");

    assertThat(suite.places("invalid-pattern")).hasSize(invalid);
  }

  @Test
  void aNamedFileMayCallAGlobalRegistrarByAnotherName() {
    suite
        .file("codecept.conf.js", ONE_FILE)
        .file("glue/de.js", "exports.Wenn = When; exports.Merke = console.log;")
        .file(
            "glue/a.js",
            """
            const { Merke, Wenn } = require('./de');
            Wenn('I pick text', () => {});
            Merke('a note', () => {});
            """);

    assertThat(suite.patterns()).containsExactly("I pick text");
    assertThat(suite.analyze().faults()).isEmpty();
  }
}
