package dev.cukecheck.analyzer.matching;

import dev.cukecheck.analyzer.concurrent.WorkerPool;
import dev.cukecheck.analyzer.pattern.PatternOutline;
import dev.cukecheck.analyzer.pattern.regex.RequiredLiterals;
import dev.cukecheck.analyzer.pattern.regex.UndecidedException;
import dev.cukecheck.analyzer.suite.Gap;
import dev.cukecheck.analyzer.suite.PartialText;
import dev.cukecheck.analyzer.suite.Scope;
import dev.cukecheck.analyzer.suite.StepDefinition;
import dev.cukecheck.analyzer.suite.StepPattern;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * The definitions of all scopes. Each distinct pattern is compiled and indexed once, however many
 * definitions and scopes have it. Safe on any thread.
 */
final class DefinitionIndex {
  final PatternCompiler compiler;
  private final List<ParameterTypes> typesByScope;
  private final Map<StepDefinition, ScopeSet> scopeSets;
  private final List<CompiledDefinition> compiled;
  private final IdentityHashMap<StepMatcher, Entry> entries = new IdentityHashMap<>();
  private final LiteralIndex<Entry> byLiteral = new LiteralIndex<>();
  private final Map<Entry, String> givenUp = new ConcurrentHashMap<>();

  /** A matcher, and the definitions that share it. */
  private static final class Entry {
    final StepMatcher matcher;
    final List<CompiledDefinition> holders = new ArrayList<>(1);

    /** The texts that every match contains, longest first. */
    final List<String> literals;

    Entry(StepMatcher matcher) {
      this.matcher = matcher;
      literals =
          RequiredLiterals.of(matcher.structure()).stream()
              .sorted(Comparator.comparingInt(String::length).reversed())
              .toList();
    }
  }

  DefinitionIndex(List<Scope> scopes, List<ParameterTypes> typesByScope, PatternCompiler compiler) {
    this.compiler = compiler;
    this.typesByScope = typesByScope;
    scopeSets = ScopeSet.byItem(scopes.size(), scope -> scopes.get(scope).glue().definitions());
    Map<ParameterTypes, ScopeSet> byTypes =
        ScopeSet.byItem(scopes.size(), scope -> List.of(typesByScope.get(scope)));
    List<ScopeSet> withSameTypes = typesByScope.stream().map(byTypes::get).toList();
    compiled =
        WorkerPool.map(
                List.copyOf(scopeSets.keySet()), definition -> compile(definition, withSameTypes))
            .stream()
            .flatMap(List::stream)
            .toList();
    for (CompiledDefinition definition : compiled) {
      entries.computeIfAbsent(definition.matcher(), this::index).holders.add(definition);
    }
  }

  private List<CompiledDefinition> compile(
      StepDefinition definition, List<ScopeSet> withSameTypes) {
    var versions = new IdentityHashMap<StepMatcher, ScopeSet>(1);
    for (ScopeSet left = scopesOf(definition); !left.isEmpty(); ) {
      ScopeSet alike = left.and(withSameTypes.get(left.first()));
      versions.merge(matcherOf(definition.pattern(), alike.first()), alike, ScopeSet::or);
      left = left.without(alike);
    }
    return versions.entrySet().stream()
        .map(version -> new CompiledDefinition(definition, version.getKey(), version.getValue()))
        .sorted(Comparator.comparingInt(version -> version.scopes().first()))
        .toList();
  }

  private Entry index(StepMatcher matcher) {
    var entry = new Entry(matcher);
    byLiteral.add(entry.literals.isEmpty() ? "" : entry.literals.getFirst(), entry);
    return entry;
  }

  List<CompiledDefinition> compiled() {
    return compiled;
  }

  ScopeSet scopesOf(StepDefinition definition) {
    return Objects.requireNonNull(scopeSets.get(definition));
  }

  StepMatcher matcherOf(StepPattern pattern, int scope) {
    return compiler.matcherOf(pattern, typesByScope.get(scope));
  }

  /** The definitions for a text whose scopes pass the test, in no particular order. */
  Outcome match(String text, Predicate<ScopeSet> wanted) {
    var matching = new ArrayList<StepDefinition>();
    var possible = new ArrayList<StepDefinition>();
    String folded = RequiredLiterals.fold(text);
    for (Entry entry : new LinkedHashSet<>(byLiteral.find(folded))) {
      List<StepDefinition> holders =
          containsAll(folded, entry.literals) ? holders(entry, wanted) : List.of();
      if (holders.isEmpty()) {
        continue;
      }
      if (entry.matcher instanceof StepMatcher.Exact exact && !givenUp.containsKey(entry)) {
        try {
          if (exact.matches(text)) {
            matching.addAll(holders);
          }
          continue;
        } catch (UndecidedException e) {
          givenUp.put(entry, String.valueOf(e.getMessage()));
        }
      }
      if (entry.matcher.couldMatch(PartialText.of(text))) {
        possible.addAll(holders);
      }
    }
    return new Outcome(matching, possible);
  }

  /** The definitions of a scope that could match a text with holes, the likeliest first. */
  Stream<CompiledDefinition> couldMatch(PartialText text, int scope) {
    List<Entry> likely = byLiteral.find(RequiredLiterals.fold(text.marked()));
    return Stream.concat(
            likely.stream().flatMap(entry -> entry.holders.stream()), compiled.stream())
        .filter(
            definition ->
                definition.scopes().contains(scope) && definition.matcher().couldMatch(text));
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

  private static boolean containsAll(String text, List<String> literals) {
    for (String literal : literals) {
      if (!text.contains(literal)) {
        return false;
      }
    }
    return true;
  }

  /** How many patterns have run past their engine's limit so far. */
  int countGivenUp() {
    return givenUp.size();
  }

  /** The gap of a pattern that is known in part, or that ran past the limit. */
  Optional<Gap> gapOf(StepDefinition definition, StepMatcher matcher) {
    Gap gap;
    String limit = givenUp.get(entries.get(matcher));
    if (matcher instanceof StepMatcher.Approximate approximate) {
      gap =
          Gap.of(Gap.Kind.UNRESOLVED, definition.span(), approximate.cause(), approximate.remedy());
    } else if (limit != null) {
      gap =
          Gap.of(
              Gap.Kind.LIMIT,
              definition.span(),
              "matching `" + definition.pattern().display() + "` was given up: " + limit,
              "Remove nested or neighbouring repeats; the runner is as slow on them.");
    } else {
      return Optional.empty();
    }
    return Optional.of(
        gap.hidingDefinitionsOf(PartialText.ofMarked(PatternOutline.of(matcher.structure()))));
  }
}
