package dev.cukecheck.analyzer.assembly;

import static java.util.function.Predicate.not;

import dev.cukecheck.analyzer.assembly.FeaturePairing.Pair;
import dev.cukecheck.analyzer.frontend.BuildGraph;
import dev.cukecheck.analyzer.frontend.Extraction;
import dev.cukecheck.analyzer.frontend.SuiteRun;
import dev.cukecheck.analyzer.source.RootPaths;
import dev.cukecheck.analyzer.suite.Gap;
import dev.cukecheck.analyzer.suite.Glue;
import dev.cukecheck.analyzer.suite.ScenarioFilter;
import dev.cukecheck.analyzer.suite.Scope;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Makes scopes for the features that no run with known step files takes. */
record GuessedScopes(
    UserChoice choice,
    Extraction extraction,
    RunPlacement placement,
    MissingFiles missing,
    FeaturePairing pairing,
    ScopeCollector scopes) {
  static final String UNNAMED_STEPS = "no configuration pairs these steps with these features";

  /** Places each feature that is not taken, and that this language may take. */
  void add(Set<String> taken, GlueNearness nearness) {
    Set<String> open = nearness.featuresFor(extraction);
    boolean besideKnownRuns = scopes.anyHasRegistry();
    Optional<BuildGraph> graph = extraction.buildGraph();
    for (ProjectFolder project : placement.insideOut()) {
      List<String> features =
          Stream.concat(
                  project.looseFeatures.stream(),
                  project.unnamedFeatures.stream().filter(open::contains).filter(isWanted(project)))
              .filter(feature -> !taken.contains(feature) && choice.hasFeature(feature))
              .toList();
      // Such a feature may be a sample, or belong to another suite.
      Predicate<String> isFar =
          feature ->
              !project.looseFeatures.contains(feature)
                  && nearness.isNearerToAnother(feature, extraction);
      Predicate<String> isStray =
          feature ->
              project.looseFeatures.contains(feature)
                  ? hasLostItsSteps(project, feature)
                  : besideKnownRuns && !choice.ofFeatures();
      if (graph.isPresent()) {
        guessByBuild(features, graph.get(), isFar);
      } else if (!features.isEmpty()) {
        guessByFolder(project, features, isFar.or(isStray));
      }
    }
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

  private void guessByBuild(List<String> features, BuildGraph graph, Predicate<String> isDoubtful) {
    var paired = new LinkedHashMap<Pair, List<String>>();
    for (String feature : features) {
      BuildGraph.Candidates found = graph.candidatesFor(feature);
      var candidates =
          new BuildGraph.Candidates(found.runs(), found.doubtful() || isDoubtful.test(feature));
      List<Pair> pairs =
          pairing.pair(feature, languageOf(feature), candidates, graph::neighboursOf);
      boolean isUnrun =
          !choice.ofScenarios()
              && placement.unknownRunsOf(feature).isEmpty()
              && nameAllTheirFeatures(found.runs());
      note(feature, isUnrun ? pairing.asUnrun(feature, pairs) : pairs, paired);
    }
    paired.forEach((pair, own) -> addGuessed(pair.run(), own, pair.gaps()));
  }

  /** Whether there are runners among the candidates, and none could take a further feature. */
  private boolean nameAllTheirFeatures(List<SuiteRun> candidates) {
    List<SuiteRun> runners = candidates.stream().filter(run -> run.commonSteps().stated()).toList();
    return !runners.isEmpty()
        && runners.stream()
            .allMatch(run -> extraction.runs().contains(run) && !extraction.picksFeatures(run));
  }

  private void guessByFolder(
      ProjectFolder project, List<String> features, Predicate<String> isDoubtful) {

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
      var candidates = new BuildGraph.Candidates(runs, isDoubtful.test(feature));
      Function<SuiteRun, List<SuiteRun>> others =
          run -> runs.stream().filter(not(run::equals)).toList();
      note(feature, pairing.pair(feature, languageOf(feature), candidates, others), paired);
    }
    paired.forEach(
        (pair, own) -> {
          boolean maySplit =
              !choice.ofDefinitions()
                  && own.stream().map(this::languageOf).allMatch(Scope.DEFAULT_LANGUAGE::equals);
          for (PlacedRun suite :
              GuessedLayout.of(pair.run(), scopes.load(pair.run()).glue(), own, maySplit)) {
            addGuessed(suite.run(), suite.features(), pair.gaps());
          }
        });
    // What fits no feature is still compared with itself.
    runs.stream()
        .filter(run -> run.commonSteps().files().stream().noneMatch(scopes::isLoaded))
        .forEach(this::addAlone);
  }

  private static void note(String feature, List<Pair> pairs, Map<Pair, List<String>> paired) {
    pairs.forEach(pair -> paired.computeIfAbsent(pair, _ -> new ArrayList<>()).add(feature));
  }

  /** Adds guessed glue that has no feature. */
  void addAlone(SuiteRun run) {
    scopes.add(PlacedRun.of(run, List.of()), List.of(UNNAMED_STEPS), List.of());
  }

  /** Features keep the language, the filter and the gaps of the runs that name them. */
  private void addGuessed(SuiteRun run, List<String> features, List<Gap> doubts) {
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

  List<SuiteRun> guessRuns(String folder, List<String> files) {
    return files.isEmpty()
        ? List.of()
        : extraction.guessRuns(folder, files).stream().filter(this::loadsGlue).toList();
  }

  /** The scripts of a web application can look like steps, beside a suite in another language. */
  private boolean loadsGlue(SuiteRun run) {
    Glue glue = scopes.load(run).glue();
    return !glue.definitions().isEmpty()
        || !glue.hooks().isEmpty()
        || glue.gaps().stream()
            .anyMatch(gap -> choice.ofDefinitions() || extraction.showsGlue(gap.span().path()));
  }
}
