package dev.cukecheck.analyzer.assembly;

import dev.cukecheck.analyzer.assembly.FeaturePairing.Pair;
import dev.cukecheck.analyzer.frontend.BuildGraph;
import dev.cukecheck.analyzer.frontend.Extraction;
import dev.cukecheck.analyzer.frontend.FileSelection;
import dev.cukecheck.analyzer.frontend.FileSelection.Cause;
import dev.cukecheck.analyzer.frontend.GlueLoader;
import dev.cukecheck.analyzer.frontend.Remarks;
import dev.cukecheck.analyzer.frontend.SuiteRun;
import dev.cukecheck.analyzer.source.RootPaths;
import dev.cukecheck.analyzer.source.Workspace;
import dev.cukecheck.analyzer.suite.Gap;
import dev.cukecheck.analyzer.suite.Glue;
import dev.cukecheck.analyzer.suite.ParameterType;
import dev.cukecheck.analyzer.suite.ScenarioFilter;
import dev.cukecheck.analyzer.suite.Scope;
import dev.cukecheck.analyzer.suite.StepDefinition;
import dev.cukecheck.diagnostics.Words;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Plans one language's scopes: those of its known runs, then guessed ones, then idle glue. */
final class LanguagePlanner {
  private static final String UNNAMED_FEATURES = "no configuration names some of its features";
  private static final String UNNAMED_STEPS =
      "no configuration pairs these steps with these features";

  private final Workspace workspace;
  private final UserChoice choice;
  private final Extraction extraction;
  private final Remarks remarks;
  private final MissingFiles missing;
  private final RunPlacement placement;
  private final ScopeCollector scopes;
  private final FeaturePairing pairing;
  private final IdentityHashMap<SuiteRun, Boolean> fitsOwnFeatures = new IdentityHashMap<>();

  LanguagePlanner(Workspace workspace, UserChoice choice, Extraction extraction, Remarks remarks) {
    this.workspace = workspace;
    this.choice = choice;
    this.extraction = extraction;
    this.remarks = remarks;
    missing = new MissingFiles(workspace, choice, this::fitsOwnFeatures, new IdentityHashMap<>());
    placement = new RunPlacement(workspace, choice, extraction);
    scopes = new ScopeCollector(choice, extraction, missing);
    pairing = new FeaturePairing(workspace, scopes);
  }

  Set<String> namedFeatures() {
    return placement.namedFeatures();
  }

  Stream<String> stepFiles() {
    return extraction.stepFiles();
  }

  /**
   * Once all is planned, the sources that count: none in a language without any sign of a suite.
   */
  List<String> sourceFiles() {
    List<String> all = extraction.sources();
    return !scopes.isEmpty()
            || choice.ofDefinitions()
            || all.stream().anyMatch(extraction::showsGlue)
        ? all
        : List.of();
  }

  /** Makes the scopes of the known runs, and gives the features that they run. */
  Set<String> planKnownRuns() {
    var taken = new HashSet<String>();
    for (ProjectFolder project : placement.projects.insideOut()) {
      for (PlacedRun known : project.runs) {
        PlacedRun placed =
            extraction
                .buildGraph()
                .map(graph -> withNeighbours(project, known, graph))
                .orElse(known);
        boolean tookUnnamed = placed.features().size() > placed.run().features().files().size();
        List<Gap> gaps =
            extraction.unknownLaunchers().stream()
                .filter(launcher -> placement.projects.around(launcher.folder()).equals(project))
                .flatMap(
                    launcher ->
                        missing
                            .launcher(launcher, placed, !project.unnamedFeatures.isEmpty())
                            .stream())
                .toList();
        scopes.add(
            placed,
            tookUnnamed && !choice.ofFeatures() ? List.of(UNNAMED_FEATURES) : List.of(),
            gaps);
        taken.addAll(placed.features());
      }
    }
    return taken;
  }

  /**
   * Places what is left over, apart from the features that are taken.
   *
   * @return the features that now have a scope
   */
  Set<String> planTheRest(Set<String> taken, GlueNearness nearness) {
    boolean besideKnownRuns = scopes.anyHasRegistry();
    Set<String> open = nearness.featuresFor(this);
    for (ProjectFolder project : placement.projects.insideOut()) {
      List<String> features =
          Stream.concat(
                  project.looseFeatures.stream(),
                  project.unnamedFeatures.stream().filter(open::contains).filter(isWanted(project)))
              .filter(feature -> !taken.contains(feature) && choice.hasFeature(feature))
              .toList();
      // Such a feature may be a sample, or belong to another suite.
      Predicate<String> isFar =
          feature ->
              !project.looseFeatures.contains(feature) && nearness.isNearerToAnother(feature, this);
      Predicate<String> isStray =
          feature ->
              project.looseFeatures.contains(feature)
                  ? hasLostItsSteps(project, feature)
                  : besideKnownRuns && !choice.ofFeatures();
      extraction
          .buildGraph()
          .ifPresentOrElse(
              graph -> guessByBuild(features, graph, isFar),
              () -> guessByFolder(project, features, isFar.or(isStray)));
    }
    placement.featureless.forEach(this::addFeatureless);
    addUnloadedFiles();
    return scopes.features();
  }

  /** The scopes, given the features that have one in any language. */
  List<Scope> scopes(Set<String> placed) {
    if (!placed.isEmpty() && !choice.ofDefinitions() && !choice.ofFeatures()) {
      placement.stepless.stream()
          .filter(each -> each.features().stream().noneMatch(placed::contains))
          .forEach(
              each ->
                  scopes.add(
                      PlacedRun.of(each.run(), List.of()),
                      List.of(),
                      List.of(MissingFiles.noSteps(each.run()))));
    }
    return scopes.scopes(
        feature ->
            placement.unknownRunsOf(feature).stream().map(each -> each.run().filter()).toList());
  }

  /**
   * A run that names features leaves out the others of its own folder, and says nothing of more.
   */
  private Predicate<String> isWanted(ProjectFolder project) {
    if (choice.ofFeatures() || extraction.buildGraph().isPresent()) {
      return _ -> true;
    }
    Set<String> configured =
        project.looseFeatures.stream()
            .flatMap(feature -> placement.unknownRunsOf(feature).stream())
            .map(placed -> placed.run().folder())
            .collect(Collectors.toSet());
    return feature ->
        project.runs.isEmpty()
            && RootPaths.upFrom(feature).stream().noneMatch(configured::contains);
  }

  /** Whether only runs of an inner folder name the feature, and their own step files are gone. */
  private boolean hasLostItsSteps(ProjectFolder project, String feature) {
    return !choice.ofDefinitions()
        && placement.unknownRunsOf(feature).stream()
            .allMatch(
                placed ->
                    !placed.run().folder().equals(project.path)
                        && placed.stepsAreStated()
                        && placement.isStepless(placed));
  }

  private boolean fitsOwnFeatures(SuiteRun run) {
    String folder =
        extraction.buildGraph().isPresent() ? "" : placement.projects.around(run.folder()).path;
    return fitsOwnFeatures.computeIfAbsent(
        run,
        _ ->
            OwnFeatures.fit(
                workspace, folder, run.language(), scopes.load(run, run.commonSteps())));
  }

  /** Scenarios that a run leaves out may have been written for glue that it does not load. */
  private PlacedRun withNeighbours(ProjectFolder project, PlacedRun placed, BuildGraph graph) {
    SuiteRun run = placed.run();
    List<SuiteRun> neighbours = graph.neighboursOf(run);
    if (neighbours.isEmpty()) {
      return placed;
    }
    boolean mayLoadMore = !missing.steps(run, run.commonSteps()).isEmpty();
    var own = new ArrayList<String>();
    for (String feature : placed.features().stream().filter(choice::hasFeature).toList()) {
      if (pairing.leavesOut(run, feature)) {
        placement.loosen(project, placed, feature);
      } else {
        own.add(feature);
        for (Pair helper :
            pairing.helpers(
                run,
                neighbours,
                feature,
                tags -> mayLoadMore || !run.filter().selects(feature, tags))) {
          scopes.add(
              PlacedRun.of(helper.run().withFilter(run.filter()), List.of(feature)),
              List.of(UNNAMED_STEPS),
              helper.gaps());
        }
      }
    }
    return PlacedRun.of(run, own);
  }

  private void guessByBuild(List<String> features, BuildGraph graph, Predicate<String> isDoubtful) {
    var paired = new LinkedHashMap<Pair, List<String>>();
    for (String feature : features) {
      BuildGraph.Candidates found = graph.candidatesFor(feature);
      var candidates =
          new BuildGraph.Candidates(found.runs(), found.doubtful() || isDoubtful.test(feature));
      boolean hasRivals = candidates.runs().size() > 1 || candidates.doubtful();
      pair(feature, candidates, run -> hasRivals ? graph.neighboursOf(run) : List.of(), paired);
    }
    paired.forEach((pair, own) -> addGuessed(pair.run(), own, pair.gaps()));
  }

  private void guessByFolder(
      ProjectFolder project, List<String> features, Predicate<String> isDoubtful) {
    if (features.isEmpty()) {
      return;
    }
    project.runs.forEach(known -> addGuessed(known.run(), features, List.of()));
    List<String> files =
        project.unloadedFiles.stream()
            .filter(file -> project.runs.isEmpty() || !extraction.needsARun(project.path, file))
            .toList();
    if (files.isEmpty() || (!project.runs.isEmpty() && !extraction.definesSteps(files))) {
      return;
    }
    List<SuiteRun> runs = guessRuns(project.path, files);
    var paired = new LinkedHashMap<Pair, List<String>>();
    for (String feature : features) {
      pair(
          feature,
          new BuildGraph.Candidates(runs, isDoubtful.test(feature)),
          run -> runs.stream().filter(other -> !other.equals(run)).toList(),
          paired);
    }
    paired.forEach(
        (pair, own) -> {
          boolean maySplit =
              !choice.ofDefinitions()
                  && own.stream().map(this::languageOf).allMatch(Scope.DEFAULT_LANGUAGE::equals);
          for (PlacedRun suite :
              GuessedLayout.of(pair.run(), scopes.commonGlue(pair.run()), own, maySplit)) {
            addGuessed(suite.run(), suite.features(), pair.gaps());
          }
        });
    // What fits no feature is still compared with itself.
    runs.stream()
        .filter(run -> run.commonSteps().files().stream().noneMatch(scopes::isLoaded))
        .forEach(run -> addGuessed(run, List.of(), List.of()));
  }

  private void pair(
      String feature,
      BuildGraph.Candidates candidates,
      Function<SuiteRun, List<SuiteRun>> neighbours,
      Map<Pair, List<String>> paired) {
    var pairs = new ArrayList<>(pairing.pair(feature, languageOf(feature), candidates));
    for (Pair pair : List.copyOf(pairs)) {
      if (pair.gaps().isEmpty()) {
        pairs.addAll(pairing.helpers(pair.run(), neighbours.apply(pair.run()), feature, _ -> true));
      }
    }
    pairs.stream()
        .distinct()
        .forEach(pair -> paired.computeIfAbsent(pair, _ -> new ArrayList<>()).add(feature));
  }

  /** Features keep the language, the filter and the gaps of the runs that name them. */
  private void addGuessed(SuiteRun run, List<String> features, List<Gap> doubts) {
    if (features.isEmpty()) {
      scopes.add(
          PlacedRun.of(run.withSteps(_ -> run.commonSteps()), features),
          List.of(UNNAMED_STEPS),
          doubts);
    }
    var byNamers = new LinkedHashMap<List<String>, List<String>>();
    for (String feature : features) {
      List<String> namers =
          placement.unknownRunsOf(feature).stream().map(placed -> placed.run().name()).toList();
      byNamers.computeIfAbsent(namers, _ -> new ArrayList<>()).add(feature);
    }
    for (List<String> own : byNamers.values()) {
      var gaps = new ArrayList<>(doubts);
      SuiteRun adapted = run.features().stated() ? run.withFilter(ScenarioFilter.ALL) : run;
      for (PlacedRun namer : placement.unknownRunsOf(own.getFirst()).reversed()) {
        adapted = run.withLanguage(namer.run().language()).withFilter(namer.run().filter());
        gaps.addAll(missing.features(namer.run()));
        namer.groups().keySet().forEach(steps -> gaps.addAll(missing.steps(namer.run(), steps)));
      }
      scopes.add(
          PlacedRun.of(adapted, own),
          choice.ofDefinitions() && choice.ofFeatures() ? List.of() : List.of(UNNAMED_STEPS),
          gaps);
    }
  }

  private String languageOf(String feature) {
    return placement.unknownRunsOf(feature).stream()
        .map(placed -> placed.run().language())
        .findFirst()
        .orElse(Scope.DEFAULT_LANGUAGE);
  }

  /** A configured suite without features is a gap, unless it is a stale way to run another. */
  private void addFeatureless(PlacedRun placed) {
    SuiteRun run = placed.run();
    List<String> files = placed.stepFiles();
    if (choice.ofFeatures()
        || !extraction.definesSteps(files.stream().filter(choice::hasSource).toList())) {
      return;
    }
    boolean isStale =
        files.stream()
            .anyMatch(
                file -> scopes.isLoadedForAFeature(file) && extraction.definesSteps(List.of(file)));
    boolean isLibrary =
        scopes.commonGlue(run).definitions().stream().anyMatch(StepDefinition::isPublished);
    boolean mayComeLater = missing.features(run).stream().anyMatch(gap -> gap.hidesUses() != null);
    // What is fetched or generated is ignored by Git, unless a build keeps it in a place of its
    // own.
    boolean areGone =
        extraction.buildGraph().isEmpty()
            && run.features().missing().stream().allMatch(place -> place.cause() == Cause.ABSENT);
    // A folder that is merely named "features" may hold steps for the features of a package.
    boolean isSuite =
        run.features().stated()
            || placed.stepsAreStated()
            || !files.contains(run.origin().path())
            || files.stream().anyMatch(file -> file.contains("step_definitions/"));
    if (isSuite && !isStale && !isLibrary && (areGone || !mayComeLater)) {
      scopes.add(
          PlacedRun.of(run.withFeatures(FileSelection.NONE), List.of()),
          List.of(),
          List.of(MissingFiles.noFeatures(run)));
    } else if (mayComeLater) {
      scopes.add(placed, List.of(), List.of());
    }
  }

  /**
   * Step files that no scope has are dead if nothing else could load them, or the user chose them.
   */
  private void addUnloadedFiles() {
    if (extraction.buildGraph().isPresent()) {
      List<String> idle =
          extraction.possibleGlue(extraction.sources()).stream()
              .filter(file -> !scopes.isLoaded(file))
              .toList();
      extraction.guessRuns("", idle).forEach(run -> addGuessed(run, List.of(), List.of()));
      return;
    }
    List<ParameterType> types = scopes.parameterTypes();
    var leftOut = new ArrayList<String>();
    for (ProjectFolder project : placement.projects.insideOut()) {
      List<String> files =
          project.unloadedFiles.stream().filter(file -> !scopes.isLoaded(file)).toList();
      if (project.runs.isEmpty() && (project.isWhole() || scopes.isEmpty())) {
        guessRuns(project.path, files).forEach(run -> addGuessed(run, List.of(), List.of()));
        continue;
      }
      for (String file : files) {
        if (choice.ofDefinitions() || extraction.needsARun(project.path, file)) {
          guessRuns(project.path, List.of(file)).forEach(run -> addIdle(run, file, types));
        } else if (extraction.showsGlue(file) && extraction.definesSteps(List.of(file))) {
          leftOut.add(file);
        }
      }
    }
    if (!leftOut.isEmpty()) {
      leftOut.removeAll(scopes.loadedWithImports());
    }
    if (!leftOut.isEmpty()) {
      remarks.warn(
          "no runner's configuration loads "
              + Words.count(leftOut.size(), "step file")
              + ", such as "
              + leftOut.getFirst()
              + "; they were left out, and --definitions can select them");
    }
  }

  /** A file that nothing loads stands alone. It borrows the types around it, and calls no step. */
  private void addIdle(SuiteRun run, String file, List<ParameterType> around) {
    GlueLoader.Loaded loaded = scopes.load(run, run.commonSteps());
    Glue own = loaded.glue();
    Stream<ParameterType> borrowed =
        around.stream()
            .filter(
                type ->
                    own.parameterTypes().stream()
                        .noneMatch(other -> other.name().equals(type.name())));
    var glue =
        new Glue(
            own.definitions(),
            Stream.concat(borrowed, own.parameterTypes().stream()).toList(),
            own.hooks(),
            List.of(),
            own.boundFeatures(),
            own.subclasses(),
            own.gaps());
    if (!own.definitions().isEmpty()
        || own.gaps().stream().anyMatch(gap -> gap.kind() == Gap.Kind.SYNTAX_ERROR)) {
      scopes.add(
          new Scope(
              file + ", which no feature loads", loaded.runner(), glue, List.of(), run.language()));
    }
  }

  /** The scripts of a web application can look like steps, beside a suite in another language. */
  private List<SuiteRun> guessRuns(String folder, List<String> files) {
    return files.isEmpty()
        ? List.of()
        : extraction.guessRuns(folder, files).stream()
            .filter(
                run -> {
                  Glue glue = scopes.commonGlue(run);
                  return !glue.definitions().isEmpty()
                      || !glue.hooks().isEmpty()
                      || glue.gaps().stream()
                          .anyMatch(
                              gap ->
                                  choice.ofDefinitions()
                                      || extraction.showsGlue(gap.span().path()));
                })
            .toList();
  }
}
