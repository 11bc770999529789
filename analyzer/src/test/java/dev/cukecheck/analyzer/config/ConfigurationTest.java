package dev.cukecheck.analyzer.config;

import static dev.cukecheck.analyzer.TestProject.baseline;
import static dev.cukecheck.analyzer.TestProject.config;
import static dev.cukecheck.analyzer.TestProject.failOnNew;
import static dev.cukecheck.analyzer.TestProject.given;
import static dev.cukecheck.analyzer.TestProject.reporters;
import static dev.cukecheck.analyzer.TestProject.set;
import static dev.cukecheck.analyzer.TestProject.updateBaseline;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import dev.cukecheck.analyzer.AnalysisSession;
import dev.cukecheck.analyzer.TestProject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

class ConfigurationTest {
  private static final String EVERY_KEY =
      """
      {
        '$schema': 'configuration.schema.json', 'version': 1, 'ruby': {},
        'definitions': ['*.js'], 'features': ['*.feature'], 'exclude': ['dist'],
        'excludeDefaults': false, 'includeHidden': true, 'registrations': ['step'],
        'assertionModules': ['./expect'], 'parameterTypes': {'colour': 'red|green'},
        'rubyLoadPaths': ['lib'], 'classpath': ['lib/*'],
        'tags': 'not @manual', 'nearDuplicateHandlerSimilarity': 0.8,
        'maxCandidateComparisons': 10, 'maxStructuralClassComparisons': 5,
        'rules': {'unused-definition': 'off'}, 'threshold': 2.5, 'requireFeatures': true,
        'requireDefinitions': true, 'failOnIncomplete': true, 'failOnUnparseable': true,
        'suppressions': [{'rule': 'ambiguous-step', 'reason': 'r', 'path': 'a', 'matcher': 'b'}],
        'acknowledgedGaps': [{'path': 'a', 'cause': 'c', 'reason': 'r', 'hidesNothing': true}],
        'showUnconfirmed': true,
        'reporters': ['json', 'html'], 'output': 'out', 'noMetrics': true, 'allOverlaps': true
      }
      """;

  private TestProject project;

  @BeforeEach
  void suite(@TempDir Path root) {
    project = new TestProject(root).source("a.js", given("I pay", "pay")).feature("a", "I pay");
  }

  private static JsonNode parse(String json) {
    return JsonMapper.shared().readTree(json.replace('\'', '"'));
  }

  private static JsonNode schemaFile() {
    return JsonMapper.shared()
        .readTree(
            Path.of(System.getProperty("project.root"))
                .resolve("schemas/configuration.schema.json"));
  }

  private static Schema schema() {
    return SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_2020_12)
        .getSchema(schemaFile());
  }

  private JsonNode merged(TestProject.Option... options) {
    try (AnalysisSession session = project.open(options)) {
      return parse(session.describeConfiguration());
    }
  }

  @Test
  void everyKeyOfTheSchemaIsReadAndNoOther() {
    JsonNode file = parse(EVERY_KEY);
    project.json(".cukecheck.json", EVERY_KEY);
    JsonNode merged = merged();

    assertThat(schema().validate(file)).isEmpty();
    var keys = new ArrayList<>(schemaFile().get("properties").propertyNames());
    assertThat(file.propertyNames()).containsExactlyInAnyOrderElementsOf(keys);
    keys.removeAll(List.of("$schema", "version", "ruby", "rules", "classpath"));
    assertThat(merged.at("/classpath/0").asString()).isEqualTo(project.root() + "/lib/*");
    assertThat(keys).allSatisfy(key -> assertThat(merged.get(key)).isEqualTo(file.get(key)));
    keys.addAll(List.of("rules", "classpath", "root", "configSource", "advisoryRules"));
    assertThat(merged.propertyNames()).containsExactlyInAnyOrderElementsOf(keys);
  }

  @Test
  void theDefaultsAreThoseOfTheSchema() {
    JsonNode merged = merged();

    assertThat(schemaFile().get("properties").properties())
        .filteredOn(key -> key.getValue().has("default"))
        .isNotEmpty()
        .allSatisfy(
            key -> assertThat(merged.get(key.getKey())).isEqualTo(key.getValue().get("default")));
  }

  @Test
  void flagsReplaceListsAndMergeRules() {
    project.json(".cukecheck.json", EVERY_KEY);

    JsonNode merged =
        merged(
            set("exclude", List.of("a", "b")),
            set("threshold", 7),
            set("rules", Map.of("ambiguous-step", "warn")));

    assertThat(merged.get("exclude")).isEqualTo(parse("['a', 'b']"));
    assertThat(merged.get("threshold").intValue()).isEqualTo(7);
    assertThat(merged.at("/rules/ambiguous-step").asString()).isEqualTo("warning");
    assertThat(merged.at("/rules/unused-definition").asString()).isEqualTo("off");
  }

  @Test
  void onlyTheFirstFileCounts() {
    project.json("package.json", "{'cukeDedup': {'noMetrics': true}}");
    assertThat(merged().get("configSource").asString()).isEqualTo("package.json#cukeDedup");

    for (String name :
        List.of(
            "cuke-dedup.config.json",
            ".config/.cuke-dedup.json",
            ".config/cuke-dedup.json",
            ".cuke-dedup.json",
            ".cukecheck.json")) {
      project.json(name, "{}");
      assertThat(merged().get("configSource").asString()).isEqualTo(name);
      assertThat(merged().get("noMetrics").booleanValue()).isFalse();
    }
    project.json("ci/gate.json", "{'ruby': {'loadPaths': ['lib']}}");
    assertThat(merged(config("ci/gate.json")).get("rubyLoadPaths")).isEqualTo(parse("['lib']"));
  }

  @Test
  void underCukeDedupsFileOurRulesAreAdviceUntilTheyAreSet() {
    project.analyze(baseline("b.json"), updateBaseline());
    project.feature("b", "I look").source("b.js", given("I {", "broken"));
    assertThat(project.analyze().exit()).isEqualTo(1);

    project.json(".cuke-dedup.json", "{}").feature("b", "I look").source("b.js");
    assertThat(merged().get("rules").valueStream().filter(v -> v.asString().equals("error")))
        .hasSize(4);
    assertThat(project.findings(baseline("b.json"))).containsExactly("undefined-step b.feature:3");
    assertThat(project.analyze(baseline("b.json"), failOnNew(0)).exit()).isZero();

    project.json(".cuke-dedup.json", "{'rules': {'undefined-step': 'warning'}}");
    assertThat(project.analyze(baseline("b.json"), failOnNew(0)).exit()).isEqualTo(1);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          {'treshold': 1}                            | did you mean `threshold`
          {'FailOnIncomplete': true}                 | did you mean `failOnIncomplete`
          {'version': 2}                             | newer cukecheck
          {'threshold': '5'}                         | threshold: expected a number
          {'nearDuplicateHandlerSimilarity': 0.4}    | from 0.5 to 1
          {'maxCandidateComparisons': 1.5}           | whole number
          {'definitions': '*.js'}                    | definitions: expected a list
          {'exclude': ['a', ' ']}                    | exclude[1]: must not be empty
          {'noMetrics': 'true'}                      | true or false
          {'reporters': []}                          | at least one
          {'rules': {'ambiguous-step': 'eror'}}      | did you mean `error`
          {'acknowledgedGaps': [{'path': 'a'}]}      | `reason` is missing
          {'ruby': {'loadPath': []}}                 | did you mean `loadPaths`
          {'suppressions': [{'rule': 'ambiguous-step', 'path': 'a'}]}               | `reason` is missing
          {'suppressions': [{'rule': 'ambiguous-step', 'path': 'a', 'reason': ''}]} | needs a reason
          {'suppressions': [{'rule': 'ambiguous-step', 'reason': 'r'}]}             | `path` or `matcher`
          []                                         | expected an object
          """)
  void whatTheSchemaRejectsIsNamedWithItsLine(String json, String complaint) {
    assertThat(schema().validate(parse(json))).isNotEmpty();
    assertRefused("\n" + json, ".cuke-dedup.json:2: ", complaint);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          ""                                                 | empty
          {'threshold': 1,}                                  | a comma follows the last
          {/* why */}                                        | no comments
          {'threshold': 1, 'threshold': 2}                   | Duplicate
          {} {}                                              | more follows
          {'rules': {'ambigous-step': 'off'}}                | did you mean `ambiguous-step`
          {'output': '../out'}                               | only --output may leave
          {'rubyLoadPaths': [], 'ruby': {'loadPaths': []}}   | keep one
          """)
  void aBrokenFileIsAnErrorRatherThanSkipped(String json, String complaint) {
    assertRefused(json, ".cuke-dedup.json", complaint);
  }

  @Test
  void limitsAreStated() {
    assertRefused(" ".repeat(1 << 20) + "{}", "larger than 1 MiB");
    assertRefused("[".repeat(5000), "nesting depth");
    assertRefused(
        "{'suppressions': [{'rule': 'ambiguous-step', 'path': 'a', 'reason': '%s'}]}"
            .formatted("r".repeat(513)),
        "512 characters");
  }

  private void assertRefused(String json, String... complaints) {
    TestProject.Result run = project.json(".cuke-dedup.json", json).analyze();

    assertThat(run.exit()).isEqualTo(2);
    assertThat(run.err()).contains(complaints);
  }

  @Test
  void onlyTheFlagSendsReportsOutOfTheRoot(@TempDir Path outside) throws IOException {
    Files.createSymbolicLink(project.root().resolve("link"), outside);

    assertRefused("{'output': 'link/new'}", "only --output may leave");
    project
        .json(".cuke-dedup.json", "{}")
        .analyze(reporters("json"), set("output", outside.toString()));
    assertThat(outside.resolve("cukecheck.json")).exists();
  }

  @Test
  void aFileInMemoryCountsFromTheEditThatGivesIt() {
    try (AnalysisSession session = AnalysisSession.inMemory(new Flags())) {
      session.edit("features/a.js", project.read("features/a.js"));
      session.edit("features/a.feature", project.read("features/a.feature") + "And I look\n");
      assertThat(session.judge().active()).hasSize(1);

      session.edit(".cukecheck.json", "{\"rules\": {\"undefined-step\": ");
      assertThatThrownBy(session::judge).hasMessageContaining(".cukecheck.json:1: not valid JSON");

      session.edit(".cukecheck.json", "{\"rules\": {\"undefined-step\": \"off\"}}");
      assertThat(session.judge().active()).isEmpty();

      session.delete(".cukecheck.json");
      assertThat(session.judge().active()).hasSize(1);
    }
  }

  @Test
  void aLinkToAMissingFileIsNotTakenForNoFile() throws IOException {
    Files.createSymbolicLink(project.root().resolve(".cukecheck.json"), Path.of("gone.json"));

    assertThat(project.analyze().err()).contains("a link leads nowhere");
  }

  @Test
  void aByteOrderMarkAndCrlfChangeNothing() {
    project.json(".cukecheck.json", "\uFEFF{\r\n'threshold': 3\r\n}\r\n");

    assertThat(merged().get("threshold").intValue()).isEqualTo(3);
  }

  @Test
  void aLinkCannotLeadTheDefaultOutputOutOfTheRoot(@TempDir Path outside) throws IOException {
    Files.createSymbolicLink(project.root().resolve("reports"), outside);

    assertThat(project.analyze(reporters("json")).err()).contains("leads out of the analyzed root");
    assertThat(outside).isEmptyDirectory();
    assertThat(project.analyze().err()).doesNotContain("leads out");
    project.analyze(reporters("json"), set("output", "reports"));
    assertThat(outside.resolve("cukecheck.json")).exists();
  }
}
