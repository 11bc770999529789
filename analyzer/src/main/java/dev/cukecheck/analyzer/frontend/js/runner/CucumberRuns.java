package dev.cukecheck.analyzer.frontend.js.runner;

import dev.cukecheck.analyzer.frontend.Extraction;
import dev.cukecheck.analyzer.frontend.FileSelection;
import dev.cukecheck.analyzer.frontend.SuiteRun;
import dev.cukecheck.analyzer.frontend.js.framework.Framework;
import dev.cukecheck.analyzer.frontend.js.resolve.Scripts;
import dev.cukecheck.analyzer.frontend.kit.ShellWords;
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
import java.util.stream.Stream;

/** The runs of Cucumber.js: each script that calls it, and each profile that no script uses. */
final class CucumberRuns {
  private static final String DEFAULT_PROFILE = "default";
  private static final String API = "@cucumber/cucumber/api";
  private static final List<String> EXTENSIONS =
      List.of("js", "cjs", "mjs", "json", "yaml", "yml", "ts", "cts", "mts");

  private final ConfigFiles configs;
  private final RunnerGlobs globs;
  private final List<SuiteRun> runs = new ArrayList<>();
  private final Set<List<String>> usedProfiles = new HashSet<>();

  /** For each configuration file, the folder in which the runner starts with it. */
  private final Map<String, String> folders = new LinkedHashMap<>();

  private CucumberRuns(ConfigFiles configs, RunnerGlobs globs) {
    this.configs = configs;
    this.globs = globs;
  }

  static List<SuiteRun> find(ConfigFiles configs, RunnerGlobs globs) {
    var finder = new CucumberRuns(configs, globs);
    Stream.concat(Stream.of("package.json"), configs.named("package\\.json").stream())
        .distinct()
        .forEach(manifest -> finder.addPackage(RootPaths.parent(manifest)));
    finder.folders.forEach((file, folder) -> finder.addProfiles(file, List.of(folder), true));
    for (String file :
        configs.named("cucumber(?:[.-]\\w+)*\\.(?:" + String.join("|", EXTENSIONS) + ")")) {
      if (!finder.folders.containsKey(file) && finder.looksLikeConfiguration(file)) {
        finder.addProfiles(file, configs.bases(file), false);
      }
    }
    return finder.runs;
  }

  /** The programs that a package's scripts start, and that start the runner in their own code. */
  static List<Extraction.Launcher> callersOfTheApi(ConfigFiles configs) {
    var launchers = new ArrayList<Extraction.Launcher>();
    for (String manifest : configs.named("package\\.json")) {
      String folder = RootPaths.parent(manifest);
      ConfigValue scripts = configs.manifest(folder).get("scripts");
      scripts.keys().stream()
          .flatMap(script -> ShellWords.split(scripts.get(script).text().orElse("")).stream())
          .map(word -> RootPaths.join(folder, word))
          .distinct()
          .filter(
              file ->
                  Scripts.isScript(file)
                      && configs.workspace().isListed(file)
                      && configs.mentions(file, API))
          .forEach(
              file -> launchers.add(new Extraction.Launcher(folder, configs.lineWith(file, API))));
    }
    return launchers;
  }

  private void addPackage(String folder) {
    String manifest = RootPaths.join(folder, "package.json");
    ConfigValue scripts = configs.manifest(folder).get("scripts");
    int before = runs.size();
    for (String script : scripts.keys()) {
      for (NpmScripts.Call call : new NpmScripts(scripts).callsIn(script, folder)) {
        if (configs.workspace().isDirectory(call.folder()) && !runsRuby(call.folder())) {
          addCall(manifest, script, call);
        }
      }
    }
    Optional<String> file = defaultFile(folder);
    file.ifPresent(found -> folders.putIfAbsent(found, folder));
    boolean depends =
        modules().anyMatch(module -> configs.data().dependency(folder, module).isPresent());
    if (depends && file.isEmpty() && runs.size() == before) {
      add(manifest + ", by Cucumber's defaults", manifest, List.of(folder), CucumberOptions.NONE);
    }
  }

  private void addCall(String manifest, String script, NpmScripts.Call call) {
    var given = CucumberOptions.ofArguments(call.arguments());
    Optional<String> file =
        given
            .configFile()
            .map(named -> RootPaths.join(call.folder(), named))
            .or(() -> defaultFile(call.folder()))
            .filter(configs.workspace()::isFile);
    var options = CucumberOptions.NONE;
    if (file.isPresent()) {
      folders.putIfAbsent(file.get(), call.folder());
      ConfigValue profiles = profiles(file.get());
      for (String name : given.profiles().isEmpty() ? List.of(DEFAULT_PROFILE) : given.profiles()) {
        // A script that narrows the features leaves the profile's own run to be made as well.
        if (given.paths().isEmpty()) {
          usedProfiles.add(List.of(file.get(), name));
        }
        options = options.plus(CucumberOptions.ofProfile(profiles.get(name)));
      }
    }
    String origin = given.namesFiles() ? manifest : file.orElse(manifest);
    add(manifest + ", script " + script, origin, List.of(call.folder()), options.plus(given));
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

  /** A default export that is a function gives all the profiles, not the default one. */
  private ConfigValue profiles(String file) {
    ConfigValue exports = configs.read(file);
    ConfigValue inner = exports.get(DEFAULT_PROFILE);
    boolean holdsProfiles =
        !inner.get(DEFAULT_PROFILE).isAbsent()
            || (!CucumberOptions.ofProfile(inner).namesFiles()
                && inner.keys().stream()
                    .map(inner::get)
                    .anyMatch(
                        value ->
                            (value.isObject() || value.text().orElse("").contains("--"))
                                && CucumberOptions.ofProfile(value).namesFiles()));
    return inner.isObject() && holdsProfiles ? inner : exports;
  }

  private void add(String name, String origin, List<String> bases, CucumberOptions options) {
    var patterns = new PathPatterns(configs, globs, origin, bases);
    List<String> paths =
        options.paths().stream()
            .filter(path -> !RootPaths.name(path).matches("@.*\\.txt|@rerun.*"))
            .map(path -> path.replaceFirst("(?::\\d+)++$", ""))
            .toList();
    FileSelection features =
        paths.isEmpty()
            ? patterns.features(List.of("features/**/*.{feature,feature.md}")).asDefault()
            : patterns.features(withFolders(paths, "feature"));
    FileSelection steps =
        options.support().isEmpty()
            ? besideFeatures(features.files(), origin)
            : patterns.steps(withFolders(options.support(), "{js,cjs,mjs}"));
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

  private static List<String> withFolders(List<String> patterns, String extensions) {
    return patterns.stream()
        .flatMap(
            pattern ->
                Scripts.extension(pattern).isEmpty()
                    ? Stream.of(pattern + "/**/*." + extensions, pattern)
                    : Stream.of(pattern))
        .toList();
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
