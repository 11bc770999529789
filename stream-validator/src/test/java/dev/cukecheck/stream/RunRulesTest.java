package dev.cukecheck.stream;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cukecheck.diagnostics.Finding;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RunRulesTest {
  private static final StreamValidator PARTIAL = new StreamValidator().partial();

  private final Edit stream = Edit.of("minimal");

  @Test
  void aRunStartsAndFinishesOnce() {
    stream.copy().repeat("testRunStarted").breaks("run-once");
    stream.copy().repeat("testRunFinished").breaks("run-once");
    stream.copy().remove("testRunStarted").breaks("run-complete");
  }

  @Test
  void aStreamCutAtAnyLineIsCalledThatOnceAndIsAValidPrefix() {
    List<String> lines = Edit.of("global-hooks-attachments").lines();
    for (int kept = 1; kept < lines.size(); kept++) {
      String prefix = String.join("\n", lines.subList(0, kept)) + "\n";
      String halfLine = prefix + lines.get(kept).substring(0, 20);
      assertThat(Edit.validate(new StreamValidator(), halfLine + "\n").findings())
          .extracting(Finding::rule)
          .containsExactly("line-is-json", "run-complete");

      assertThat(Edit.validate(new StreamValidator(), prefix).findings())
          .singleElement()
          .extracting(Finding::message)
          .asString()
          .contains("cut off");
      assertThat(Edit.validate(new StreamValidator(), halfLine).findings())
          .extracting(Finding::rule)
          .containsExactly("line-is-json", "run-complete");
      assertThat(Edit.validate(PARTIAL, prefix).findings()).isEmpty();
      assertThat(Edit.validate(PARTIAL, halfLine).findings()).isEmpty();
    }
  }

  @Test
  void aLineThatIsStillBeingWrittenMayEndAnywhere() {
    String text = stream.text().strip();
    for (int end = text.lastIndexOf('\n') + 2; end < text.length(); end++) {
      assertThat(Edit.validate(PARTIAL, text.substring(0, end)).findings()).isEmpty();
    }
  }

  @Test
  void aPrefixIsStillChecked() {
    String prefix = stream.repeat("testStepStarted").cutAt("testStepFinished").text();

    assertThat(Edit.validate(PARTIAL, prefix).errors())
        .extracting(Finding::rule)
        .containsExactly("step-lifecycle");
    assertThat(Edit.validate(PARTIAL, "").valid()).isFalse();
  }

  @Test
  void aParseErrorExcusesOnlyARunThatNeverStarted() {
    stream.insertBefore("gherkinDocument", "{'parseError':{'source':{},'message':'no'}}");

    stream.copy().cutAt("gherkinDocument").isClean();
    stream.copy().cutAt("testCase").breaks("run-complete");
  }

  @Test
  void attemptsLieInsideTheRun() {
    stream.copy().moveBefore("testRunStarted", "testStepStarted").breaks("inside-run");
    stream.copy().moveBefore("testRunFinished", "testStepStarted").breaks("inside-run");
  }

  @ParameterizedTest
  @ValueSource(strings = {"retry", "ambiguous", "global-hooks-afterall-error"})
  void aFailedRunDoesNotClaimSuccess(String sample) {
    Edit.of(sample).set("testRunFinished", "/success", "true").breaks("run-success");
  }

  @Test
  void norDoesARunWithAnException() {
    stream.set("testRunFinished", "/exception", "{'type':'Error'}").breaks("run-success");
  }

  @Test
  void norDoesARunWithAFeatureThatDidNotParse() {
    stream
        .insertBefore("testRunStarted", "{'parseError':{'source':{},'message':'no'}}")
        .breaks("run-success");
    stream.set("testRunFinished", "/success", "false").isClean();
  }

  @Test
  void aFailureThatARetryMendsIsNoFailure() {
    Edit.of("retry")
        .setText("testStepFinished#8", "/testStepResult/status", "PASSED")
        .set("testRunFinished", "/success", "true")
        .isClean();
  }

  @ParameterizedTest
  @ValueSource(strings = {"pending", "undefined"})
  void aLenientSuccessIsAWarning(String sample) {
    Edit.of(sample).set("testRunFinished", "/success", "true").breaks("run-success-strict");
  }

  @Test
  void aFailedRunShowsWhy() {
    stream.set("testRunFinished", "/success", "false").breaks("run-failure-explained");
    stream.setText("testRunFinished", "/message", "out of disk").isClean();
  }
}
