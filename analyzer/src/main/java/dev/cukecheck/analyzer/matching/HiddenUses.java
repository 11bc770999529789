package dev.cukecheck.analyzer.matching;

import dev.cukecheck.analyzer.suite.Gap;
import dev.cukecheck.analyzer.suite.PartialText;
import dev.cukecheck.analyzer.suite.Scope;
import dev.cukecheck.analyzer.suite.Suite;
import dev.cukecheck.diagnostics.Span;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** Tells {@link Usage} which of the definitions without a known use something unseen might use. */
final class HiddenUses {
  private final Suite suite;
  private final Usage usage;
  private final List<CompiledDefinition> idle;
  private final Map<PartialText, List<CompiledDefinition>> idleByText = new HashMap<>();

  HiddenUses(Suite suite, DefinitionIndex index, Usage usage) {
    this.suite = suite;
    this.usage = usage;
    idle = index.compiled().stream().filter(each -> usage.isUnused(each.definition())).toList();
  }

  /** Takes each scope's nested calls with holes, and gives the gaps that they make. */
  Collection<Gap> find(List<Set<NestedCalls.Call>> openCalls) {
    List<Scope> scopes = suite.scopes();
    for (CompiledDefinition each : idle) {
      if (suite.features().isEmpty()
          || scopes.get(each.scopes().first()).runner().policy().isInline()) {
        usage.excuse(each.definition());
      }
    }
    ScopeSet.byItem(scopes.size(), scope -> scopes.get(scope).missingFeatures())
        .forEach(
            (gap, holders) ->
                reach(Objects.requireNonNull(gap.hidesUses()), holders)
                    .forEach(each -> usage.doubt(each.definition(), gap)));
    var gaps = new LinkedHashMap<Span, Gap>();
    ScopeSet.byItem(scopes.size(), openCalls::get)
        .forEach(
            (call, callers) -> {
              // A call that could only reach definitions which are used anyway hides nothing.
              List<CompiledDefinition> reached =
                  reach(call.text(), callers).stream()
                      .filter(
                          each ->
                              scopes
                                  .get(callers.first())
                                  .runner()
                                  .policy()
                                  .keywordsFit(each.definition().keyword(), call.keyword()))
                      .toList();
              for (CompiledDefinition each : reached) {
                usage.doubt(
                    each.definition(),
                    gaps.computeIfAbsent(call.span(), _ -> gapOf(call, reached)));
              }
            });
    return gaps.values();
  }

  /**
   * The idle definitions that an unseen use may run. One whose pattern has holes is excused
   * instead: nearly any use could reach it, and it is a gap already.
   */
  private List<CompiledDefinition> reach(PartialText text, ScopeSet scopes) {
    var known = new ArrayList<CompiledDefinition>();
    for (CompiledDefinition each : candidates(text, scopes)) {
      if (each.definition().pattern().isKnown()) {
        known.add(each);
      } else {
        usage.excuse(each.definition());
      }
    }
    return known;
  }

  private List<CompiledDefinition> candidates(PartialText text, ScopeSet scopes) {
    return idleByText
        .computeIfAbsent(
            text,
            _ ->
                idle.stream()
                    .filter(
                        each ->
                            usage.lacksUse(each.definition()) && each.matcher().couldMatch(text))
                    .toList())
        .stream()
        .filter(each -> each.scopes().intersects(scopes))
        .toList();
  }

  private static Gap gapOf(NestedCalls.Call call, List<CompiledDefinition> candidates) {
    String cause =
        "the step `"
            + call.text().display()
            + "` is completed at run time, and might use the definition at "
            + candidates.getFirst().definition().span().place()
            + (candidates.size() > 1 ? " or " + (candidates.size() - 1) + " more" : "");
    return Gap.of(
            Gap.Kind.UNRESOLVED, call.span(), cause, "Call a shared helper in place of the step.")
        .hidingUses(call.text());
  }
}
