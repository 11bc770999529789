package dev.cukecheck.analyzer.gate;

import static dev.cukecheck.analyzer.TestProject.changedSince;
import static dev.cukecheck.analyzer.TestProject.fromRef;
import static dev.cukecheck.analyzer.TestProject.given;
import static dev.cukecheck.analyzer.TestProject.set;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cukecheck.analyzer.TestProject;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AbandonedSuitesTest {
  private TestProject project;

  @BeforeEach
  void twoSuites(@TempDir Path root) {
    project = new TestProject(root);
    for (String name : List.of("shop", "till")) {
      new TestProject(root.resolve(name))
          .json("package.json", "{'devDependencies': {'@cucumber/cucumber': '11.0.0'}}")
          .source("steps.js", given("I open the " + name, name))
          .feature("a", "I open the " + name);
    }
    project.commit();
  }

  @ParameterizedTest
  @ValueSource(strings = {"a.feature", "steps.js"})
  void oneSuiteThatLosesAllItsFeaturesOrStepsDoesNotPass(String file) {
    project.git("rm", "till/features/" + file);

    assertThat(project.analyze(fromRef("main")).exit()).isNotZero();
    assertThat(project.analyze(changedSince("main")).exit()).isNotZero();
    assertThat(project.analyze(fromRef("main"), set("exclude", List.of("till/**"))).exit())
        .isZero();
  }

  @Test
  void aSuiteMayBeMovedOrDeletedWhole() {
    project.git("mv", "till", "desk");
    assertThat(project.analyze(fromRef("main")).exit()).isZero();

    project.git("rm", "-rf", "desk");
    assertThat(project.analyze(fromRef("main")).exit()).isZero();
  }

  @Test
  void deletingAFeatureThatHasItsOwnStepFileOnlyLeavesUnusedSteps(@TempDir Path root) {
    TestProject cypress =
        new TestProject(root)
            .json(
                "package.json",
                "{'devDependencies': {'@badeball/cypress-cucumber-preprocessor': '20.0.0'}}")
            .file(
                "cypress.config.js", "module.exports = { e2e: { specPattern: '**/*.feature' } };");
    for (String name : List.of("pay", "look")) {
      cypress
          .feature(name, "I " + name)
          .file(
              "features/" + name + ".js",
              "import { Given } from '@badeball/cypress-cucumber-preprocessor';\n"
                  + given("I " + name, name));
    }
    cypress.commit().git("rm", "features/pay.feature");

    assertThat(cypress.findings(fromRef("main"))).containsExactly("unused-definition pay.js:2");
    assertThat(cypress.analyze(fromRef("main")).exit()).isZero();
  }

  @ParameterizedTest
  @ValueSource(strings = {"a.feature", "step_definitions/steps.rb"})
  void aSuiteThatNoConfigurationNamesIsMissedTooAndOnlyOnce(String file, @TempDir Path root) {
    for (String name : List.of("shop", "till")) {
      new TestProject(root.resolve(name))
          .file("features/step_definitions/steps.rb", "Given('I open the " + name + "') { go }")
          .feature("a", "I open the " + name);
    }
    TestProject ruby = new TestProject(root).commit();
    ruby.git("rm", "till/features/" + file);

    assertThat(ruby.judge(fromRef("main")).obstacles())
        .singleElement()
        .asString()
        .contains("till/");
  }
}
