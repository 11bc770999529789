package dev.cukecheck.approval.result;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How one sample went. An excluded sample is run too, and keeps what speaks against it.
 *
 * @param exclusion the profile's reason for excluding it, or the empty string
 * @param allowances the profile's allowances that it needed
 */
public record SampleResult(
    String sample,
    Status status,
    String exclusion,
    List<UsedAllowance> allowances,
    @JsonSetter(nulls = Nulls.SET) @Nullable SampleError breakdown,
    Evidence evidence,
    Reference reference) {

  /**
   * What the sample was compared with.
   *
   * @param file its path in the kit
   * @param errata its known faults, which were corrected first
   */
  public record Reference(String file, List<String> errata) {
    /** For a sample that was not compared. */
    public static final Reference NONE = new Reference("", List.of());
  }

  /** An allowance, with the reason that the profile gives for it. */
  public record UsedAllowance(String name, String reason) {}

  public static SampleResult notRun(String sample) {
    return new SampleResult(
        sample, Status.NOT_RUN, "", List.of(), null, Evidence.NONE, Reference.NONE);
  }

  /** The same outcome, if the profile had excluded a sample that fails. */
  public SampleResult excludedBecause(String reason) {
    return new SampleResult(
        sample, Status.EXCLUDED, reason, allowances, breakdown, evidence, reference);
  }

  /** What a matrix shows beside the status; may be empty. */
  public String note() {
    return switch (status) {
      case APPROVED, NOT_RUN -> "";
      case APPROVED_WITH_ALLOWANCES ->
          allowances.stream().map(UsedAllowance::name).collect(joining(", "));
      case EXCLUDED -> exclusion;
      case FAILED, ERROR -> breakdown == null ? evidence.summary() : breakdown.headline();
    };
  }
}
