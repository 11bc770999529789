package dev.cukecheck.analyzer.gate;

import dev.cukecheck.analyzer.matching.Matches;
import dev.cukecheck.analyzer.matching.Usage;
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
    return switch (rule) {
      case "rebound-step", "unused-suppression" -> true;
      case "unused-definition" -> withoutUses(matches).anyMatch(selected);
      case "undefined-step" -> noFeatures || withoutDefinitions(matches).anyMatch(selected);
      case "undefined-nested-step" -> noFeatures || mayMissAnything(scan);
      case "ambiguous-step" ->
          noFeatures || mayMissAnything(scan) || leftOut(matches, 2).anyMatch(selected);
      case "handler-arity" -> mayMissAnything(scan) || leftOut(matches, 1).anyMatch(selected);
      case "duplicate-handler", "parameterization-candidate" ->
          mayMissAnything(scan) || isPassedOver(scan, selected, similarity::hasLookalike);
      case "near-duplicate-step" ->
          mayMissAnything(scan)
              || isPassedOver(
                  scan,
                  selected,
                  one -> similarity.hasLookalike(one) || similarity.hasNearWording(one));
      case "overlapping-matcher" ->
          mayMissAnything(scan) || isPassedOver(scan, selected, similarity::hasAnyOverlap);
      default -> mayMissAnything(scan);
    };
  }

  // Which rule reports a likeness, and whether any does, depends on the settings and on word lists.
  private static boolean isPassedOver(
      Scan scan, Predicate<Fault> selected, Predicate<StepDefinition> isLikeAnother) {
    return scan.suite().definitions().stream()
        .filter(definition -> selected.test(withheld(definition.span(), List.of(definition), "")))
        .anyMatch(isLikeAnother);
  }

  /** The steps with so many matches or more in the scenarios that a tag filter leaves out. */
  private static Stream<Fault> leftOut(Matches matches, int definitions) {
    return matches.scopes().stream()
        .flatMap(scope -> scope.bindings().stream().filter(one -> !scope.scope().runs(one.step())))
        .filter(one -> one.outcome().matching().size() >= definitions)
        .map(one -> withheld(one.step().span(), one.outcome().matching(), one.step().written()));
  }

  private static Stream<Fault> withoutUses(Matches matches) {
    Usage usage = matches.usage();
    return matches.suite().definitions().stream()
        .filter(definition -> usage.usesOf(definition).isEmpty())
        .map(definition -> withheld(definition.span(), List.of(definition), ""));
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
