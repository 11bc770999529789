package dev.cukecheck.analyzer.frontend.jvm.run;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import dev.cukecheck.analyzer.frontend.jvm.java.glue.GlueSource;
import dev.cukecheck.analyzer.frontend.jvm.java.glue.Release;
import dev.cukecheck.analyzer.frontend.jvm.java.source.CompilationUnit;
import dev.cukecheck.analyzer.frontend.jvm.java.source.JavaSources;
import dev.cukecheck.analyzer.frontend.jvm.project.Project;
import dev.cukecheck.analyzer.frontend.jvm.project.SourceSet;
import dev.cukecheck.analyzer.source.Workspace;
import dev.cukecheck.analyzer.suite.Gap;
import dev.cukecheck.analyzer.suite.Glue;
import dev.cukecheck.analyzer.suite.PartialText;
import dev.cukecheck.analyzer.suite.Runner;
import dev.cukecheck.analyzer.suite.ScenarioFilter;
import dev.cukecheck.analyzer.suite.Scope;
import dev.cukecheck.diagnostics.Span;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;

/** Pairs glue with features: as the runs say, and by evidence where they say nothing. */
public final class JavaScopes {
  /** Glue that is loaded together, on the class path of a source set. */
  private record Bundle(String name, SourceSet home, List<GlueSource> sources, Glue glue) {
    boolean hasSteps() {
      return sources.stream().anyMatch(GlueSource::hasSteps)
          || glue.gaps().stream().anyMatch(gap -> gap.hidesDefinitionsOf() != null);
    }

    boolean holds(Bundle other) {
      return sources.containsAll(other.sources);
    }

    Bundle with(List<Gap> gaps) {
      return new Bundle(name, home, sources, Glue.concat(List.of(glue, Glue.ofGaps(gaps))));
    }

    Runner runner() {
      return sources.stream().map(GlueSource::release).findFirst().orElse(Release.V8).runner();
    }
  }

  private static final List<String> GUESSED = List.of("no runner names its features");

  private final Project project;
  private final List<GlueSource> allGlue;
  private final Consumer<String> warnings;
  private final GlueFinder glueFinder;
  private final FeatureFinder featureFinder;
  private final RunProperties properties;
  private final StepEvidence evidence;
  private final Set<String> features;

  private final List<Bundle> configured = new ArrayList<>();
  private final Map<SourceSet, List<Bundle>> candidates = new HashMap<>();
  private final Map<SourceSet, List<Bundle>> packages = new HashMap<>();
  private final Set<GlueSource> loaded = new HashSet<>();
  private final Set<String> claimed = new HashSet<>();
  private final List<Scope> scopes = new ArrayList<>();

  public JavaScopes(
      Workspace workspace,
      Project project,
      JavaSources sources,
      List<GlueSource> allGlue,
      Consumer<String> warnings) {
    this.project = project;
    this.allGlue = allGlue;
    this.warnings = warnings;
    glueFinder = new GlueFinder(workspace, project, allGlue);
    featureFinder = new FeatureFinder(workspace, project);
    properties = new RunProperties(workspace.files(), sources, project, warnings);
    evidence = new StepEvidence(workspace);
    features = new LinkedHashSet<>(workspace.featureCandidates());
  }

  /** The scopes of a suite, given the files that may hold its runners. */
  public List<Scope> find(List<CompilationUnit> units) {
    runs(units).forEach(this::addRun);
    features.stream().filter(feature -> !claimed.contains(feature)).forEach(this::guess);
    for (List<GlueSource> idle :
        group(allGlue.stream().filter(source -> !loaded.contains(source)), this::idleGroup)) {

      add(bundleOf(idle, project.sourceSetOf(idle.getFirst().path())), List.of(), GUESSED);
    }
    return scopes;
  }

  private List<Run> runs(List<CompilationUnit> units) {
    var runs = new ArrayList<Run>();
    for (CompilationUnit unit : units) {
      SourceSet home = project.sourceSetOf(unit.file().path());
      unit.classes().forEach(t -> new RunnerClass(t).run(home, properties).ifPresent(runs::add));
      if (unit.file().text().contains(RunProperties.MAIN_CLASS)) {
        runs.addAll(RunProperties.commandLines(unit.file().path(), unit.file().text(), home));
      }
    }
    return runs;
  }

  private void addRun(Run run) {
    GlueFinder.Found glue = glueFinder.find(run);
    FeatureFinder.Found found = featureFinder.find(run);
    Bundle bundle = bundleOf(run, glue).with(found.gaps());
    if (!bundle.hasSteps()) {
      warnings.accept(
          "%s: the glue of %s defines no steps".formatted(run.span().place(), run.name()));
      return;
    }
    configured.add(bundle);
    add(bundle, List.of(), List.of());
    boolean hasAllGlue = glue.sources().containsAll(glueFinder.visibleFrom(run.home()));
    for (String feature : found.paths().stream().filter(features::contains).toList()) {
      if (hasAllGlue) {
        add(bundle, List.of(feature), List.of());
        claimed.add(feature);
      } else if (evidence.selectsAny(run.tags(), feature)) {
        // Scenarios that this run leaves out may have been written for other glue.
        List<String> foreign =
            glue.gaps().isEmpty()
                ? evidence.stepsLeftOut(run.tags(), feature)
                : evidence.steps(feature);
        addWithNeighbours(bundle, feature, foreign, List.of());
        claimed.add(feature);
      }
    }
  }

  private void guess(String feature) {
    SourceSet home = project.sourceSetOf(feature);
    List<Bundle> near = candidates.computeIfAbsent(home, this::candidatesFor);
    boolean sharedWithKarate =
        project.classPathOf(home).libraries().stream()
            .anyMatch(d -> d.artifact().contains("karate"));
    // Among the main resources of a module whose runners are tests, it may be a template.
    boolean shipped =
        home.name().equals("main") && near.stream().noneMatch(bundle -> bundle.home().equals(home));
    boolean stray = near.isEmpty() || sharedWithKarate || shipped;
    if (near.size() == 1 && !stray) {
      add(near.getFirst(), List.of(feature), GUESSED);
      return;
    }
    List<String> steps = evidence.steps(feature);
    if (stray) {
      guessStray(feature, steps, near.isEmpty() ? anywhere() : near);
    } else {
      best(near, steps).ifPresent(b -> addWithNeighbours(b, feature, steps, GUESSED));
    }
  }

  /** A feature that may belong to another tool is checked only if most of its steps fit. */
  private void guessStray(String feature, List<String> steps, List<Bundle> bundles) {
    List<Bundle> fitting =
        bundles.stream().filter(b -> evidence.support(b.glue(), steps) > 0).toList();
    Optional<Bundle> likely =
        best(fitting, steps).filter(b -> 2 * evidence.support(b.glue(), steps) > steps.size());
    if (likely.isPresent()) {
      addWithNeighbours(likely.get(), feature, steps, GUESSED);
      return;
    }
    Gap doubt =
        Gap.of(
                Gap.Kind.UNRESOLVED,
                Span.ofLine(feature, 1),
                "no runner names this feature, and the glue that fits it best lacks many of its steps",
                "Name it in a runner's options, or exclude it.")
            .hidingDefinitionsOf(PartialText.UNKNOWN);
    fitting.forEach(bundle -> add(bundle.with(List.of(doubt)), List.of(feature), GUESSED));
  }

  /** What may run a source set's features: its runners and packages, else the defaults. */
  private List<Bundle> candidatesFor(SourceSet home) {
    var found = new ArrayList<Bundle>();
    configured.stream()
        .filter(bundle -> project.classPathOf(bundle.home()).contains(home))
        .forEach(found::add);
    if (found.isEmpty()) {
      return defaults(home);
    }
    Stream<Bundle> unconfigured =
        packagesAround(home).stream()
            .filter(other -> found.stream().noneMatch(b -> b.holds(other)));
    return distinct(Stream.concat(found.stream(), unconfigured));
  }

  /** Without a runner class, properties name the glue; without those, all of it is loaded. */
  private List<Bundle> defaults(SourceSet home) {
    if (glueFinder.visibleFrom(home).isEmpty() && project.buildFilesOf(home.module()).isEmpty()) {
      return List.of();
    }
    List<Bundle> named = distinct(properties.runsOf(home).stream().map(this::bundleOf));
    if (!named.isEmpty() || glueFinder.visibleFrom(home).isEmpty()) {
      return named;
    }
    String name = home.module().isEmpty() ? "all glue" : "all glue of " + home.module();
    Span span = Span.ofLine(glueFinder.visibleFrom(home).getFirst().path(), 1);
    return distinct(
        Stream.of(bundleOf(new Run(name, span, home, Run.ALL_PACKAGES, List.of(), ""))));
  }

  private List<Bundle> anywhere() {
    return allGlue.stream()
        .map(source -> project.sourceSetOf(source.path()))
        .distinct()
        .flatMap(home -> candidates.computeIfAbsent(home, this::candidatesFor).stream())
        .toList();
  }

  private Optional<Bundle> best(List<Bundle> bundles, List<String> steps) {
    return bundles.stream().max(Comparator.comparingLong(b -> evidence.support(b.glue(), steps)));
  }

  /**
   * Each other package that might define one of the steps gets the feature too, in a scope of its
   * own: no runner is known to load it with the bundle, so the two must not be compared.
   */
  private void addWithNeighbours(
      Bundle bundle, String feature, List<String> steps, List<String> guesses) {
    add(bundle, List.of(feature), guesses);
    for (Bundle other : steps.isEmpty() ? List.<Bundle>of() : packagesAround(bundle.home())) {
      if (!bundle.holds(other) && evidence.mayAdd(other.glue(), bundle.glue(), steps)) {
        add(other.with(bundle.glue().gaps()), List.of(feature), guesses);
      }
    }
  }

  private List<Bundle> packagesAround(SourceSet home) {
    return packages.computeIfAbsent(
        home,
        _ ->
            group(glueFinder.visibleFrom(home).stream(), GlueSource::packageName).stream()
                .map(members -> bundleOf(members, home))
                .toList());
  }

  /** A library's glue is compared as a whole; beside runners that skip it, by package. */
  private Object idleGroup(GlueSource source) {
    SourceSet home = project.sourceSetOf(source.path());
    boolean skipped = glueFinder.visibleFrom(home).stream().anyMatch(loaded::contains);
    return skipped ? List.of(home, source.packageName()) : home;
  }

  private Bundle bundleOf(Run run) {
    return bundleOf(run, glueFinder.find(run));
  }

  private static Bundle bundleOf(Run run, GlueFinder.Found found) {
    return new Bundle(run.name(), run.home(), found.sources(), GlueSource.load(found.sources()))
        .with(found.gaps());
  }

  /** Glue that no runner names may be loaded with any parameter type on the class path. */
  private Bundle bundleOf(List<GlueSource> members, SourceSet home) {
    GlueSource first = members.getFirst();
    return new Bundle(
        first.packageName().isEmpty() ? first.name() : first.packageName(),
        project.sourceSetOf(first.path()),
        members,
        GlueSource.load(members, glueFinder.visibleFrom(home)));
  }

  private void add(Bundle bundle, List<String> paths, List<String> guesses) {
    loaded.addAll(bundle.sources());
    scopes.add(
        new Scope(
            bundle.name(),
            bundle.runner(),
            bundle.glue(),
            paths,
            "en",
            guesses,
            ScenarioFilter.ALL));
  }

  private static List<Bundle> distinct(Stream<Bundle> bundles) {
    var seen = new HashSet<Glue>();
    return bundles.filter(bundle -> bundle.hasSteps() && seen.add(bundle.glue())).toList();
  }

  private static Collection<List<GlueSource>> group(
      Stream<GlueSource> members, Function<GlueSource, Object> key) {
    return members.collect(groupingBy(key, LinkedHashMap::new, toList())).values();
  }
}
