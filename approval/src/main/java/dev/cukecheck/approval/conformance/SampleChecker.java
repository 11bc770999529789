package dev.cukecheck.approval.conformance;

import dev.cukecheck.approval.profile.ConformanceProfile;
import dev.cukecheck.approval.result.SampleResult;
import dev.cukecheck.kit.FixtureSuite;
import dev.cukecheck.kit.Kit;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;

/** Runs and judges the samples of one suite. */
public interface SampleChecker extends AutoCloseable {

  /** How a sample went, and by name the files that its evidence refers to. */
  record Checked(SampleResult result, Map<String, byte[]> files) {}

  /** Runs the profile's command: for each sample of the kit, or once for a whole fixture suite. */
  static SampleChecker ofCommand(ConformanceProfile profile, Kit kit, Duration timeout) {
    return profile.suite() == FixtureSuite.KIT
        ? new KitChecker(profile, kit, new CommandImplementation(profile, timeout))
        : new FixtureChecker(profile, kit, new Adapter(new ProfileCommand(profile), timeout));
  }

  Kit kit();

  /** Every name, sorted. */
  List<String> samples();

  Checked check(String sample) throws IOException, InterruptedException;

  @Override
  default void close() {}
}
