package dev.cukecheck.approval;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cukecheck.approval.comparison.StreamDifference;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/** What the workers of a parallel run repeat. */
class WorkersTest {

  @Test
  void eachThreadMayPublishTheGlueAgain() {
    assertThat(withSecondCopyOfGlue("one").judge().differences()).isEmpty();
  }

  @Test
  void aSerialRunMayNot() {
    assertThat(withSecondCopyOfGlue("zero").judge().differences())
        .map(StreamDifference::headline)
        .contains("$.stepDefinition is unexpected");
  }

  @Test
  void whatASerialRunRepeatsTooIsNoCopy() {
    var serial = new Approval(withSecondCopyOfGlue("zero").recorded(), false);

    assertThat(
            serial.differences(
                withSecondCopyOfGlue("one").recorded().envelopes(), ComparisonPolicy.DEFAULT))
        .isEmpty();
  }

  @Test
  void eachWorkerMayRunTheRunHooks() {
    assertThat(withRunHooksOnTwoWorkers().judge().differences()).isEmpty();
  }

  @Test
  void butAllMustDoTheSame() {
    EditedStream stream = withRunHooksOnTwoWorkers();
    stream.all("attachment").getLast().put("body", "something else");

    assertThat(stream.judge().approved()).isFalse();
  }

  private static EditedStream withSecondCopyOfGlue(String workerOfLastCase) {
    var stream = EditedStream.of("multiple-features");
    int at = stream.indexOf("stepDefinition");
    ObjectNode copy = stream.envelopes.get(at).deepCopy();
    copy.withObject("stepDefinition").put("id", "copy");
    stream.envelopes.add(at, copy);
    stream
        .all("testCase")
        .getLast()
        .get("testSteps")
        .forEach(step -> ((ObjectNode) step).putArray("stepDefinitionIds").add("copy"));
    stream.all("testCaseStarted").forEach(attempt -> attempt.put("workerId", "zero"));
    stream.all("testCaseStarted").getLast().put("workerId", workerOfLastCase);
    return stream;
  }

  private static EditedStream withRunHooksOnTwoWorkers() {
    var stream = EditedStream.of("global-hooks-attachments");
    Stream.of("testRunHookStarted", "testCaseStarted")
        .forEach(type -> stream.all(type).forEach(each -> each.put("workerId", "0")));
    for (int i = stream.envelopes.size() - 1; i >= 0; i--) {
      String json = stream.envelopes.get(i).toString();
      if (json.contains("\"testRunHookStarted")) {
        String copy = json.replaceAll("\"(id|testRunHookStartedId|workerId)\":\"", "$0again-");
        stream.envelopes.add(i + 1, (ObjectNode) JsonMapper.shared().readTree(copy));
      }
    }
    return stream;
  }
}
