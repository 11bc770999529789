package dev.cukecheck.analyzer.similarity;

import dev.cukecheck.analyzer.matching.Binding;
import dev.cukecheck.analyzer.matching.Outcome;
import dev.cukecheck.analyzer.pattern.regex.UndecidedException;
import dev.cukecheck.analyzer.similarity.overlap.AcceptedTexts;
import dev.cukecheck.analyzer.similarity.overlap.BackwardReader;
import dev.cukecheck.analyzer.similarity.overlap.OverlapCandidates;
import dev.cukecheck.analyzer.similarity.overlap.Shapes;
import dev.cukecheck.analyzer.similarity.overlap.WitnessSearch;
import dev.cukecheck.analyzer.suite.StepDefinition;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Finds the overlaps of a suite that no feature step has run into yet. */
public final class Overlaps {
  private static final int MAX_OVERLAPS = 10_000;

  private final WitnessSearch search = new WitnessSearch();
  private final ComparisonBudget comparisons;
  private final boolean withContrived;
  private final Shapes shapes;
  private final Map<StepDefinition, Set<List<StepDefinition>>> ambiguities = new HashMap<>();
  private final Map<Link, Overlap> found = new LinkedHashMap<>();
  private final Set<Link> triedOrdinary = new HashSet<>();
  private final Set<Link> triedWhole = new HashSet<>();

  private Overlaps(ComparisonBudget comparisons, Shapes shapes, boolean withContrived) {
    this.shapes = shapes;
    this.comparisons = comparisons;
    this.withContrived = withContrived;
  }

  public static List<Overlap> find(Similarity pairing, Shapes shapes, boolean withContrived) {
    var overlaps = new Overlaps(pairing.comparisons(), shapes, withContrived);
    pairing.companies().forEach(overlaps::noteAmbiguities);
    for (Company company : pairing.companies()) {
      // Whoever lets the runner pick the best match means patterns to overlap.
      if (company.matches().scope().runner().policy().overlapIsAFault()) {
        overlaps.new InScope(company).search();
      }
    }
    return List.copyOf(overlaps.found.values());
  }

  private void noteAmbiguities(Company company) {
    for (Binding binding : company.matches().bindings()) {
      List<StepDefinition> matching = binding.outcome().matching();
      if (matching.size() > 1
          && !ambiguities.getOrDefault(matching.getFirst(), Set.of()).contains(matching)) {
        matching.forEach(
            rival -> ambiguities.computeIfAbsent(rival, _ -> new HashSet<>()).add(matching));
      }
    }
  }

  private boolean isKnown(Link link) {
    return found.containsKey(link)
        || ambiguities.getOrDefault(link.first().definition(), Set.of()).stream()
            .anyMatch(rivals -> rivals.contains(link.second().definition()));
  }

  private Overlap.Relation relation(AcceptedTexts first, AcceptedTexts second) {
    boolean firstCovers = covers(first, second);
    if (covers(second, first)) {
      return firstCovers ? Overlap.Relation.EQUIVALENT : Overlap.Relation.SECOND_COVERS_FIRST;
    }
    return firstCovers ? Overlap.Relation.FIRST_COVERS_SECOND : Overlap.Relation.PARTIAL;
  }

  private boolean covers(AcceptedTexts wide, AcceptedTexts narrow) {
    try {
      return wide.isRegular() && narrow.isRegular() && search.covers(wide.whole(), narrow.whole());
    } catch (UndecidedException _) {
      return false;
    }
  }

  /** The search in one scope. Definitions with one pattern share a shape, and are tried once. */
  private final class InScope {
    private final Company company;
    private final Map<AcceptedTexts, List<ComparedDefinition>> owners = new LinkedHashMap<>();
    private final Map<StepDefinition, AcceptedTexts> shapeOf = new HashMap<>();

    InScope(Company company) {
      this.company = company;
      for (ComparedDefinition profile : company.matchers()) {
        AcceptedTexts shape = shapes.of(profile, company).orElse(null);
        if (shape != null) {
          owners.computeIfAbsent(shape, _ -> new ArrayList<>(1)).add(profile);
          shapeOf.put(profile.definition(), shape);
        }
      }
    }

    // Samples go first, as they make the most natural examples.
    void search() {
      owners.keySet().forEach(shape -> shape.samples().forEach(text -> trySample(shape, text)));
      OverlapCandidates.byReadings(owners.keySet(), (a, b) -> intersect(a, b, false));
      if (withContrived) {
        OverlapCandidates.byEdges(owners.keySet(), _ -> true, (a, b) -> intersect(a, b, true));
      }
    }

    private void trySample(AcceptedTexts shape, String text) {
      Outcome outcome = company.matches().matcher().match(text);
      // Patterns on which the engine gave up are among the possible ones, and end as undecided.
      for (List<StepDefinition> definitions : List.of(outcome.matching(), outcome.possible())) {
        for (StepDefinition definition : definitions) {
          AcceptedTexts other = shapeOf.get(definition);
          Link link = other == null || other == shape ? null : openPair(shape, other);
          if (link != null) {
            prove(link, () -> Optional.of(text), false);
          }
        }
      }
    }

    private void intersect(AcceptedTexts a, AcceptedTexts b, boolean contrived) {
      Link link = openPair(a, b);
      if (link != null && (contrived ? triedWhole : triedOrdinary).add(link)) {
        Function<AcceptedTexts, BackwardReader> texts =
            contrived ? AcceptedTexts::whole : AcceptedTexts::ordinary;
        prove(link, () -> search.inBoth(texts.apply(a), texts.apply(b)), contrived);
      }
    }

    private void prove(Link link, Supplier<Optional<String>> witness, boolean contrived) {
      if (found.size() == MAX_OVERLAPS
          || !comparisons.admit(ComparisonBudget.Source.MATCHER_OVERLAP)) {
        comparisons.skip(
            ComparisonBudget.Source.MATCHER_OVERLAP, 1, link.first().definition().span());
        return;
      }
      AcceptedTexts first = Objects.requireNonNull(shapeOf.get(link.first().definition()));
      AcceptedTexts second = Objects.requireNonNull(shapeOf.get(link.second().definition()));
      try {
        witness
            .get()
            .filter(text -> first.matches(text) && second.matches(text))
            .ifPresent(
                text ->
                    found.put(link, new Overlap(link, text, relation(first, second), contrived)));
      } catch (UndecidedException _) {
        comparisons.leaveUndecided(link);
      }
    }

    /** The first two rivals with these shapes, unless another finding covers them. */
    private @Nullable Link openPair(AcceptedTexts a, AcceptedTexts b) {
      for (ComparedDefinition first : owners.getOrDefault(a, List.of())) {
        for (ComparedDefinition second : owners.getOrDefault(b, List.of())) {
          if (first.normalized().equals(second.normalized())) {
            return null;
          }
          if (company.areRivals(first, second)) {
            Link link = Link.of(first, second);
            return isKnown(link) ? null : link;
          }
        }
      }
      return null;
    }
  }
}
