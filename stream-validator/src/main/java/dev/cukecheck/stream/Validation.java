package dev.cukecheck.stream;

import dev.cukecheck.diagnostics.Finding;
import dev.cukecheck.diagnostics.Severity;
import java.util.List;
import java.util.Optional;

/**
 * The verdict on one stream.
 *
 * @param findings in the order of their lines; each has its JSON path as the property {@code
 *     jsonPath}
 * @param notes what was left unchecked or unreported, and why
 * @param protocolVersion the version that the stream declares
 * @param envelopes how many lines held a JSON object
 */
public record Validation(
    String path,
    List<Finding> findings,
    List<String> notes,
    Optional<String> protocolVersion,
    long envelopes) {
  /** Warnings leave a stream valid. */
  public boolean valid() {
    return errors().isEmpty();
  }

  public List<Finding> errors() {
    return findings.stream().filter(finding -> finding.severity() == Severity.ERROR).toList();
  }
}
