package dev.cukecheck.analyzer.frontend.jvm.run;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;
import static java.util.stream.Collectors.toSet;

import dev.cukecheck.analyzer.frontend.BuildGraph;
import dev.cukecheck.analyzer.frontend.Extraction;
import dev.cukecheck.analyzer.frontend.FileSelection;
import dev.cukecheck.analyzer.frontend.GlueLoader;
import dev.cukecheck.analyzer.frontend.Remarks;
import dev.cukecheck.analyzer.frontend.SuiteRun;
import dev.cukecheck.analyzer.frontend.jvm.java.glue.CucumberAspects;
import dev.cukecheck.analyzer.frontend.jvm.java.glue.GlueSource;
import dev.cukecheck.analyzer.frontend.jvm.java.glue.LibraryGlue;
import dev.cukecheck.analyzer.frontend.jvm.java.source.CompilationUnit;
import dev.cukecheck.analyzer.frontend.jvm.java.source.JavaClass;
import dev.cukecheck.analyzer.frontend.jvm.project.JvmProject;
import dev.cukecheck.analyzer.frontend.jvm.project.SourceSet;
import dev.cukecheck.analyzer.frontend.jvm.run.Options.Option;
import dev.cukecheck.analyzer.source.Workspace;
import dev.cukecheck.analyzer.suite.ScenarioFilter;
import dev.cukecheck.diagnostics.Span;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;

/** The runs of Cucumber-JVM under a root, and which glue each class path offers them. */
public final class JvmExtraction extends Extraction implements BuildGraph {
  private final JvmProject project;
  private final LibraryGlue libraries;
  private final GlueFinder glueFinder;
  private final GlueChoices choices;
  private final FeatureFinder featureFinder;
  private final RunProperties properties;
  private final CucumberAspects aspects;
  private final List<String> glueSetters = new ArrayList<>();
  private final Map<String, List<GlueSource>> glueByPath;

  /** The modules in which a run may take features that it is not seen to name. */
  private final Set<String> openModules = new HashSet<>();

  private final GlueLoader loader = files -> load(files, List.of());
  private final IdentityHashMap<SuiteRun, SourceSet> homes = new IdentityHashMap<>();
  private final Map<SourceSet, List<SuiteRun>> candidates = new HashMap<>();
  private final Map<SourceSet, List<SuiteRun>> packages = new HashMap<>();
  private final IdentityHashMap<SuiteRun, List<SuiteRun>> neighbours = new IdentityHashMap<>();

  /**
   * Finds the runs.
   *
   * @param units the files that may hold runners
   * @param sources the files that the settings select
   */
  public JvmExtraction(
      Workspace workspace,
      JvmProject project,
      List<CompilationUnit> units,
      List<GlueSource> glue,
      LibraryGlue libraries,
      CucumberAspects aspects,
      List<String> sources,
      Remarks remarks) {
    this.project = project;
    this.libraries = libraries;
    sourceFiles.addAll(sources);
    glueByPath = glue.stream().collect(groupingBy(GlueSource::path, TreeMap::new, toList()));
    glueFinder = new GlueFinder(workspace, project, glue, libraries);
    choices = new GlueChoices(workspace, project, glueFinder);
    this.aspects = aspects;

    featureFinder = new FeatureFinder(workspace, project);
    properties = new RunProperties(workspace, project, remarks::warn);
    var overrides = new Overrides(workspace, project);
    Set<SuiteRun> standard = Collections.newSetFromMap(new IdentityHashMap<>());
    var runnerFiles = new HashSet<String>();
    for (CompilationUnit unit : units) {
      SourceSet home = project.sourceSetOf(unit.file().path());
      for (JavaClass type : unit.classes()) {
        var runner = new RunnerClass(type);
        List<SuiteRun> own =
            runner.runs(home, properties, overrides, units).stream()
                .flatMap(this::run)
                .filter(run -> !runner.isMember() || definesSteps(run.commonSteps().files()))
                .toList();
        runs.addAll(own);
        if (!own.isEmpty()) {
          type.lineage().forEach(carrier -> runnerFiles.add(carrier.path()));
        }
        if (runner.isStandard()) {
          standard.addAll(own);
        } else if (!own.isEmpty() && !runner.isSkipped()) {
          openModules.add(home.module());
        }
      }
      if (RunProperties.setsGlue(unit.file().text())) {
        glueSetters.add(unit.file().path());
      }
      RunProperties.startedIn(unit.file(), home).flatMap(this::run).forEach(runs::add);
    }
    Set<String> working =
        runs.stream()
            .filter(this::hasSteps)
            .flatMap(run -> run.features().files().stream())
            .collect(toSet());
    for (SuiteRun run : runs.stream().filter(run -> !hasSteps(run)).toList()) {
      // Other code than Cucumber's may add glue when it starts a runner.
      if (standard.contains(run)) {
        remarks.warn(
            "%s: the glue of %s defines no steps".formatted(run.origin().place(), run.name()));
      }
      // It is broken, unless it was left behind or is given its glue in some other way.
      if (!standard.contains(run)
          || run.features().files().isEmpty()
          || glueFinder.visibleFrom(homeOf(run)).stream().noneMatch(GlueSource::hasSteps)
          || !Collections.disjoint(working, run.features().files())
          || overrides.mayPassGlue(homeOf(run))) {
        runs.remove(run);
        if (!working.containsAll(run.features().files())) {
          openModules.add(run.folder());
        }
      }
    }
    runs.stream()
        .map(this::homeOf)
        .distinct()
        .filter(
            home ->
                !openModules.contains(home.module())
                    && overrides.mayPassFeatures(home, runnerFiles))
        .forEach(home -> openModules.add(home.module()));
    runs.stream()
        .filter(run -> openModules.contains(run.folder()))
        .forEach(runsThatPickFeatures::add);
  }

  @Override
  public boolean showsGlue(String file) {
    return glueByPath.containsKey(file);
  }

  @Override
  public boolean definesSteps(List<String> files) {
    return files.stream()
        .anyMatch(file -> glueIn(List.of(file)).stream().anyMatch(GlueSource::hasSteps));
  }

  /** No choice of source files leaves out what the class path brings. */
  @Override
  public Set<String> withImports(List<String> files) {
    return Stream.concat(files.stream(), libraries.paths().stream()).collect(toSet());
  }

  /** A library's glue is compared as a whole; beside runners that skip it, by package. */
  @Override
  public List<SuiteRun> guessRuns(String folder, List<String> files) {
    Set<String> idle = Set.copyOf(files);
    Set<SourceSet> skipped =
        glueIn(files).stream()
            .map(this::homeOf)
            .distinct()
            .filter(
                home ->
                    !glueFinder.visibleFrom(home).stream().allMatch(s -> idle.contains(s.path())))
            .collect(toSet());
    return group(
            glueIn(files),
            s -> List.of(homeOf(s), skipped.contains(homeOf(s)) ? s.packageName() : ""))
        .map(members -> unnamed(members, homeOf(members.getFirst())))
        .toList();
  }

  @Override
  public Optional<BuildGraph> buildGraph() {
    return Optional.of(this);
  }

  @Override
  public Candidates candidatesFor(String feature) {
    SourceSet home = project.sourceSetOf(feature);
    List<SuiteRun> near = candidates.computeIfAbsent(home, this::near);
    if (near.isEmpty()) {
      return new Candidates(
          glueByPath.keySet().stream()
              .map(project::sourceSetOf)
              .distinct()
              .flatMap(other -> candidates.computeIfAbsent(other, this::near).stream())
              .toList(),
          true);
    }
    boolean sharedWithKarate =
        project.classPathOf(home).libraries().stream()
            .anyMatch(library -> library.artifact().contains("karate"));
    // Among the main resources of a module whose runners are tests, it may be a template.
    boolean shipped =
        home.name().equals("main") && near.stream().map(this::homeOf).noneMatch(home::equals);
    return new Candidates(near, sharedWithKarate || shipped);
  }

  @Override
  public List<SuiteRun> neighboursOf(SuiteRun run) {
    return neighbours.computeIfAbsent(run, _ -> packagesBeside(List.of(run), homeOf(run)));
  }

  /** What may run a source set's features: its runners and packages, else the defaults. */
  private List<SuiteRun> near(SourceSet home) {
    List<SuiteRun> runners =
        runs.stream().filter(run -> project.classPathOf(homeOf(run)).contains(home)).toList();
    return runners.isEmpty()
        ? defaults(home)
        : distinct(Stream.concat(runners.stream(), packagesBeside(runners, home).stream()));
  }

  /** Without a runner class, properties name the glue; without those, all of it is loaded. */
  private List<SuiteRun> defaults(SourceSet home) {
    List<GlueSource> visible = glueFinder.visibleFrom(home);
    if (visible.isEmpty() && project.buildFilesOf(home.module()).isEmpty()) {
      return List.of();
    }
    List<SuiteRun> described = properties.runsOf(home).stream().flatMap(this::run).toList();
    List<SuiteRun> named = distinct(described.stream());
    if (!named.isEmpty() || visible.isEmpty()) {
      return named;
    }
    if (!described.isEmpty() && project.classPathOf(home).isExact()) {
      // Its glue is wrong, and all glue is not what it falls back on.
      return List.of(described.getFirst());
    }
    // A plugin that is given glue may add its own.
    Optional<Span> setter =
        Stream.concat(
                glueSetters.stream()
                    .filter(path -> project.isOnClassPath(path, home))
                    .map(path -> Span.ofLine(path, 1)),
                project.buildFilesOf(home.module()).stream()
                    .flatMap(file -> file.glueOfAPlugin().stream()))
            .findFirst();
    if (setter.isPresent()) {
      Options computed = Options.NONE.with(Option.GLUE, Options.COMPUTED);
      return distinct(
          run(
              new RunOptions(
                  setter.get().path(), setter.get(), home, "", computed, ScenarioFilter.ALL)));
    }
    String name = home.module().isEmpty() ? "all glue" : "all glue of " + home.module();
    Span span = Span.ofLine(visible.getFirst().path(), 1);
    return distinct(run(properties.ofAllGlue(name, span, home)));
  }

  /** The packages on a class path that none of these runs loads whole. */
  private List<SuiteRun> packagesBeside(List<SuiteRun> runners, SourceSet home) {
    List<Set<String>> loaded =
        runners.stream().map(run -> Set.copyOf(run.commonSteps().files())).toList();
    return packages.computeIfAbsent(home, this::packagesOf).stream()
        .filter(run -> loaded.stream().noneMatch(all -> all.containsAll(run.commonSteps().files())))
        .toList();
  }

  private List<SuiteRun> packagesOf(SourceSet home) {
    return group(glueFinder.visibleFrom(home), GlueSource::packageName)
        .map(members -> unnamed(members, home))
        .toList();
  }

  private Stream<SuiteRun> run(RunOptions options) {
    FileSelection features = featureFinder.find(options);
    String module = options.home().module();
    if (features.files().isEmpty()
        || options.options().computes(Option.FEATURES)
        || !features.missing().isEmpty()) {
      openModules.add(module);
    }
    var found = new ArrayList<SuiteRun>();
    for (GlueChoices.Choice choice : choices.find(options)) {
      String name = options.name() + (choice.name().isEmpty() ? "" : " with " + choice.name());
      SuiteRun run = SuiteRun.of(name, options.span(), module, loader, features, choice.steps());
      found.add(run.withFilter(options.filter()));
      homes.put(found.getLast(), options.home());
    }
    return found.stream();
  }

  /** Glue that no runner names may be loaded with any parameter type on the class path. */
  private SuiteRun unnamed(List<GlueSource> members, SourceSet home) {
    GlueSource first = members.getFirst();
    return SuiteRun.guessed(
        first.packageName().isEmpty() ? first.name() : first.packageName(),
        home.module(),
        files -> load(files, glueFinder.visibleFrom(home)),
        members.stream().map(GlueSource::path).distinct().toList());
  }

  private SourceSet homeOf(GlueSource source) {
    return project.sourceSetOf(source.path());
  }

  private SourceSet homeOf(SuiteRun run) {
    return homes.computeIfAbsent(run, _ -> project.sourceSetOf(run.origin().path()));
  }

  private GlueLoader.Loaded load(List<String> files, List<GlueSource> lenders) {
    return GlueSource.load(glueIn(files), lenders, aspects);
  }

  private List<GlueSource> glueIn(List<String> files) {
    return files.stream()
        .flatMap(file -> glueByPath.getOrDefault(file, libraries.at(file)).stream())
        .toList();
  }

  private boolean hasSteps(SuiteRun run) {
    return !run.commonSteps().missing().isEmpty() || definesSteps(run.commonSteps().files());
  }

  /** Of those with the same glue, the first that has all its features. */
  private List<SuiteRun> distinct(Stream<SuiteRun> all) {
    var seen = new HashSet<FileSelection>();
    return all.filter(this::hasSteps)
        .sorted(Comparator.comparing(run -> !run.features().missing().isEmpty()))
        .filter(run -> seen.add(run.commonSteps()))
        .toList();
  }

  private static Stream<List<GlueSource>> group(
      List<GlueSource> members, Function<GlueSource, Object> key) {
    return members.stream()
        .collect(groupingBy(key, LinkedHashMap::new, toList()))
        .values()
        .stream();
  }
}
