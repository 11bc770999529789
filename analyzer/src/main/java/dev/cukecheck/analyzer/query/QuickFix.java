package dev.cukecheck.analyzer.query;

import dev.cukecheck.analyzer.fix.Suggestions;
import dev.cukecheck.analyzer.gate.JudgedFault;
import dev.cukecheck.analyzer.gate.Verdict;
import dev.cukecheck.diagnostics.Finding;
import dev.cukecheck.diagnostics.Span;
import java.util.ArrayList;
import java.util.List;

/**
 * A fix that a finding could have. It is yet to be proved, by {@code AnalysisSession.quickFix}.
 *
 * @param safe whether {@code fix} would make it without {@code --unsafe}
 */
public record QuickFix(Finding finding, String title, boolean safe) {

  /** Those of the findings that start on a line. */
  public static List<QuickFix> at(Verdict verdict, String path, int line) {
    var suggestions = new Suggestions(verdict);
    var fixes = new ArrayList<QuickFix>();
    for (JudgedFault judged : verdict.active()) {
      Span span = judged.finding().primary().span();
      if (span.path().equals(path) && span.line() == line) {
        suggestions
            .of(judged.fault())
            .ifPresent(one -> fixes.add(new QuickFix(judged.finding(), one.title(), one.safe())));
      }
    }
    return fixes;
  }
}
