package dev.cukecheck.analyzer.frontend.js.runner;

import dev.cukecheck.analyzer.frontend.Extraction;
import dev.cukecheck.analyzer.frontend.FileSelection;
import dev.cukecheck.analyzer.frontend.SuiteRun;
import dev.cukecheck.analyzer.frontend.js.eval.ConfigModule;
import dev.cukecheck.analyzer.frontend.js.framework.Framework;
import dev.cukecheck.analyzer.frontend.js.framework.StepPackages;
import dev.cukecheck.analyzer.frontend.js.resolve.Scripts;
import dev.cukecheck.analyzer.frontend.kit.Pickles;
import dev.cukecheck.analyzer.source.Glob;
import dev.cukecheck.analyzer.source.RootPaths;
import dev.cukecheck.analyzer.suite.Gap;
import dev.cukecheck.analyzer.suite.PartialText;
import dev.cukecheck.analyzer.suite.ScenarioFilter;
import dev.cukecheck.analyzer.suite.Scope;
import dev.cukecheck.diagnostics.Span;
import io.cucumber.messages.types.PickleTag;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The runs of Cucumber.js: each script that calls it, and each profile that no script uses. */
final class CucumberRuns {
  private static final String DEFAULT_PROFILE = "default";

  private static final List<String> EXTENSIONS =
      List.of("js", "cjs", "mjs", "json", "yaml", "yml", "ts", "cts", "mts");

  private final ConfigFiles configs;

  /** The runs of the runners that embed Cucumber.js, and so explain a dependency on it. */
  private final List<SuiteRun> embedding;

  private final Consumer<Extraction.Launcher> unknown;
  private final List<SuiteRun> runs = new ArrayList<>();
  private final Set<String> calledPackages = new HashSet<>();
  private final Set<List<String>> usedProfiles = new HashSet<>();

  /** The runs of CI jobs and shell scripts whose tags are computed, by the place of the call. */
  private final Map<Span, SuiteRun> withComputedTags = new LinkedHashMap<>();

  /** For each configuration file, the folder in which the runner starts with it. */
  private final Map<String, String> folders = new LinkedHashMap<>();

  CucumberRuns(
      ConfigFiles configs, List<SuiteRun> embedding, Consumer<Extraction.Launcher> unknown) {
    this.configs = configs;
    this.embedding = embedding;
    this.unknown = unknown;
  }

  /** The runs. Where the user chooses the tags, no call leaves them in doubt. */
  List<SuiteRun> find(boolean tagsAreChosen) {
    List<String> packages =
        Stream.concat(Stream.of(""), configs.packages().stream()).distinct().toList();
    var calls = new CucumberCalls(configs);
    packages.forEach(folder -> calls.inPrograms(folder).forEach(unknown));
    packages.forEach(folder -> calls.inScripts(folder).forEach(this::addCall));
    calls.inShells(packages.stream().filter(this::depends).toList()).forEach(this::addCall);
    ScenarioFilter byDefault =
        embedding.isEmpty() || calls.anyInShells()
            ? ScenarioFilter.ALL
            : TagOptions.ofRuns(embedding);
    packages.forEach(folder -> addDefaults(folder, byDefault));
    folders.forEach((file, folder) -> addProfiles(file, List.of(folder), true));
    for (String file :
        configs.named("cucumber(?:[.-]\\w+)*\\.(?:" + String.join("|", EXTENSIONS) + ")")) {
      List<String> bases = configs.bases(file);
      if (!folders.containsKey(file)
          && !usesAnotherRunner(bases.getLast())
          && looksLikeConfiguration(file)) {
        addProfiles(file, bases, false);
      }
    }
    List<SuiteRun> known = tagsAreChosen ? List.of() : List.copyOf(runs);
    withComputedTags.forEach((call, run) -> addComputed(call, run, known));
    return runs;
  }

  /** Such a job may be just what runs the scenarios that the known runs leave out, or may not. */
  private void addComputed(Span call, SuiteRun run, List<SuiteRun> known) {
    ScenarioFilter sure = TagOptions.ofRuns(known);
    runs.add(run.withFilter(run.filter().and(sure)));
    ScenarioFilter rest = run.filter().and((feature, tags) -> !sure.selects(feature, tags));
    if (run.features().files().stream().anyMatch(file -> selectsAny(rest, file, run.language()))) {
      Gap gap =
          Gap.unresolved(
                  call,
                  "the tags of this call are computed, so it may run scenarios that the other runs leave out",
                  "Spell the tags out, or say with --tags which scenarios must have their steps.")
              .hidingDefinitionsOf(PartialText.UNKNOWN);
      runs.add(
          new SuiteRun(
              run.name(),
              run.origin(),
              run.folder(),
              configs.loaders().of(Framework.CUCUMBER_JS).doubting(gap),
              run.features(),
              run.steps(),
              run.language(),
              rest));
    }
  }

  private boolean selectsAny(ScenarioFilter filter, String feature, String language) {
    String text = configs.workspace().textIfReadable(feature).orElse("");
    return Pickles.parse(Pickles.EARLY_GHERKIN, feature, text, language).pickles().stream()
        .map(pickle -> pickle.getTags().stream().map(PickleTag::getName).toList())
        .anyMatch(tags -> filter.selects(feature, tags));
  }

  private boolean depends(String folder) {
    return configs.dependsOn(folder, Framework.CUCUMBER_JS, Framework.CUCUMBER_NODE);
  }

  /** A package that has only a runner which never reads these files has left them behind. */
  private boolean usesAnotherRunner(String folder) {
    return !depends(folder) && configs.dependsOn(folder, Framework.QUICKPICKLE, Framework.VITEST);
  }

  private void addDefaults(String folder, ScenarioFilter filter) {
    String manifest = RootPaths.join(folder, "package.json");
    Optional<String> file = defaultFile(folder);
    file.filter(_ -> !usesAnotherRunner(folder))
        .ifPresent(found -> folders.putIfAbsent(found, folder));
    if (depends(folder) && file.isEmpty() && !calledPackages.contains(folder)) {
      String name = manifest + ", by Cucumber's defaults";
      runs.add(run(name, manifest, List.of(folder), CucumberOptions.NONE).withFilter(filter));
    }
  }

  /** A call that the runner would refuse was left behind. */
  private void addCall(CucumberCalls.Written written) {
    String folder = written.call().folder();
    if (!configs.workspace().isDirectory(folder) || runsRuby(folder)) {
      return;
    }
    CucumberOptions given = written.call().options();
    Optional<String> named = given.configFile().map(path -> RootPaths.join(folder, path));
    Optional<String> file = named.or(() -> defaultFile(folder));
    if (file.isPresent() && !configs.workspace().isFile(file.get())) {
      unknown.accept(new Extraction.Launcher(folder, written.origin()));
      return;
    }
    var options = CucumberOptions.NONE;
    if (file.isPresent()) {
      folders.putIfAbsent(file.get(), folder);
      ConfigValue profiles = profiles(file.get());
      if (given.profiles().stream()
          .anyMatch(name -> !name.equals(DEFAULT_PROFILE) && profiles.lacks(name))) {
        return;
      }
      for (String name : given.profiles().isEmpty() ? List.of(DEFAULT_PROFILE) : given.profiles()) {
        // A script that narrows the features leaves the profile's own run to be made as well.
        if (given.paths().isEmpty() && !written.isExtra()) {
          usedProfiles.add(List.of(file.get(), name));
        }
        options = options.plus(CucumberOptions.ofProfile(profiles.get(name)));
      }
    }
    String caller = written.origin().path();
    SuiteRun run =
        run(
            written.name(),
            given.namesFiles() ? caller : file.orElse(caller),
            List.of(folder),
            options.plus(given));
    if (!caller.endsWith("package.json")
        && String.join("", given.tags()).contains(PartialText.HOLE)) {
      withComputedTags.put(written.origin(), run);
    } else {
      runs.add(run);
    }
    if (!written.isExtra()) {
      calledPackages.add(folder);
    }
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
        runs.add(run(file + ", profile " + name, file, bases, options));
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
    Stream<String> usual = EXTENSIONS.stream().map(extension -> "cucumber." + extension);
    Stream<String> names = Stream.concat(CucumberHosts.defaultFiles(configs, folder), usual);
    return configs.existing(folder, names).filter(file -> !belongsToRuby(file)).findFirst();
  }

  private boolean belongsToRuby(String file) {
    return file.matches("(?s).*\\.ya?ml") && runsRuby(configs.bases(file).getLast());
  }

  /** Cucumber for Ruby has a {@code cucumber} command and a {@code cucumber.yml} too. */
  private boolean runsRuby(String folder) {
    return RootPaths.upFrom(folder).stream().noneMatch(this::depends)
        && configs.workspace().filesUnder(folder).stream().anyMatch(file -> file.endsWith(".rb"));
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
      String problem =
          "Cucumber.js takes the default export for the default profile, and ignores the profiles nested in it";
      configs.warnings().accept(file + ": " + problem);
    }
    return exports;
  }

  private SuiteRun run(String name, String origin, List<String> bases, CucumberOptions options) {
    var patterns = new PathPatterns(configs, origin, withOuterStart(bases, options.support()));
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
            : patterns.steps(
                withoutPackages(PathPatterns.withoutNegated(options.support()), bases));
    return SuiteRun.of(
            name,
            Span.ofLine(origin, 1),
            bases.getLast(),
            configs.loaders().of(Framework.CUCUMBER_JS),
            features,
            steps)
        .withLanguage(options.language().orElse(Scope.DEFAULT_LANGUAGE))
        .withFilter(TagOptions.allOf(options.tags()));
  }

  /** The runner takes an entry such as {@code tsx/esm} for a glob, which finds nothing. */
  private List<String> withoutPackages(List<String> support, List<String> bases) {
    return support.stream()
        .filter(
            entry -> {
              String first = entry.split("/", 2)[0];
              return configs.data().dependency(bases.getLast(), first).isEmpty()
                  || StepPackages.mayRegisterSteps(first)
                  || bases.stream()
                      .anyMatch(
                          base -> configs.workspace().isDirectory(RootPaths.join(base, first)));
            })
        .toList();
  }

  /** Paths that spell out their package's own folder are meant for a runner started above it. */
  private static List<String> withOuterStart(List<String> bases, List<String> support) {
    String folder = bases.getLast();
    Predicate<String> isMeant =
        above ->
            support.stream()
                .allMatch(path -> RootPaths.isWithin(RootPaths.join(above, path), folder));
    Stream<String> outer = RootPaths.upFrom(folder).stream().filter(isMeant);
    return support.isEmpty() ? bases : Stream.concat(bases.stream(), outer).distinct().toList();
  }

  /** Each feature brings the code under the nearest folder named "features", or else its own. */
  private FileSelection besideFeatures(List<String> features, String origin) {
    RunnerGlobs globs = configs.globs();
    List<FileSelection> parts =
        features.stream()
            .map(feature -> codeFolder(RootPaths.parent(feature)))
            .distinct()
            .map(folder -> RootPaths.join(Glob.escape(folder), "**"))
            .map(glob -> globs.files(glob, origin, () -> Span.ofLine(origin, 1)))
            .toList();
    return FileSelection.concat(parts)
        .only(file -> Scripts.isScript(file) && !globs.isCompiled(file))
        .asDefault();
  }

  private static String codeFolder(String folder) {
    return RootPaths.nearest(
            RootPaths.parent(folder), each -> RootPaths.name(each).equals("features"))
        .orElse(folder);
  }
}
