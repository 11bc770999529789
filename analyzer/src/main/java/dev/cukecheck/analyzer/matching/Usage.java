package dev.cukecheck.analyzer.matching;

import dev.cukecheck.analyzer.suite.StepDefinition;
import dev.cukecheck.diagnostics.Span;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Where each definition is used, over all scopes. */
public final class Usage {
  private final Map<StepDefinition, List<Span>> uses = new HashMap<>();
  private final Set<StepDefinition> perhapsUsed = new HashSet<>();

  Usage() {}

  /** The feature lines and nested calls that certainly match the definition, in order. */
  public List<Span> usesOf(StepDefinition definition) {
    return uses.getOrDefault(definition, List.of()).stream().distinct().sorted().toList();
  }

  /** Whether nothing uses the definition, and no gap leaves room for doubt. */
  public boolean isUnused(StepDefinition definition) {
    return !uses.containsKey(definition) && !perhapsUsed.contains(definition);
  }

  void add(Span user, Outcome outcome) {
    for (StepDefinition definition : outcome.matching()) {
      uses.computeIfAbsent(definition, _ -> new ArrayList<>()).add(user);
    }
    perhapsUsed.addAll(outcome.possible());
  }

  void excuse(Collection<StepDefinition> definitions) {
    perhapsUsed.addAll(definitions);
  }
}
