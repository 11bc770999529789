package dev.cukecheck.analyzer.config;

import dev.cukecheck.diagnostics.CannotCheckException;
import dev.cukecheck.diagnostics.Severity;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Flags, configuration file and defaults, merged and checked.
 *
 * @param source the name of the file that was read
 * @param settings its {@code severities} hold every rule that is not off
 * @param judgedRules those of them that the gate expects findings of
 * @param output the folder for reports, from the root
 */
public record Configuration(
    Path root,
    Optional<String> source,
    Settings settings,
    Map<String, Severity> judgedRules,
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
      RootFiles files, @Nullable Path file, Flags flags, Map<String, Severity> rules) {
    return new ConfigurationReader(files.root(), source(files, file), flags, rules).read();
  }

  /** The folder for reports without {@code --output}, even where other settings are mistaken. */
  public static Optional<Path> reportFolder(RootFiles files, @Nullable Path file) {
    Optional<Field> setting;
    try {
      setting = source(files, file).flatMap(source -> source.content().optional("output"));
    } catch (CannotCheckException _) {
      setting = Optional.empty();
    }
    try {
      Path folder =
          setting
              .map(field -> Path.of(field.filledText()))
              .orElse(ConfigurationReader.DEFAULT_OUTPUT);
      return Optional.of(folder).filter(_ -> !ConfigurationReader.leavesRoot(files.root(), folder));
    } catch (CannotCheckException | InvalidPathException _) {
      return Optional.empty();
    }
  }

  /** The same, for a gate that is to pass over one rule. */
  public Configuration without(String rule) {
    var others = new HashMap<>(judgedRules);
    others.remove(rule);
    return new Configuration(root, source, settings, others, policy, reporters, output, noMetrics);
  }

  private static Optional<ConfigurationFile> source(RootFiles files, @Nullable Path file) {
    return file == null
        ? ConfigurationFile.find(files)
        : Optional.of(ConfigurationFile.named(files, file));
  }
}
