package dev.cukecheck.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The Gherkin suite, with the example adapter for our own parser. */
class ConformGherkinTest {
  private static final Path SOURCES =
      Run.PROJECT.resolve("examples/conformance/adapters/java/src/main/java/example");

  /** A part of the French keywords; one has the stray space that upstream once published. */
  private static final String DIALECTS =
      """
      {"fr": {"feature": ["Fonctionnalité"], "background": ["Contexte"], "rule": ["Règle "],
        "scenario": ["Scénario"], "scenarioOutline": ["Plan du scénario"], "examples": ["Exemples"],
        "given": ["* ", "Soit "], "when": ["* ", "Quand ", "Lorsqu'"], "then": ["* ", "Alors "],
        "and": ["* ", "Et ", "Et que "], "but": ["* ", "Mais "]}}
      """;

  @TempDir Path work;
  private FixtureRepository gherkin;

  @BeforeEach
  void pin() throws Exception {
    gherkin =
        FixtureRepository.of(work, "gherkin")
            .write("gherkin-languages.json", DIALECTS)
            .write("testdata/good/renamed.feature.pickles.ndjson", "")
            .write("testdata/good/notes.feature.md", "Notes\n")
            .write("testdata/good/notes.feature.md.pickles.ndjson", "")
            .write(
                "testdata/good/notes.feature.md.ast.ndjson",
                """
                {"gherkinDocument":{"uri":"notes.feature.md","comments":[],"feature":{"name":"Notes",\
                "language":"en","description":"","tags":[],"children":[],"location":{"line":1,"column":1}}}}
                """)
            .pin();
  }

  @Test
  void approvesOurParserOnFilesAndOnEveryKeyword() throws IOException {
    Run run = conform(source -> source);

    assertThat(run.out())
        .isEqualTo(
            """
            approved  bad-shopping
            approved  dialect-fr
            approved  good-kettle
            approved  markdown-notes

            erratum in the references: a Markdown feature without a keyword lacks the `keyword` that Messages requires (markdown-notes)
            erratum in the references: the rule keyword `Règle` has a stray space (dialect-fr)
            passed: mine on gherkin suite ours: 4 of 4 approved
            """);
    assertThat(Files.readAllLines(work.resolve("out/gherkin-mine/dialect-fr.requests.ndjson")))
        .hasSize(14);
  }

  @Test
  void catchesFaultsPlantedInTheAdapter() throws IOException {
    String data = "source.path(\"data\").asString()";
    Run run =
        conform(
            source ->
                source.replace(
                    data,
                    data
                        + ".replace(\"Mais \", \"Alors \").replace(\"@hot\", \"\").replace(\"  milk\", \"milk\")"));

    assertThat(run.exit()).isEqualTo(Exit.FINDINGS);
    assertThat(run.out())
        .contains(
            "steps[1].keywordType differs (the step keyword \"Mais \"",
            "$.pickle.tags[0] is missing",
            "$.parseError.source.location.column differs",
            "1 of 4 approved, 3 failed");
  }

  @Test
  void generatedPicklesHaveALocationOnlyWhereTheVersionsOwnDo() throws Exception {
    String pickles = "testdata/good/kettle.feature.pickles.ndjson";
    gherkin
        .write(
            pickles,
            Files.readString(gherkin.folder().resolve(pickles))
                .replaceAll("\"location\":\\{.*?},", ""))
        .pin();

    assertThat(conform(source -> source).out())
        .contains("$.pickle.location is unexpected (the feature keyword");
  }

  private Run conform(UnaryOperator<String> edit) throws IOException {
    Path copy = Files.createDirectory(work.resolve("example"));
    Files.copy(SOURCES.resolve("JsonLines.java"), copy.resolve("JsonLines.java"));
    Files.writeString(
        copy.resolve("OwnParser.java"),
        edit.apply(Files.readString(SOURCES.resolve("OwnParser.java"))));
    return gherkin
        .profile(
            "command: ['%s/bin/java', '-XX:TieredStopAtLevel=1', -cp, '%s', example/OwnParser.java]"
                .formatted(System.getProperty("java.home"), System.getProperty("java.class.path")))
        .conform("--output", work.resolve("out"));
  }
}
