package dev.cukecheck.analyzer.query;

import dev.cukecheck.analyzer.gate.JudgedFault;
import dev.cukecheck.analyzer.gate.Verdict;
import dev.cukecheck.analyzer.suite.Gap;
import dev.cukecheck.diagnostics.Finding;
import dev.cukecheck.diagnostics.Label;
import dev.cukecheck.diagnostics.Severity;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/**
 * What {@code analyze} lists about one place: a finding, or a gap.
 *
 * @param explained the finding with the help that takes a search, such as the nearest definition
 */
public record Problem(Kind kind, Finding finding, Supplier<Finding> explained) {

  /** How sure a problem is. */
  public enum Kind {
    CONFIRMED,
    UNCONFIRMED,
    GAP
  }

  /**
   * All that is neither suppressed nor acknowledged. Unconfirmed findings come only if asked for.
   */
  public static List<Problem> in(Verdict verdict) {
    var problems = new ArrayList<Problem>();
    verdict.active().forEach(one -> problems.add(of(Kind.CONFIRMED, one)));
    if (verdict.listsUnconfirmed()) {
      verdict.activeUnconfirmed().forEach(one -> problems.add(of(Kind.UNCONFIRMED, one)));
    }
    verdict.gaps().stream()
        .filter(gap -> !verdict.acknowledged().containsKey(gap))
        .forEach(gap -> problems.add(of(gap)));
    return problems;
  }

  /** Whether it says that the code at its place is not needed. */
  public boolean isUnusedCode() {
    return kind == Kind.CONFIRMED && finding.rule().equals("unused-definition");
  }

  private static Problem of(Kind kind, JudgedFault judged) {
    return new Problem(kind, judged.finding(), judged.fault()::explained);
  }

  private static Problem of(Gap gap) {
    Finding finding =
        Finding.of("gap", Severity.WARNING, gap.cause(), new Label(gap.span(), ""))
            .withHelp(gap.remedy());
    return new Problem(Kind.GAP, finding, () -> finding);
  }
}
