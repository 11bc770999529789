package dev.cukecheck.approval;

import dev.cukecheck.approval.allowance.Allowance;
import dev.cukecheck.approval.comparison.Differ;
import dev.cukecheck.approval.comparison.Difference;
import dev.cukecheck.approval.comparison.Pairing;
import dev.cukecheck.approval.comparison.Place;
import dev.cukecheck.approval.comparison.Transcript;
import dev.cukecheck.diagnostics.CannotCheckException;
import dev.cukecheck.diagnostics.Finding;
import dev.cukecheck.kit.Sample;
import java.util.List;
import java.util.Set;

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
    List<Difference> differences = Remedies.forDifferencesOf(pair(actual, policy), policy);
    return new Verdict(List.of(), differences, needed(Place.allOf(differences), actual, policy));
  }

  /** The bare differences of a valid stream, without advice on allowances. */
  List<Difference> differences(RecordedStream actual, Policy policy) {
    return new Differ(pair(actual, policy)).differences();
  }

  private Pairing pair(RecordedStream actual, Policy policy) {
    var ours = new Transcript(actual.envelopes(), ordered);
    var theirs = new Transcript(expected.envelopes(), ordered);
    policy.inForce().forEach(allowance -> allowance.normalize(ours, theirs));
    var pairing = new Pairing(ours, theirs);
    policy.inForce().forEach(allowance -> allowance.reconcile(pairing));
    return pairing;
  }

  /** Takes allowances away one after another, so that of two that overlap one is kept. */
  private List<Allowance> needed(Set<Place> differing, RecordedStream actual, Policy policy) {
    Policy least = policy;
    for (Allowance extra : policy.extras().reversed()) {
      if (differences(actual, least.without(extra)).stream()
          .allMatch(each -> each.place().isWithin(differing))) {
        least = least.without(extra);
      }
    }
    return least.extras();
  }
}
