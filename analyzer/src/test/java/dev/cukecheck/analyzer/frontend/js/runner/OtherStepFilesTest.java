package dev.cukecheck.analyzer.frontend.js.runner;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Scripts that look like step files, beside a suite that does not load them. */
class OtherStepFilesTest {
  private final Layout project =
      new Layout(Layout.CUCUMBER)
          .file("cucumber.yml", "default: e2e -r e2e")
          .using("e2e/a.feature", "I pay")
          .defining("e2e/a.js", "I pay");

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
          jest-cucumber-fusion | const { Given, Fusion } = require('%s');  | jest-cucumber-fusion
          racejar              | import { Feature } from "%s";             | racejar/vitest
          gherkin-jest         | import { cucumber } from '%s';            | gherkin-jest
          Yadda                | var library = require('%s').localisation; | yadda
          """)
  void theFeaturesOfARunnerThatIsNotReadAreAGap(String name, String code, String module) {
    project.features("src/cart.feature").file("src/cart.test.ts", code.formatted(module));
    assertThat(project.suite.gaps()).singleElement().asString().contains(name, "1 feature file");
    project.file("src/cart.test.ts", code.formatted("./" + module));
    assertThat(project.suite.gaps()).isEmpty();
  }

  @Test
  void theStepsOfARunnerThatIsNotReadCountOnlyIfTheUserChoosesThem() {
    var alone = new Layout("jest-cucumber-fusion").features("src/a.feature").steps("src/a.js");
    assertThat(alone.suite.patterns()).isEmpty();
    alone.selectDefinitions("src/a.js").selectFeatures("src/a.feature");
    assertThat(alone.scopes()).containsExactly("src/a.feature <- src/a.js");
  }

  @Test
  void aFunctionThatIsOnlyDeclaredRegistersNoStep() {
    project.file("src/When.tsx", "export default function When({ at }) { return <b>{at}</b>; }");
    assertThat(project.read().warnings()).isEmpty();
    project.file("src/When.tsx", "export default function add() { When('I wait', () => {}); }");
    assertThat(project.read().warnings()).singleElement().asString().contains("src/When.tsx");
  }
}
