package dev.cukecheck.approval.conformance;

import static java.util.Objects.requireNonNull;

import dev.cukecheck.approval.Approval;
import dev.cukecheck.approval.ApprovalVerdict;
import dev.cukecheck.approval.RecordedStream;
import dev.cukecheck.approval.allowance.Allowance;
import dev.cukecheck.approval.profile.ConformanceProfile;
import dev.cukecheck.approval.profile.ConformanceProfile.Grant;
import dev.cukecheck.approval.result.Evidence;
import dev.cukecheck.approval.result.Result;
import dev.cukecheck.approval.result.SampleError;
import dev.cukecheck.approval.result.SampleResult;
import dev.cukecheck.approval.result.SampleResult.UsedAllowance;
import dev.cukecheck.approval.result.Status;
import dev.cukecheck.diagnostics.CannotCheckException;
import dev.cukecheck.kit.Kit;
import dev.cukecheck.kit.Sample;
import dev.cukecheck.stream.StreamValidator;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.TreeMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;

/** Holds an implementation to its profile. */
public final class Conformance {
  private static final int EVIDENCE_PER_SAMPLE = 50;

  private final ConformanceProfile profile;
  private final Kit kit;
  private final Implementation implementation;

  /** Hears of each sample as it ends, on any thread. */
  @FunctionalInterface
  public interface Listener {
    /** The stream is what the implementation wrote, and may be empty. */
    void finished(SampleResult result, byte[] stream);
  }

  public Conformance(ConformanceProfile profile, Kit kit, Implementation implementation) {
    this.profile = profile;
    this.kit = kit;
    this.implementation = implementation;
  }

  /** Runs the samples, {@code jobs} at a time. */
  public Result run(List<Sample> samples, int jobs, Listener listener) throws InterruptedException {
    var results = new ArrayList<SampleResult>();
    try (ExecutorService pool = Executors.newFixedThreadPool(jobs)) {
      try {
        for (Future<SampleResult> result :
            samples.stream().map(each -> pool.submit(() -> check(each, listener))).toList()) {
          results.add(result.get());
        }
      } catch (ExecutionException e) {
        throw e.getCause() instanceof RuntimeException cause
            ? cause
            : new IllegalStateException(e.getCause());
      } finally {
        pool.shutdownNow();
      }
    }
    return result(results);
  }

  /** Runs and judges one sample. */
  public SampleResult check(Sample sample, Listener listener) throws InterruptedException {
    if (!sample.hasReference()) {
      return withoutReference(
          sample,
          SampleError.Kind.NO_REFERENCE,
          "the manifest of kit " + kit.version() + " lists none",
          listener);
    }
    // A file that has lost its pinned hash is a fault of the cache, and ends the run.
    byte[] reference = sample.reference();
    Approval approval;
    try {
      approval =
          new Approval(
              RecordedStream.of(
                  sample.name() + "/" + sample.referenceFile(), reference, new StreamValidator()),
              sample.purposes());
    } catch (CannotCheckException unknownFault) {
      return withoutReference(
          sample,
          SampleError.Kind.BROKEN_REFERENCE,
          String.valueOf(unknownFault.getMessage()),
          listener);
    }
    Output output;
    try {
      output = implementation.run(sample);
    } catch (IOException e) {
      throw new CannotCheckException(
          "cannot run " + sample + ": " + CannotCheckException.reason(e), e);
    }
    SampleResult result = judge(sample, output, approval);
    listener.finished(result, output.stream());
    return result;
  }

  private SampleResult withoutReference(
      Sample sample, SampleError.Kind kind, String message, Listener listener) {
    SampleResult result = brokenDown(sample, new SampleError(kind, message, ""));
    listener.finished(result, new byte[0]);
    return result;
  }

  /**
   * Writes each sample that fails into the profile's file as an exclusion, and gives the result as
   * it then is.
   */
  public Result accept(Result result) {
    var notes = new TreeMap<String, String>();
    result.samples().stream()
        .filter(each -> each.status().failsTheRun())
        .forEach(each -> notes.put(each.sample(), each.note()));
    if (notes.isEmpty()) {
      return result;
    }
    ConformanceProfile accepted = profile.excluding(notes);
    return new Conformance(accepted, kit, implementation)
        .result(
            result.samples().stream()
                .map(
                    each ->
                        each.status().failsTheRun()
                            ? each.excludedBecause(
                                requireNonNull(accepted.exclusions().get(each.sample())))
                            : each)
                .toList());
  }

  /** The whole result, given those of the samples that were run. */
  public Result result(Collection<SampleResult> checked) {
    var byName = new TreeMap<String, SampleResult>();
    kit.samples().forEach(sample -> byName.put(sample.name(), SampleResult.notRun(sample.name())));
    checked.forEach(result -> byName.put(result.sample(), result));
    return new Result(
        profile.title(),
        kit.version(),
        profile.protocol(),
        List.copyOf(byName.values()),
        new ProfileAudit(profile, kit, byName).problems());
  }

  private SampleResult judge(Sample sample, Output output, Approval approval) {
    StreamValidator validator =
        profile.protocol().isEmpty()
            ? new StreamValidator()
            : new StreamValidator().demanding(profile.protocol());
    RecordedStream actual;
    try {
      actual = RecordedStream.of("its output", output.stream(), validator);
    } catch (CannotCheckException pastALimit) {
      return brokenDown(sample, output.garbage(String.valueOf(pastALimit.getMessage())));
    }
    return output
        .breakdown(actual)
        .map(breakdown -> brokenDown(sample, breakdown))
        .orElseGet(() -> compare(sample, actual, approval));
  }

  private SampleResult brokenDown(Sample sample, SampleError breakdown) {
    String exclusion = profile.exclusions().getOrDefault(sample.name(), "");
    Status status = exclusion.isEmpty() ? Status.ERROR : Status.EXCLUDED;
    return new SampleResult(
        sample.name(),
        status,
        exclusion,
        List.of(),
        breakdown,
        Evidence.NONE,
        SampleResult.Reference.NONE);
  }

  private SampleResult compare(Sample sample, RecordedStream actual, Approval approval) {
    String exclusion = profile.exclusions().getOrDefault(sample.name(), "");
    ApprovalVerdict verdict = approval.judge(actual, profile.policyFor(sample.name()));
    List<UsedAllowance> used =
        verdict.needed().stream().map(allowance -> used(allowance, sample)).toList();
    Status approved = used.isEmpty() ? Status.APPROVED : Status.APPROVED_WITH_ALLOWANCES;
    Status rejected = exclusion.isEmpty() ? Status.FAILED : Status.EXCLUDED;
    return new SampleResult(
        sample.name(),
        verdict.approved() ? approved : rejected,
        exclusion,
        used,
        null,
        Evidence.of(verdict, EVIDENCE_PER_SAMPLE),
        new SampleResult.Reference(approval.expected().name(), approval.errata()));
  }

  private UsedAllowance used(Allowance allowance, Sample sample) {
    Grant grant =
        profile.grantsFor(sample.name()).stream()
            .filter(each -> each.allowance().equals(allowance))
            .findFirst()
            .orElseThrow();
    return new UsedAllowance(allowance.name(), grant.reason());
  }
}
