package dev.cukecheck.approval;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cukecheck.approval.allowance.Allowances;
import dev.cukecheck.approval.comparison.StreamDifference;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Which order is free, and which is not. */
class OrderTest {

  @Test
  void attemptsAreFreeUnlessTheArgumentsSetAnOrder() {
    assertThat(backwards("multiple-features").judge().approved()).isTrue();
    assertThat(backwards("multiple-features-reversed").judge().differences())
        .singleElement()
        .matches(
            each ->
                each.headline().startsWith("$.testCaseStarted is out of order")
                    && each.coveredBy() == null);
  }

  @Test
  void definitionsMayComeInAnyOrder() {
    for (String sample :
        List.of("hooks-skipped", "global-hooks", "all-statuses", "retry-ambiguous")) {
      var stream = EditedStream.of(sample);
      Collections.reverse(
          stream.envelopes.subList(
              stream.indexOf("pickle") + stream.all("pickle").size(),
              stream.indexOf("testRunStarted")));

      assertThat(stream.judge().differences()).as(sample).isEmpty();
    }
  }

  @Test
  void anAmbiguousStepMayListItsDefinitionsInAnyOrder() {
    var stream = EditedStream.of("ambiguous");
    for (String field : List.of("stepDefinitionIds", "stepMatchArgumentsLists")) {
      stream.each(field, step -> step.withArray(field).add(step.withArray(field).remove(0)));
    }

    assertThat(stream.judge().differences()).isEmpty();
  }

  @Test
  void afterAllHooksThatLookAlikeStillRunInReverse() {
    var stream = EditedStream.of("global-hooks");
    List<ObjectNode> runs = stream.all("testRunHookStarted");
    JsonNode last = runs.get(3).get("hookId");
    runs.get(3).set("hookId", runs.get(2).get("hookId"));
    runs.get(2).set("hookId", last);

    assertThat(stream.judge().differences())
        .map(StreamDifference::kind)
        .containsExactly(StreamDifference.Kind.OUT_OF_ORDER);
    // Other glue, whose lines and order of publication agree, shows it as well.
    assertThat(stream.replace("global-hooks.ts", "hooks.rb").judge().approved()).isFalse();
    // Without source references nothing tells the two apart.
    assertThat(
            stream
                .each("sourceReference", each -> each.putObject("sourceReference"))
                .judge()
                .approved())
        .isTrue();
  }

  @Test
  void hooksOfTheSameGlueAreToldApartWithoutLines() {
    var stream = EditedStream.of("global-hooks");
    for (ObjectNode hook : stream.all("hook")) {
      hook.putObject("sourceReference").put("uri", "hook-" + hook.get("id").asString() + ".js");
    }
    var approval = new Approval(stream.recorded(), false);
    List<ObjectNode> runs = stream.all("testRunHookStarted");
    JsonNode first = runs.get(0).replace("hookId", runs.get(1).get("hookId"));
    runs.get(1).set("hookId", first);

    assertThat(approval.differences(stream.recorded().envelopes(), ComparisonPolicy.DEFAULT))
        .map(StreamDifference::kind)
        .containsExactly(StreamDifference.Kind.OUT_OF_ORDER);
  }

  @Test
  void sourceLinesAloneShowNoOrder() {
    var stream = EditedStream.of("global-hooks");
    for (ObjectNode hook : stream.all("hook")) {
      ObjectNode location = hook.withObject("/sourceReference/location");
      location.put("line", 100 - location.get("line").asInt());
    }

    assertThat(stream.judge().differences()).isEmpty();
  }

  @Test
  void parseErrorsOfTwoFilesMayComeInEitherOrder() {
    var stream = EditedStream.of("minimal");
    stream.envelopes.subList(1, stream.envelopes.size()).clear();
    for (String file : List.of("a.feature", "b.feature")) {
      ObjectNode envelope = stream.envelopes.getFirst().objectNode();
      envelope.putObject("parseError").put("message", "no").putObject("source").put("uri", file);
      stream.envelopes.add(envelope);
    }
    var approval = new Approval(stream.recorded(), false);
    Collections.swap(stream.envelopes, 1, 2);

    assertThat(approval.judge(stream.recorded(), ComparisonPolicy.DEFAULT).approved()).isTrue();
  }

  @Test
  void hooksThatALoopDeclaresOnOneLineShowNoOrder() {
    var stream = EditedStream.of("hooks-skipped");
    stream.all("hook").forEach(hook -> hook.withObject("/sourceReference/location").put("line", 1));

    assertThat(stream.judge().differences()).isEmpty();
  }

  @Test
  void attemptsMayNotPassARunHook() {
    var stream = EditedStream.of("global-hooks");
    int firstAttempt = stream.indexOf("testCase");
    int end = stream.envelopes.size() - 1;
    Collections.rotate(stream.envelopes.subList(firstAttempt, end), 4);

    assertThat(stream.judge().differences())
        .map(each -> each.actual().value())
        .containsOnly("\"starts before the last attempt has finished\"");

    stream.all("testRunHookStarted").forEach(each -> each.put("workerId", "main"));
    stream.all("testCaseStarted").forEach(each -> each.put("workerId", "pool-1"));
    assertThat(stream.judge().approved()).isFalse();
  }

  @Test
  void attachmentsOfOneStepKeepTheirOrder() {
    var expected = EditedStream.of("hooks-attachment");
    int at = expected.indexOf("attachment");
    ObjectNode second = expected.envelopes.get(at).deepCopy();
    second.withObject("attachment").put("fileName", "second");
    expected.envelopes.add(at + 1, second);
    var approval = new Approval(expected.recorded(), false);
    Collections.swap(expected.envelopes, at, at + 1);

    assertThat(approval.differences(expected.recorded().envelopes(), ComparisonPolicy.DEFAULT))
        .map(StreamDifference::path)
        .containsOnly("$.attachment.fileName");
  }

  @Test
  void theRunMayStartBeforeFeaturesAndTestCasesArePublished() {
    var stream = EditedStream.of("examples-tables");
    stream.envelopes.add(1, stream.envelopes.remove(stream.indexOf("testRunStarted")));
    ObjectNode lastCase = stream.envelopes.remove(stream.indexOf("testCaseStarted") - 1);
    stream.envelopes.add(stream.indexOf("testCaseFinished") + 1, lastCase);

    assertThat(stream.judge().differences()).isEmpty();
    ComparisonPolicy strict =
        ComparisonPolicy.DEFAULT.without(Allowances.byDefault("feature-order"));
    assertThat(stream.judge(strict).differences())
        .map(StreamDifference::kind)
        .containsExactly(StreamDifference.Kind.OUT_OF_ORDER);
  }

  @Test
  void metaComesFirst() {
    var stream = EditedStream.of("minimal");
    Collections.swap(stream.envelopes, 0, 1);

    assertThat(stream.judge().differences())
        .map(StreamDifference::path)
        .containsExactly("$.meta.(position)");
  }

  private static EditedStream backwards(String sample) {
    return EditedStream.of(sample)
        .rearrangeAttempts(cases -> cases.reversed().stream().flatMap(List::stream).toList());
  }
}
