package dev.cukecheck.analyzer.frontend.jvm.run;

import dev.cukecheck.analyzer.frontend.jvm.project.ClassPath;
import dev.cukecheck.analyzer.frontend.jvm.project.JvmProject;
import dev.cukecheck.analyzer.frontend.jvm.project.SourceSet;
import dev.cukecheck.analyzer.source.RootPaths;
import dev.cukecheck.analyzer.source.Workspace;
import dev.cukecheck.analyzer.suite.PartialText;
import dev.cukecheck.analyzer.suite.ScenarioFilter;
import dev.cukecheck.diagnostics.CannotCheckException;
import dev.cukecheck.diagnostics.Span;
import java.io.IOException;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Properties;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Cucumber's options in properties files, and on the command lines that builds and code hold. */
final class RunProperties {
  static final String PLATFORM_FILE = "junit-platform.properties";
  static final String CUCUMBER_FILE = "cucumber.properties";
  static final String MAIN_CLASS = ".cli.Main";
  static final String GLUE = "cucumber.glue";
  static final String FEATURES = "cucumber.features";
  static final String TAGS = "cucumber.filter.tags";

  private static final Pattern GLUE_OPTION =
      Pattern.compile(
          "(?:--glue|(?<![\\w-])-g|cucumber\\.glue)[\\s=,'\"\\]]++([\\w.:/]++(?:,\\h?[\\w.:/]++)*+)");

  /** Options further apart than this many characters belong to different command lines. */
  private static final int COMMAND_LINE_GAP = 120;

  private final List<String> files;
  private final Workspace workspace;
  private final JvmProject project;
  private final Consumer<String> warnings;

  RunProperties(Workspace workspace, JvmProject project, Consumer<String> warnings) {
    files = workspace.files().stream().filter(path -> path.endsWith(".properties")).toList();
    this.workspace = workspace;
    this.project = project;
    this.warnings = warnings;
  }

  /** The options in the first resource of this name on a class path. */
  Map<String, PartialText> read(String resource, SourceSet home) {
    return find(resource, home).map(this::load).orElse(Map.of());
  }

  /** The runs that a source set's properties and its module's build describe. */
  List<RunOptions> runsOf(SourceSet home) {
    var runs = new ArrayList<RunOptions>();
    project.buildFilesOf(home.module()).stream()
        .flatMap(file -> commandLines(file.path(), file.text(), home).stream())
        .forEach(runs::add);
    for (String name : List.of(PLATFORM_FILE, CUCUMBER_FILE)) {
      Optional<String> path = find(name, home);
      Map<String, PartialText> options = path.map(this::load).orElse(Map.of());
      if (path.isPresent() && options.containsKey(GLUE)) {
        runs.add(
            run(
                path.get(),
                Span.ofLine(path.get(), 1),
                home,
                options,
                List.of(),
                filter(home, options.get(TAGS))));
      }
    }
    return runs;
  }

  /** The scenarios that a source set runs where no runner has a filter of its own. */
  ScenarioFilter filter(SourceSet home) {
    return filter(
        home,
        Stream.of(PLATFORM_FILE, CUCUMBER_FILE)
            .map(name -> read(name, home).get(TAGS))
            .filter(Objects::nonNull)
            .findFirst()
            .orElse(null));
  }

  /** The scenarios that these tags select, or those with which the build replaces them. */
  ScenarioFilter filter(SourceSet home, @Nullable PartialText tags) {
    return BuildTags.over(selecting(tags), project.buildFilesOf(home.module()));
  }

  /** Tags that are computed leave nothing out. */
  static ScenarioFilter selecting(@Nullable PartialText tags) {
    return tags != null && tags.isKnown()
        ? ScenarioFilter.ofTags(tags.display())
        : ScenarioFilter.ALL;
  }

  /** The run that options describe; {@code cucumber.features} overrides a suite's selectors. */
  static RunOptions run(
      String name,
      Span span,
      SourceSet home,
      Map<String, PartialText> options,
      List<PartialText> selected,
      ScenarioFilter filter) {
    PartialText glue = options.get(GLUE);
    PartialText features = options.get(FEATURES);

    return new RunOptions(
        name,
        span,
        home,
        glue == null ? RunOptions.ALL_PACKAGES : split(glue),
        features == null ? selected : split(features),
        filter);
  }

  /** The runs of the command lines in a text that name glue. */
  static List<RunOptions> commandLines(String path, String text, SourceSet home) {
    var commandLines = new ArrayList<List<PartialText>>();
    int end = -COMMAND_LINE_GAP;
    for (Matcher option = GLUE_OPTION.matcher(text); option.find(); end = option.end()) {
      if (option.start() - end >= COMMAND_LINE_GAP) {
        commandLines.add(new ArrayList<>());
      }
      commandLines.getLast().addAll(split(PartialText.of(option.group(1))));
    }
    // Other programs have an option -g too.
    boolean startsCucumber =
        text.contains("--glue") || text.contains(GLUE) || text.contains(MAIN_CLASS);
    return commandLines.stream()
        .filter(_ -> startsCucumber)
        .map(
            glue ->
                new RunOptions(
                    path, Span.ofLine(path, 1), home, glue, List.of(), ScenarioFilter.ALL))
        .toList();
  }

  private Optional<String> find(String resource, SourceSet home) {
    ClassPath classPath = project.classPathOf(home);
    return files.stream()
        .filter(path -> project.resourceName(path).orElse(RootPaths.name(path)).equals(resource))
        .filter(path -> classPath.contains(project.sourceSetOf(path)))
        .min(Comparator.comparingInt(path -> classPath.rankOf(project.sourceSetOf(path))));
  }

  private Map<String, PartialText> load(String path) {
    var properties = new Properties();
    try {
      properties.load(new StringReader(workspace.text(path)));
    } catch (IOException | IllegalArgumentException | CannotCheckException e) {
      warnings.accept("%s is no valid properties file: %s".formatted(path, e.getMessage()));
    }
    var options = new HashMap<String, PartialText>();
    for (String key : properties.stringPropertyNames()) {
      String value = properties.getProperty(key);
      // The build fills in such references when it copies resources.
      options.put(key, value.contains("${") ? PartialText.UNKNOWN : PartialText.of(value));
    }
    commandLines(path, properties.getProperty("cucumber.options", ""), project.sourceSetOf(path))
        .forEach(run -> options.putIfAbsent(GLUE, commaSeparated(run.glue())));
    return options;
  }

  private static PartialText commaSeparated(List<PartialText> values) {
    return PartialText.of(String.join(",", values.stream().map(PartialText::display).toList()));
  }

  private static List<PartialText> split(PartialText list) {
    return list.isKnown()
        ? Stream.of(list.display().split(",")).map(String::strip).map(PartialText::of).toList()
        : List.of(list);
  }
}
