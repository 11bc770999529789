package dev.cukecheck.analyzer.frontend.js.runner;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class OtherRunnerScopesTest {
  private static final String BDD =
      "import { createBdd, defineBddConfig, defineBddProject } from 'playwright-bdd';\n";
  private static final String WHEN = BDD + "createBdd().When('a step', () => {});";

  private final Layout project = new Layout(Layout.CUCUMBER);

  @Test
  void aManifestThatOnlySetsTheTypeOfModulesIsNoWorkingFolder() {
    var app =
        new Layout("@wdio/cucumber-framework").features("ui/a.feature").steps("ui/steps/a.js");
    app.file("ui/package.json", "{\"type\": \"commonjs\"}");
    app.file(
        "ui/wdio.conf.js",
        "exports.config = {framework: 'cucumber', specs: ['./ui/*.feature'], cucumberOpts: {require: ['./ui/steps/*.js']}};");
    assertThat(app.scopes()).containsExactly("ui/a.feature <- ui/steps/a.js");
    assertThat(app.suite.gaps()).isEmpty();
  }

  @Test
  void eachPlaywrightProjectIsAScope() {
    project.file(
        "playwright.config.ts",
        BDD
            + """
            export default {projects: ['a', 'b'].map(name => defineBddProject({
              name, features: `${name}/*`, steps: [name, '!**/old.ts']}))};
            """);
    project.features("a/a.feature", "a/deep/x.feature", "b/b.feature", "b/b.feature.md");
    project.file("a/s.ts", WHEN).file("b/x/s.ts", WHEN).file("b/old.ts", WHEN);
    assertThat(project.scopes())
        .containsExactly("a/a.feature <- a/s.ts", "b/b.feature <- b/x/s.ts");
  }

  @Test
  void featuresRootStandsForFeaturesAndStepsAndPathsAreTags() {
    project.file("playwright.config.ts", BDD + "defineBddConfig({featuresRoot: 'e'});");
    project.features("e/@a/x.feature", "e/@b.feature", "e/@c.feature");
    project.file("e/@a/s.ts", WHEN).file("e/@b.steps.ts", WHEN);
    assertThat(project.suite.analyze().faults()).hasSize(1);
    assertThat(project.suite.places("undefined-step")).containsExactly("e/@c.feature:3");
  }

  @Test
  void playwrightSetsLanguageAndKeywordMatching() {
    project.file(
        "playwright.config.js",
        BDD + "defineBddConfig({steps: 's.ts', language: 'de', matchKeywords: true});");
    project.file("features/a.feature", "Funktion: F\nSzenario: S\nWenn a step\nDann a step");
    assertThat(project.file("s.ts", WHEN).suite.places("undefined-step"))
        .containsExactly("features/a.feature:4");
  }

  @Test
  void webdriverSpecsStartAtTheFileAndStepsAtThePackage() {
    project.file(
        "e2e/wdio.conf.ts",
        """
        import { shared } from 'somewhere';
        export const config = {...shared, specs: [['./a.feature']], suites: {x: ['./b.feature']},
          cucumberOpts: {require: ['./steps/*.js']}};
        """);
    project.features("e2e/a.feature", "e2e/b.feature", "e2e/c.feature");
    assertThat(project.steps("steps/s.js", "e2e/steps/s.js").scopes())
        .containsExactly("e2e/a.feature e2e/b.feature <- steps/s.js");
  }

  @Test
  void vitestPluginNamesItsSteps() {
    Layout vitest = new Layout("vitest-cucumber-plugin");
    vitest.file(
        "vitest.config.js",
        """
        import plugin from 'vitest-cucumber-plugin';
        export default {plugins: [plugin({stepDefinitionsPattern: 's/*.js'})],
          test: {include: ['a/*.feature']}};
        """);
    assertThat(vitest.features("a/a.feature", "b.feature").steps("s/a.js", "b.js").scopes())
        .containsExactly("a/a.feature <- s/a.js");
  }

  @Test
  void jestTestsKeepTheirStepsAndFeaturesToThemselves() {
    project.steps("s.js").features("a.feature", "unit/b.feature");
    project.file(
        "unit/b.test.js",
        """
        import { defineFeature, loadFeature } from 'jest-cucumber';
        defineFeature(loadFeature('./unit/b.feature'), test => {
          test('S', ({ given }) => { given('a step', () => {}); });
        });
        """);
    assertThat(project.scopes())
        .containsExactly("a.feature <- s.js", "unit/b.feature <- unit/b.test.js");
  }

  @Test
  void withoutConfigurationEachRunnerKeepsItsOwnSteps() {
    project.steps("a.js").file("b.ts", WHEN).features("x/a.feature");
    assertThat(project.scopes()).containsExactly("<- a.js", "x/a.feature <- b.ts");

    project.defining("a.js", "a step");
    assertThat(project.scopes()).containsExactly("x/a.feature <- a.js", "x/a.feature <- b.ts");
    assertThat(project.suite.analyze().faults()).isEmpty();
  }

  @Test
  void protractorNamesItsStepsAndTheirLanguage() {
    project.file(
        "e2e/protractor.conf.js",
        "exports.config = {specs: ['./src/*.feature'], cucumberOpts: {require: './src/*.steps.ts', language: 'de'}};");
    project
        .file("e2e/src/a.feature", "Funktion: F\nSzenario: S\nWenn a step")
        .features("e2e/b.feature");
    project.defining("e2e/src/a.steps.ts", "a step").steps("e2e/src/old.ts");
    assertThat(project.scopes()).containsExactly("e2e/src/a.feature <- e2e/src/a.steps.ts");
    assertThat(project.read().errors()).isEmpty();
  }

  @Test
  void featuresFoldersThatRepeatAPatternAreSeparateSuitesUnlessTheUserJoinsThem() {
    project.features("a/features/a.feature", "b/c/features/b.feature").steps("shared.js");
    project.defining("a/support/s.js", "a step").defining("b/c/features/s.js", "a step");
    assertThat(project.scopes())
        .containsExactly(
            "a/features/a.feature <- a/support/s.js shared.js",
            "b/c/features/b.feature <- b/c/features/s.js shared.js");
    assertThat(project.selectDefinitions("**/*.js").suite.places("duplicate-matcher")).hasSize(1);
  }

  @Test
  void aGlobalAliasIsKnownToTheFilesThatSortBeforeIt() {
    project.file("steps/a.js", "Soit('a step', () => {});").features("a.feature");
    project.file("support/alias.js", "global.Soit = require('@cucumber/cucumber').Given;");
    assertThat(project.selectDefinitions("**/*.js").scopes())
        .containsExactly("a.feature <- steps/a.js");
  }

  @Test
  void aFeatureOutsideAnyFeaturesFolderMayBelongToEachSuite() {
    project.features("a/features/a.feature", "b/features/b.feature", "c.feature");
    project.defining("a/s.js", "a step").defining("b/s.js", "a step");
    assertThat(project.scopes())
        .containsExactly(
            "a/features/a.feature c.feature <- a/s.js", "b/features/b.feature c.feature <- b/s.js");
  }

  @Test
  void whatWebdriverIoExcludesIsNotCheckedAndStillUsesSteps() {
    var app =
        new Layout("@wdio/cucumber-framework")
            .defining("glue/a.js", "a step")
            .defining("glue/b.js", "rare");
    app.features("spec/a.feature")
        .using("spec/old/b.feature", "gone")
        .using("spec/slow.feature", "gone")
        .using("spec/old/c.feature", "rare");
    String config =
        "exports.config = {specs: ['spec/**'], exclude: [%s], cucumberOpts: {require: ['glue/*.js']}}";

    app.file("wdio.conf.js", config.formatted("'./spec/old/**'"));
    assertThat(app.suite.places("undefined-step")).containsExactly("spec/slow.feature:3");
    assertThat(app.suite.places("unused-definition")).isEmpty();
    app.file("wdio.conf.js", config.formatted("'slow'"));
    assertThat(app.suite.places("undefined-step")).containsExactly("spec/old/b.feature:3");
  }

  @Test
  void playwrightReadsNoTagFromAFolderAboveItsOwn() {
    var app =
        new Layout("playwright-bdd")
            .json("@acme/package.json", "{}")
            .features("@acme/spec/a.feature");
    app.file(
        "@acme/playwright.config.js",
        "require('playwright-bdd').defineBddConfig({featuresRoot: 'spec', tags: 'not @acme'})");
    app.file("@acme/spec/a.js", "require('playwright-bdd').createBdd().Given('a step', () => {})");

    assertThat(app.read().definitions())
        .singleElement()
        .matches(definition -> definition.tagExpression().isEmpty());
    assertThat(app.read().warnings()).isEmpty();
  }

  @Test
  void playwrightOffersTaggedDefinitionsToAScenarioWithoutAnyTag() {
    var app = new Layout("playwright-bdd").features("spec/a.feature");
    app.file(
        "playwright.config.js",
        "require('playwright-bdd').defineBddConfig({featuresRoot: 'spec'})");
    app.file(
        "spec/a.js",
        "require('playwright-bdd').createBdd().Given('a step', {tags: '@shop'}, () => {})");
    app.file("spec/b.feature", "@bank\nFeature: F\nScenario: S\nGiven a step");

    assertThat(app.suite.places("undefined-step")).containsExactly("spec/b.feature:4");
  }
}
