package dev.cukecheck.analyzer.gate;

import dev.cukecheck.analyzer.matching.Matches;
import dev.cukecheck.analyzer.rules.Fault;
import dev.cukecheck.analyzer.similarity.Similarity;
import dev.cukecheck.analyzer.suite.Gap;
import dev.cukecheck.analyzer.suite.PartialText;
import dev.cukecheck.analyzer.suite.StepDefinition;
import dev.cukecheck.diagnostics.Finding;
import dev.cukecheck.diagnostics.Label;
import dev.cukecheck.diagnostics.Severity;
import dev.cukecheck.diagnostics.Span;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The findings that a scan may have withheld. A suppression of one of them is not idle. */
final class WithheldFindings {
  private WithheldFindings() {}

  static boolean include(Scan scan, String rule, Predicate<Fault> selected) {
    if (!scan.suite().errors().isEmpty() || scan.suite().definitions().isEmpty()) {
      return true;
    }
    Matches matches = scan.analysis().matches();
    Similarity similarity = scan.analysis().context().similarity();
    boolean noFeatures = scan.suite().features().isEmpty();
    // For these two rules, the matches tell exactly which findings a gap could withhold.
    if (!rule.equals("unused-definition")
        && !rule.equals("undefined-step")
        && mayMissAnything(scan)) {
      return true;
    }
    Stream<StepDefinition> covered =
        scan.suite().definitions().stream()
            .filter(one -> selected.test(withheld(one.span(), List.of(one), "")));
    return switch (rule) {
      case "rebound-step", "unused-suppression" -> true;
      case "unused-definition" -> covered.anyMatch(one -> matches.usage().usesOf(one).isEmpty());
      case "undefined-step" -> noFeatures || withoutDefinitions(matches).anyMatch(selected);
      case "undefined-nested-step" -> noFeatures;
      case "ambiguous-step" -> noFeatures || leftOut(matches, 2).anyMatch(selected);
      case "handler-arity" -> leftOut(matches, 1).anyMatch(selected);
      // Which rule reports a likeness, and whether any does, depends on settings and word lists.
      case "duplicate-handler", "parameterization-candidate" ->
          covered.anyMatch(similarity::hasLookalike);
      case "near-duplicate-step" ->
          covered.anyMatch(one -> similarity.hasLookalike(one) || similarity.hasNearWording(one));
      case "overlapping-matcher" -> covered.anyMatch(similarity::hasAnyOverlap);
      default -> false;
    };
  }

  /** The steps with so many matches or more in the scenarios that a tag filter leaves out. */
  private static Stream<Fault> leftOut(Matches matches, int definitions) {
    return matches.scopes().stream()
        .flatMap(scope -> scope.bindings().stream().filter(one -> !scope.scope().runs(one.step())))
        .filter(one -> one.outcome().matching().size() >= definitions)
        .map(one -> withheld(one.step().span(), one.outcome().matching(), one.step().written()));
  }

  private static Stream<Fault> withoutDefinitions(Matches matches) {
    return matches.scopes().stream()
        .flatMap(scope -> scope.bindings().stream())
        .filter(binding -> binding.outcome().matching().isEmpty())
        .map(binding -> withheld(binding.step().span(), List.of(), binding.step().written()));
  }

  private static boolean mayMissAnything(Scan scan) {
    return scan.analysis().gaps().stream()
        .anyMatch(
            gap ->
                gap.kind() == Gap.Kind.LIMIT
                    || PartialText.UNKNOWN.equals(gap.hidesDefinitionsOf()));
  }

  private static Fault withheld(Span span, List<StepDefinition> definitions, String stepText) {
    return new Fault(
        Finding.of("", Severity.WARNING, "", new Label(span, "")), definitions, stepText);
  }
}
