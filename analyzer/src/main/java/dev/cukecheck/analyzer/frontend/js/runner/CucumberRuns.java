package dev.cukecheck.analyzer.frontend.js.runner;

import dev.cukecheck.analyzer.frontend.Extraction;
import dev.cukecheck.analyzer.frontend.FileSelection;
import dev.cukecheck.analyzer.frontend.SuiteRun;
import dev.cukecheck.analyzer.frontend.js.eval.ConfigModule;
import dev.cukecheck.analyzer.frontend.js.framework.Framework;
import dev.cukecheck.analyzer.frontend.js.resolve.Scripts;
import dev.cukecheck.analyzer.source.Glob;
import dev.cukecheck.analyzer.source.RootPaths;
import dev.cukecheck.analyzer.suite.PartialText;
import dev.cukecheck.analyzer.suite.Scope;
import dev.cukecheck.diagnostics.Span;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** The runs of Cucumber.js: each script that calls it, and each profile that no script uses. */
final class CucumberRuns {
  private static final String DEFAULT_PROFILE = "default";

  private static final List<String> EXTENSIONS =
      List.of("js", "cjs", "mjs", "json", "yaml", "yml", "ts", "cts", "mts");

  private final ConfigFiles configs;
  private final RunnerGlobs globs;
  private final Consumer<Extraction.Launcher> unknown;
  private final List<SuiteRun> runs = new ArrayList<>();
  private final Set<List<String>> usedProfiles = new HashSet<>();

  /** For each configuration file, the folder in which the runner starts with it. */
  private final Map<String, String> folders = new LinkedHashMap<>();

  private CucumberRuns(
      ConfigFiles configs, RunnerGlobs globs, Consumer<Extraction.Launcher> unknown) {
    this.unknown = unknown;
    this.configs = configs;
    this.globs = globs;
  }

  static List<SuiteRun> find(
      ConfigFiles configs, RunnerGlobs globs, Consumer<Extraction.Launcher> unknown) {
    var finder = new CucumberRuns(configs, globs, unknown);
    List<String> packages =
        Stream.concat(Stream.of("package.json"), configs.named("package\\.json").stream())
            .distinct()
            .map(RootPaths::parent)
            .toList();
    var calls = new CucumberCalls(configs);
    packages.forEach(folder -> calls.inPrograms(folder).forEach(unknown));
    var called = new HashSet<String>();
    for (String folder : packages) {
      calls.inScripts(folder).stream().filter(finder::addCall).forEach(_ -> called.add(folder));
    }
    for (CucumberCalls.Written written :
        calls.inShells(packages.stream().filter(finder::depends).toList())) {
      if (finder.addCall(written)) {
        called.add(written.call().folder());
      }
    }
    packages.forEach(folder -> finder.addDefaults(folder, called.contains(folder)));
    finder.folders.forEach((file, folder) -> finder.addProfiles(file, List.of(folder), true));
    for (String file :
        configs.named("cucumber(?:[.-]\\w+)*\\.(?:" + String.join("|", EXTENSIONS) + ")")) {
      if (!finder.folders.containsKey(file)
          && !finder.hasMovedOn(configs.bases(file).getLast())
          && finder.looksLikeConfiguration(file)) {
        finder.addProfiles(file, configs.bases(file), false);
      }
    }
    return finder.runs;
  }

  private boolean depends(String folder) {
    return modules().anyMatch(module -> configs.data().dependency(folder, module).isPresent());
  }

  /** A package that has only a runner which never reads these files has left them behind. */
  private boolean hasMovedOn(String folder) {
    return !depends(folder)
        && Stream.of(Framework.QUICKPICKLE, Framework.VITEST)
            .flatMap(framework -> framework.modules().stream())
            .anyMatch(module -> configs.data().dependency(folder, module).isPresent());
  }

  private void addDefaults(String folder, boolean isCalled) {
    String manifest = RootPaths.join(folder, "package.json");
    Optional<String> file = defaultFile(folder);
    file.filter(_ -> !hasMovedOn(folder)).ifPresent(found -> folders.putIfAbsent(found, folder));
    if (depends(folder) && file.isEmpty() && !isCalled) {
      add(manifest + ", by Cucumber's defaults", manifest, List.of(folder), CucumberOptions.NONE);
    }
  }

  /** Whether the call makes a run. One that the runner would refuse was left behind. */
  private boolean addCall(CucumberCalls.Written written) {
    String folder = written.call().folder();
    if (!configs.workspace().isDirectory(folder) || runsRuby(folder)) {
      return false;
    }
    CucumberOptions given = written.options();
    Optional<String> file =
        given
            .configFile()
            .map(named -> RootPaths.join(folder, named))
            .or(() -> defaultFile(folder));
    if (file.isPresent() && !configs.workspace().isFile(file.get())) {
      unknown.accept(new Extraction.Launcher(folder, written.origin()));
      return false;
    }
    var options = CucumberOptions.NONE;
    if (file.isPresent()) {
      folders.putIfAbsent(file.get(), folder);
      ConfigValue profiles = profiles(file.get());
      if (given.profiles().stream()
          .anyMatch(name -> !name.equals(DEFAULT_PROFILE) && profiles.lacks(name))) {
        return false;
      }
      for (String name : given.profiles().isEmpty() ? List.of(DEFAULT_PROFILE) : given.profiles()) {
        // A script that narrows the features leaves the profile's own run to be made as well.
        if (given.paths().isEmpty()) {
          usedProfiles.add(List.of(file.get(), name));
        }
        options = options.plus(CucumberOptions.ofProfile(profiles.get(name)));
      }
    }
    String caller = written.origin().path();
    add(
        written.name(),
        given.namesFiles() ? caller : file.orElse(caller),
        List.of(folder),
        options.plus(given));
    return true;
  }

  /** A file that the runner is not known to read counts only where it names step files. */
  private void addProfiles(String file, List<String> bases, boolean read) {
    ConfigValue profiles = profiles(file);
    var defaults = CucumberOptions.ofProfile(profiles.get(DEFAULT_PROFILE));
    for (String name :
        Stream.concat(Stream.of(DEFAULT_PROFILE), profiles.keys().stream()).distinct().toList()) {
      var own = CucumberOptions.ofProfile(profiles.get(name));
      var options = own.completedBy(defaults);
      boolean counts =
          read
              || (own.namesFiles()
                  && options.support().stream().anyMatch(path -> !path.contains(PartialText.HOLE)));
      if (counts && !usedProfiles.contains(List.of(file, name))) {
        add(file + ", profile " + name, file, bases, options);
      }
    }
  }

  /** Reports and support code go by such names too. */
  private boolean looksLikeConfiguration(String file) {
    return Scripts.isScript(file)
        ? configs.mentions(file, "export")
        : !belongsToRuby(file) && configs.data().read(file).isObject();
  }

  private Optional<String> defaultFile(String folder) {
    return Stream.concat(
            CucumberHosts.defaultFiles(configs, folder),
            EXTENSIONS.stream().map(extension -> RootPaths.join(folder, "cucumber." + extension)))
        .filter(file -> configs.workspace().isFile(file) && !belongsToRuby(file))
        .findFirst();
  }

  private boolean belongsToRuby(String file) {
    return file.matches("(?s).*\\.ya?ml") && runsRuby(configs.bases(file).getLast());
  }

  /** Cucumber for Ruby has a {@code cucumber} command and a {@code cucumber.yml} too. */
  private boolean runsRuby(String folder) {
    return modules().noneMatch(module -> configs.sees(folder, module))
        && configs.workspace().filesUnder(folder).stream().anyMatch(file -> file.endsWith(".rb"));
  }

  private static Stream<String> modules() {
    return Stream.of(Framework.CUCUMBER_JS, Framework.CUCUMBER_NODE)
        .flatMap(framework -> framework.modules().stream());
  }

  /** A default export that is a function gives all the profiles; an object is the default one. */
  private ConfigValue profiles(String file) {
    if (!Scripts.isScript(file)) {
      return configs.read(file);
    }
    ConfigModule module = configs.program().configuration(file);
    var exports = new ConfigValue(module.exports());
    ConfigValue inner = exports.get(DEFAULT_PROFILE);
    if (module.defaultIsFunction()) {
      return inner;
    }
    if (inner.get(DEFAULT_PROFILE).isObject() && folders.containsKey(file)) {
      configs
          .warnings()
          .accept(
              file
                  + ": Cucumber.js takes the default export for the default profile, and ignores the profiles nested in it");
    }
    return exports;
  }

  private void add(String name, String origin, List<String> bases, CucumberOptions options) {
    var patterns = new PathPatterns(configs, globs, origin, withOuterStart(bases, options));
    List<String> paths =
        PathPatterns.withoutNegated(options.paths()).stream()
            .filter(path -> !RootPaths.name(path).matches("@.*\\.txt|@rerun.*"))
            .map(path -> path.replaceFirst("(?::\\d+)++$", ""))
            .toList();
    FileSelection features =
        paths.isEmpty()
            ? patterns.features(List.of("features/**/*.{feature,feature.md}")).asDefault()
            : patterns.features(CucumberOptions.withFolders(paths, "feature"));
    FileSelection steps =
        options.support().isEmpty()
            ? besideFeatures(
                features.files().isEmpty() && paths.isEmpty()
                    ? List.of(RootPaths.join(bases.getLast(), "features/any.feature"))
                    : features.files(),
                origin)
            : patterns.steps(PathPatterns.withoutNegated(options.support()));
    runs.add(
        SuiteRun.of(
                name,
                Span.ofLine(origin, 1),
                bases.getLast(),
                configs.loaders().of(Framework.CUCUMBER_JS),
                features,
                steps)
            .withLanguage(options.language().orElse(Scope.DEFAULT_LANGUAGE))
            .withFilter(TagOptions.allOf(options.tags())));
  }

  /** Paths that spell out their package's own folder are meant for a runner started above it. */
  private static List<String> withOuterStart(List<String> bases, CucumberOptions options) {
    String folder = bases.getLast();
    Stream<String> outer =
        RootPaths.upFrom(folder).stream()
            .filter(
                above ->
                    !options.support().isEmpty()
                        && options.support().stream()
                            .allMatch(
                                path -> RootPaths.isWithin(RootPaths.join(above, path), folder)));
    return Stream.concat(bases.stream(), outer).distinct().toList();
  }

  /** Each feature brings the code under the nearest folder named "features", or else its own. */
  private FileSelection besideFeatures(List<String> features, String origin) {
    FileSelection all =
        FileSelection.concat(
            features.stream()
                .map(RootPaths::parent)
                .map(
                    folder ->
                        RootPaths.upFrom(RootPaths.parent(folder)).stream()
                            .filter(each -> RootPaths.name(each).equals("features"))
                            .findFirst()
                            .orElse(folder))
                .distinct()
                .map(
                    folder ->
                        globs.files(
                            RootPaths.join(Glob.escape(folder), "**"),
                            origin,
                            () -> Span.ofLine(origin, 1)))
                .toList());
    return all.only(file -> Scripts.isScript(file) && !globs.isCompiled(file)).asDefault();
  }
}
