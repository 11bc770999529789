package dev.cukecheck.approval.conformance;

import static java.util.Objects.requireNonNull;

import dev.cukecheck.approval.profile.ConformanceProfile;
import dev.cukecheck.approval.result.Result;
import dev.cukecheck.approval.result.SampleError;
import dev.cukecheck.approval.result.SampleResult;
import dev.cukecheck.diagnostics.CannotCheckException;
import dev.cukecheck.kit.FixtureSuite;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;

/** Holds an implementation to its profile. */
public final class Conformance {
  private final ConformanceProfile profile;
  private final SampleChecker checker;

  /** Hears of each sample as it ends, on any thread. */
  @FunctionalInterface
  public interface Listener {
    /** The files, by name, are those that the sample's evidence refers to. */
    void finished(SampleResult result, Map<String, byte[]> files);
  }

  public Conformance(ConformanceProfile profile, SampleChecker checker) {
    this.profile = profile;
    this.checker = checker;
  }

  /** The samples of these names, or all if none is named. */
  public List<String> choose(List<String> names) {
    List<String> all = checker.samples();
    for (String name : names) {
      if (!all.contains(name)) {
        throw new CannotCheckException(checker.kit().unknownSample(name, all));
      }
    }
    return names.isEmpty() ? all : names.stream().distinct().toList();
  }

  /** What a run of these samples cannot check, or what the profile has left open. */
  public List<String> warnings(List<String> samples) {
    return profile.warnings(
        checker.kit().samples().stream().filter(each -> samples.contains(each.name())).toList());
  }

  /** Runs the samples: {@code jobs} at a time, or in order where one adapter answers them all. */
  public Result run(List<String> samples, int jobs, Listener listener) throws InterruptedException {
    var results = new ArrayList<SampleResult>();
    try (ExecutorService pool =
        Executors.newFixedThreadPool(profile.suite() == FixtureSuite.KIT ? jobs : 1)) {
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
    return result(neverStarted(results) ? results.stream().map(this::asCrash).toList() : results);
  }

  /** Whether all samples got one and the same refusal, which no sample's options can explain. */
  private boolean neverStarted(List<SampleResult> results) {
    SampleError first = results.size() < 2 ? null : results.getFirst().breakdown();
    return profile.suite() == FixtureSuite.KIT
        && first != null
        && first.kind() == SampleError.Kind.REFUSED
        && results.stream().allMatch(each -> first.equals(each.breakdown()))
        && results.stream()
            .anyMatch(each -> checker.kit().sample(each.sample()).arguments().isEmpty());
  }

  private SampleResult asCrash(SampleResult refused) {
    SampleError refusal = requireNonNull(refused.breakdown());
    return new Grading(profile, refused.sample())
        .brokenDown(new SampleError(SampleError.Kind.CRASH, refusal.message(), refusal.stderr()));
  }

  /** Runs and judges one sample. */
  public SampleResult check(String sample, Listener listener) throws InterruptedException {
    try {
      SampleChecker.Checked checked = checker.check(sample);
      listener.finished(checked.result(), checked.files());
      return checked.result();
    } catch (IOException e) {
      throw new CannotCheckException(
          "cannot run " + sample + ": " + CannotCheckException.reason(e), e);
    }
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
    return new Conformance(accepted, checker)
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
    checker.samples().forEach(sample -> byName.put(sample, SampleResult.notRun(sample)));
    checked.forEach(result -> byName.put(result.sample(), result));
    return new Result(
        profile.title(),
        profile.suite(),
        checker.kit().version(),
        profile.protocol(),
        List.copyOf(byName.values()),
        new ProfileAudit(profile, checker.kit(), byName).problems());
  }
}
