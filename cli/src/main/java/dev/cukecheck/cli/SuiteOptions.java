package dev.cukecheck.cli;

import dev.cukecheck.analyzer.AnalysisSession;
import dev.cukecheck.analyzer.config.Flags;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** What selects a suite, for every command that reads one. */
final class SuiteOptions {
  @Option(
      names = {"-c", "--config"},
      paramLabel = "FILE",
      description = "The configuration, from ROOT. Default: .cukecheck.json, then CukeDedup's.")
  @Nullable Path config;

  @Option(
      names = "--definitions",
      paramLabel = "GLOB",
      description = "Step definition sources. Default: what the runner's configuration names.")
  List<String> definitions = new ArrayList<>();

  @Option(
      names = "--features",
      paramLabel = "GLOB",
      description = "Feature files. Default: what the runner's configuration names.")
  List<String> features = new ArrayList<>();

  @Option(names = "--exclude", paramLabel = "GLOB", description = "Files and folders to leave out.")
  List<String> exclude = new ArrayList<>();

  @Option(
      names = "--no-default-excludes",
      description = "Also read node_modules, target and other generated folders.")
  boolean noDefaultExcludes;

  @Option(names = "--include-hidden", description = "Also read names that start with a dot.")
  boolean includeHidden;

  @Option(
      names = "--classpath",
      paramLabel = "PATH",
      description = "Jars and class folders with Java glue, from ROOT, separated as for java.")
  List<String> classpath = new ArrayList<>();

  @Option(
      names = "--system-property",
      paramLabel = "KEY=VALUE",
      description = "One that Cucumber-JVM is run with, such as cucumber.glue=shop.steps.")
  Map<String, String> systemProperties = new LinkedHashMap<>();

  @Option(
      names = "--build-tasks",
      paramLabel = "FILE",
      description = "How the build starts its tests, as the Maven and Gradle plugins write it.")
  List<String> buildTasks = new ArrayList<>();

  /** Opens the root under its configuration file, overridden by these options. */
  AnalysisSession open(Path root) {
    return open(root, new Flags());
  }

  /** The same, with a command's further flags. */
  AnalysisSession open(Path root, Flags flags) {
    flags
        .list("definitions", "--definitions", definitions)
        .list("features", "--features", features)
        .list("exclude", "--exclude", exclude)
        .value("excludeDefaults", "--no-default-excludes", noDefaultExcludes ? false : null)
        .value("classpath", "--classpath", classpath.isEmpty() ? null : classPathEntries())
        .value("systemProperties", "--system-property", systemProperties)
        .value("buildTasks", "--build-tasks", buildTasks)
        .toggle("includeHidden", includeHidden);
    return AnalysisSession.open(root, config, flags);
  }

  private List<String> classPathEntries() {
    return classpath.stream()
        .flatMap(value -> Stream.of(value.split(File.pathSeparator + "|\\R")))
        .filter(entry -> !entry.isBlank())
        .toList();
  }
}
