package dev.cukecheck.approval;

import dev.cukecheck.approval.allowance.Allowance;
import dev.cukecheck.approval.allowance.Allowances;
import dev.cukecheck.approval.comparison.Differ;
import dev.cukecheck.approval.comparison.MessagePairing;
import dev.cukecheck.approval.comparison.Place;
import dev.cukecheck.approval.comparison.StreamDifference;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Finds the optional allowance that would cover each difference. */
final class CoveringAllowances {
  private CoveringAllowances() {}

  /**
   * The differences, each with its remedy if it has one. The allowances are applied on top of each
   * other to the streams as they are paired, which spares a whole comparison for each.
   */
  static List<StreamDifference> forDifferencesOf(MessagePairing pairing, ComparisonPolicy policy) {
    var differ = new Differ(pairing);
    List<StreamDifference> remaining = differ.differences();
    var differences = new ArrayList<>(remaining);
    for (Allowance candidate : Allowances.OPTIONAL) {
      if (candidate.isSuggested()
          && !policy.extras().contains(candidate)
          && differences.stream().anyMatch(each -> each.coveredBy() == null)) {
        candidate.normalize(pairing.actual(), pairing.expected());
        List<StreamDifference> before = remaining;
        remaining = differ.differences();
        if (remaining.equals(before)) {
          continue;
        }
        Set<Place> left = Place.allOf(remaining);
        differences.replaceAll(
            each ->
                each.coveredBy() != null || each.place().isWithin(left)
                    ? each
                    : each.withCoveredBy(candidate.name()));
      }
    }
    return List.copyOf(differences);
  }
}
