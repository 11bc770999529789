package dev.cukecheck.analyzer.similarity;

import dev.cukecheck.analyzer.concurrent.WorkerPool;
import dev.cukecheck.analyzer.config.Settings;
import dev.cukecheck.analyzer.matching.Matches;
import dev.cukecheck.analyzer.matching.ScopeMatches;
import dev.cukecheck.analyzer.matching.StepMatcher;
import dev.cukecheck.analyzer.similarity.overlap.AcceptedTexts;
import dev.cukecheck.analyzer.suite.Feature;
import dev.cukecheck.analyzer.suite.Lazy;
import dev.cukecheck.analyzer.suite.StepDefinition;
import dev.cukecheck.diagnostics.Span;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The definitions with known patterns, each once, and which of them can ever meet. */
final class ComparedSuite {
  final Matches matches;
  final Settings settings;
  final ComparisonBudget budget;
  final Lexicon lexicon;
  private final Map<ScopeMatches, TagOverlap> tags = new HashMap<>();
  private final Lazy<List<ComparedDefinition>> definitions = new Lazy<>(this::readDefinitions);
  private final Lazy<Map<StepMatcher.Exact, AcceptedTexts>> acceptedTexts =
      new Lazy<>(this::readPatterns);

  ComparedSuite(Matches matches, Settings settings) {
    this.matches = matches;
    this.settings = settings;
    budget = new ComparisonBudget(settings);
    lexicon = new Lexicon(matches.suite().features().values().stream().map(Feature::language));
  }

  private List<ComparedDefinition> readDefinitions() {
    var attributes = new HashSet<Span>();
    List<StepDefinition> known =
        matches.suite().definitions().stream()
            .filter(one -> one.pattern().isKnown())
            .filter(one -> one.signature().isEmpty() || attributes.add(one.span()))
            .toList();
    return WorkerPool.map(
        IntStream.range(0, known.size()).boxed().toList(),
        order -> new ComparedDefinition(known.get(order), order, matches, lexicon));
  }

  private Map<StepMatcher.Exact, AcceptedTexts> readPatterns() {
    return AcceptedTexts.ofEach(patterns().stream().flatMap(one -> one.matcher.stream()).toList());
  }

  /** The definitions that compete for steps, in order of place. */
  List<ComparedDefinition> patterns() {
    return definitions.get().stream().filter(one -> !one.isInline()).toList();
  }

  /** Those whose handlers are known, are the user's, and are no stubs. */
  List<ComparedDefinition> handlers() {
    return definitions.get().stream().filter(one -> one.hasOwnCode).toList();
  }

  /** Of those, the ones that do some work and that other scenarios could use. */
  List<ComparedDefinition> reusableHandlers() {
    return definitions.get().stream().filter(one -> one.isReusable).toList();
  }

  /** Definitions with one pattern and the same types share the result. */
  Optional<AcceptedTexts> acceptedTexts(ComparedDefinition one) {
    return one.matcher.map(acceptedTexts.get()::get);
  }

  /** Whether a step that both match would be a conflict which the user can resolve. */
  boolean areRivals(ComparedDefinition a, ComparedDefinition b) {
    return rivalries(a, b).findAny().isPresent();
  }

  /** The scopes in which they are rivals. */
  Stream<ScopeMatches> rivalries(ComparedDefinition a, ComparedDefinition b) {
    return a.definition.fromLibrary() && b.definition.fromLibrary()
        ? Stream.empty()
        : meetings(a, b).filter(scope -> scope.policy().compete(a.definition, b.definition));
  }

  /** Whether likeness of their handlers would be news. Equal patterns are left to other rules. */
  boolean couldShareAHandler(ComparedDefinition a, ComparedDefinition b) {
    return (a.isInline() || !a.normalized.equals(b.normalized))
        && meetings(a, b).findAny().isPresent()
        && !DeliberatePairs.include(a, b, lexicon);
  }

  /** The scopes in which one scenario could see both. */
  private Stream<ScopeMatches> meetings(ComparedDefinition a, ComparedDefinition b) {
    if (!a.scopes.intersects(b.scopes) || !a.definition.loadsWith(b.definition)) {
      return Stream.empty();
    }
    return a.scopes.and(b.scopes).stream()
        .mapToObj(matches.scopes()::get)
        .filter(
            scope ->
                tags.computeIfAbsent(scope, TagOverlap::new)
                    .holdTogether(a.definition.tagExpression(), b.definition.tagExpression()));
  }

  /** The definitions by a key, in their order. */
  static <K> Map<K, List<ComparedDefinition>> byKey(
      List<ComparedDefinition> definitions, Function<ComparedDefinition, K> key) {
    var groups = LinkedHashMap.<K, List<ComparedDefinition>>newLinkedHashMap(definitions.size());
    definitions.forEach(
        one -> groups.computeIfAbsent(key.apply(one), _ -> new ArrayList<>(1)).add(one));
    return groups;
  }

  /** The groups of two or more with an equal key. */
  static <K> List<List<ComparedDefinition>> groups(
      List<ComparedDefinition> definitions, Function<ComparedDefinition, K> key) {
    return byKey(definitions, key).values().stream().filter(group -> group.size() > 1).toList();
  }

  static List<StepDefinition> plain(List<ComparedDefinition> definitions) {
    return definitions.stream().map(one -> one.definition).toList();
  }
}
