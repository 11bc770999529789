package dev.cukecheck.analyzer.assembly;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cukecheck.analyzer.TestSuite;
import org.junit.jupiter.api.Test;

class NeighbourFeaturesTest {
  private static final String FEATURE = "Feature: F\nScenario: S\nGiven ";

  @Test
  void aFeatureLeftOutOfASuitesFolderKeepsItsDefinitionsInUse() {
    TestSuite suite =
        new TestSuite()
            .file("cucumber.json", "{\"default\": {\"paths\": [\"features/now/a.feature\"]}}")
            .file(
                "features/steps.js",
                """
                const { Given } = require('@cucumber/cucumber');
                Given('an owl', () => {});
                Given('a bat', () => {});
                Given('a fox', () => {});
                """)
            .file("features/now/a.feature", FEATURE + "an owl")
            .file("features/later/b.feature", FEATURE + "a bat\nAnd a yeti")
            .file("features/later/broken.feature", "no Gherkin")
            .file("samples/c.feature", FEATURE + "a fox");

    assertThat(suite.places("unused-definition")).containsExactly("features/steps.js:4");
    assertThat(suite.analyze().faults()).hasSize(1);
    assertThat(suite.gaps()).isEmpty();
  }
}
