package dev.cukecheck.analyzer.rules;

import dev.cukecheck.analyzer.matching.Outcome;
import dev.cukecheck.analyzer.matching.ScopeMatches;
import dev.cukecheck.analyzer.suite.Gap;
import dev.cukecheck.analyzer.suite.PartialText;
import dev.cukecheck.diagnostics.Finding;
import java.util.List;

/**
 * A text for which a scope has no definition that we know of.
 *
 * @param gaps those that could hide one
 */
record MissingDefinition(PartialText text, Outcome outcome, ScopeMatches scope, List<Gap> gaps) {
  static MissingDefinition of(
      PartialText text, Outcome outcome, ScopeMatches scope, RuleContext context) {
    List<Gap> gaps = scope.gapsHiding(text, outcome);
    if (gaps.isEmpty()) {
      gaps = context.implausible.gapIf(ImplausibleScopes.Sign.UNDEFINED_STEPS, scope);
    }
    return new MissingDefinition(text, outcome, scope, gaps);
  }

  /** Of two scopes that lack a definition, one in doubt decides. */
  MissingDefinition lessSure(MissingDefinition other) {
    return gaps.isEmpty() && !other.gaps.isEmpty() ? other : this;
  }

  /** The fault, with the nearest definition as a hint that is looked for only if it is shown. */
  Fault fault(Finding finding, String written, RuleContext context) {
    return new Fault(finding, List.of(), written)
        .withheldBy(gaps)
        .causedBy(text.marked(), finding.message())
        .withHint(plain -> context.nearest.suggest(plain, text.display(), scope.matcher()));
  }
}
