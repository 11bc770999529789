package dev.cukecheck.approval.profile;

import dev.cukecheck.approval.Policy;
import dev.cukecheck.approval.allowance.Allowance;
import dev.cukecheck.approval.allowance.Allowances;
import dev.cukecheck.schema.BundledSchemas;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeSet;

/**
 * An implementation's claim to conformance.
 *
 * @param version the implementation's own version; may be empty
 * @param protocol the Messages version that its streams must declare
 * @param command empty in a profile for recorded streams
 * @param exclusions the reason for each excluded sample
 */
public record Profile(
    Path file,
    String implementation,
    String version,
    String kit,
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
  public static Profile read(Path file) {
    return ProfileFile.read(file);
  }

  /** Writes a commented profile to start from, unless the file exists. */
  public static void writeStarter(Path file) {
    ProfileFile.writeStarter(file);
  }

  /** The implementation with its version. */
  public String title() {
    return (implementation + " " + version).strip();
  }

  /** What a run of this profile cannot check. */
  public Optional<String> caveat() {
    return BundledSchemas.nearest(protocol).toString().equals(protocol)
        ? Optional.empty()
        : Optional.of(
            "no schema of Messages %s is bundled, so the streams of %s are not held to one"
                .formatted(protocol, title()));
  }

  public List<Grant> grantsFor(String sample) {
    return grants.stream().filter(grant -> grant.covers(sample)).toList();
  }

  public Policy policyFor(String sample) {
    return new Policy(
        Allowances.DEFAULTS, grantsFor(sample).stream().map(Grant::allowance).distinct().toList());
  }

  /** Every sample that an exclusion or a grant names. */
  public SortedSet<String> namedSamples() {
    var names = new TreeSet<>(exclusions.keySet());
    grants.forEach(grant -> names.addAll(grant.samples()));
    return names;
  }
}
