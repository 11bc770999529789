package dev.cukecheck.analyzer.frontend.python.behave;

import dev.cukecheck.analyzer.frontend.python.source.PythonFiles;
import dev.cukecheck.analyzer.frontend.python.source.PythonFiles.Sign;
import dev.cukecheck.analyzer.frontend.python.source.ToolOptions;
import dev.cukecheck.analyzer.source.Glob;
import dev.cukecheck.analyzer.source.RootPaths;
import dev.cukecheck.analyzer.source.Workspace;
import dev.cukecheck.analyzer.suite.ScenarioFilter;
import dev.cukecheck.analyzer.suite.Scope;
import dev.cukecheck.features.FeatureParser;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A folder that holds {@code steps}, with the features for which behave would find it.
 *
 * @param project where behave is started
 * @param code {@code environment.py} if there is one, then the step files in the order of loading
 * @param featuresArePicked whether its scripts run only features of their own choice
 */
public record BehaveSuite(
    String base,
    String project,
    List<String> code,
    List<String> features,
    String language,
    ScenarioFilter filter,
    boolean featuresArePicked) {
  private static final Pattern STEPS_FOLDER = Pattern.compile("(\\w+_)?steps");

  /** The suites under a root, apart from the features that another runner is known to run. */
  public static List<BehaveSuite> all(PythonFiles files, Set<String> taken) {
    Workspace workspace = files.workspace();
    List<String> folders =
        files.all().stream()
            .map(RootPaths::parent)
            .distinct()
            .filter(folder -> STEPS_FOLDER.matcher(RootPaths.name(folder)).matches())
            .filter(folder -> isLoaded(files, folder))
            .toList();
    Set<String> bases = folders.stream().map(RootPaths::parent).collect(Collectors.toSet());
    var features = new HashMap<String, List<String>>();
    for (String feature : workspace.featureCandidates()) {
      RootPaths.nearest(
              RootPaths.parent(feature),
              folder -> bases.contains(folder) || hasOtherSteps(workspace, folder))
          .filter(_ -> feature.endsWith(".feature") && !taken.contains(feature))
          .ifPresent(base -> features.computeIfAbsent(base, _ -> new ArrayList<>()).add(feature));
    }
    if (folders.isEmpty()) {
      return List.of();
    }
    var commands = new BehaveCommands(workspace, bases);
    return folders.stream()
        .map(folder -> of(workspace, folder, features, bases, commands))
        // A library has a folder of steps too.
        .filter(
            suite ->
                !suite.features.isEmpty()
                    || (RootPaths.name(suite.base).equals("features") && taken.isEmpty()))
        .toList();
  }

  /** Step files that lie in no suite. */
  public static BehaveSuite guessed(String folder, List<String> code) {
    return new BehaveSuite(
        folder, folder, code, List.of(), Scope.DEFAULT_LANGUAGE, ScenarioFilter.ALL, false);
  }

  private static boolean hasOtherSteps(Workspace workspace, String folder) {
    return Stream.of("steps", "step_definitions")
        .flatMap(name -> workspace.filesUnder(RootPaths.join(folder, name)).stream())
        .anyMatch(file -> file.matches(".*\\.(?:[cm]?[jt]sx?|rb|java|kt|cs|go|php)"));
  }

  private static boolean isLoaded(PythonFiles files, String folder) {
    Workspace workspace = files.workspace();
    String base = RootPaths.parent(folder);
    boolean hasEnvironment = workspace.isFile(environmentOf(folder));
    List<String> code =
        workspace.filesUnder(folder).stream().filter(file -> file.endsWith(".py")).toList();
    Predicate<Sign> shows = sign -> code.stream().anyMatch(file -> files.has(file, sign));
    boolean isOfBehave =
        shows.test(Sign.BEHAVE)
            || (!shows.test(Sign.PYTEST_BDD)
                && !shows.test(Sign.OTHER_RUNNER)
                && (hasEnvironment || code.stream().anyMatch(files::mayLeadToSteps)));
    String stage = options(workspace, base).text("stage");
    return isOfBehave
        && (stage.isEmpty()
            ? RootPaths.name(folder).equals("steps") || hasEnvironment
            : RootPaths.name(folder).equals(stage + "_steps"));
  }

  private static String environmentOf(String stepsFolder) {
    return stepsFolder.replaceFirst("steps$", "environment.py");
  }

  private static ToolOptions options(Workspace workspace, String base) {
    return ToolOptions.nearest(
            workspace,
            base,
            "behave.ini:behave",
            ".behaverc:behave",
            "setup.cfg:behave",
            "tox.ini:behave",
            "pyproject.toml:tool.behave")
        .orElse(new ToolOptions(base, Map.of()));
  }

  private static BehaveSuite of(
      Workspace workspace,
      String folder,
      Map<String, List<String>> byBase,
      Set<String> bases,
      BehaveCommands commands) {
    String base = RootPaths.parent(folder);
    ToolOptions options = options(workspace, base);
    boolean nested = options.text("use_nested_step_modules").matches("(?i)true|yes|on|1");
    Stream<String> steps =
        workspace
            .named(Glob.ofRunner(Glob.escape(folder) + (nested ? "/**/*.py" : "/*.py")), false)
            .files()
            .stream()
            .sorted(Comparator.comparing(RootPaths::parent).thenComparing(RootPaths::name));
    // The first path decides whose steps all the paths run with.
    List<String> paths =
        options.list("paths").stream().map(path -> RootPaths.join(options.folder(), path)).toList();
    Stream<String> named =
        !paths.isEmpty() && RootPaths.isWithin(paths.getFirst(), base)
            ? workspace.featureCandidates().stream()
                .filter(
                    feature -> paths.stream().anyMatch(path -> RootPaths.isWithin(feature, path)))
                .filter(
                    feature ->
                        bases.stream().noneMatch(other -> RootPaths.isWithin(feature, other)))
            : Stream.empty();
    String language = options.text("lang");
    return new BehaveSuite(
        base,
        options.folder(),
        Stream.concat(Stream.of(environmentOf(folder)).filter(workspace::isListed), steps).toList(),
        Stream.concat(byBase.getOrDefault(base, List.of()).stream(), named).toList(),
        FeatureParser.isLanguage(language) ? language : Scope.DEFAULT_LANGUAGE,
        commands.filter(options, base),
        commands.pickFeatures(base));
  }
}
