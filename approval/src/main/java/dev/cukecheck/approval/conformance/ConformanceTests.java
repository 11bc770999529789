package dev.cukecheck.approval.conformance;

import static org.junit.jupiter.api.Assertions.fail;
import static org.junit.jupiter.api.Assumptions.abort;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.cukecheck.approval.profile.ConformanceProfile;
import dev.cukecheck.approval.report.EvidenceText;
import dev.cukecheck.approval.result.SampleResult;
import dev.cukecheck.approval.result.Status;
import dev.cukecheck.kit.Kit;
import dev.cukecheck.kit.KitCache;
import dev.cukecheck.kit.Sample;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;

/** A conformance run as JUnit dynamic tests: one for each sample, and one for the profile. */
public final class ConformanceTests {
  private final Conformance conformance;
  private final List<Sample> samples;
  private final Map<Sample, SampleResult> results = new HashMap<>();

  private ConformanceTests(ConformanceProfile profile, Implementation implementation) {
    Kit kit = profile.kitIn(KitCache.ofUser());
    conformance = new Conformance(profile, kit, implementation);
    samples = kit.samples();
  }

  /** Runs the profile's command. */
  public static Stream<DynamicTest> of(Path profileFile) {
    ConformanceProfile profile = ConformanceProfile.read(profileFile);
    return new ConformanceTests(profile, new CommandImplementation(profile, profile.timeout()))
        .tests();
  }

  /** Runs the implementation in this JVM, one sample at a time. */
  public static Stream<DynamicTest> of(Path profileFile, InProcessImplementation.Runner runner) {
    return new ConformanceTests(
            ConformanceProfile.read(profileFile), new InProcessImplementation(runner))
        .tests();
  }

  private Stream<DynamicTest> tests() {
    return Stream.concat(
        samples.stream().map(sample -> dynamicTest(sample.name(), () -> checkSample(sample))),
        Stream.of(dynamicTest("the profile asks for nothing needless", this::checkProfile)));
  }

  private void checkSample(Sample sample) throws InterruptedException {
    SampleResult result = resultOf(sample);
    if (result.status() == Status.EXCLUDED) {
      abort("excluded: " + result.exclusion());
    } else if (result.status().failsTheRun()) {
      fail(result.note() + "\n" + EvidenceText.of(result));
    }
  }

  private void checkProfile() throws InterruptedException {
    var all = new ArrayList<SampleResult>();
    for (Sample sample : samples) {
      all.add(resultOf(sample));
    }
    List<String> problems = conformance.result(all).problems();
    if (!problems.isEmpty()) {
      fail(String.join("\n", problems));
    }
  }

  /** Each sample runs once, in whatever order or selection JUnit runs the tests. */
  private synchronized SampleResult resultOf(Sample sample) throws InterruptedException {
    SampleResult result = results.get(sample);
    if (result == null) {
      result = conformance.check(sample, (_, _) -> {});
      results.put(sample, result);
    }
    return result;
  }
}
