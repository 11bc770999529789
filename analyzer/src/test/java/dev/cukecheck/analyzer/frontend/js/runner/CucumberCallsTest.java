package dev.cukecheck.analyzer.frontend.js.runner;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CucumberCallsTest {
  private final Layout project =
      new Layout(Layout.CUCUMBER)
          .features("features/a.feature")
          .steps("glue/a.js", "features/b.js");

  private void scripts(String members) {
    project.file(
        "package.json",
        """
        {"devDependencies": {"@cucumber/cucumber": "12"}, "config": {"glue": "glue"}, "scripts": {%s}}
        """
            .formatted(members));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "npm run bdd -- -r glue",
        "npm run -s bdd -- -r glue",
        "npm run bdd --require gone -- -r glue",
        "npm run alias -- -r glue",
        "yarn bdd -r glue",
        "pnpm run bdd -r glue",
        "run-s lint 'bdd -- -r glue'",
        "cd glue && npm --prefix .. run bdd -- -r $npm_package_config_glue",
        "npm run bdd -- -r glue --format-options \\\"{\\\\\\\"a\\\\\\\": 1}\\\""
      })
  void aScriptThatIsHandedItsStepsIsNoRunByItself(String line) {
    scripts(
        "\"bdd\": \"tsc && cucumber-js > log\", \"alias\": \"npm run bdd --\", \"e2e\": \""
            + line
            + "\"");
    assertThat(project.scopes()).containsExactly("features/a.feature <- glue/a.js");
    assertThat(project.suite.gaps()).isEmpty();
  }

  @Test
  void aScriptThatLoadsNoStepsItselfLeavesTheTagsToItsCallers() {
    scripts(
        """
        "bdd": "cucumber-js features -r setup.js", "e2e": "npm run bdd -- -r glue --tags 'not @wip'"
        """);
    project.file("setup.js", "process.env.TZ = 'UTC';");
    project.file(
        "features/b.feature", "Feature: F\nScenario: S\nGiven one\n@wip\nScenario: W\nGiven two");
    assertThat(project.suite.places("undefined-step"))
        .contains("features/b.feature:3")
        .doesNotContain("features/b.feature:6");
  }

  @Test
  void theTagsOfACiJobAddToThoseOfTheScripts() {
    scripts("\"test\": \"cucumber-js -t 'not @slow'\"");
    project.file("features/c.feature", "Feature: F\n@slow\nScenario: S\nGiven one");
    project.file("list.sh", "npx cucumber-js --dry-run --tags @slow || true");
    project.file(
        ".github/workflows/ci.yml", "- run: npx cucumber-js --tags \"${{ inputs.tags }}\"");
    assertThat(project.suite.places("undefined-step")).doesNotContain("features/c.feature:4");
    project.file(".github/workflows/ci.yml", "- run: npx cucumber-js --tags @slow");
    assertThat(project.suite.places("undefined-step")).contains("features/c.feature:4");
  }

  @Test
  void aLoaderAmongTheStepFilesIsNoMissingFile() {
    project.file(
        "package.json",
        """
        {"devDependencies": {"@cucumber/cucumber": "12", "tsx": "4"},
         "scripts": {"test": "cucumber-js --import tsx/esm --import glue/a.js"}}
        """);
    assertThat(project.scopes()).containsExactly("features/a.feature <- glue/a.js");
    assertThat(project.suite.gaps()).isEmpty();
  }

  @Test
  void argumentsGoToTheLastCommandOnly() {
    scripts("\"bdd\": \"cucumber-js && node report.js\", \"e2e\": \"npm run bdd -- -r glue\"");
    assertThat(project.scopes()).containsExactly("features/a.feature <- features/b.js");
  }

  @ParameterizedTest
  @ValueSource(strings = {"-p gone", "--config gone.js"})
  void aCallThatTheRunnerRefusesIsNoRun(String arguments) {
    scripts("\"old\": \"cucumber-js " + arguments + "\"");
    project.file("cucumber.yml", "default: -r glue");
    assertThat(project.scopes()).containsExactly("features/a.feature <- glue/a.js");
    assertThat(project.suite.gaps()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Makefile                 | @node_modules/.bin/cucumber-js --tags $(TAGS) -r glue
          .github/workflows/ci.yml | - run: npx cucumber-js features -r glue/a.js -f ${{ env.F }}
          scripts/e2e.sh           | yarn cucumber-js --import glue # and no more
          """)
  void shellScriptsAndCiFilesNameFilesToo(String file, String line) {
    scripts("");
    project.file(file, line).file("old.sh", "cucumber-js -r gone/*.js features");
    assertThat(project.scopes()).containsExactly("features/a.feature <- glue/a.js");
    assertThat(project.suite.gaps()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"new cucumber.Cli({argv}).run()", "spawn('cucumber-js', argv)"})
  void aProgramThatStartsTheRunnerIsAGap(String code) {
    scripts("\"e2e\": \"node launch\"");
    project.file("launch.js", code);
    assertThat(project.suite.gaps()).singleElement().asString().startsWith("launch.js:1");
  }
}
