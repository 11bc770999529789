package dev.cukecheck.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/** The protocol of JSON lines, with a shell script for an adapter. */
class ConformAdapterTest {
  /** Answers the tag expression fixtures rightly, after the case that a test puts first. */
  private static final String ADAPTER =
      """
      echo started >>starts
      while read -r line; do
        id=${line#*:}
        id=${id%%,*}
        case $line in
          FAULT ;;
          *hello*) answer='"unsupported":"hello"' ;;
          *'ea"}') answer='"error":{"message":"No such escape."}' ;;
          *'"@milk"]'*) answer='"result":{"matches":false}' ;;
          *evaluate-tags*) answer='"result":{"matches":true}' ;;
          *'not @hot'*) answer='"result":{"formatted":"not ( @hot )"}' ;;
          *) answer='"result":{"formatted":"( @tea or ( @milk and @hot ) )"}' ;;
        esac
        printf '\\r\\n{"id":%s,%s}\\r\\n' "$id" "$answer"
      done
      echo finished >>starts
      """;

  private static final String COMMAND = "command: [sh, adapter.sh]\n";
  private static final String WORDING = "drops: [{path: $.error.message, reason: Our words.}]\n";

  @TempDir Path work;
  private FixtureRepository tags;

  @BeforeEach
  void pin() throws Exception {
    tags = FixtureRepository.of(work, "tag-expressions").pin().profile(COMMAND + WORDING);
    adapter("never)");
  }

  @Test
  void oneProcessAnswersAllCasesAndTheReportsAreTheKits() throws IOException {
    Path out = work.resolve("out");
    Run run = tags.conform("--output", out);

    assertThat(run.out())
        .isEqualTo(
            """
            approved  errors-01       with drop $.error.message
            approved  evaluations-01
            approved  parsing-01
            approved  parsing-02

            allowance drop $.error.message: Our words.
            passed: mine on tag-expressions suite ours: 4 of 4 approved (1 with allowances)
            """);
    assertThat(work.resolve("starts")).hasContent("started\nfinished");
    assertThat(out.resolve("tag-expressions-mine/parsing-02.requests.ndjson"))
        .hasContent("{\"id\":5,\"operation\":\"format-tags\",\"expression\":\"not @hot\"}");
    assertThat(
            Run.cukecheck("conform", "--results", out.resolve("tag-expressions-mine.json")).out())
        .isEqualTo(run.out());
    assertThat(tags.conform("--output", out).exit()).as("it knows its earlier reports").isZero();
  }

  @Test
  void suitesStandInTablesOfTheirOwn() throws IOException {
    Path kit =
        Files.writeString(
            work.resolve("kit.yml"), "{implementation: mine, kit: 31.0.2, command: ['true']}");
    Path out = work.resolve("out");
    Run.cukecheck("conform", "--profile", kit, "--sample", "minimal", "--output", out);
    tags.conform("--results", out.resolve("mine.json"), "--output", out);

    assertThat(out.resolve("support.md"))
        .content()
        .contains(
            "| parsing-01 | approved |\n", "| rules | not run |\n", "(tag-expressions suite ours)")
        .doesNotContain("not in its kit");
  }

  @Test
  void aWrongAnswerIsShownWithItsCase() throws IOException {
    adapter("*evaluate-tags*) answer='\"result\":{\"matches\":true}'");
    Run run = tags.conform();

    assertThat(run.exit()).isEqualTo(Exit.FINDINGS);
    assertThat(run.out())
        .contains(
            "$.result.matches differs (\"@tea and not @milk\" on [\"@tea\",\"@milk\"])",
            "actual    evaluations-01.ndjson:2: true",
            "expected  evaluations-01.expected.ndjson:2: false");
  }

  @Test
  void aDroppedWordingStillNeedsTheError() throws IOException {
    adapter("*'ea\"}') answer='\"result\":{\"formatted\":\"@tea\"}'");

    assertThat(tags.conform().out()).contains("failed    errors-01", "$.error is missing");
  }

  @TestFactory
  Stream<DynamicTest> aBreakdownSpoilsOneSampleAndTheAdapterIsStartedAgain() {
    return Map.of(
            "echo sorry >&2; exit 3",
                "crash: it exited with 3 before it answered\n  standard error:\n  | sorry",
            "sleep 600 & exit 4", "crash: it exited with 4 before it answered",
            "sleep 600", "hang: it gave no answer within 3 seconds",
            "echo debugging", "garbage: it wrote a line that is no JSON object in UTF-8: debugging",
            "yes | tr -d '\\n'", "garbage: it wrote a line of more than 8 MB",
            "id=1", "garbage: its answer does not have the id of request 4",
            "answer='\"formatted\":1'", "garbage: its answer must have one of")
        .entrySet()
        .stream()
        .map(
            fault ->
                DynamicTest.dynamicTest(
                    fault.getKey(),
                    () -> {
                      adapter("*'@tea or'*) " + fault.getKey());
                      Files.deleteIfExists(work.resolve("starts"));

                      assertThat(tags.conform("--timeout", 3).out())
                          .contains(
                              "-- parsing-01: " + fault.getValue(), "3 of 4 approved", "1 error");
                      assertThat(work.resolve("starts")).hasContent("started\nstarted\nfinished");
                    }));
  }

  @Test
  void whatIsUnsupportedCanBeAcceptedUntilItWorks() throws IOException {
    adapter("*evaluate-tags*) answer='\"unsupported\":\"later\"'");

    assertThat(tags.conform().out()).contains("refused: it does not support this: later");
    assertThat(tags.conform("--accept").exit()).isZero();
    assertThat(tags.conform().out()).contains("passed", "1 excluded");
    adapter("never)");
    assertThat(tags.conform().out())
        .contains("the exclusion of `evaluations-01` is no longer needed");
  }

  @Test
  void anAdapterThatCannotStartStopsTheRunAndNothingIsAccepted() throws IOException {
    adapter("*hello*) echo no such module >&2; exit 1");
    Run run = tags.conform("--accept");

    assertThat(run.exit()).isEqualTo(2);
    assertThat(run.err()).contains("did not answer its first request", "no such module");
    assertThat(work.resolve("profile.yml")).content().doesNotContain("exclusions");
  }

  @Test
  void refusesWhatOnlyTheKitHas() throws IOException {
    assertThat(tags.conform("--streams", work).err()).contains("--streams goes with the kit");
    assertThat(tags.conform("--sample", "parsing-1").err()).contains("parsing-01");
    assertThat(tags.profile("command: [sh, '{sample}']").conform().err()).contains("no {sample}");
    assertThat(tags.profile(COMMAND + "protocol: 35.0.0").conform().err())
        .contains("is for the kit");
    assertThat(tags.profile("").conform().err()).contains("needs the `command`");
  }

  @Test
  void wholeNumbersAreComparedExactlyAndABrokenFileSpoilsOnlyItself() throws Exception {
    adapter("*\\\"match*) answer='\"result\":{\"arguments\":[9007199254740992]}'");
    String matching = "testdata/cucumber-expression/matching/";
    String yaml = "{expression: '{long}', text: '1', expected_args: [%s]}";

    Run run =
        new FixtureRepository(work, "cucumber-expressions")
            .write(matching + "exact.yaml", yaml.formatted("9007199254740992"))
            .write(matching + "rounded.yaml", yaml.formatted("9007199254740993"))
            .write(matching + "torn.yaml", "expression: a")
            .pin()
            .profile(COMMAND)
            .conform();

    assertThat(run.out())
        .contains(
            "approved  matching-exact",
            "failed    matching-rounded",
            "matching-torn: broken reference");
  }

  private void adapter(String fault) throws IOException {
    Files.writeString(work.resolve("adapter.sh"), ADAPTER.replace("FAULT", fault));
  }
}
