package dev.cukecheck.analyzer.rules;

import dev.cukecheck.analyzer.matching.ScopeMatches;
import dev.cukecheck.analyzer.suite.MatchPolicy;
import dev.cukecheck.analyzer.suite.StepDefinition;
import dev.cukecheck.diagnostics.Finding;
import dev.cukecheck.diagnostics.Severity;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Two definitions have the same pattern. */
final class DuplicateMatcher extends Rule {
  DuplicateMatcher() {
    super("duplicate-matcher", Severity.ERROR, "Two definitions have the same pattern.");
  }

  @Override
  void check(RuleContext context, List<Fault> findings) {
    for (List<StepDefinition> members : context.similarity().equalPatterns()) {
      StepDefinition first = members.getFirst();
      String times = members.size() == 2 ? "twice" : members.size() + " times";
      var family = new FamilyFinding(info(), context, members);
      Finding finding =
          family
              .finding(quoted(first) + " is defined " + times, one -> label(one, first))
              .withSeverity(
                  family.severity(
                      scope -> scope.policy().failsOnCopies() || refusesCopy(scope, first)));
      findings.add(family.fault(finding.withHelp("Keep one of them, or word them differently.")));
    }
    var covered = new LinkedHashMap<StepDefinition, StepDefinition>();
    for (ScopeMatches scope : context.matches().scopes()) {
      if (scope.policy().filters().contains(MatchPolicy.Filter.UNCOVERED_TEXT)
          && !scope.scope().isGuessed()) {
        findCovered(scope, covered);
      }
    }
    covered.forEach(
        (later, earlier) ->
            findings.add(new Fault(refusal(later, earlier), List.of(earlier, later))));
  }

  private static boolean refusesCopy(ScopeMatches scope, StepDefinition first) {
    return scope.policy().filters().contains(MatchPolicy.Filter.UNCOVERED_TEXT)
        && scope.matcher().match(first.pattern().text().display()).matching().stream()
            .anyMatch(one -> one.pattern().equals(first.pattern()));
  }

  private static String label(StepDefinition one, StepDefinition first) {
    if (one.equals(first)) {
      return "defined here";
    }
    return one.fromLibrary() ? "and by this library" : "and again here";
  }

  /** A custom type may refuse what its regex matches, so a pattern that has one proves nothing. */
  private static void findCovered(ScopeMatches scope, Map<StepDefinition, StepDefinition> covered) {
    var earlier = new HashSet<StepDefinition>();
    for (StepDefinition later : scope.scope().glue().definitions()) {
      if (later.pattern().isKnown() && !later.isConditional()) {
        scope.matcher().match(later.pattern().text().display()).matching().stream()
            .filter(other -> earlier.contains(other) && other.keyword() == later.keyword())
            .filter(
                other ->
                    !other.pattern().equals(later.pattern()) && other.pattern().types().isEmpty())
            .findFirst()
            .ifPresent(other -> covered.putIfAbsent(later, other));
        earlier.add(later);
      }
    }
  }

  private Finding refusal(StepDefinition later, StepDefinition earlier) {
    String message = quoted(later) + " is already covered by " + quoted(earlier);
    return finding(message, later.span(), "the runner refuses to load this")
        .withRelated(earlier.span(), "this earlier pattern matches its text")
        .withHelp("Define the narrower pattern first, or word the two differently.");
  }
}
