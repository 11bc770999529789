package dev.cukecheck.analyzer.matching;

import dev.cukecheck.analyzer.suite.Gap;
import dev.cukecheck.analyzer.suite.MatchPolicy;
import dev.cukecheck.analyzer.suite.PartialText;
import dev.cukecheck.analyzer.suite.StepDefinition;
import dev.cukecheck.diagnostics.Span;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Tells {@link Usage} which of the definitions without a known use something unseen might use. */
final class HiddenUses {
  private final Matches matches;
  private final Usage usage;
  private final List<CompiledDefinition> idle;
  private final Map<PartialText, List<CompiledDefinition>> idleByText = new HashMap<>();
  private final Map<Span, Gap> gaps = new LinkedHashMap<>();

  HiddenUses(Matches matches) {
    this.matches = matches;
    usage = matches.usage();
    idle = matches.compiled().stream().filter(each -> usage.isUnused(each.definition())).toList();
  }

  /** Gives the gaps that nested calls with holes make. */
  Collection<Gap> find() {
    List<ScopeMatches> scopes = matches.scopes();
    for (CompiledDefinition each : idle) {
      if (matches.suite().features().isEmpty()
          || scopes.get(each.scopes().first()).policy().isInline()) {
        usage.excuse(each.definition());
      }
    }
    ScopeSet.byItem(scopes, scope -> scope.scope().missingFeatures()).forEach(this::doubt);
    ScopeSet.byItem(scopes, scope -> scope.nested.partial).forEach(this::doubt);
    return gaps.values();
  }

  private void doubt(Gap gap, ScopeSet holders) {
    reach(Objects.requireNonNull(gap.hidesUses()), holders).forEach(one -> usage.doubt(one, gap));
  }

  /** A call that could only reach definitions which are used anyway hides nothing. */
  private void doubt(NestedCalls.Call call, ScopeSet callers) {
    MatchPolicy policy = matches.scopes().get(callers.first()).policy();
    List<StepDefinition> reached = reach(call.text(), callers);
    reached.removeIf(definition -> !policy.keywordsFit(definition.keyword(), call.keyword()));
    for (StepDefinition definition : reached) {
      usage.doubt(definition, gaps.computeIfAbsent(call.span(), _ -> gapOf(call, reached)));
    }
  }

  /**
   * The idle definitions that an unseen use may run. One whose pattern has holes is excused
   * instead: nearly any use could reach it, and it is a gap already.
   */
  private List<StepDefinition> reach(PartialText text, ScopeSet scopes) {
    var known = new ArrayList<StepDefinition>();
    for (CompiledDefinition each : idleByText.computeIfAbsent(text, this::candidates)) {
      if (!each.scopes().intersects(scopes)) {
        continue;
      }
      if (each.definition().pattern().isKnown()) {
        known.add(each.definition());
      } else {
        usage.excuse(each.definition());
      }
    }
    return known;
  }

  private List<CompiledDefinition> candidates(PartialText text) {
    return idle.stream()
        .filter(each -> usage.lacksUse(each.definition()) && each.matcher().couldMatch(text))
        .toList();
  }

  private static Gap gapOf(NestedCalls.Call call, List<StepDefinition> candidates) {
    String cause =
        "the step `"
            + call.text().display()
            + "` is completed at run time, and might use the definition at "
            + candidates.getFirst().span().place()
            + (candidates.size() > 1 ? " or " + (candidates.size() - 1) + " more" : "");
    return Gap.unresolved(call.span(), cause, "Call a shared helper in place of the step.")
        .hidingUses(call.text());
  }
}
