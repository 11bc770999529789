package dev.cukecheck.approval.report;

import static java.util.stream.Collectors.joining;

import dev.cukecheck.approval.ApprovalVerdict;
import dev.cukecheck.approval.allowance.Allowances;
import dev.cukecheck.approval.comparison.StreamDifference;
import dev.cukecheck.approval.result.Evidence;
import dev.cukecheck.diagnostics.TerminalText;
import dev.cukecheck.diagnostics.render.Json;
import dev.cukecheck.diagnostics.render.Style;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;

/** The outcome of comparing one stream with another. */
public record VerdictReport(
    ApprovalVerdict verdict, String actual, String expected, List<String> errata) {
  private static final int SHOWN = 50;

  public String text(boolean colour) {
    return errata.stream()
            .map(each -> "erratum in the reference: " + each + "\n")
            .collect(joining())
        + outcome(colour);
  }

  private String outcome(boolean colour) {
    Evidence evidence = Evidence.of(verdict).first(SHOWN);
    if (!verdict.approved()) {
      return EvidenceText.of(evidence, actual, expected)
          + Style.ERROR.paint("rejected", colour)
          + TerminalText.line(": " + actual + " (" + evidence.summary() + ")")
          + "\n";
    }
    String allowances =
        verdict.needed().isEmpty()
            ? ""
            : ", with " + String.join(", ", Allowances.names(verdict.needed()));
    return Style.SUCCESS.paint("approved", colour)
        + TerminalText.line(": " + actual + " matches " + expected + allowances)
        + "\n";
  }

  /** Lists everything. */
  public String json() {
    return Json.pretty(
        Json.object()
            .put("actual", actual)
            .put("expected", expected)
            .put("approved", verdict.approved())
            .put("allowances", Allowances.names(verdict.needed()))
            .put("errata", errata)
            .put("violations", verdict.violations().stream().map(Json::finding).toList())
            .put("differences", verdict.differences().stream().map(VerdictReport::json).toList()));
  }

  private static Json.Members json(StreamDifference difference) {
    Function<StreamDifference.Side, Json.Members> side =
        each -> Json.object().put("line", each.line()).put("value", each.value());
    return Json.object()
        .put("kind", difference.kind().name().toLowerCase(Locale.ROOT).replace('_', '-'))
        .put("path", difference.path())
        .put("subject", difference.subject())
        .put("actual", side.apply(difference.actual()))
        .put("expected", side.apply(difference.expected()))
        .put("coveredBy", difference.coveredBy());
  }
}
