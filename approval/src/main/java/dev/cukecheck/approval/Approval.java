package dev.cukecheck.approval;

import dev.cukecheck.approval.allowance.Allowance;
import dev.cukecheck.approval.allowance.Allowances;
import dev.cukecheck.approval.comparison.Differ;
import dev.cukecheck.approval.comparison.Difference;
import dev.cukecheck.approval.comparison.Pairing;
import dev.cukecheck.approval.comparison.Transcript;
import dev.cukecheck.diagnostics.CannotCheckException;
import dev.cukecheck.diagnostics.Finding;
import dev.cukecheck.kit.Sample;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Judges streams against one expected stream. */
public final class Approval {
  private final RecordedStream expected;
  private final boolean ordered;

  /** With {@code ordered}, test cases must start in the expected order. */
  public Approval(RecordedStream expected, boolean ordered) {
    if (!expected.validation().valid()) {
      Finding first = expected.validation().errors().getFirst();
      throw new CannotCheckException(
          "the expected stream is not valid: %s: %s [%s]"
              .formatted(first.primary().span().place(), first.message(), first.rule()));
    }
    this.expected = expected;
    this.ordered = ordered;
  }

  /** Against a sample's reference, in the order that its arguments set, if any. */
  public static Approval of(Sample sample) {
    return new Approval(RecordedStream.referenceOf(sample), sample.setsOrder());
  }

  public RecordedStream expected() {
    return expected;
  }

  public Verdict judge(RecordedStream actual, Policy policy) {
    if (!actual.validation().valid()) {
      return new Verdict(actual.validation().errors(), List.of(), List.of());
    }
    List<Difference> differences = differences(actual, policy);
    return new Verdict(
        List.of(), withRemedies(differences, actual, policy), needed(differences, actual, policy));
  }

  /** The bare differences of a valid stream, without advice on allowances. */
  public List<Difference> differences(RecordedStream actual, Policy policy) {
    var ours = new Transcript(actual.envelopes(), ordered);
    var theirs = new Transcript(expected.envelopes(), ordered);
    policy.inForce().forEach(allowance -> allowance.normalize(ours, theirs));
    var pairing = new Pairing(ours, theirs);
    policy.inForce().forEach(allowance -> allowance.reconcile(pairing));
    return Differ.differences(pairing);
  }

  /** Takes allowances away one after another, so that of two that overlap one is kept. */
  private List<Allowance> needed(
      List<Difference> differences, RecordedStream actual, Policy policy) {
    Policy least = policy;
    for (Allowance extra : policy.extras().reversed()) {
      if (places(differences(actual, least.without(extra))).equals(places(differences))) {
        least = least.without(extra);
      }
    }
    return least.extras();
  }

  private List<Difference> withRemedies(
      List<Difference> differences, RecordedStream actual, Policy policy) {
    var remedies = new HashMap<String, String>();
    Set<String> uncovered = places(differences);
    for (Allowance candidate : Allowances.OPTIONAL) {
      if (!uncovered.isEmpty() && candidate.isSuggested() && !policy.extras().contains(candidate)) {
        Set<String> left = places(differences(actual, policy.with(candidate)));
        uncovered.stream()
            .filter(place -> !left.contains(place))
            .forEach(place -> remedies.put(place, candidate.name()));
        uncovered.retainAll(left);
      }
    }
    return differences.stream()
        .map(
            each ->
                Optional.ofNullable(remedies.get(each.place()))
                    .map(each::withCoveredBy)
                    .orElse(each))
        .toList();
  }

  private static Set<String> places(List<Difference> differences) {
    return differences.stream()
        .map(Difference::place)
        .collect(Collectors.toCollection(HashSet::new));
  }
}
