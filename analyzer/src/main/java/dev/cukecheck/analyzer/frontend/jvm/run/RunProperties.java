package dev.cukecheck.analyzer.frontend.jvm.run;

import dev.cukecheck.analyzer.frontend.jvm.project.BuildFile;
import dev.cukecheck.analyzer.frontend.jvm.project.ClassPath;
import dev.cukecheck.analyzer.frontend.jvm.project.JvmProject;
import dev.cukecheck.analyzer.frontend.jvm.project.SourceSet;
import dev.cukecheck.analyzer.frontend.jvm.project.TestTask;
import dev.cukecheck.analyzer.frontend.jvm.run.Options.Option;
import dev.cukecheck.analyzer.frontend.syntax.SourceFile;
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

/** Cucumber's options in properties files, and on the command lines that builds and code hold. */
final class RunProperties {
  static final String PLATFORM_FILE = "junit-platform.properties";
  static final String CUCUMBER_FILE = "cucumber.properties";
  private static final String MAIN_CLASS = ".cli.Main";

  private static final Pattern GLUE_OPTION =
      Pattern.compile(
          "(--glue(?![\\w-])|\\.addGlue\\(|(?<![\\w-])-g\\b|cucumber\\.glue(?![\\w.-]))"
              + "(?:(?:['\"](?:[\\s=,:\\])]|;\\s*+\\w++\\.add\\()++['\"]|[\\s=]++['\"]?+)"
              + "([\\w.:/]++(?:,\\h?[\\w.:/]++)*+)(?![$(]|['\"]\\s*+\\+))?");
  private static final Pattern TAGS_OPTION =
      Pattern.compile("--tags[\\s=,'\"]++([^'\"\\r\\n]*+)(['\"]\\s*+\\+)?");

  /** Options further apart than this many characters belong to different command lines. */
  private static final int COMMAND_LINE_GAP = 120;

  private final List<String> files;
  private final Workspace workspace;
  private final JvmProject project;
  private final Consumer<String> warnings;
  private final Map<String, Map<String, String>> loaded = new HashMap<>();

  RunProperties(Workspace workspace, JvmProject project, Consumer<String> warnings) {
    files = workspace.files().stream().filter(path -> path.endsWith(".properties")).toList();
    this.workspace = workspace;
    this.project = project;
    this.warnings = warnings;
  }

  /** The properties in the first resource of this name on a class path. */
  Map<String, String> read(String resource, SourceSet home) {
    return find(resource, home)
        .map(path -> loaded.computeIfAbsent(path, this::load))
        .orElse(Map.of());
  }

  /** The runs without a runner class that a source set's properties and its build describe. */
  List<RunOptions> runsOf(SourceSet home) {
    var runs = new ArrayList<>(ofGivenGlue(home));
    boolean isGiven = !runs.isEmpty();
    for (BuildFile file : project.buildFilesOf(home.module())) {
      // Only the arguments of Cucumber's main class beat system properties.
      if (!isGiven || (file.text().contains(MAIN_CLASS) && file.text().contains("--glue"))) {
        commandLines(file.text())
            .forEach(glue -> runs.add(RunOptions.ofGlue(file.path(), home, glue)));
      }
    }
    for (String name : isGiven ? List.<String>of() : List.of(PLATFORM_FILE, CUCUMBER_FILE)) {
      Options options = Options.ofProperties(read(name, home), true);
      find(name, home)
          .filter(_ -> options.namesGlue())
          .ifPresent(path -> runs.add(plain(path, Span.ofLine(path, 1), home, options)));
    }
    return runs;
  }

  /** The runs of the tasks that are known to be given glue. */
  private List<RunOptions> ofGivenGlue(SourceSet home) {
    if (!project.knowsOptionsOf(home)) {
      return List.of();
    }
    List<BuildFile> build = project.buildFilesOf(home.module());
    String path = build.isEmpty() ? "--system-property" : build.getFirst().path();
    return tasksOf(home).stream()
        .map(task -> Options.ofTask(task, true).under(Options.ofPlatform(task)))
        .filter(Options::namesGlue)
        .distinct()
        .map(options -> plain(path, Span.ofLine(path, 1), home, inFiles(home).under(options)))
        .toList();
  }

  private List<TestTask> tasksOf(SourceSet home) {
    List<TestTask> tasks = project.testTasksOf(home);
    return tasks.isEmpty() ? List.of(project.plainTask()) : tasks;
  }

  private Options inFiles(SourceSet home) {
    return Options.ofProperties(read(CUCUMBER_FILE, home), true)
        .under(Options.ofProperties(read(PLATFORM_FILE, home), false));
  }

  /** The run that loads all glue, since nothing names any. */
  RunOptions ofAllGlue(String name, Span span, SourceSet home) {
    return plain(name, span, home, inFiles(home));
  }

  /** The scenarios that the command lines in a module's build select, each by itself. */
  List<ScenarioFilter> commandLineFilters(SourceSet home) {
    return project.buildFilesOf(home.module()).stream()
        .filter(file -> file.text().contains(MAIN_CLASS))
        .flatMap(file -> TAGS_OPTION.matcher(file.text()).results())
        .map(
            tags ->
                tags.group(2) == null && tags.group(1).contains("@")
                    ? Options.ofArguments(List.of("--tags", tags.group(1)))
                    : Options.NONE)
        .map(Options::filter)
        .toList();
  }

  /** With no runner class to tell which task runs it, a run takes the scenarios of all. */
  private RunOptions plain(String name, Span span, SourceSet home, Options options) {
    var filters = new ArrayList<>(commandLineFilters(home));
    filters.add(options.filter());
    tasksOf(home).stream()
        .map(task -> options.under(Options.ofProperties(task.systemProperties(), true)).filter())
        .forEach(filters::add);
    return new RunOptions(
        name, span, home, "", options.without(Option.FILTER_TAGS), ScenarioFilter.anyOf(filters));
  }

  /** The runs of code that calls Cucumber's main class, or builds a runtime of its own. */
  static Stream<RunOptions> startedIn(SourceFile code, SourceSet home) {
    return (startsCucumber(code.text()) ? commandLines(code.text()) : Stream.<Options>empty())
        // Code that computes its glue may take its features from anywhere.
        .map(own -> own.computes(Option.GLUE) ? own.with(Option.FEATURES, Options.COMPUTED) : own)
        .map(options -> RunOptions.ofGlue(code.path(), home, options));
  }

  private static boolean startsCucumber(String code) {
    return code.contains(MAIN_CLASS) || code.contains("Runtime.builder(");
  }

  /** Whether code may set the glue for whatever runner is started after it. */
  static boolean setsGlue(String code) {
    return code.contains("setProperty(")
        && (code.contains("GLUE_PROPERTY_NAME") || code.contains('"' + Option.GLUE.property + '"'));
  }

  /** The command lines in a text that name glue. */
  private static Stream<Options> commandLines(String text) {
    var commandLines = new ArrayList<List<String>>();
    int end = -COMMAND_LINE_GAP;
    for (Matcher option = GLUE_OPTION.matcher(text); option.find(); ) {
      // A property without a value here is left to the command line.
      if (option.group(2) != null || option.group(1).matches("--glue|\\.add.*")) {
        if (option.start() - end >= COMMAND_LINE_GAP) {
          commandLines.add(new ArrayList<>());
        }
        String glue = Objects.requireNonNullElse(option.group(2), PartialText.HOLE);
        commandLines.getLast().addAll(List.of("--glue", glue));
        end = option.end();
      }
    }
    // Other programs have an option -g too.
    boolean isCucumber =
        text.contains("--glue") || text.contains(Option.GLUE.property) || startsCucumber(text);
    return isCucumber ? commandLines.stream().map(Options::ofArguments) : Stream.empty();
  }

  private Optional<String> find(String resource, SourceSet home) {
    ClassPath classPath = project.classPathOf(home);
    return files.stream()
        .filter(path -> RootPaths.name(path).equals(RootPaths.name(resource)))
        .filter(path -> project.resourceName(path).orElse(RootPaths.name(path)).equals(resource))
        .filter(path -> classPath.contains(project.sourceSetOf(path)))
        .min(Comparator.comparingInt(path -> classPath.rankOf(project.sourceSetOf(path))));
  }

  private Map<String, String> load(String path) {
    var properties = new Properties();
    try {
      properties.load(new StringReader(workspace.text(path)));
    } catch (IOException | IllegalArgumentException | CannotCheckException e) {
      warnings.accept("%s is no valid properties file: %s".formatted(path, e.getMessage()));
    }
    var values = new HashMap<String, String>();
    for (String key : properties.stringPropertyNames()) {
      String value = properties.getProperty(key);
      // The build fills in such references when it copies resources.
      values.put(key, value.contains("${") ? PartialText.HOLE : value);
    }
    return values;
  }
}
