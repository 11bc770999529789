package dev.cukecheck.approval.conformance;

import dev.cukecheck.approval.Approval;
import dev.cukecheck.approval.ApprovalVerdict;
import dev.cukecheck.approval.RecordedStream;
import dev.cukecheck.approval.profile.ConformanceProfile;
import dev.cukecheck.approval.result.Evidence;
import dev.cukecheck.approval.result.SampleError;
import dev.cukecheck.approval.result.SampleResult;
import dev.cukecheck.diagnostics.CannotCheckException;
import dev.cukecheck.kit.Kit;
import dev.cukecheck.kit.Sample;
import dev.cukecheck.stream.StreamValidator;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Holds the stream that an implementation writes for a sample of the kit to its reference. */
public record KitChecker(ConformanceProfile profile, Kit kit, Implementation implementation)
    implements SampleChecker {

  @Override
  public List<String> samples() {
    return List.copyOf(kit.manifest().samples());
  }

  @Override
  public Checked check(String name) throws IOException, InterruptedException {
    Sample sample = kit.sample(name);
    if (!sample.hasReference()) {
      return withoutReference(
          name, SampleError.Kind.NO_REFERENCE, "the manifest of " + kit.label() + " lists none");
    }
    // A file that has lost its pinned hash is a fault of the cache, and ends the run.
    byte[] reference = sample.reference();
    Approval approval;
    try {
      approval =
          new Approval(
              RecordedStream.of(
                  name + "/" + sample.referenceFile(), reference, new StreamValidator()),
              sample.purposes());
    } catch (CannotCheckException unknownFault) {
      return withoutReference(
          name, SampleError.Kind.BROKEN_REFERENCE, String.valueOf(unknownFault.getMessage()));
    }
    Output output = implementation.run(sample);
    return checked(judge(sample, output, approval), output.stream());
  }

  private Checked withoutReference(String name, SampleError.Kind kind, String message) {
    return checked(
        new Grading(profile, name).brokenDown(new SampleError(kind, message, "")), new byte[0]);
  }

  private static Checked checked(SampleResult result, byte[] stream) {
    return new Checked(result, Map.of(result.sample() + ".ndjson", stream));
  }

  private SampleResult judge(Sample sample, Output output, Approval approval) {
    String name = sample.name();
    var grading = new Grading(profile, name);
    StreamValidator validator =
        profile.protocol().isEmpty()
            ? new StreamValidator()
            : new StreamValidator().demanding(profile.protocol());
    RecordedStream actual;
    try {
      actual = RecordedStream.of("its output", output.stream(), validator);
    } catch (CannotCheckException pastALimit) {
      return grading.brokenDown(output.garbage(String.valueOf(pastALimit.getMessage())));
    }
    Optional<SampleError> breakdown = output.breakdown(actual, sample);
    if (breakdown.isPresent()) {
      return grading.brokenDown(breakdown.get());
    }
    ApprovalVerdict verdict = approval.judge(actual, profile.policyFor(name));
    return grading.compared(
        Evidence.of(verdict),
        verdict.needed(),
        new SampleResult.Reference(approval.expected().name(), approval.errata()));
  }
}
