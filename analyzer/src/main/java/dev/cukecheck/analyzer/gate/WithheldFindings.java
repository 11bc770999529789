package dev.cukecheck.analyzer.gate;

import dev.cukecheck.analyzer.matching.Matches;
import dev.cukecheck.analyzer.matching.Usage;
import dev.cukecheck.analyzer.rules.Fault;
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
    boolean noFeatures = scan.suite().features().isEmpty();
    return switch (rule) {
      case "rebound-step", "unused-suppression" -> true;
      case "unused-definition" -> withoutUses(matches).anyMatch(selected);
      case "undefined-step" -> noFeatures || withoutDefinitions(matches).anyMatch(selected);
      case "ambiguous-step", "undefined-nested-step" -> noFeatures || mayMissAnything(scan);
      case "duplicate-handler", "near-duplicate-step", "parameterization-candidate" ->
          mayMissAnything(scan) || hasLookalike(scan, selected);
      default -> mayMissAnything(scan);
    };
  }

  // Which of these rules reports a likeness, and whether any does, depends on the threshold.
  private static boolean hasLookalike(Scan scan, Predicate<Fault> selected) {
    return scan.suite().definitions().stream()
        .filter(definition -> selected.test(withheld(definition.span(), List.of(definition), "")))
        .anyMatch(scan.analysis().context().similarity()::hasLookalike);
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
