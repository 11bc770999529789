package dev.cukecheck.features;

import static org.assertj.core.api.Assertions.assertThat;

import io.cucumber.messages.types.ParseError;
import io.cucumber.messages.types.Pickle;
import io.cucumber.messages.types.PickleStep;
import io.cucumber.messages.types.PickleStepArgument;
import io.cucumber.messages.types.PickleTableCell;
import io.cucumber.messages.types.PickleTag;
import java.util.List;
import org.junit.jupiter.api.Test;

class MarkdownParserTest {
  private static ParsedFeature parse(String text, String language) {
    return FeatureParser.parse("a.feature.md", text, language, FeatureParserTest.counter());
  }

  private static List<String> steps(ParsedFeature parsed) {
    return parsed.pickles().stream()
        .flatMap(pickle -> pickle.getSteps().stream())
        .map(PickleStep::getText)
        .toList();
  }

  @Test
  void stepsAreBulletsWithAKeywordAndProseIsIgnored() {
    ParsedFeature parsed =
        parse(
            """
            # The shop
            Some prose.
            ## Background:
            - Given a till
            ## Scenario: paying
            * a bullet without a keyword
            + When I pay
            Then this has no bullet
            """,
            "en");

    assertThat(steps(parsed)).containsExactly("a till", "I pay");
    assertThat(parsed.document().orElseThrow().getFeature().orElseThrow().getName())
        .isEqualTo("# The shop");
  }

  @Test
  void tagsInBackticksAreInherited() {
    Pickle pickle =
        parse(
                """
                `@a`
                # Feature: f
                `@b` and `@c`
                ## Rule: r
                `@d`
                prose between
                ### Scenario Outline: s
                * Given <n>
                `@e`
                #### Examples:
                  | n |
                  | - |
                  | 1 |
                """,
                "en")
            .pickles()
            .getFirst();

    assertThat(pickle.getTags())
        .extracting(PickleTag::getName)
        .containsExactly("@a", "@b", "@c", "@d", "@e");
    assertThat(pickle.getLocation().orElseThrow().getLine()).isEqualTo(13);
  }

  @Test
  void onlyIndentedTablesAreArguments() {
    PickleStepArgument argument =
        parse(
                """
                # Feature: f
                ## Scenario: s
                * Given both
                  ````md
                  ```
                    * When inside
                  ````
                | prose |
                  | a\\|b | c\\nd |
                      | prose |
                """,
                "en")
            .pickles()
            .getFirst()
            .getSteps()
            .getFirst()
            .getArgument()
            .orElseThrow();

    assertThat(argument.getDocString().orElseThrow().getContent())
        .isEqualTo("```\n  * When inside");
    assertThat(argument.getDataTable().orElseThrow().getRows())
        .flatExtracting(row -> row.getCells())
        .extracting(PickleTableCell::getValue)
        .containsExactly("a|b", "c\nd");
  }

  @Test
  void theDefaultLanguageApplies() {
    assertThat(steps(parse("\uFEFF# Fonctionnalité: f\r\n## Scénario: s\r\n* Soit un\r\n", "fr")))
        .containsExactly("un");
  }

  @Test
  void brokenMarkdownNamesTheCause() {
    String start = "# Feature: f\n## Scenario: s\n* Given a\n";

    assertThat(
            List.of("```\n", "  | a |\n  | b | c |\n", "`@tag`\n", "## Background:\n").stream()
                .map(end -> parse(start + end, "en").errors().getFirst()))
        .extracting(ParseError::getMessage)
        .containsExactly(
            "this doc string is never closed",
            "inconsistent cell count within the table",
            "expected a heading after the tags, but the file ends",
            "expected a step, a scenario or a rule, but found '## Background:'");
  }
}
