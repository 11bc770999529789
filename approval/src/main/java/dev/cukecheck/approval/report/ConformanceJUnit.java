package dev.cukecheck.approval.report;

import dev.cukecheck.approval.result.Result;
import dev.cukecheck.approval.result.SampleResult;
import dev.cukecheck.approval.result.Status;
import dev.cukecheck.diagnostics.render.JUnitXml;
import dev.cukecheck.diagnostics.render.JUnitXml.Case;
import dev.cukecheck.diagnostics.render.JUnitXml.Outcome;
import dev.cukecheck.kit.FixtureSuite;
import java.util.List;
import java.util.stream.Stream;

/** A result as JUnit XML: a case for each sample, and one for each fault in the profile. */
final class ConformanceJUnit {
  private ConformanceJUnit() {}

  static String render(Result result) {
    Stream<Case> samples =
        result.samples().stream()
            .map(
                each ->
                    new Case(
                        each.sample(),
                        outcome(each.status()),
                        message(each),
                        EvidenceText.of(each)));
    Stream<Case> problems =
        result.problems().stream()
            .map(problem -> new Case("profile: " + problem, Outcome.FAILED, problem, ""));
    return JUnitXml.render(
        result.suite() == FixtureSuite.KIT
            ? "Compatibility Kit " + result.kit()
            : result.suiteLabel(),
        List.of(new JUnitXml.Suite(result.title(), Stream.concat(samples, problems).toList())));
  }

  private static String message(SampleResult sample) {
    return sample.note().isEmpty() ? sample.status().label() : sample.note();
  }

  private static Outcome outcome(Status status) {
    return switch (status) {
      case APPROVED, APPROVED_WITH_ALLOWANCES -> Outcome.PASSED;
      case EXCLUDED, NOT_RUN -> Outcome.SKIPPED;
      case FAILED -> Outcome.FAILED;
      case ERROR -> Outcome.ERRORED;
    };
  }
}
