package dev.cukecheck.approval.profile;

import dev.cukecheck.approval.ComparisonPolicy;
import dev.cukecheck.approval.allowance.Allowance;
import dev.cukecheck.approval.allowance.Allowances;
import dev.cukecheck.approval.result.Result;
import dev.cukecheck.diagnostics.Words;
import dev.cukecheck.kit.FixtureSuite;
import dev.cukecheck.kit.Kit;
import dev.cukecheck.kit.KitCache;
import dev.cukecheck.kit.Sample;
import dev.cukecheck.schema.BundledSchemas;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeSet;

/**
 * An implementation's claim to conformance.
 *
 * @param version the implementation's own version; may be empty
 * @param kit the version of the suite
 * @param manifest the file that says what the kit consists of, if the profile names one
 * @param protocol the Messages version that its streams must declare; empty for any
 * @param command empty in a profile for recorded streams
 * @param exclusions the reason for each excluded sample
 */
public record ConformanceProfile(
    Path file,
    String implementation,
    String version,
    FixtureSuite suite,
    String kit,
    Optional<Path> manifest,
    String protocol,
    CommandTemplate command,
    Duration timeout,
    List<Grant> grants,
    Map<String, String> exclusions) {

  /**
   * An allowance or a dropped path that the profile opts into.
   *
   * @param samples empty for all samples
   */
  public record Grant(Allowance allowance, String reason, List<String> samples) {
    public boolean covers(String sample) {
      return samples.isEmpty() || samples.contains(sample);
    }
  }

  /** Reads a YAML profile, and checks it against the schema. */
  public static ConformanceProfile read(Path file) {
    return ProfileFile.read(file);
  }

  /** Writes a commented profile to start from, unless the file exists. */
  public static void writeStarter(Path file, FixtureSuite suite) {
    ProfileFile.writeStarter(file, suite);
  }

  /** The implementation with its version. */
  public String title() {
    return (implementation + " " + version).strip();
  }

  /** What its report files are named after. */
  public String reportName() {
    return Result.reportName(title(), suite);
  }

  /** The kit that it names. */
  public Kit kitIn(KitCache cache) {
    return manifest
        .map(each -> cache.of(suite).kit(kit, each))
        .orElseGet(() -> cache.of(suite).kit(kit));
  }

  /** Adds exclusions to the profile's file, given a note on each sample, and reads it again. */
  public ConformanceProfile excluding(SortedMap<String, String> notes) {
    ExclusionWriter.add(file, notes);
    return read(file);
  }

  /** What a run of these samples cannot check, or what the profile has left open. */
  public List<String> warnings(List<Sample> samples) {
    var warnings = new ArrayList<String>();
    if (!protocol.isEmpty() && !BundledSchemas.nearest(protocol).toString().equals(protocol)) {
      warnings.add(
          "no schema of Messages %s is bundled, so the streams of %s are held to the nearest ones"
              .formatted(protocol, title()));
    }
    List<String> withArguments =
        samples.stream().filter(each -> !each.arguments().isEmpty()).map(Sample::name).toList();
    if (!command.arguments().isEmpty()
        && !command.uses(CommandTemplate.Placeholder.ARGUMENTS)
        && !withArguments.isEmpty()) {
      warnings.add(
          "the command of %s never passes {arguments}, which these samples need: %s"
              .formatted(title(), String.join(", ", withArguments)));
    }
    long unexplained =
        exclusions.values().stream()
            .filter(reason -> reason.startsWith(ExclusionWriter.UNEXPLAINED))
            .count();
    if (unexplained > 0) {
      warnings.add(
          file + " has " + Words.count(unexplained, "exclusion") + " still to be explained");
    }
    return warnings;
  }

  public List<Grant> grantsFor(String sample) {
    return grants.stream().filter(grant -> grant.covers(sample)).toList();
  }

  public ComparisonPolicy policyFor(String sample) {
    return new ComparisonPolicy(
        Allowances.DEFAULTS, grantsFor(sample).stream().map(Grant::allowance).distinct().toList());
  }

  /** Every sample that an exclusion or a grant names. */
  public SortedSet<String> namedSamples() {
    var names = new TreeSet<>(exclusions.keySet());
    grants.forEach(grant -> names.addAll(grant.samples()));
    return names;
  }
}
