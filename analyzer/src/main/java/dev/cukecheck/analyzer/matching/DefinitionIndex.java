package dev.cukecheck.analyzer.matching;

import dev.cukecheck.analyzer.concurrent.WorkerPool;
import dev.cukecheck.analyzer.pattern.regex.UndecidedException;
import dev.cukecheck.analyzer.suite.Gap;
import dev.cukecheck.analyzer.suite.PartialText;
import dev.cukecheck.analyzer.suite.Scope;
import dev.cukecheck.analyzer.suite.StepDefinition;
import dev.cukecheck.analyzer.suite.StepPattern;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The definitions of all scopes. Each distinct pattern is compiled and indexed once, however many
 * definitions and scopes have it. Safe on any thread.
 */
final class DefinitionIndex {
  private final PatternCompiler compiler;
  private final List<ParameterTypes> typesByScope;
  private final Map<StepDefinition, ScopeSet> scopeSets;
  private final List<CompiledDefinition> compiled = new ArrayList<>();

  /** Where each definition first stands among the compiled ones, which is its order of loading. */
  private final Map<StepDefinition, Integer> positions = new HashMap<>();

  private final IdentityHashMap<StepMatcher, Entry> entries = new IdentityHashMap<>();
  private final MatcherIndex matchers;
  private final Comparator<StepDefinition> inOrder =
      Comparator.comparingInt(one -> positions.getOrDefault(one, 0));
  private final Map<Entry, String> givenUp = new ConcurrentHashMap<>();
  private final Map<Entry, PartialText> outlines = new ConcurrentHashMap<>();

  /** The definitions that share a matcher. */
  private static final class Entry {
    final List<CompiledDefinition> holders = new ArrayList<>(1);
  }

  /** Takes over what another version of the suite has compiled and tried, if there is one. */
  DefinitionIndex(
      List<Scope> scopes, List<ParameterTypes> typesByScope, @Nullable DefinitionIndex earlier) {
    compiler = new PatternCompiler(earlier == null ? null : earlier.compiler);
    this.typesByScope = typesByScope;
    scopeSets = ScopeSet.byDefinition(scopes);
    Map<ParameterTypes, ScopeSet> byTypes = ScopeSet.byItem(typesByScope, List::of);
    List<ScopeSet> withSameTypes = typesByScope.stream().map(byTypes::get).toList();
    WorkerPool.map(List.copyOf(scopeSets.keySet()), one -> compile(one, withSameTypes))
        .forEach(compiled::addAll);
    var distinct = new ArrayList<StepMatcher>();
    for (int i = 0; i < compiled.size(); i++) {
      CompiledDefinition each = compiled.get(i);
      positions.putIfAbsent(each.definition(), i);
      if (entries.putIfAbsent(each.matcher(), new Entry()) == null) {
        distinct.add(each.matcher());
      }
      entryOf(each.matcher()).holders.add(each);
    }
    matchers = new MatcherIndex(distinct, earlier == null ? null : earlier.matchers);
  }

  private List<CompiledDefinition> compile(
      StepDefinition definition, List<ScopeSet> withSameTypes) {
    ScopeSet all = scopesOf(definition);
    if (all.isWithin(withSameTypes.get(all.first()))) {
      return List.of(
          new CompiledDefinition(definition, matcherOf(definition.pattern(), all.first()), all));
    }
    var meanings = new IdentityHashMap<StepMatcher, ScopeSet>(1);
    for (ScopeSet left = all; !left.isEmpty(); ) {
      ScopeSet alike = left.and(withSameTypes.get(left.first()));
      meanings.merge(matcherOf(definition.pattern(), alike.first()), alike, ScopeSet::or);
      left = left.without(alike);
    }
    return meanings.entrySet().stream()
        .map(version -> new CompiledDefinition(definition, version.getKey(), version.getValue()))
        .sorted(Comparator.comparingInt(version -> version.scopes().first()))
        .toList();
  }

  private Entry entryOf(StepMatcher matcher) {
    return Objects.requireNonNull(entries.get(matcher));
  }

  /**
   * Whether another version has these very definitions, in the same scopes and with the same
   * meaning.
   */
  boolean hasDefinitionsOf(DefinitionIndex other) {
    return typesByScope.size() == other.typesByScope.size() && compiled.equals(other.compiled);
  }

  List<CompiledDefinition> compiled() {
    return Collections.unmodifiableList(compiled);
  }

  ScopeSet scopesOf(StepDefinition definition) {
    return Objects.requireNonNull(scopeSets.get(definition));
  }

  StepMatcher matcherOf(StepPattern pattern, int scope) {
    return compiler.matcherOf(pattern, typesByScope.get(scope));
  }

  StepMatcher matcherOf(StepDefinition definition, int scope) {
    Integer position = positions.get(definition);
    CompiledDefinition first = position == null ? null : compiled.get(position);
    return first != null && first.scopes().contains(scope)
        ? first.matcher()
        : matcherOf(definition.pattern(), scope);
  }

  /** The definitions for a text whose scopes pass the test, as the scopes first load them. */
  Outcome match(String text, Predicate<ScopeSet> wanted) {
    var matching = new ArrayList<StepDefinition>();
    var possible = new ArrayList<StepDefinition>();
    for (MatcherIndex.Trial trial : matchers.trialsOf(text)) {
      Entry entry = entryOf(trial.matcher);
      List<StepDefinition> holders = holders(entry, wanted);
      if (holders.isEmpty()) {
        continue;
      }
      if (trial.matcher instanceof StepMatcher.Exact && !givenUp.containsKey(entry)) {
        try {
          if (trial.matches()) {
            matching.addAll(holders);
          }
          continue;
        } catch (UndecidedException e) {
          givenUp.put(entry, String.valueOf(e.getMessage()));
        }
      }
      if (trial.couldMatch()) {
        possible.addAll(holders);
      }
    }
    // The order of the trials depends on earlier versions; results must not.
    matching.sort(inOrder);
    possible.sort(inOrder);
    return new Outcome(matching, possible);
  }

  /** Matches on all cores. */
  <T> List<Outcome> matchAll(List<T> queries, Function<T, Outcome> match) {
    List<Outcome> outcomes;
    int before;
    // Which texts a pattern saw before it was given up depends on the threads; results must not.
    do {
      before = givenUp.size();
      outcomes = WorkerPool.map(queries, match);
    } while (givenUp.size() > before);
    return outcomes;
  }

  /** What an exact matcher captures in a text; nothing if it does not match. */
  List<Argument> arguments(StepMatcher matcher, String text) {
    for (MatcherIndex.Trial trial : matchers.trialsOf(text)) {
      if (entries.get(trial.matcher) == entries.get(matcher)) {
        return trial.arguments();
      }
    }
    return List.of();
  }

  /** The definitions of a scope that could match a text with holes, the likeliest first. */
  Stream<CompiledDefinition> couldMatch(PartialText text, int scope) {
    Stream<CompiledDefinition> likely =
        matchers.likelyFor(text.marked()).flatMap(matcher -> entryOf(matcher).holders.stream());
    return Stream.concat(likely, compiled.stream())
        .filter(each -> each.scopes().contains(scope) && each.matcher().couldMatch(text));
  }

  private static List<StepDefinition> holders(Entry entry, Predicate<ScopeSet> wanted) {
    var holders = new ArrayList<StepDefinition>(1);
    for (CompiledDefinition holder : entry.holders) {
      if (wanted.test(holder.scopes())) {
        holders.add(holder.definition());
      }
    }
    return holders;
  }

  /** Whether any pattern has run past its engine's limit so far. */
  boolean hasGivenUp() {
    return !givenUp.isEmpty();
  }

  /** The gap of a pattern that is known in part, or that ran past the limit. */
  Optional<Gap> gapOf(StepDefinition definition, StepMatcher matcher) {
    Gap gap;
    String limit = givenUp.get(entries.get(matcher));
    if (matcher instanceof StepMatcher.Approximate approximate) {
      gap = Gap.unresolved(definition.span(), approximate.cause(), approximate.remedy());
    } else if (limit != null) {
      String cause = "matching `" + definition.pattern().display() + "` was given up: " + limit;
      String remedy = "Remove nested or neighbouring repeats; the runner is as slow on them.";
      gap = Gap.of(Gap.Kind.LIMIT, definition.span(), cause, remedy);
    } else {
      return Optional.empty();
    }
    PartialText outline = outlines.computeIfAbsent(entryOf(matcher), _ -> matcher.outline());
    return Optional.of(gap.hidingDefinitionsOf(outline));
  }
}
