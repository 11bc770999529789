package dev.cukecheck.analyzer.similarity;

import dev.cukecheck.analyzer.similarity.overlap.Shapes;
import dev.cukecheck.analyzer.suite.StepPattern;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/** Finds definitions whose patterns differ in a few words, and whose handlers differ in values. */
public final class ValueVariants {
  private static final double MIN_MATCHER_SCORE = 0.6;

  /** So many definitions of one frame and structure are a table, whatever their values. */
  private static final int CROWD = 100;

  private final Company company;
  private final FamilyBuilder forest;
  private final MergedPatterns merger;
  private final List<Variation> found;

  private ValueVariants(
      Company company, Shapes shapes, FamilyBuilder forest, List<Variation> found) {
    this.company = company;
    this.forest = forest;
    this.merger = new MergedPatterns(company, shapes);
    this.found = found;
  }

  public static List<Variation> find(Similarity pairing, Shapes shapes) {
    var found = new ArrayList<Variation>();
    var forest =
        new FamilyBuilder(pairing.comparisons(), ComparisonBudget.Source.STRUCTURAL_HANDLER);
    for (Company company : pairing.companies()) {
      var variations = new ValueVariants(company, shapes, forest, found);
      for (List<ComparedDefinition> alike : company.structuralClasses()) {
        if (alike.stream().anyMatch(member -> !member.code().equals(alike.getFirst().code()))) {
          pairing.comparisons().startStructuralClass();
          variations.search(alike.stream().sorted(ComparedDefinition.BY_PATTERN).toList());
        }
      }
    }
    return found;
  }

  private void search(List<ComparedDefinition> alike) {
    var byFrame = new LinkedHashMap<PatternSlot, List<ComparedDefinition>>();
    for (ComparedDefinition profile : alike) {
      PatternSlot.allOf(profile.exact())
          .forEach(frame -> byFrame.computeIfAbsent(frame, _ -> new ArrayList<>(1)).add(profile));
    }
    var linksByFrame = new LinkedHashMap<PatternSlot, List<Link>>();
    // Wider frames around the same words hold the same definitions: once is enough.
    for (List<ComparedDefinition> group :
        byFrame.values().stream()
            .filter(group -> group.size() > 1 && !company.areAllCopies(group))
            .distinct()
            .toList()) {
      boolean isCrowd = group.size() > CROWD;
      for (Link link : forest.linkToEarliest(group, (a, b) -> varyAValue(a, b, isCrowd))) {
        PatternSlot frame =
            PatternSlot.between(link.first().exact(), link.second().exact()).orElseThrow();
        linksByFrame.computeIfAbsent(frame, _ -> new ArrayList<>()).add(link);
      }
    }
    linksByFrame.forEach(
        (frame, links) -> propose(frame, links, byFrame.getOrDefault(frame, List.of())));
  }

  /** One merged pattern serves all connected definitions that fill the frame. */
  private void propose(PatternSlot frame, List<Link> links, List<ComparedDefinition> fillers) {
    var rest = new ArrayList<>(links);
    while (!rest.isEmpty()) {
      ComparedDefinition anchor = rest.getFirst().first();
      List<ComparedDefinition> family =
          fillers.stream().filter(filler -> forest.areConnected(anchor, filler)).toList();
      List<String> values =
          family.stream().map(member -> frame.valueIn(member.exact())).distinct().toList();
      StepPattern merged = merger.merge(frame, family, values).orElse(null);
      Predicate<Link> inFamily = link -> forest.areConnected(anchor, link.first());
      rest.stream()
          .filter(inFamily)
          .forEach(link -> found.add(new Variation(link, values, merged)));
      rest.removeIf(inFamily);
    }
  }

  private boolean varyAValue(ComparedDefinition a, ComparedDefinition b, boolean inCrowd) {
    PatternSlot frame = PatternSlot.between(a.exact(), b.exact()).orElse(null);
    return frame != null
        // One function with two sets of constants has its parameter already.
        && !a.handler().span().equals(b.handler().span())
        && !a.code().equals(b.code())
        && !a.normalized().equals(b.normalized())
        && (inCrowd || valuesFollowWording(frame, a, b))
        && company.couldShareAHandler(a, b)
        && a.normalized().isCompatibleWith(b.normalized())
        && a.normalized().similarityTo(b.normalized()) >= MIN_MATCHER_SCORE;
  }

  private static boolean valuesFollowWording(
      PatternSlot frame, ComparedDefinition a, ComparedDefinition b) {
    Set<ValueChange> changes = ValueChange.between(a.code(), b.code());
    var words =
        Difference.between(
            List.of(frame.valueIn(a.exact()).split(" ")),
            List.of(frame.valueIn(b.exact()).split(" ")));
    String left = String.join(" ", words.left());
    String right = String.join(" ", words.right());
    // Another verb or a further word makes another step, unless the code has that very word.
    boolean mustBeSpelled = frame.holdsTheVerb() || left.isEmpty() || right.isEmpty();
    return mustBeSpelled
        ? changes.stream().allMatch(change -> change.spells(left, right))
        : ValueChange.followWording(changes, left, right);
  }
}
