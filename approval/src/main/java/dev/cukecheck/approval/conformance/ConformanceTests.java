package dev.cukecheck.approval.conformance;

import static org.junit.jupiter.api.Assertions.fail;
import static org.junit.jupiter.api.Assumptions.abort;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.cukecheck.approval.profile.ConformanceProfile;
import dev.cukecheck.approval.report.EvidenceText;
import dev.cukecheck.approval.result.SampleResult;
import dev.cukecheck.approval.result.Status;
import dev.cukecheck.diagnostics.CannotCheckException;
import dev.cukecheck.kit.FixtureSuite;
import dev.cukecheck.kit.Kit;
import dev.cukecheck.kit.KitCache;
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
  private final SampleChecker checker;
  private final Map<String, SampleResult> results = new HashMap<>();

  private ConformanceTests(ConformanceProfile profile, SampleChecker checker) {
    conformance = new Conformance(profile, checker);
    this.checker = checker;
  }

  /** Runs the profile's command. Closing the stream, as JUnit does, ends an adapter. */
  public static Stream<DynamicTest> of(Path profileFile) {
    ConformanceProfile profile = ConformanceProfile.read(profileFile);
    Kit kit = profile.kitIn(KitCache.ofUser());
    return new ConformanceTests(profile, SampleChecker.ofCommand(profile, kit, profile.timeout()))
        .tests();
  }

  /** Runs the implementation in this JVM, one sample of the kit at a time. */
  public static Stream<DynamicTest> of(Path profileFile, InProcessImplementation.Runner runner) {
    ConformanceProfile profile = ConformanceProfile.read(profileFile);
    if (profile.suite() != FixtureSuite.KIT) {
      throw new CannotCheckException(
          profileFile + " names a fixture suite, which runs its `command`; leave out the runner");
    }
    Kit kit = profile.kitIn(KitCache.ofUser());
    return new ConformanceTests(
            profile, new KitChecker(profile, kit, new InProcessImplementation(runner)))
        .tests();
  }

  private Stream<DynamicTest> tests() {
    return Stream.concat(
            checker.samples().stream()
                .map(sample -> dynamicTest(sample, () -> checkSample(sample))),
            Stream.of(dynamicTest("the profile asks for nothing needless", this::checkProfile)))
        .onClose(checker::close);
  }

  private void checkSample(String sample) throws InterruptedException {
    SampleResult result = resultOf(sample);
    if (result.status() == Status.EXCLUDED) {
      abort("excluded: " + result.exclusion());
    } else if (result.status().failsTheRun()) {
      fail(result.note() + "\n" + EvidenceText.of(result));
    }
  }

  private void checkProfile() throws InterruptedException {
    var all = new ArrayList<SampleResult>();
    for (String sample : checker.samples()) {
      all.add(resultOf(sample));
    }
    List<String> problems = conformance.result(all).problems();
    if (!problems.isEmpty()) {
      fail(String.join("\n", problems));
    }
  }

  /** Each sample runs once, in whatever order or selection JUnit runs the tests. */
  private synchronized SampleResult resultOf(String sample) throws InterruptedException {
    SampleResult result = results.get(sample);
    if (result == null) {
      result = conformance.check(sample, (_, _) -> {});
      results.put(sample, result);
    }
    return result;
  }
}
