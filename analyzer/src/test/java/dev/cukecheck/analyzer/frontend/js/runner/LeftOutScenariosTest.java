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
}
