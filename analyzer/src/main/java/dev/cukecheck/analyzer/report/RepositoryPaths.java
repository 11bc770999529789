package dev.cukecheck.analyzer.report;

import dev.cukecheck.analyzer.gate.Verdict;
import dev.cukecheck.analyzer.gate.git.Checkout;
import dev.cukecheck.diagnostics.Finding;
import dev.cukecheck.diagnostics.Label;
import dev.cukecheck.diagnostics.Span;

/**
 * Code hosts read paths from the top of the repository, and not from the analyzed root.
 *
 * @param prefix the root's path from the top, with a final slash; empty if they are the same
 */
record RepositoryPaths(String prefix) {

  static RepositoryPaths of(Verdict verdict) {
    return new RepositoryPaths(
        Checkout.around(verdict.scan().workspace().root()).map(Checkout::prefix).orElse(""));
  }

  Finding fromTop(Finding finding) {
    return new Finding(
        finding.rule(),
        finding.severity(),
        finding.message(),
        fromTop(finding.primary()),
        finding.related().stream().map(this::fromTop).toList(),
        finding.help(),
        finding.properties());
  }

  private Label fromTop(Label label) {
    return new Label(fromTop(label.span()), label.text());
  }

  Span fromTop(Span span) {
    return new Span(
        prefix + span.path(), span.line(), span.column(), span.endLine(), span.endColumn());
  }
}
