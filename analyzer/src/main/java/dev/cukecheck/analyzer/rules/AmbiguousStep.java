package dev.cukecheck.analyzer.rules;

import dev.cukecheck.analyzer.matching.Binding;
import dev.cukecheck.analyzer.matching.ScopeMatches;
import dev.cukecheck.analyzer.suite.FeatureStep;
import dev.cukecheck.analyzer.suite.MatchPolicy;
import dev.cukecheck.analyzer.suite.Runner;
import dev.cukecheck.analyzer.suite.StepDefinition;
import dev.cukecheck.diagnostics.Finding;
import dev.cukecheck.diagnostics.Severity;
import dev.cukecheck.diagnostics.Span;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A feature step matches several definitions. */
final class AmbiguousStep implements Rule {

  @Override
  public RuleInfo info() {
    return new RuleInfo(
        "ambiguous-step", Severity.ERROR, "A feature step matches several definitions.");
  }

  @Override
  public void check(RuleContext context, Findings findings) {
    var byLine = new LinkedHashMap<Span, Conflict>();
    for (ScopeMatches scope : context.matches().scopes()) {
      Runner runner = scope.scope().runner();
      for (Binding binding : scope.bindings()) {
        List<StepDefinition> matching = rivals(binding.outcome().matching());
        if (matching.size() > 1 && !runner.policy().isInline()) {
          byLine
              .computeIfAbsent(
                  binding.step().span(),
                  _ -> new Conflict(binding.step(), runner, new LinkedHashMap<>()))
              .add(matching, binding.step().text());
        }
      }
    }
    byLine.values().forEach(conflict -> report(conflict, findings));
  }

  /** The matching definitions that are loaded together with another one. */
  private static List<StepDefinition> rivals(List<StepDefinition> matching) {
    return matching.size() < 2
        ? List.of()
        : matching.stream()
            .filter(
                one ->
                    matching.stream().anyMatch(other -> !one.equals(other) && one.loadsWith(other)))
            .toList();
  }

  private void report(Conflict conflict, Findings findings) {
    String text = conflict.step().text();
    long count = conflict.texts().values().stream().filter(text::equals).count();
    String consequence =
        conflict.runner().policy().choice() == MatchPolicy.Choice.LOAD_ORDER
            ? "runs whichever was loaded first"
            : "the runner cannot choose";
    Finding finding =
        info()
            .finding(
                "`%s` matches %d definitions".formatted(text, count),
                conflict.step().span(),
                consequence);
    List<StepDefinition> definitions =
        conflict.texts().keySet().stream()
            .sorted(Comparator.comparing(StepDefinition::span))
            .toList();
    for (StepDefinition definition : definitions) {
      String matched = conflict.texts().get(definition);
      finding =
          finding.withRelated(
              definition.span(),
              text.equals(matched) ? "matches it" : "matches another row, `" + matched + "`");
    }
    findings.add(
        finding.withHelp("Narrow or delete definitions until only one matches."),
        definitions,
        conflict.step().written());
  }

  /** One line's rivals, each with the first of the line's texts that it competes for. */
  private record Conflict(FeatureStep step, Runner runner, Map<StepDefinition, String> texts) {
    void add(List<StepDefinition> rivals, String text) {
      rivals.forEach(rival -> texts.putIfAbsent(rival, text));
    }
  }
}
