package dev.cukecheck.approval.conformance;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.cukecheck.approval.Approval;
import dev.cukecheck.approval.ApprovalVerdict;
import dev.cukecheck.approval.RecordedStream;
import dev.cukecheck.approval.allowance.Allowance;
import dev.cukecheck.approval.comparison.StreamDifference;
import dev.cukecheck.approval.comparison.StreamDifference.Side;
import dev.cukecheck.approval.fixtures.Fixture;
import dev.cukecheck.approval.fixtures.Fixtures;
import dev.cukecheck.approval.profile.ConformanceProfile;
import dev.cukecheck.approval.result.Evidence;
import dev.cukecheck.approval.result.SampleError;
import dev.cukecheck.approval.result.SampleResult;
import dev.cukecheck.diagnostics.CannotCheckException;
import dev.cukecheck.diagnostics.Words;
import dev.cukecheck.kit.FixtureSuite;
import dev.cukecheck.kit.Kit;
import dev.cukecheck.stream.StreamValidator;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeSet;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * Puts the cases of a fixture suite to an adapter, one sample at a time, and judges its answers.
 */
final class FixtureChecker implements SampleChecker {
  private final ConformanceProfile profile;
  private final Kit kit;
  private final Adapter adapter;
  private final SortedMap<String, Fixture> fixtures;

  FixtureChecker(ConformanceProfile profile, Kit kit, Adapter adapter) {
    this.profile = profile;
    this.kit = kit;
    this.adapter = adapter;
    fixtures = Fixtures.of(kit);
  }

  @Override
  public Kit kit() {
    return kit;
  }

  @Override
  public List<String> samples() {
    return List.copyOf(fixtures.keySet());
  }

  @Override
  public Checked check(String sample) throws IOException, InterruptedException {
    var run = new SampleRun(sample);
    return new Checked(run.result(requireNonNull(fixtures.get(sample))), run.files());
  }

  @Override
  public void close() {
    adapter.close();
  }

  /** The cases of one sample. What is sent, received and expected is kept, a line for each. */
  private final class SampleRun {
    private final String sample;
    private final String expectedFile;
    private final List<JsonNode> requests = new ArrayList<>();
    private final List<JsonNode> actualLines = new ArrayList<>();
    private final List<JsonNode> expectedLines = new ArrayList<>();
    private final List<Evidence.Violation> violations = new ArrayList<>();
    private final List<StreamDifference> differences = new ArrayList<>();
    private final List<Allowance> needed = new ArrayList<>();
    private final Set<String> errata = new TreeSet<>();

    SampleRun(String sample) {
      this.sample = sample;
      expectedFile = sample + ".expected.ndjson";
    }

    SampleResult result(Fixture fixture) throws IOException, InterruptedException {
      var grading = new Grading(profile, sample);
      if (fixture.cases().isEmpty()) {
        return grading.brokenDown(
            new SampleError(SampleError.Kind.BROKEN_REFERENCE, fixture.fault(), ""));
      }
      errata.addAll(fixture.errata());
      for (Fixture.Case each : fixture.cases()) {
        try {
          check(each);
        } catch (NoAnswerException e) {
          SampleError error = e.error();
          boolean general = fixture.cases().size() == 1 || error.kind() == SampleError.Kind.REFUSED;
          String where = general ? "" : " (" + each.subject() + ")";
          return grading.brokenDown(
              new SampleError(error.kind(), error.message() + where, error.stderr()));
        }
      }
      return grading.compared(
          new Evidence(violations, differences, 0),
          needed,
          new SampleResult.Reference(expectedFile, List.copyOf(errata)));
    }

    Map<String, byte[]> files() {
      return Map.of(
          sample + ".requests.ndjson",
          ndjson(requests),
          sample + ".ndjson",
          ndjson(actualLines),
          expectedFile,
          ndjson(expectedLines));
    }

    private void check(Fixture.Case each)
        throws NoAnswerException, IOException, InterruptedException {
      int actualStart = actualLines.size();
      int expectedStart = expectedLines.size();
      expectedLines.addAll(each.expected());
      ObjectNode request = adapter.numbered(each.request());
      requests.add(request);
      ApprovalVerdict verdict;
      if (profile.suite() == FixtureSuite.GHERKIN) {
        verdict = judgeEnvelopes(each, request);
      } else {
        ObjectNode answer = adapter.ask(request);
        actualLines.add(answer);
        verdict = Approval.ofAnswer(each.expected().getFirst(), answer, profile.policyFor(sample));
      }
      String subject = each.subject();
      for (Evidence.Violation violation : Evidence.of(verdict).violations()) {
        violations.add(
            new Evidence.Violation(
                violation.rule(),
                violation.line() + actualStart,
                violation.message() + " (" + subject + ")"));
      }
      for (StreamDifference difference : verdict.differences()) {
        differences.add(
            new StreamDifference(
                difference.kind(),
                difference.path(),
                difference.subject().isEmpty() ? subject : subject + ", " + difference.subject(),
                shifted(difference.actual(), actualStart),
                shifted(difference.expected(), expectedStart),
                difference.coveredBy()));
      }
      needed.addAll(verdict.needed());
    }

    private ApprovalVerdict judgeEnvelopes(Fixture.Case each, ObjectNode request)
        throws NoAnswerException, IOException, InterruptedException {
      Approval approval;
      try {
        approval = new Approval(stream(expectedFile, each.expected()), Set.of());
      } catch (CannotCheckException unknownFault) {
        throw failure(SampleError.Kind.BROKEN_REFERENCE, String.valueOf(unknownFault.getMessage()));
      }
      errata.addAll(approval.errata());
      List<JsonNode> envelopes = envelopesIn(adapter.ask(request));
      actualLines.addAll(envelopes);
      try {
        return approval.judge(stream("its answer", envelopes), profile.policyFor(sample));
      } catch (CannotCheckException pastALimit) {
        throw failure(SampleError.Kind.GARBAGE, String.valueOf(pastALimit.getMessage()));
      }
    }
  }

  /** The source is the request's own, so a parser may repeat it or not. */
  private static List<JsonNode> envelopesIn(ObjectNode answer) throws NoAnswerException {
    if (answer.has("error")) {
      throw failure(
          SampleError.Kind.CRASH,
          "it answered with an error: " + Words.shorten(answer.path("error").toString(), 200));
    }
    if (!(answer.at("/result/envelopes") instanceof ArrayNode envelopes) || envelopes.isEmpty()) {
      throw failure(
          SampleError.Kind.GARBAGE, "its `result` has no `envelopes`, or an empty list of them");
    }
    return envelopes.valueStream().filter(each -> each.size() != 1 || !each.has("source")).toList();
  }

  private static NoAnswerException failure(SampleError.Kind kind, String message) {
    return new NoAnswerException(new SampleError(kind, message, ""));
  }

  private static Side shifted(Side side, int lines) {
    Integer line = side.line();
    return line == null ? side : new Side(line + lines, side.value());
  }

  private static RecordedStream stream(String name, List<? extends JsonNode> envelopes) {
    return RecordedStream.of(name, ndjson(envelopes), new StreamValidator());
  }

  private static byte[] ndjson(List<? extends JsonNode> lines) {
    return lines.stream().map(line -> line + "\n").collect(joining()).getBytes(UTF_8);
  }
}
