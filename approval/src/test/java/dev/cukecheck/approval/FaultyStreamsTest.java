package dev.cukecheck.approval;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cukecheck.approval.comparison.StreamDifference;
import dev.cukecheck.diagnostics.Finding;
import dev.cukecheck.kit.Kit;
import dev.cukecheck.stream.StreamValidator;
import java.util.List;
import java.util.Random;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Comparisons in which one of the streams is invalid, or is not a whole run. */
class FaultyStreamsTest {
  @Test
  void anInvalidStreamShowsItsDifferencesToo() {
    var stream = EditedStream.of("minimal").replace("PASSED", "FAILED");

    ApprovalVerdict verdict =
        Approval.of(Kit.bundled().sample("minimal"))
            .judge(stream.recorded(), ComparisonPolicy.DEFAULT);

    assertThat(verdict.violations()).map(Finding::rule).containsExactly("run-success");
    assertThat(verdict.differences())
        .map(StreamDifference::path)
        .containsExactly("$.testStepFinished.testStepResult.status");
  }

  @Test
  void noMalformedValueStopsTheComparison() {
    var random = new Random(1);
    JsonNode values =
        JsonMapper.shared()
            .readTree("[null, 1e999, " + "9".repeat(400) + ", \"\", [], [[1]], {}, {\"id\": {}}]");
    for (String name :
        List.of("hooks-attachment", "global-hooks", "ambiguous", "undefined", "stack-traces")) {
      Approval approval = Approval.of(Kit.bundled().sample(name));
      for (int i = 0; i < 30; i++) {
        var stream = EditedStream.of(name);
        List<String> fields =
            Pattern.compile("\"(\\w+)\":")
                .matcher(stream.text())
                .results()
                .map(found -> found.group(1))
                .distinct()
                .toList();
        String field = fields.get(random.nextInt(fields.size()));
        JsonNode value = values.get(random.nextInt(values.size()));
        stream.each(field, holder -> holder.set(field, value));
        stream.envelopes.add(stream.envelopes.getLast());

        assertThat(approval.judge(stream.recorded(), ComparisonPolicy.DEFAULT).differences())
            .as("%s: %s", field, value)
            .isNotEmpty();
      }
    }
  }

  @Test
  void groupsWithoutChildrenAreAnErratumOfOneVersion() {
    var reference = EditedStream.of("minimal").rewrite("protocolVersion", _ -> "31.1.0");
    assertErratum(reference, "`children`");

    assertThatThrownBy(
            () ->
                new Approval(reference.rewrite("protocolVersion", _ -> "31.0.0").recorded(), false))
        .hasMessageContaining("`children` is required");
  }

  @Test
  void soIsARunHookThatFinishesUnderTheIdOfTheRun() {
    var reference = EditedStream.of("global-hooks").rewrite("protocolVersion", _ -> "28.0.0");
    reference.all("pickle").forEach(pickle -> pickle.remove("location"));
    String run = reference.all("testRunStarted").getFirst().get("id").asString();

    assertErratum(reference.rewrite("testRunHookStartedId", _ -> run), "testRunHookFinished");
  }

  @Test
  void anErratumExcusesNothingAgainstASoundReference() {
    var stream = EditedStream.of("minimal").rewrite("protocolVersion", _ -> "31.1.0");

    assertThat(
            Approval.of(Kit.bundled().sample("minimal"))
                .judge(stream.recorded(), ComparisonPolicy.DEFAULT)
                .approved())
        .isFalse();
  }

  @ParameterizedTest
  @ValueSource(strings = {"source gherkinDocument pickle", "pickle"})
  void aParsersStreamsAreCompared(String types) {
    var stream = EditedStream.of("examples-tables");
    stream.envelopes.removeIf(
        envelope -> !List.of(types.split(" ")).containsAll(envelope.propertyNames()));
    var approval = new Approval(stream.recorded(), false);
    byte[] otherIds =
        stream
            .text()
            .replaceAll("(\"id\":|\"astNodeId\":|\\[|,)\"(\\d+)\"", "$1\"n$2\"")
            .getBytes(UTF_8);

    assertThat(
            approval
                .judge(
                    RecordedStream.of("ours", otherIds, new StreamValidator()),
                    ComparisonPolicy.DEFAULT)
                .approved())
        .isTrue();
    assertThat(
            Approval.of(Kit.bundled().sample("examples-tables"))
                .judge(stream.recorded(), ComparisonPolicy.DEFAULT)
                .approved())
        .isFalse();
    stream
        .all("pickle")
        .getLast()
        .set("astNodeIds", stream.all("pickle").getFirst().get("astNodeIds"));
    assertThat(approval.judge(stream.recorded(), ComparisonPolicy.DEFAULT).approved()).isFalse();
  }

  private static void assertErratum(EditedStream reference, String words) {
    var approval = new Approval(reference.recorded(), false);

    assertThat(approval.errata()).singleElement().asString().contains(words);
    assertThat(approval.judge(reference.recorded(), ComparisonPolicy.DEFAULT).approved()).isTrue();
    assertThat(approval.judge(approval.expected(), ComparisonPolicy.DEFAULT).approved()).isTrue();
    assertThat(
            approval
                .judge(
                    reference.copy().replace("PASSED", "SKIPPED").recorded(),
                    ComparisonPolicy.DEFAULT)
                .approved())
        .isFalse();
    byte[] withNoise = (reference.text() + "Done\n").getBytes(UTF_8);
    assertThat(
            approval
                .judge(
                    RecordedStream.of("ours", withNoise, new StreamValidator()),
                    ComparisonPolicy.DEFAULT)
                .violations())
        .map(Finding::rule)
        .containsExactly("line-is-json");
  }
}
