package dev.cukecheck.analyzer.similarity;

import static java.util.stream.Collectors.toSet;

import dev.cukecheck.analyzer.config.Settings;
import dev.cukecheck.analyzer.matching.Matches;
import dev.cukecheck.analyzer.suite.Gap;
import dev.cukecheck.analyzer.suite.StepDefinition;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Compares the definitions of a suite with each other. Each search runs once over all definitions,
 * whatever the number of scopes, and gives each family once, with its members in order of place.
 */
public final class Similarity {
  private final ComparedSuite suite;
  private final Settings settings;
  private @Nullable List<HandlerFamily> equalHandlers;
  private @Nullable List<ValueFamily> valueVariants;
  private @Nullable List<Overlap> overlaps;
  private @Nullable Set<StepDefinition> withLookalikes;
  private @Nullable Set<StepDefinition> withOverlaps;

  public Similarity(Matches matches, Settings settings) {
    suite = new ComparedSuite(matches, new ComparisonBudget(settings));
    this.settings = settings;
  }

  /** Rivals with one pattern. */
  public List<List<StepDefinition>> equalPatterns() {
    var builder = new FamilyBuilder(suite.budget(), ComparisonBudget.Source.NORMALIZED_MATCHER);
    ComparedSuite.groups(suite.patterns(), one -> one.exact)
        .forEach(group -> builder.link(group, suite::areRivals));
    return plain(builder.families());
  }

  /** Rivals whose patterns differ only in what a reader can't see. */
  public List<List<StepDefinition>> respelledPatterns() {
    var builder = new FamilyBuilder(suite.budget(), ComparisonBudget.Source.NORMALIZED_MATCHER);
    for (List<ComparedDefinition> group :
        ComparedSuite.groups(suite.patterns(), one -> one.normalized)) {
      if (group.stream().anyMatch(member -> !member.exact.equals(group.getFirst().exact))) {
        builder.link(group, (a, b) -> !a.exact.equals(b.exact) && suite.areRivals(a, b));
      }
    }
    return plain(builder.families());
  }

  public List<HandlerFamily> equalHandlers() {
    if (equalHandlers == null) {
      equalHandlers = new EqualHandlers(suite, settings.allDuplicateHandlers()).find();
    }
    return equalHandlers;
  }

  public List<ValueFamily> valueVariants() {
    if (valueVariants == null) {
      valueVariants = new ValueVariants(suite).find();
    }
    return valueVariants;
  }

  /** Definitions that read almost alike, and whose handlers differ a little in structure. */
  public List<List<StepDefinition>> nearDuplicates() {
    return plain(new NearDuplicates(suite, settings.nearDuplicateHandlerSimilarity()).find());
  }

  public List<Overlap> overlaps() {
    if (overlaps == null) {
      overlaps = new Overlaps(suite, settings.allOverlaps()).find();
    }
    return overlaps;
  }

  /**
   * Whether another handler has the structure of this one's, be the two reported or passed over.
   */
  public boolean hasLookalike(StepDefinition definition) {
    if (withLookalikes == null) {
      withLookalikes =
          ComparedSuite.groups(suite.handlers(), one -> one.structure).stream()
              .flatMap(group -> ComparedSuite.plain(group).stream())
              .collect(toSet());
    }
    return withLookalikes.contains(definition);
  }

  /** Whether another pattern is spelt nearly as this one is, whatever the two mean. */
  public boolean hasNearWording(StepDefinition definition) {
    List<ComparedDefinition> all = suite.handlers();
    return all.stream()
        .filter(one -> one.definition.equals(definition))
        .anyMatch(
            one ->
                all.stream()
                    .filter(other -> !other.equals(one))
                    .anyMatch(
                        other -> NearDuplicates.areSpeltAlike(one.normalized, other.normalized)));
  }

  /** Whether some text, however contrived, matches both this definition and a rival. */
  public boolean hasAnyOverlap(StepDefinition definition) {
    if (withOverlaps == null) {
      // On a budget of its own, so that the search shows in no report.
      var uncounted = new ComparedSuite(suite.matches(), new ComparisonBudget(settings));
      withOverlaps =
          new Overlaps(uncounted, true)
              .find().stream()
                  .flatMap(overlap -> Stream.of(overlap.first(), overlap.second()))
                  .collect(toSet());
    }
    return withOverlaps.contains(definition);
  }

  /** What machine reports show of how the first two members of a family compare. */
  public static Map<String, Object> evidence(List<StepDefinition> family) {
    return PairEvidence.of(family.get(0), family.get(1));
  }

  /** The searches so far that a limit cut short. */
  public List<Gap> gaps() {
    return suite.budget().gaps();
  }

  /** The {@code analysis} object of machine reports. */
  public Map<String, Object> counters() {
    return suite.budget().counters();
  }

  private static List<List<StepDefinition>> plain(List<List<ComparedDefinition>> families) {
    return families.stream().map(ComparedSuite::plain).toList();
  }
}
