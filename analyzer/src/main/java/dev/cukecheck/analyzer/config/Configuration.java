package dev.cukecheck.analyzer.config;

import dev.cukecheck.diagnostics.Severity;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Flags, configuration file and defaults, merged and checked.
 *
 * @param source the name of the file that was read
 * @param settings its {@code severities} hold every rule that is not off
 * @param output the folder for reports, from the root
 */
public record Configuration(
    Path root,
    Optional<String> source,
    Settings settings,
    Policy policy,
    List<Reporter> reporters,
    Path output,
    boolean noMetrics) {

  /**
   * Throws {@code CannotCheckException} with the file, line and key of the first mistake.
   *
   * @param file from the root; null to look for one
   * @param rules every rule with its default severity
   */
  public static Configuration load(
      Path root, @Nullable Path file, Flags flags, Map<String, Severity> rules) {
    Optional<ConfigurationFile> source =
        file == null
            ? ConfigurationFile.find(root)
            : Optional.of(ConfigurationFile.named(root, file));
    return new ConfigurationReader(root, source, flags, rules).read();
  }

  /** Flags and defaults, without a file. */
  public static Configuration of(Path root, Flags flags, Map<String, Severity> rules) {
    return new ConfigurationReader(root, Optional.empty(), flags, rules).read();
  }
}
