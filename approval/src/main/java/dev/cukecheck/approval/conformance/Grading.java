package dev.cukecheck.approval.conformance;

import dev.cukecheck.approval.allowance.Allowance;
import dev.cukecheck.approval.profile.ConformanceProfile;
import dev.cukecheck.approval.profile.ConformanceProfile.Grant;
import dev.cukecheck.approval.result.Evidence;
import dev.cukecheck.approval.result.SampleError;
import dev.cukecheck.approval.result.SampleResult;
import dev.cukecheck.approval.result.SampleResult.UsedAllowance;
import dev.cukecheck.approval.result.Status;
import java.util.List;

/** Gives a sample the status that its outcome has under the profile. */
record Grading(ConformanceProfile profile, String sample) {
  private static final int EVIDENCE_PER_SAMPLE = 50;

  SampleResult brokenDown(SampleError breakdown) {
    Status status = exclusion().isEmpty() ? Status.ERROR : Status.EXCLUDED;
    return new SampleResult(
        sample,
        status,
        exclusion(),
        List.of(),
        breakdown,
        Evidence.NONE,
        SampleResult.Reference.NONE);
  }

  /** The evidence is whole; the result keeps its start. */
  SampleResult compared(
      Evidence evidence, List<Allowance> needed, SampleResult.Reference reference) {
    Status approved = needed.isEmpty() ? Status.APPROVED : Status.APPROVED_WITH_ALLOWANCES;
    Status rejected = exclusion().isEmpty() ? Status.FAILED : Status.EXCLUDED;
    return new SampleResult(
        sample,
        evidence.equals(Evidence.NONE) ? approved : rejected,
        exclusion(),
        needed.stream().distinct().map(this::used).toList(),
        null,
        evidence.first(EVIDENCE_PER_SAMPLE),
        reference);
  }

  private String exclusion() {
    return profile.exclusions().getOrDefault(sample, "");
  }

  private UsedAllowance used(Allowance allowance) {
    Grant grant =
        profile.grantsFor(sample).stream()
            .filter(each -> each.allowance().equals(allowance))
            .findFirst()
            .orElseThrow();
    return new UsedAllowance(allowance.name(), grant.reason());
  }
}
