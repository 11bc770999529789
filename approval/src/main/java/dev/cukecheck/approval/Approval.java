package dev.cukecheck.approval;

import dev.cukecheck.approval.allowance.Allowance;
import dev.cukecheck.approval.comparison.Differ;
import dev.cukecheck.approval.comparison.MessagePairing;
import dev.cukecheck.approval.comparison.PackedEnvelopes;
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
import tools.jackson.databind.node.ObjectNode;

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

  /** Compares two objects that are no Messages, as streams of one envelope without rules. */
  public static ApprovalVerdict ofAnswer(
      ObjectNode expected, ObjectNode actual, ComparisonPolicy policy) {
    var comparison =
        new Comparison(
            PackedEnvelopes.of(List.of(new Envelope(1, actual))),
            PackedEnvelopes.of(List.of(new Envelope(1, expected))),
            Set.of());
    List<StreamDifference> differences = comparison.differences(policy);
    return new ApprovalVerdict(List.of(), differences, comparison.needed(differences, policy));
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
    var comparison = new Comparison(actual.envelopes(), expected.envelopes(), purposes);
    List<Finding> violations = actual.validation().errors();
    List<StreamDifference> differences =
        actual.envelopes().isEmpty()
            ? List.of()
            : CoveringAllowances.forDifferencesOf(comparison.pair(policy), policy);
    return new ApprovalVerdict(
        violations,
        differences,
        violations.isEmpty() ? comparison.needed(differences, policy) : List.of());
  }

  /** The bare differences, without advice on allowances. */
  List<StreamDifference> differences(List<Envelope> actual, ComparisonPolicy policy) {
    return new Comparison(PackedEnvelopes.of(actual), expected.envelopes(), purposes)
        .differences(policy);
  }

  /** Two streams, to be compared under any policy. */
  private record Comparison(
      PackedEnvelopes actual, PackedEnvelopes expected, Set<Purpose> purposes) {

    List<StreamDifference> differences(ComparisonPolicy policy) {
      return new Differ(pair(policy)).differences();
    }

    MessagePairing pair(ComparisonPolicy policy) {
      var ours = new WorkingStream(actual, purposes);
      var theirs = new WorkingStream(expected, purposes);
      policy.inForce().forEach(allowance -> allowance.normalize(ours, theirs));
      var pairing = new MessagePairing(ours, theirs);
      policy.inForce().forEach(allowance -> allowance.reconcile(pairing));
      return pairing;
    }

    /** Takes allowances away one after another, so that of two that overlap one is kept. */
    List<Allowance> needed(List<StreamDifference> remaining, ComparisonPolicy policy) {
      Set<Place> differing = Place.allOf(remaining);
      ComparisonPolicy least = policy;
      for (Allowance extra : policy.extras().reversed()) {
        if (differences(least.without(extra)).stream()
            .allMatch(each -> each.place().isWithin(differing))) {
          least = least.without(extra);
        }
      }
      return least.extras();
    }
  }
}
