package dev.cukecheck.approval.report;

import dev.cukecheck.approval.result.Result;
import dev.cukecheck.approval.result.SampleResult;
import dev.cukecheck.approval.result.SampleResult.UsedAllowance;
import dev.cukecheck.approval.result.Status;
import dev.cukecheck.diagnostics.TerminalText;
import dev.cukecheck.diagnostics.render.Style;
import java.util.List;

/** A result for the terminal: a line for each sample, the evidence, and the tally. */
public final class TerminalMatrix {
  private static final int SHOWN_PER_SAMPLE = 5;
  private static final int STATUS_WIDTH = Status.EXCLUDED.label().length();

  private TerminalMatrix() {}

  public static String render(Result result, boolean colour) {
    List<SampleResult> run =
        result.samples().stream().filter(each -> each.status() != Status.NOT_RUN).toList();
    int width = run.stream().mapToInt(each -> each.sample().length()).max().orElse(1);
    var text = new StringBuilder();
    run.forEach(sample -> text.append(row(sample, width, colour)));
    for (SampleResult sample : run) {
      if (sample.status().failsTheRun()) {
        String heading = TerminalText.line("-- " + sample.sample() + ": " + sample.note());
        text.append('\n')
            .append(Style.ERROR.paint(heading, colour))
            .append('\n')
            .append(EvidenceText.of(sample, SHOWN_PER_SAMPLE).indent(2));
      }
    }
    text.append('\n');
    for (UsedAllowance allowance : ConformanceReports.allowancesOf(result)) {
      text.append(TerminalText.line("allowance " + allowance.name() + ": " + allowance.reason()))
          .append('\n');
    }
    for (String erratum : result.errata()) {
      text.append(TerminalText.line("erratum in the references: " + erratum)).append('\n');
    }
    for (String problem : result.problems()) {
      text.append(Style.ERROR.paint("profile: ", colour))
          .append(TerminalText.line(problem))
          .append('\n');
    }
    Style style = result.passed() ? Style.SUCCESS : Style.ERROR;
    return text.append(style.paint(result.passed() ? "passed" : "failed", colour))
        .append(
            TerminalText.line(
                ": " + result.title() + " on " + result.suiteLabel() + ": " + result.tally()))
        .append('\n')
        .toString();
  }

  private static String row(SampleResult sample, int width, boolean colour) {
    Status status = sample.status();
    Style style =
        status.isApproved() ? Style.SUCCESS : status.failsTheRun() ? Style.ERROR : Style.WARNING;
    String label =
        padded(status.isApproved() ? Status.APPROVED.label() : status.label(), STATUS_WIDTH);
    String note = (status == Status.APPROVED_WITH_ALLOWANCES ? "with " : "") + sample.note();
    return style.paint(label, colour)
        + TerminalText.line("  " + padded(sample.sample(), width) + "  " + note).stripTrailing()
        + "\n";
  }

  private static String padded(String text, int width) {
    return text + " ".repeat(Math.max(0, width - text.length()));
  }
}
