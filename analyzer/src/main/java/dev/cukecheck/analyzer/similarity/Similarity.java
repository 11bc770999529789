package dev.cukecheck.analyzer.similarity;

import static java.util.stream.Collectors.toSet;

import dev.cukecheck.analyzer.config.Settings;
import dev.cukecheck.analyzer.matching.Matches;
import dev.cukecheck.analyzer.suite.Gap;
import dev.cukecheck.analyzer.suite.Lazy;
import dev.cukecheck.analyzer.suite.StepDefinition;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Compares the definitions of a suite with each other. Each search runs once over all definitions,
 * whatever the number of scopes, and gives each family once, with its members in order of place.
 */
public final class Similarity {
  private final ComparedSuite suite;
  private final Lazy<List<HandlerFamily>> equalHandlers;
  private final Lazy<List<ValueFamily>> valueVariants;
  private final Lazy<List<Overlap>> overlaps;
  private final Lazy<Set<StepDefinition>> withLookalikes = new Lazy<>(this::findLookalikes);
  private final Lazy<Set<StepDefinition>> withOverlaps = new Lazy<>(this::findAnyOverlaps);

  public Similarity(Matches matches, Settings settings) {
    suite = new ComparedSuite(matches, settings);
    equalHandlers = new Lazy<>(() -> new EqualHandlers(suite).find());
    valueVariants = new Lazy<>(() -> new ValueVariants(suite).find());
    overlaps = new Lazy<>(() -> new Overlaps(suite, settings.allOverlaps()).find());
  }

  /** Rivals with one pattern. */
  public List<List<StepDefinition>> equalPatterns() {
    var builder = new FamilyBuilder(suite.budget, ComparisonBudget.Source.NORMALIZED_MATCHER);
    ComparedSuite.groups(suite.patterns(), one -> one.exact)
        .forEach(group -> builder.link(group, suite::areRivals));
    return plain(builder.families());
  }

  /** Rivals whose patterns differ only in what a reader can't see. */
  public List<List<StepDefinition>> respelledPatterns() {
    var builder = new FamilyBuilder(suite.budget, ComparisonBudget.Source.NORMALIZED_MATCHER);
    for (List<ComparedDefinition> group :
        ComparedSuite.groups(suite.patterns(), one -> one.normalized)) {
      if (group.stream().anyMatch(member -> !member.exact.equals(group.getFirst().exact))) {
        builder.link(group, (a, b) -> !a.exact.equals(b.exact) && suite.areRivals(a, b));
      }
    }
    return plain(builder.families());
  }

  public List<HandlerFamily> equalHandlers() {
    return equalHandlers.get();
  }

  public List<ValueFamily> valueVariants() {
    return valueVariants.get();
  }

  /** Definitions that read almost alike, and whose handlers differ a little in structure. */
  public List<List<StepDefinition>> nearDuplicates() {
    return plain(new NearDuplicates(suite).find());
  }

  public List<Overlap> overlaps() {
    return overlaps.get();
  }

  /**
   * Whether another handler has the structure of this one's, be the two reported or passed over.
   */
  public boolean hasLookalike(StepDefinition definition) {
    return withLookalikes.get().contains(definition);
  }

  private Set<StepDefinition> findLookalikes() {
    return ComparedSuite.groups(suite.handlers(), one -> one.structure).stream()
        .flatMap(group -> ComparedSuite.plain(group).stream())
        .collect(toSet());
  }

  /** Whether another pattern is spelt nearly as this one is, whatever the two mean. */
  public boolean hasNearWording(StepDefinition definition) {
    List<ComparedDefinition> all = suite.handlers();
    MatcherKey own = MatcherKey.normalized(definition.pattern());
    return all.stream().anyMatch(one -> one.definition.equals(definition))
        && all.stream()
            .filter(other -> !other.definition.equals(definition))
            .anyMatch(other -> NearDuplicates.areSpeltAlike(own, other.normalized));
  }

  /** Whether some text, however contrived, matches both this definition and a rival. */
  public boolean hasAnyOverlap(StepDefinition definition) {
    return withOverlaps.get().contains(definition);
  }

  /** On a budget of its own, so that the search shows in no report. */
  private Set<StepDefinition> findAnyOverlaps() {
    List<Overlap> all = new Overlaps(new ComparedSuite(suite.matches, suite.settings), true).find();
    return all.stream().flatMap(one -> Stream.of(one.first(), one.second())).collect(toSet());
  }

  /** The searches so far that a limit cut short. */
  public List<Gap> gaps() {
    return suite.budget.gaps();
  }

  /** The {@code analysis} object of machine reports. */
  public Map<String, Object> counters() {
    return suite.budget.counters();
  }

  private static List<List<StepDefinition>> plain(List<List<ComparedDefinition>> families) {
    return families.stream().map(ComparedSuite::plain).toList();
  }
}
