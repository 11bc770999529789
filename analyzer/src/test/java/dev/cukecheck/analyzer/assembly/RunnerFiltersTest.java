package dev.cukecheck.analyzer.assembly;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cukecheck.analyzer.TestSuite;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each row gives a runner's configuration, and the scenarios whose steps are then checked. */
class RunnerFiltersTest {
  private static final List<String> TAGS = List.of("a", "b", "skip", "fixme");
  private static final String FEATURE =
      "Feature: F\n"
          + TAGS.stream()
              .map(tag -> "@%s\nScenario: S\nGiven %s\n".formatted(tag, tag))
              .collect(Collectors.joining());

  private final TestSuite suite = new TestSuite().file("features/a.feature", FEATURE);

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '^',
      textBlock =
          """
      cucumber.yml | default: {tags: not @b}                                  | a skip fixme
      cucumber.yml | {default: -t @a, other: --tags=@b}                       | a b
      cucumber.yml | {default: -t @a, ci: --parallel 2}                       | a b skip fixme
      cucumber.yml | default: -t "@a or @b" -t "not @a"                       | b
      cucumber.js  | exports.default = {tags: '@a or ' + process.env.T}       | a b skip fixme
      package.json | {"scripts": {"a": "cucumber-js -t 'not @a'"}}            | b skip fixme
      package.json | {"scripts": {"a": "cucumber-js -t @a", "b": "cucumber-js -t $T"}} | a b skip fixme
      wdio.conf.js | exports.config = {specs: ['features/*'], cucumberOpts: {require: 'features/s.js', tagExpression: 'not @a'}} | b fixme
      """)
  void cucumberJs(String file, String content, String checked) {
    assertThat(checkedUnder(javaScript("@cucumber/cucumber").file(file, content)))
        .isEqualTo(checked);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '^',
      textBlock =
          """
      {}               | cypress run                  | a b fixme
      {tags: '@a'}     | cypress run                  | a
      {TAGS: '@a'}     | cypress run -e x=1,TAGS=@b   | a b
      {tags: '@a'}     | cypress run --env tags=$T    | a b fixme
      """)
  void cypress(String environment, String script, String checked) {
    javaScript("@badeball/cypress-cucumber-preprocessor")
        .file("package.json", "{\"scripts\": {\"t\": \"" + script + "\"}}")
        .file(
            "cypress.config.js",
            "module.exports = {e2e: {specPattern: '**/*.feature'}, env: " + environment + "}")
        .file(".cypress-cucumber-preprocessorrc", "stepDefinitions: features/s.js");
    assertThat(checkedUnder(suite)).isEqualTo(checked);
  }

  @ParameterizedTest
  @CsvSource({"'', a b", "not @a, b"})
  void playwright(String tags, String checked) {
    suite
        .file("features/s.js", "require('playwright-bdd').createBdd().Given('x', () => {});")
        .file(
            "playwright.config.js",
            "require('playwright-bdd').defineBddConfig({featuresRoot: 'features', tags: '"
                + tags
                + "'});");
    assertThat(checkedUnder(suite)).isEqualTo(checked);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '^',
      textBlock =
          """
      default: --tags ~@a --tags ~@skip                      | b fixme
      default: -r features -t @a,@b                          | a b
      {default: -t @a, wip: "--tags @b:3"}             | a b
      {default: -t @a, other: -t @b features/other}          | a
      wip: -t @b                                             | a b skip fixme
      default: -t <%= ENV['TAGS'] %>                         | a b skip fixme
      """)
  void ruby(String profiles, String checked) {
    suite.file("features/s.rb", "Given('x') { }").file("cucumber.yml", profiles);
    assertThat(checkedUnder(suite)).isEqualTo(checked);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '^',
      textBlock =
          """
      {"~@a", "~@b"} | README.md    | x | skip fixme
      ""   | src/test/resources/cucumber.properties | cucumber.filter.tags=@b | b
      "@a" | src/test/resources/cucumber.properties | cucumber.filter.tags=@b | a
      "@a" | build.gradle | test { systemProperty 'cucumber.filter.tags', '@b' } | b
      "@a" | build.gradle | tasks.register('t') { systemProperty 'cucumber.filter.tags', '@b' } | a b
      "@a" | build.gradle | test { systemProperty 'cucumber.filter.tags', tags } | a b skip fixme
      """)
  void jvm(String tags, String file, String content, String checked) {
    suite
        .file(file, content)
        .file(
            "src/test/java/zoo/Steps.java",
            "package zoo; import io.cucumber.java.en.Given; public class Steps { @Given(\"x\") public void a() {} }")
        .file(
            "src/test/java/zoo/Run.java",
            "package zoo; @CucumberOptions(features = \"features\", tags = "
                + tags
                + ") class Run {}");
    assertThat(checkedUnder(suite)).isEqualTo(checked);
  }

  @Test
  void theUsersTagsReplaceTheRunnersAndWhatIsLeftOutIsCounted() {
    javaScript("@cucumber/cucumber").file("cucumber.yml", "default: -t @a");
    assertThat(suite.analyze().suite().census().scenariosLeftOut()).isEqualTo(3);
    assertThat(checkedUnder(suite.settings(settings -> settings.tags("@b")))).isEqualTo("b");
  }

  @Test
  void aFilterThatSelectsNothingIsNotBelieved() {
    javaScript("@cucumber/cucumber").file("cucumber.yml", "default: -t @gone");
    assertThat(checkedUnder(suite)).isEqualTo("a b skip fixme");
    assertThat(suite.analyze().suite().warnings())
        .singleElement()
        .asString()
        .contains("selects no scenario");
  }

  private TestSuite javaScript(String module) {
    return suite.file(
        "features/s.js", "import { Given } from '" + module + "'; Given('x', () => {});");
  }

  /** No step is defined, so each that is checked is reported. */
  private static String checkedUnder(TestSuite suite) {
    return suite.places("undefined-step").stream()
        .map(place -> TAGS.get(Integer.parseInt(place.substring(place.indexOf(':') + 1)) / 3 - 1))
        .collect(Collectors.joining(" "));
  }
}
