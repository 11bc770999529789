package dev.cukecheck.approval.report;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import dev.cukecheck.approval.comparison.StreamDifference;
import dev.cukecheck.approval.comparison.StreamDifference.Side;
import dev.cukecheck.approval.result.Evidence;
import dev.cukecheck.approval.result.Evidence.Violation;
import dev.cukecheck.approval.result.SampleError;
import dev.cukecheck.approval.result.SampleResult;
import dev.cukecheck.diagnostics.TerminalText;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** What speaks against a stream, as plain text that is safe for a terminal. */
public final class EvidenceText {
  private EvidenceText() {}

  public static String of(SampleResult result) {
    return of(result, Integer.MAX_VALUE);
  }

  static String of(SampleResult result, int limit) {
    SampleError breakdown = result.breakdown();
    if (breakdown == null) {
      return of(
          result.evidence().first(limit), result.sample() + ".ndjson", result.reference().file());
    }
    return breakdown.stderr().isEmpty()
        ? ""
        : text(
            Stream.concat(
                    Stream.of("standard error:"),
                    breakdown.stderr().lines().map(line -> "| " + line))
                .toList());
  }

  static String of(Evidence evidence, String actual, String expected) {
    var lines = new ArrayList<String>();
    for (Violation violation : evidence.violations()) {
      lines.add(
          "[%s] %s:%s: %s"
              .formatted(violation.rule(), actual, violation.line(), violation.message()));
    }
    for (StreamDifference difference : evidence.differences()) {
      lines.add(difference.headline());
      lines.add("  actual    " + side(actual, difference.actual()));
      lines.add("  expected  " + side(expected, difference.expected()));
      if (difference.coveredBy() != null) {
        lines.add("  the allowance `" + difference.coveredBy() + "` would cover this");
      }
    }
    if (evidence.omitted() > 0) {
      lines.add("and " + evidence.omitted() + " more");
    }
    return text(lines);
  }

  private static String side(String file, Side side) {
    return side.line() == null
        ? "no such envelope"
        : file + ":" + side.line() + ": " + requireNonNullElse(side.value(), "nothing");
  }

  private static String text(List<String> lines) {
    return lines.stream()
        .map(line -> TerminalText.line(line.replace("\t", "    ")) + "\n")
        .collect(joining());
  }
}
