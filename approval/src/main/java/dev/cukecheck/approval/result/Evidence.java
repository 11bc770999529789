package dev.cukecheck.approval.result;

import static java.util.stream.Collectors.joining;

import dev.cukecheck.approval.ApprovalVerdict;
import dev.cukecheck.approval.comparison.StreamDifference;
import dev.cukecheck.diagnostics.Finding;
import dev.cukecheck.diagnostics.Words;
import java.util.List;

/**
 * What speaks against a stream.
 *
 * @param omitted how many further violations and differences there are
 */
public record Evidence(
    List<Violation> violations, List<StreamDifference> differences, int omitted) {
  public static final Evidence NONE = new Evidence(List.of(), List.of(), 0);

  /** A stream rule that the actual stream breaks. */
  public record Violation(String rule, int line, String message) {
    static Violation of(Finding finding) {
      return new Violation(finding.rule(), finding.primary().span().line(), finding.message());
    }
  }

  public static Evidence of(ApprovalVerdict verdict) {
    return new Evidence(
        verdict.violations().stream().map(Violation::of).toList(), verdict.differences(), 0);
  }

  /** The first few entries of each kind. */
  public Evidence first(int limit) {
    int cut = Math.max(0, violations.size() - limit) + Math.max(0, differences.size() - limit);
    return new Evidence(
        violations.stream().limit(limit).toList(),
        differences.stream().limit(limit).toList(),
        omitted + cut);
  }

  /** A few words on what is wrong; empty if nothing is. */
  public String summary() {
    if (!violations.isEmpty()) {
      return "invalid stream: "
          + violations.stream().map(Violation::rule).distinct().collect(joining(", "));
    }
    return differences.isEmpty()
        ? ""
        : Words.count((long) differences.size() + omitted, "difference");
  }
}
