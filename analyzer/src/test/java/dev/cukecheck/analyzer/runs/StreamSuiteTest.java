package dev.cukecheck.analyzer.runs;

import static dev.cukecheck.analyzer.TestProject.messages;
import static dev.cukecheck.analyzer.TestProject.reporters;
import static dev.cukecheck.analyzer.TestProject.set;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cukecheck.analyzer.TestProject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** {@code analyze --messages}; a dry run of plain code stands for the real run of other code. */
class StreamSuiteTest {
  private static final String CODE =
      "Given('I pay {int}', (n) => pay(n));\nGiven('nobody calls', () => { ring(1); });\n";

  @TempDir Path root;
  private JsSuite suite;

  @BeforeEach
  void writeSuite() {
    suite = new JsSuite(root).code(CODE).steps("I pay 3", "I sing");
  }

  private List<String> report(Path stream) throws IOException {
    TestProject.Result run =
        new TestProject(root).analyze(messages(stream), reporters("json"), set("output", ".out"));
    assertThat(run.exit()).as(run.err()).isLessThan(2);
    JsonNode report =
        JsonMapper.shared().readTree(Files.readString(root.resolve(".out/cukecheck.json")));
    return Stream.concat(
            report
                .path("findings")
                .valueStream()
                .map(
                    each ->
                        each.path("rule").asString()
                            + " "
                            + each.at("/primary/path").asString()
                            + ":"
                            + each.at("/primary/line")),
            report.findPath("gaps").valueStream().map(gap -> gap.path("cause").asString()))
        .toList();
  }

  /** The run, as if its definitions were in a language that the analyzer does not read. */
  private Path inGo(String stream) throws IOException {
    Files.delete(root.resolve(JsSuite.STEPS));
    suite.file("steps_test.go", "package shop\n\n\n\n\tctx.Step(`nobody calls`, ring)\n");
    return suite.save(
        stream
            .replace("features/steps.js", "/src/shop/steps_test.go")
            .replace("cukecheck", "godog")
            .replace("\"Java\"", "\"go\""));
  }

  @Test
  void theStreamClosesTheGapsOfDynamicCode() throws IOException {
    Path stream = suite.record();
    suite.code("for (const text of load()) Given(text, f);");

    assertThat(report(stream))
        .containsExactly(
            "undefined-step features/shop.feature:5", "unused-definition features/steps.js:2");
  }

  @Test
  void aDefinitionThatIsReadKeepsItsFlagsAndHandler() throws IOException {
    suite.code(
        "Given(/^I PAY/i, () => { till.pay(3); till.close(); });\nGiven('I sing', () => { till.pay(3); till.close(); });");

    assertThat(report(suite.record())).singleElement().asString().startsWith("duplicate-handler");
  }

  @Test
  void anotherLanguageGetsTheMatcherAndUsageRules() throws IOException {
    suite.code(CODE + "Given('I pay {int}', f);");

    assertThat(report(inGo(suite.dryRun().out())))
        .containsExactlyInAnyOrder(
            "ambiguous-step features/shop.feature:3",
            "undefined-step features/shop.feature:5",
            "duplicate-matcher steps_test.go:2",
            "unused-definition steps_test.go:5");
  }

  @Test
  void aFlagThatTheStreamOmitsIsLearntFromTheRun() throws IOException {
    suite.code("Given(/^i pay/i, f); Given('I sing', g);");

    assertThat(report(inGo(suite.dryRun().out()))).isEmpty();
  }

  @Test
  void aRegexOfAnotherDialectIsAGapAndNoFinding() throws IOException {
    suite.code("Given(/^I pay (3)/, f); Given('I sing', g);");

    assertThat(report(inGo(suite.dryRun().out().replace("^I pay (3)", "^I pay (?P<n>3)"))))
        .singleElement()
        .asString()
        .contains("run time");
  }

  @Test
  void aFilteredRunProvesNothingUnused() throws IOException {
    assertThat(report(suite.save(suite.dryRun("@none").out())))
        .containsExactly(
            "undefined-step features/shop.feature:5",
            "the run left this out, so it proves no definition unused");
  }

  @Test
  void norDoesOneThatLeftOutAFile() throws IOException {
    Path stream = inGo(suite.dryRun().out());
    suite.file("features/other.feature", "Feature: f\nScenario: s\nGiven nobody calls\n");

    assertThat(report(stream))
        .containsExactly(
            "undefined-step features/shop.feature:5",
            "the run left this out, so it proves no definition unused");
  }

  @Test
  void aStaleStreamSaysSoAndProvesNothing() throws IOException {
    Path stream = suite.record();
    suite.steps("I pay 3", "I dance");

    assertThat(report(stream))
        .containsExactly("the stream is stale: features/shop.feature has changed since the run");
  }

  @Test
  void aStaleStreamThatFitsNoStepChecksNothing() throws IOException {
    Path stream = suite.record();
    suite.steps("I dance");

    TestProject.Result run = new TestProject(root).analyze(messages(stream));

    assertThat(run.exit()).isEqualTo(2);
    assertThat(run.err()).contains("no step was checked", "Record the run again.");
  }

  @Test
  void aFeatureThatIsGoneIsNotTakenForItsNamesake() throws IOException {
    suite.file("features/old/shop.feature", "Feature: f\nScenario: s\nGiven I pay 1\n");
    Path stream = suite.record();
    Files.delete(root.resolve("features/old/shop.feature"));

    assertThat(report(stream))
        .containsExactly(
            "the stream is stale: the run had features/old/shop.feature, which is not under the root");
  }

  @Test
  void aDefinitionNewerThanTheRunIsAGap() throws IOException {
    Path stream = suite.record();
    suite.code(CODE + "Given('I sing', f);");

    assertThat(report(stream))
        .containsExactly(
            "unused-definition features/steps.js:3",
            "the run does not have `I sing`: it is newer, or was not loaded");
  }
}
