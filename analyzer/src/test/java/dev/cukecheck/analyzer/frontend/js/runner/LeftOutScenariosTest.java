package dev.cukecheck.analyzer.frontend.js.runner;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each scenario has one tag and an undefined step, so the findings show which are checked. */
class LeftOutScenariosTest {
  private static final List<String> TAGS = List.of("a", "b", "c");

  private static Layout project(String module, String version, String... scripts) {
    var members = new StringBuilder("\"lint\": \"eslint\"");
    for (int i = 0; i < scripts.length; i++) {
      members.append(", \"s%d\": \"%s\"".formatted(i, scripts[i]));
    }
    String scenarios =
        TAGS.stream()
            .map(tag -> "@" + tag + "\nScenario: S\nGiven " + tag + "\nGiven x\nGiven x\n")
            .collect(Collectors.joining());
    return new Layout(module)
        .file(
            "package.json",
            "{\"devDependencies\": {\"%s\": \"%s\"}, \"scripts\": {%s}}"
                .formatted(module, version, members))
        .file("features/a.feature", "Feature: F\n" + scenarios)
        .defining("features/a.js", "x");
  }

  private static String checked(Layout project) {
    List<String> places = project.suite.places("undefined-step");
    return TAGS.stream()
        .filter(tag -> places.contains("features/a.feature:" + (4 + 5 * TAGS.indexOf(tag))))
        .collect(Collectors.joining(" "));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          --cucumberOpts.tags=~@b --cucumberOpts.tags ~@c             | a
          --cucumberOpts.tags=@b,@c --cucumberOpts.tags=~@b           | a c
          --cucumberOpts.tags='@b or @c' --cucumberOpts.tags='not @b' | a b c
          --cucumberOpts.tags=~@b && protractor --cucumberOpts.tags=~@c | a b c
          --cucumberOpts.tags=$TAGS                                   | a b c
          """)
  void theTagsThatOneCommandRepeatsAllHold(String arguments, String checked) {
    Layout project = project(Layout.CUCUMBER, "7", "protractor " + arguments);
    project.file(
        "protractor.conf.js",
        """
        exports.config = {framework: 'custom', specs: ['features/*.feature'],
          cucumberOpts: {require: 'features/a.js', tags: '@a'}};
        """);
    assertThat(checked(project)).isEqualTo(checked);
  }

  @ParameterizedTest
  @CsvSource({"--tags \"${{ matrix.tags }}\"", "features -t $TAGS"})
  void whatOnlyAJobWithComputedTagsMayRunIsUnconfirmed(String arguments) {
    Layout project = project(Layout.CUCUMBER, "12", "cucumber-js -t 'not @b'");
    project.file(".github/workflows/ci.yml", "- run: npx cucumber-js " + arguments);
    assertThat(checked(project)).isEqualTo("a c");
    assertThat(project.suite.gaps()).singleElement().asString().contains("ci.yml:1: the tags");

    project.file("all.sh", "cucumber-js features");
    assertThat(checked(project)).isEqualTo("a b c");
    assertThat(project.suite.gaps()).isEmpty();
  }

  @Test
  void aJobsTagsDoNotReplaceTheDefaults() {
    Layout project = project(Layout.CUCUMBER, "12").file("smoke.sh", "cucumber-js -t @a");
    assertThat(checked(project)).isEqualTo("a b c");
  }

  @Test
  void theUsersTagsSettleThoseThatAJobComputes() {
    Layout project = project(Layout.CUCUMBER, "12", "cucumber-js -t 'not @b'");
    project
        .file("job.sh", "cucumber-js -t $TAGS")
        .suite
        .settings(settings -> settings.tags("not @c"));
    assertThat(checked(project)).isEqualTo("a b");
    assertThat(project.suite.gaps()).isEmpty();
  }

  private static Layout codecept(String options, String... scripts) {
    return project("codeceptjs", "3", scripts)
        .file("features/a.js", "Given('x', () => {});")
        .file(
            "codecept.conf.js",
            "exports.config = {gherkin: {features: 'features/*.feature', steps: './features/*.js'}, "
                + options
                + "}");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      quoteCharacter = '`',
      textBlock =
          """
          ``          ; codeceptjs run --grep @b --invert          ; ``                   ; a c
          ``          ; codeceptjs run-workers 2 -g '^(?!.*@b)'    ; ``                   ; a c
          ``          ; codeceptjs run -c ./ --grep=@a             ; codeceptjs run -g @b ; a b
          ``          ; codeceptjs run --grep                      ; yarn s0 '@a|@c'      ; a c
          ``          ; codeceptjs run -g @a                       ; codeceptjs def       ; a
          ``          ; codeceptjs run -g @a                       ; codeceptjs run       ; a b c
          ``          ; codeceptjs run -g @a -c other.conf.js      ; ``                   ; a b c
          ``          ; codeceptjs run -g '@a|S'                   ; ``                   ; a b c
          ``          ; codeceptjs run -g '(@a'                    ; ``                   ; a b c
          grep: '@a'  ; ``                                         ; ``                   ; a
          grep: '@a'  ; codeceptjs run -g @b                       ; ``                   ; b
          grep: '@a'  ; codeceptjs run -g $GREP                    ; ``                   ; a b c
          grep: '@a'  ; codeceptjs run-multiple --all              ; ``                   ; a b c
          mocha: {grep: '@a', invert: true} ; ``                   ; ``                   ; b c
          """)
  void codeceptFollowsARegexThatAsksOnlyForTags(
      String options, String first, String second, String checked) {
    assertThat(checked(codecept(options, first, second))).isEqualTo(checked);
  }

  @Test
  void codeceptAlsoFindsATagInATitleAndRunsInCi() {
    Layout project =
        codecept("", "codeceptjs run -g @a").file("job.sh", "npx codeceptjs run -g @c");
    assertThat(checked(project)).isEqualTo("a c");
    project.using("features/b.feature", "y\nScenario: T @a\nGiven z");
    assertThat(project.suite.places("undefined-step")).contains("features/b.feature:5");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          20 | Before({tags: '@b'}, function () { log(); this.skip(); })        | a c
          20 | Before({tags: '@a or @b'}, () => 'skipped')                      | c
          19 | Before({tags: '@b'}, function () { return this.skip(); })        | a c
          19 | Before({tags: '@b'}, () => 'skipped')                            | a b c
          20 | Before({tags: '@b'}, function () { if (off()) this.skip(); })    | a b c
          20 | Before({tags: '@b'}, function () { if (on()) return; this.skip(); }) | a b c
          20 | if (off()) Before({tags: '@b'}, function () { this.skip(); })    | a b c
          20 | Before({tags: tags()}, function () { this.skip(); })             | a b c
          20 | const tags = '@b'; Before({tags}, () => 'skipped')               | a b c
          20 | const on = [1]; for (const x of on) Before('@b', () => 'skipped') | a b c
          20 | Before({tags: '@b'}, () => this.skip())                          | a b c
          20 | After({tags: '@b'}, function () { this.skip(); })                | a b c
          """)
  void aCypressHookThatAlwaysSkipsLeavesItsScenariosOut(
      String version, String hook, String checked) {
    assertThat(checked(cypressWithHook(version, "cypress/support/step_definitions/h.js", hook)))
        .isEqualTo(checked);
  }

  @Test
  void aHookSkipsNothingInFeaturesThatDoNotLoadIt() {
    Layout project =
        cypressWithHook("20", "features/b/h.js", "Before({tags: '@b'}, () => 'skipped')");
    assertThat(checked(project.features("features/b.feature"))).isEqualTo("a b c");
  }

  private static Layout cypressWithHook(String version, String file, String hook) {
    return project(Layout.BADEBALL, version)
        .file("cypress.config.js", "module.exports = {e2e: {specPattern: '**/*.feature'}}")
        .file(file, "import { After, Before } from '" + Layout.BADEBALL + "';\n" + hook);
  }

  @ParameterizedTest
  @CsvSource({"12, a b c", "13, a c"})
  void cucumberFailsOnTheUndefinedStepsOfASkippedScenarioUpToVersion12(
      String version, String checked) {
    Layout project = project(Layout.CUCUMBER, version);
    project.file(
        "features/h.js",
        "require('@cucumber/cucumber').Before('@b', async () => { return 'skipped'; });");
    assertThat(checked(project)).isEqualTo(checked);
  }

  @ParameterizedTest
  @CsvSource({
    "codeceptjs run -g @a, cd app && npx codeceptjs run, a b c",
    "codeceptjs run -g @a, npx codeceptjs run -c app/codecept.conf.js, a b c",
    "codeceptjs run -g @a, npx codeceptjs run -c other.conf.js, a",
    "eslint, npx codeceptjs run -g @a, a b c"
  })
  void aShellsCallOfCodeceptOnlyAddsScenarios(String script, String line, String checked) {
    assertThat(checked(codecept("", script).file("job.sh", line))).isEqualTo(checked);
  }

  @ParameterizedTest
  @CsvSource({"npx cucumber-js, a b c", "cat cucumber.log, a"})
  void webdriverIosTagsDoNotHoldForAShellsCallOfCucumber(String line, String checked) {
    Layout project = project(Layout.CUCUMBER, "10").file("Makefile", "all:\n\t" + line);
    project.file(
        "wdio.conf.js",
        """
        exports.config = {specs: ['features/*.feature'],
          cucumberOpts: {require: ['features/a.js'], tags: '@a'}};
        """);
    assertThat(checked(project)).isEqualTo(checked);
  }

  @ParameterizedTest
  @CsvSource({"eslint", "cucumber-js -t 'not @wip'"})
  void computedTagsAreNoGapWhereNoScenarioIsLeftOut(String script) {
    Layout project = project(Layout.CUCUMBER, "12", script).file("job.sh", "cucumber-js -t $TAGS");
    assertThat(checked(project)).isEqualTo("a b c");
    assertThat(project.suite.gaps()).isEmpty();
  }
}
