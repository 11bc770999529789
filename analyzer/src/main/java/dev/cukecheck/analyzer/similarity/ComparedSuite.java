package dev.cukecheck.analyzer.similarity;

import dev.cukecheck.analyzer.concurrent.WorkerPool;
import dev.cukecheck.analyzer.matching.Matches;
import dev.cukecheck.analyzer.matching.ScopeMatches;
import dev.cukecheck.analyzer.matching.StepMatcher;
import dev.cukecheck.analyzer.similarity.overlap.AcceptedTexts;
import dev.cukecheck.analyzer.suite.Feature;
import dev.cukecheck.analyzer.suite.StepDefinition;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The definitions with known patterns, each once, and which of them can ever meet. */
final class ComparedSuite {
  private final Matches matches;
  private final ComparisonBudget budget;
  private final Lexicon lexicon;
  private final IdentityHashMap<ScopeMatches, TagOverlap> tags = new IdentityHashMap<>();
  private @Nullable Map<StepMatcher.Exact, AcceptedTexts> acceptedTexts;
  private @Nullable List<ComparedDefinition> definitions;

  ComparedSuite(Matches matches, ComparisonBudget budget) {
    this.matches = matches;
    this.budget = budget;
    lexicon = new Lexicon(matches.suite().features().values().stream().map(Feature::language));
  }

  private List<ComparedDefinition> definitions() {
    if (definitions == null) {
      var origins = new HashSet<Object>();
      List<StepDefinition> known =
          matches.suite().definitions().stream()
              .filter(one -> one.pattern().isKnown() && origins.add(one.origin()))
              .toList();
      definitions =
          WorkerPool.map(
              IntStream.range(0, known.size()).boxed().toList(),
              order -> new ComparedDefinition(known.get(order), order, matches, lexicon));
    }
    return definitions;
  }

  Matches matches() {
    return matches;
  }

  ComparisonBudget budget() {
    return budget;
  }

  Lexicon lexicon() {
    return lexicon;
  }

  /** The definitions that compete for steps, in order of place. */
  List<ComparedDefinition> patterns() {
    return definitions().stream().filter(one -> !one.isInline()).toList();
  }

  /** Those whose handlers are known, are the user's, and are no stubs. */
  List<ComparedDefinition> handlers() {
    return definitions().stream().filter(one -> one.hasOwnCode).toList();
  }

  /** Of those, the ones that do some work and that other scenarios could use. */
  List<ComparedDefinition> reusableHandlers() {
    return definitions().stream().filter(one -> one.isReusable).toList();
  }

  /** Definitions with one pattern and the same types share the result. */
  Optional<AcceptedTexts> acceptedTexts(ComparedDefinition one) {
    if (acceptedTexts == null) {
      acceptedTexts =
          AcceptedTexts.ofEach(patterns().stream().flatMap(each -> each.matcher.stream()).toList());
    }
    return one.matcher.map(acceptedTexts::get);
  }

  /** Whether a step that both match would be a conflict which the user can resolve. */
  boolean areRivals(ComparedDefinition a, ComparedDefinition b) {
    return rivalries(a, b).findAny().isPresent();
  }

  /** The scopes in which they are rivals. */
  Stream<ScopeMatches> rivalries(ComparedDefinition a, ComparedDefinition b) {
    return a.definition.fromLibrary() && b.definition.fromLibrary()
        ? Stream.empty()
        : meetings(a, b)
            .filter(scope -> scope.scope().runner().policy().compete(a.definition, b.definition));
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
