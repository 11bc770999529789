package dev.cukecheck.analyzer.frontend.js.runner;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cukecheck.analyzer.TestSuite;
import dev.cukecheck.analyzer.suite.Scope;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CucumberScopesTest {
  private static final String DEPENDS = "{'devDependencies': {'@cucumber/cucumber': '12'}}";

  private final Layout project = new Layout(Layout.CUCUMBER);

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
          cucumber.json | {"default": {"paths": ["spec"], "require": ["glue/*.js"]}}
          cucumber.json | \uFEFF{"default": "spec/a.feature:3 -f json:x -r glue"}
          cucumber.json | {"default": ["--import=glue/", "--tags", "@a or @b", "spec"]}
          cucumber.json | {"default": {"paths": ["spec\\\\*.feature"], "import": [".\\\\glue"]}}
          cucumber.yaml | default: {paths: [spec], import: [glue/a.js]}
          cucumber.yml  | default: spec --require 'glue/**/*.@(js)'
          cucumber.js   | module.exports = {default: ['spec', '--require glue'].join(' ')}
          cucumber.js   | module.exports = {default: `spec -r glue -f ${process.env.F}`}
          cucumber.cjs  | module.exports = {default: {paths: ['spec'], require: [__dirname + '/glue']}}
          cucumber.mjs  | export default {paths: ['spec'], import: ['glue']}
          cucumber.mjs  | export const ci = {paths: ['spec'], import: ['glue']}
          cucumber.mjs  | export default async () => ({default: {paths: ['spec'], import: ['glue']}})
          cucumber.mjs  | export default () => ({ci: {paths: ['spec'], import: ['glue']}})
          cucumber.ts   | export default {paths: ['spec'], import: ['glue']} satisfies Config
          config/cucumber.js | module.exports = {default: 'spec -r glue'}
          package.json  | {"scripts": {"t": "tsc && CI=1 npx cucumber-js spec -r glue > log.txt"}}
          package.json  | {"scripts": {"t": "node node_modules/.bin/cucumber-js -r glue spec"}}
          package.json  | {"scripts": {"t": "concurrently 'serve' 'cucumber-js spec -r glue'"}}
          package.json  | {"scripts": {"c": "cucumber -r glue", "t": "npm run c -- spec"}}
          """)
  void everyFormOfConfigurationNamesTheFiles(String file, String content) {
    project.features("spec/a.feature", "other/b.feature").steps("glue/a.js", "other/b.js");
    project.file(file, content);
    assertThat(project.scopes()).singleElement().asString().endsWith("spec/a.feature <- glue/a.js");
    assertThat(project.read().warnings()).anyMatch(warning -> warning.contains("other/b.js"));
  }

  @Test
  void pathsThatSpellOutTheirOwnPackageStartAboveIt() {
    TestSuite suite =
        new TestSuite()
            .file("apps/e2e/package.json", "{}")
            .file(
                "apps/e2e/cucumber.js",
                "module.exports = { default: 'apps/e2e/specs --require ./apps/e2e/glue/*.js' };")
            .file("apps/e2e/glue/a.js", "require('@cucumber/cucumber').Given('an owl', () => {});")
            .file("apps/e2e/specs/a.feature", "Feature: F\nScenario: S\nGiven an owl\nAnd a bat");

    assertThat(suite.gaps()).isEmpty();
    assertThat(suite.places("undefined-step")).containsExactly("apps/e2e/specs/a.feature:4");
  }

  @Test
  void dependencyAloneMeansTheFeaturesFolder() {
    project.json("package.json", DEPENDS).steps("features/steps/a.ts", "examples/b.js");
    project.features("features/x/a.feature", "examples/b.feature");
    project.file("features/b.feature.md", "# Feature: F\n## Scenario: S\n* Given a step\n");
    assertThat(project.scopes())
        .containsExactly("features/b.feature.md features/x/a.feature <- features/steps/a.ts");
  }

  @Test
  void folderMeansClassicFeaturesAndAGlobMayNameAnyExtension() {
    project.json("cucumber.json", "{'default': 'a b/*.spec c/* -r s.js'}").steps("s.js");
    project.features("a/a.feature", "a/a.feature.md", "b/b.spec", "c/README.md", "c/data.json");
    assertThat(project.scopes()).containsExactly("a/a.feature b/b.spec <- s.js");
  }

  @Test
  void profilesKeepTheirFilesApartThoughTheyShareFeatures() {
    project.json(
        "cucumber.json", "{'api': '-r features/api', 'web': '-r features/web', 'x': '-b'}");
    project.defining("features/api/s.js", "a step").defining("features/web/s.js", "a step");
    project.features("features/a.feature");
    assertThat(project.scopes())
        .containsExactly(
            "features/a.feature <- features/api/s.js", "features/a.feature <- features/web/s.js");
    assertThat(project.suite.analyze().faults()).isEmpty();
  }

  @Test
  void scriptAddsUpItsProfilesAndArguments() {
    project.json("package.json", "{'scripts': {'t': 'cucumber-js -c c/x.json -p a -p b -r c.js'}}");
    project.json("c/x.json", "{'a': '-r a.js', 'b': '-r b.js'}").steps("a.js", "b.js", "c.js");
    assertThat(project.features("features/a.feature").scopes())
        .containsExactly("features/a.feature <- a.js b.js c.js");
  }

  @Test
  void scriptMayChangeFolder() {
    project.json("package.json", "{'scripts': {'t': 'cd e2e; cucumber-js -r s.js'}}");
    project.steps("s.js", "e2e/s.js").features("e2e/features/a.feature");
    assertThat(project.scopes()).containsExactly("e2e/features/a.feature <- e2e/s.js");
  }

  @Test
  void languageAndScopesSurviveSelectionByFlags() {
    project.json("cucumber.json", "{'default': 'spec -r glue --language fr'}");
    project.file("spec/a.feature", "Fonctionnalité: F\n Scénario: S\n  Soit un pas\n");
    project.file("more/b.feature", "Fonctionnalité: F\n Scénario: S\n  Soit un pas\n");
    project.defining("glue/a.js", "un pas").defining("old/a.js", "un pas");
    project.selectDefinitions("*.js").selectFeatures("spec/*");
    assertThat(project.scopes()).containsExactly("<- old/a.js", "spec/a.feature <- glue/a.js");
    assertThat(project.suite.places("unused-definition")).containsExactly("old/a.js:2");

    project.selectDefinitions("glue").selectFeatures("*.feature");
    assertThat(project.scopes()).containsExactly("more/b.feature spec/a.feature <- glue/a.js");
    assertThat(project.read().errors()).isEmpty();
  }

  @Test
  void compiledPathsStandForTheirSources() {
    project.json("cucumber.json", "{'default': '-r built/steps/*.js'}");
    project.json("tsconfig.json", "{'compilerOptions': {'outDir': 'built', 'rootDir': 'code'}}");
    project
        .steps("code/steps/a.ts", "built/steps/a.js", "code/b.ts")
        .features("features/a.feature");
    assertThat(project.scopes()).containsExactly("features/a.feature <- code/steps/a.ts");
  }

  @Test
  void unselectedEntryStillBringsImportsAndParameterTypes() {
    project.json("cucumber.json", "{'default': '-r index.js'}").defining("steps/a.js", "a {hue}");
    project.file(
        "index.js",
        """
        require('@cucumber/cucumber').defineParameterType({name: 'hue', regexp: /red/});
        require('./steps/a');
        """);
    project.using("features/a.feature", "a red").selectDefinitions("steps/*");
    assertThat(project.scopes()).containsExactly("features/a.feature <- steps/a.js");
    assertThat(project.suite.places("undefined-step")).isEmpty();
    assertThat(project.suite.gaps()).isEmpty();
  }

  @Test
  void eachPackageWithARunnerIsItsOwnProject() {
    project.json("a/package.json", DEPENDS).json("b/package.json", DEPENDS);
    project
        .steps("a/steps/s.js", "b/features/s.js")
        .features("a/a.feature", "b/features/b.feature");
    assertThat(project.scopes())
        .containsExactly("a/a.feature <- a/steps/s.js", "b/features/b.feature <- b/features/s.js");
  }

  @Test
  void packageWithoutFeaturesJoinsTheProjectAroundIt() {
    project.json("js/package.json", DEPENDS).steps("js/s.js").features("spec/a.feature");
    assertThat(project.scopes()).containsExactly("spec/a.feature <- js/s.js");
  }

  @Test
  void registrarsUnderOtherNamesStillShowWhereTheStepsAre() {
    project.json("cucumber.json", "{'default': '-r a.js'}").steps("b.js");
    project.file("a.js", "import { Given as Soit } from 'cucumber'; Soit('un pas', () => {});");
    assertThat(project.features("features/a.feature").scopes())
        .containsExactly("features/a.feature <- a.js");
  }

  @Test
  void defaultFoldersKeepSuitesApartAndShareWhatElseTheUserChooses() {
    project.json("package.json", "{'scripts': {'a': 'cucumber-js a', 'b': 'cucumber-js b'}}");
    project.steps("a/s.js", "b/s.js", "c/s.js").features("a/a.feature", "b/b.feature");
    assertThat(project.selectDefinitions("a", "b").scopes())
        .containsExactly("a/a.feature <- a/s.js", "b/b.feature <- b/s.js");
    assertThat(project.selectDefinitions("*.js").scopes())
        .containsExactly("a/a.feature <- a/s.js c/s.js", "b/b.feature <- b/s.js c/s.js");
  }

  @Test
  void chosenStepsOutsideAPackageJoinItsGuessedScope() {
    project.json("e2e/package.json", DEPENDS).features("e2e/a.feature");
    assertThat(project.steps("e2e/s.js", "shared/s.js").selectDefinitions("*.js").scopes())
        .containsExactly("e2e/a.feature <- e2e/s.js shared/s.js");
  }

  @Test
  void configurationOfRubyIsNotTakenForOurs() {
    project.file("cucumber.yml", "default: features -r ../shared").file("lib/a.rb", "");
    project.json("package.json", "{'scripts': {'t': 'bundle exec cucumber -r ../shared'}}");
    project.steps("e2e/s.js").features("e2e/a.feature");
    assertThat(project.read().scopes())
        .filteredOn(scope -> scope.runner().name().equals("cucumber-js"))
        .extracting(Scope::name)
        .containsExactly("the step files in the root");
  }

  @Test
  void hooksAloneDoNotShowWhereTheStepsAre() {
    project.json("package.json", DEPENDS).steps("steps/a.js").features("features/a.feature");
    project.file("features/hooks.js", "require('@cucumber/cucumber').Before(() => {});");
    assertThat(project.scopes()).containsExactly("features/a.feature <- steps/a.js");
  }

  @Test
  void computedPathsAreGapsAndGuessed() {
    project.file(
        "cucumber.js",
        "module.exports = {default: {paths: [process.env.F], require: [process.env.S]}};");
    project.steps("x/a.js").features("y/a.feature");
    assertThat(project.scopes()).containsExactly("y/a.feature <- x/a.js");
    assertThat(project.suite.gaps()).hasSize(2).allMatch(gap -> gap.contains("is computed"));
    assertThat(project.suite.places("undefined-step")).isEmpty();
    assertThat(project.selectDefinitions("x").selectFeatures("y").suite.gaps()).isEmpty();
    assertThat(project.suite.places("undefined-step")).hasSize(1);
  }

  @Test
  void brokenConfigurationIsNamed() {
    project.file("cucumber.json", "{\n oops").steps("x/a.js").features("y/a.feature");
    assertThat(project.scopes()).containsExactly("y/a.feature <- x/a.js");
    assertThat(project.read().warnings())
        .singleElement()
        .asString()
        .startsWith("cucumber.json:2 does not parse");
  }

  @ParameterizedTest
  @CsvSource({
    "../shared/*.js, lies outside the root",
    "node_modules/steps/*.js, is not installed",
    "generated/*.js, generated is ignored by Git",
    "fetched/steps/*.js, does not exist"
  })
  void stepFilesThatAreNotReadAreAGapAndNoFlood(String pattern, String cause) {
    project.json("cucumber.json", "{\n'default': '-r a.js -r " + pattern + "'}");
    project.file(".gitignore", "generated").steps("a.js");
    project.features("features/a.feature");
    assertThat(project.suite.gaps())
        .singleElement()
        .asString()
        .startsWith("cucumber.json:2:")
        .endsWith(cause);
    assertThat(project.suite.places("undefined-step")).isEmpty();
    assertThat(project.suite.places("unused-definition")).containsExactly("a.js:2");
  }

  @Test
  void featuresOutsideTheRootMayUseAnyStep() {
    project.json("cucumber.json", "{'default': 'features ../spec -r a.js'}").steps("a.js");
    project.features("features/a.feature");
    assertThat(project.suite.places("unused-definition")).isEmpty();
    assertThat(project.suite.places("undefined-step")).containsExactly("features/a.feature:3");
  }

  @Test
  void namingAPackageInDefinitionsResolvesIt() {
    project.json("cucumber.json", "{'default': '-r a.js -r node_modules/steps/*.js'}");
    project.steps("a.js", "node_modules/steps/idle.js").features("features/a.feature");
    project.defining("node_modules/steps/used.js", "a step");
    project.selectDefinitions("a.js", "node_modules/steps/*.js");
    assertThat(project.suite.gaps()).isEmpty();
    assertThat(project.suite.places("undefined-step")).isEmpty();
    assertThat(project.suite.places("unused-definition")).containsExactly("a.js:2");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
          cucumber.yml | {base: &b {require: &r [glue]}, default: {require: *r}, ci: *b} | glue/a.js
          cucumber.yml | default: {import: [glue]}                            | glue/a.js glue/b.cjs
          cucumber.yml | default: {require: ['glue/*js', '!glue/b.cjs']}      | glue/a.js glue/b.cjs
          cucumber.mjs | export default {default: {import: ['glue']}}         | features/c.js
          """)
  void optionsMeanWhatTheRunnerMakesOfThem(String file, String content, String loaded) {
    project.features("features/a.feature").steps("glue/a.js", "glue/b.cjs", "features/c.js");
    assertThat(project.file(file, content).scopes())
        .containsExactly("features/a.feature <- " + loaded);
  }
}
