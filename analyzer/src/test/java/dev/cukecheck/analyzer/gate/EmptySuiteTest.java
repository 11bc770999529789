package dev.cukecheck.analyzer.gate;

import static dev.cukecheck.analyzer.TestProject.set;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cukecheck.analyzer.TestProject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A suite that lost one of its halves does not pass because another is whole. */
class EmptySuiteTest {
  @TempDir Path root;
  private TestProject project;

  @BeforeEach
  void twoSuitesOnDefaults() {
    project = new TestProject(root);
    for (String name : List.of("shop", "bank")) {
      project.json(name + "/package.json", "{'devDependencies': {'@cucumber/cucumber': '12'}}");
      project.file(name + "/features/a.feature", "Feature: F\nScenario: S\nGiven " + name);
      project.file(
          name + "/features/a.js",
          "require('@cucumber/cucumber').Given('" + name + "', () => {});");
    }
  }

  @ParameterizedTest
  @CsvSource({
    "a.feature, no features, requireFeatures",
    "a.js, no step definitions, requireDefinitions"
  })
  void cannotCheck(String deleted, String cause, String setting) throws IOException {
    assertThat(project.analyze().exit()).isZero();
    Files.delete(root.resolve("bank/features/" + deleted));

    assertThat(project.analyze().exit()).isEqualTo(2);
    assertThat(project.analyze().err()).contains("bank/package.json:1: this runner finds " + cause);
    assertThat(project.analyze(set(setting, false)).exit()).isZero();
  }

  @ParameterizedTest
  @CsvSource({
    "'', no step definitions were found",
    "'Given(`farm`, () => {});', no step fits a definition that was read"
  })
  void gapsThatLeaveNoStepToCheckCannotCheck(String own, String cause) {
    String source = "const { Given } = require('@cucumber/cucumber'); require('acme-steps');" + own;
    project.file("bank/features/a.js", source);
    assertThat(project.analyze().exit()).isZero();
    project.file("shop/features/a.js", source);

    assertThat(project.analyze().exit()).isEqualTo(2);
    assertThat(project.analyze().err()).contains(cause, "acme-steps", "npm ci");
    assertThat(project.analyze(set("requireDefinitions", false)).exit()).isZero();
  }

  @Test
  void aSuiteThatAwaitsItsFeaturesIsNotRefusedForAnother() {
    project.file("shop/features/a.js", "require('acme-steps');");
    project.file(".gitignore", "fetched");
    project.json(
        "bank/cucumber.json", "{'default': {'paths': ['fetched'], 'require': ['features']}}");
    project.file("bank/features/a.feature", "");

    assertThat(project.analyze().exit()).isZero();
  }

  @Test
  void aLibraryOfStepsNeedsNoFeatures() throws IOException {
    Files.delete(root.resolve("bank/features/a.feature"));
    project.json(
        "bank/package.json",
        "{'main': 'features/a.js', 'peerDependencies': {'@cucumber/cucumber': '12'}}");

    assertThat(project.analyze().exit()).isZero();
  }
}
