package dev.cukecheck.analyzer.frontend.kit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cukecheck.analyzer.TestSuite;
import dev.cukecheck.analyzer.rules.Fault;
import dev.cukecheck.diagnostics.Finding;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class StepTemplatesTest {
  private static final Map<String, String> SOURCES =
      Map.of(
          "rb",
              """
      Given('an author called {word}') { |name| create(name) }
      Given('I am {word}') { |name| step "an ROLE called #{name}" }
      """,
          "js",
              """
      import { Given, Step } from '@badeball/cypress-cucumber-preprocessor';
      Given('an author called {word}', (name) => create(name));
      Given('I am {word}', function (name) { Step(this, `an ROLE called ${name}`); });
      """);

  @ParameterizedTest
  @ValueSource(strings = {"rb", "js"})
  void aCallThatPassesOnACaptureIsUndefinedIfItsWordsFitNothing(String language) {
    assertThat(undefinedCalls(language, "author")).isEmpty();
    assertThat(undefinedCalls(language, "editor"))
        .singleElement()
        .asString()
        .contains("an editor called …");
  }

  private static List<String> undefinedCalls(String language, String role) {
    return new TestSuite()
            .steps("I am Ann")
            .file(
                "features/step_definitions/steps." + language,
                SOURCES.getOrDefault(language, "").replace("ROLE", role))
            .analyze()
            .faults()
            .stream()
            .map(Fault::finding)
            .filter(finding -> finding.rule().equals("undefined-nested-step"))
            .map(Finding::message)
            .toList();
  }
}
