package dev.cukecheck.approval;

import dev.cukecheck.approval.allowance.Allowance;
import dev.cukecheck.approval.comparison.Differ;
import dev.cukecheck.approval.comparison.MessagePairing;
import dev.cukecheck.approval.comparison.Place;
import dev.cukecheck.approval.comparison.StreamDifference;
import dev.cukecheck.approval.comparison.WorkingStream;
import dev.cukecheck.diagnostics.CannotCheckException;
import dev.cukecheck.diagnostics.Finding;
import dev.cukecheck.kit.Purpose;
import dev.cukecheck.kit.Sample;
import dev.cukecheck.stream.Envelope;
import java.util.List;
import java.util.Set;

/** Judges streams against one expected stream. */
public final class Approval {
  private final RecordedStream expected;
  private final Set<Purpose> purposes;
  private final List<Erratum> errata;

  /** With {@code ordered}, test cases must start in the expected order. */
  public Approval(RecordedStream expected, boolean ordered) {
    this(expected, ordered ? Set.of(Purpose.ORDER) : Set.of());
  }

  /**
   * Holds streams to the purposes too.
   *
   * @throws CannotCheckException if the expected stream has a fault that is no known erratum
   */
  public Approval(RecordedStream expected, Set<Purpose> purposes) {
    this.errata = Erratum.of(expected);
    this.expected = expected.corrected(errata);
    this.purposes = Set.copyOf(purposes);
    if (!this.expected.validation().valid()) {
      Finding first = this.expected.validation().errors().getFirst();
      throw new CannotCheckException(
          "the expected stream is not valid: %s: %s [%s]"
              .formatted(first.primary().span().place(), first.message(), first.rule()));
    }
  }

  /** Against a sample's reference, and what the sample exists to show. */
  public static Approval of(Sample sample) {
    return new Approval(RecordedStream.referenceOf(sample), sample.purposes());
  }

  public RecordedStream expected() {
    return expected;
  }

  /** The known faults of the expected stream. A stream that has them too is not blamed. */
  public List<String> errata() {
    return errata.stream().map(Erratum::description).toList();
  }

  public ApprovalVerdict judge(RecordedStream stream, ComparisonPolicy policy) {
    RecordedStream actual = stream.corrected(errata);
    List<Finding> violations = actual.validation().errors();
    List<StreamDifference> differences =
        actual.envelopes().isEmpty()
            ? List.of()
            : CoveringAllowances.forDifferencesOf(pair(actual.envelopes(), policy), policy);
    return new ApprovalVerdict(
        violations,
        differences,
        violations.isEmpty() ? needed(Place.allOf(differences), actual, policy) : List.of());
  }

  /** The bare differences, without advice on allowances. */
  List<StreamDifference> differences(List<Envelope> actual, ComparisonPolicy policy) {
    return new Differ(pair(actual, policy)).differences();
  }

  private MessagePairing pair(List<Envelope> actual, ComparisonPolicy policy) {
    var ours = new WorkingStream(actual, purposes);
    var theirs = new WorkingStream(expected.envelopes(), purposes);
    policy.inForce().forEach(allowance -> allowance.normalize(ours, theirs));
    var pairing = new MessagePairing(ours, theirs);
    policy.inForce().forEach(allowance -> allowance.reconcile(pairing));
    return pairing;
  }

  /** Takes allowances away one after another, so that of two that overlap one is kept. */
  private List<Allowance> needed(
      Set<Place> differing, RecordedStream actual, ComparisonPolicy policy) {
    ComparisonPolicy least = policy;
    for (Allowance extra : policy.extras().reversed()) {
      if (differences(actual.envelopes(), least.without(extra)).stream()
          .allMatch(each -> each.place().isWithin(differing))) {
        least = least.without(extra);
      }
    }
    return least.extras();
  }
}
