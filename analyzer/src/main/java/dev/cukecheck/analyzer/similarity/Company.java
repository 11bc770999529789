package dev.cukecheck.analyzer.similarity;

import dev.cukecheck.analyzer.matching.ScopeMatches;
import dev.cukecheck.analyzer.matching.StepMatcher;
import dev.cukecheck.analyzer.suite.Runner;
import dev.cukecheck.analyzer.suite.StepDefinition;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.function.Function;

/** The definitions with known patterns that one scope loads, and which of them can ever meet. */
public final class Company {
  private final ScopeMatches matches;
  private final Runner runner;
  private final List<ComparedDefinition> members;
  private final TagOverlap tags;

  Company(ScopeMatches matches, List<ComparedDefinition> members) {
    this.matches = matches;
    this.runner = matches.scope().runner();
    this.members = members;
    this.tags = new TagOverlap(matches.bindings());
  }

  public ScopeMatches matches() {
    return matches;
  }

  /** The members that compete for steps, in order of place. */
  public List<ComparedDefinition> matchers() {
    return runner.policy().isInline() ? List.of() : members;
  }

  /** The members whose handlers can be compared, in order of place. */
  public List<ComparedDefinition> handlers() {
    return members.stream().filter(ComparedDefinition::hasComparableHandler).toList();
  }

  /** The groups of two or more whose handlers differ at most in their values. */
  public List<List<ComparedDefinition>> structuralClasses() {
    return groups(handlers(), ComparedDefinition::structure);
  }

  /** Whether a step that both match would be a conflict which the user can resolve. */
  public boolean areRivals(ComparedDefinition first, ComparedDefinition second) {
    StepDefinition a = first.definition();
    StepDefinition b = second.definition();
    return !(a.fromLibrary() && b.fromLibrary()) && runner.policy().compete(a, b) && meet(a, b);
  }

  /** Whether likeness of their handlers would be news. Equal patterns are left to other rules. */
  public boolean couldShareAHandler(ComparedDefinition first, ComparedDefinition second) {
    return (runner.policy().isInline() || !first.normalized().equals(second.normalized()))
        && meet(first.definition(), second.definition())
        && !new DeliberatePairs(this).include(first, second);
  }

  /** Whether the group holds only copies of one pattern, whose handlers need no comparing. */
  public boolean areAllCopies(List<ComparedDefinition> group) {
    return !runner.policy().isInline()
        && group.stream()
            .allMatch(member -> member.normalized().equals(group.getFirst().normalized()));
  }

  private boolean meet(StepDefinition a, StepDefinition b) {
    return a.loadsWith(b) && tags.holdTogether(a.tagExpression(), b.tagExpression());
  }

  /** How many arguments the pattern captures; -1 if that is not known. */
  public int captures(ComparedDefinition profile) {
    return matches.matcherOf(profile.definition()) instanceof StepMatcher.Exact matcher
        ? matcher.argumentCount().orElse(-1)
        : -1;
  }

  /** The groups of two or more with an equal key, in order of place. */
  public static <K> List<List<ComparedDefinition>> groups(
      List<ComparedDefinition> profiles, Function<ComparedDefinition, K> key) {
    var groups = LinkedHashMap.<K, List<ComparedDefinition>>newLinkedHashMap(profiles.size());
    for (ComparedDefinition profile : profiles) {
      groups.computeIfAbsent(key.apply(profile), _ -> new ArrayList<>(1)).add(profile);
    }
    return groups.values().stream().filter(group -> group.size() > 1).toList();
  }
}
