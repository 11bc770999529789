package dev.cukecheck.analyzer.rules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cukecheck.analyzer.TestSuite;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ImplausibleScopesTest {
  private static final List<String> ANIMALS = List.of("owl", "bat", "fox", "hen", "elk", "ram");

  private final TestSuite suite = new TestSuite();

  @Test
  void mostlyUndefinedStepsOfAGuessedScopeAreOneGap() {
    suite
        .file("glue/zoo.js", definitions(List.of("owl")))
        .file("specs/zoo.feature", feature(ANIMALS));

    assertWithheld("undefined-step", 5, "most of its steps match no definition");
  }

  @Test
  void mostlyUnusedDefinitionsOfAGuessedScopeAreOneGap() {
    suite
        .file("glue/zoo.js", definitions(ANIMALS))
        .file("specs/zoo.feature", feature(List.of("owl")));

    assertWithheld("unused-definition", 5, "most of its definitions are unused");
  }

  @Test
  void noRuleAdvisesDeletingWhatAMisreadScopeLeavesUnused() {
    suite
        .file(
            "glue/zoo.js",
            definitions(ANIMALS)
                + "\nGiven('one', () => { feed(); water(); });\nGiven('other', () => { feed(); water(); });")
        .file("specs/zoo.feature", feature(List.of("owl")));

    assertThat(suite.places("duplicate-handler")).hasSize(1);
    assertThat(suite.analyze().faults().toString())
        .contains("no known use")
        .doesNotContain("(unused)");
  }

  @Test
  void adviceNamesTheValuesOfWhatAMisreadScopeLeavesUnused() {
    suite
        .file(
            "glue/zoo.js",
            definitions(ANIMALS)
                + "\nGiven('I open the red gate', () => gate('red'));\nGiven('I open the blue gate', () => gate('blue'));")
        .file("specs/zoo.feature", feature(List.of("owl")));

    assertThat(suite.analyze().faults().toString()).contains("accepts only `red`, `blue`.");
  }

  @Test
  void filesThatRepeatEachOtherInAGuessedScopeAreOneGap() {
    suite
        .file("glue/day.js", definitions(ANIMALS))
        .file("glue/night.js", definitions(ANIMALS))
        .file("specs/zoo.feature", feature(ANIMALS));

    assertWithheld("ambiguous-step", 6, "whole files of its definitions repeat each other");
    assertWithheld("duplicate-matcher", 6, "whole files");
  }

  @Test
  void aConfiguredScopeIsSimplyWrong() {
    suite
        .file(
            "cucumber.json",
            "{\"default\": {\"require\": [\"glue/*.js\"], \"paths\": [\"specs\"]}}")
        .file("glue/zoo.js", definitions(List.of("owl")))
        .file("specs/zoo.feature", feature(ANIMALS));

    assertThat(suite.places("undefined-step")).hasSize(5);
    assertThat(suite.gaps()).isEmpty();
  }

  @Test
  void oneLostDefinitionWithManyUsesIsNoMisreading() {
    var uses = new ArrayList<>(List.of("owl"));
    IntStream.range(0, 20).forEach(i -> uses.add("bat " + i + " times"));
    suite.file("glue/zoo.js", definitions(List.of("owl"))).file("specs/zoo.feature", feature(uses));

    assertThat(suite.places("undefined-step")).hasSize(20);
  }

  private void assertWithheld(String rule, int count, String sign) {
    Analysis analysis = suite.analyze();

    assertThat(analysis.faults()).noneMatch(fault -> fault.finding().rule().equals(rule));
    assertThat(analysis.gaps())
        .singleElement()
        .satisfies(gap -> assertThat(gap.cause()).contains("probably misread", sign));
    assertThat(analysis.unconfirmed())
        .filteredOn(fault -> fault.finding().rule().equals(rule))
        .hasSize(count)
        .allMatch(fault -> fault.withheldBy().equals(analysis.gaps()));
  }

  private static String definitions(List<String> animals) {
    return "import { When } from '@cucumber/cucumber';\n"
        + animals.stream()
            .map(animal -> "When('I feed the " + animal + "', () => " + animal + ".eat());\n")
            .collect(Collectors.joining());
  }

  private static String feature(List<String> animals) {
    return "Feature: Zoo\n  Scenario: Feeding\n"
        + animals.stream()
            .map(animal -> "    When I feed the " + animal + "\n")
            .collect(Collectors.joining());
  }
}
