package dev.cukecheck.analyzer.frontend.js.scope;

import dev.cukecheck.analyzer.config.Settings;
import dev.cukecheck.analyzer.frontend.js.eval.JsProgram;
import dev.cukecheck.analyzer.frontend.js.framework.Framework;
import dev.cukecheck.analyzer.frontend.js.resolve.ModuleResolver;
import dev.cukecheck.analyzer.frontend.js.runner.Run;
import dev.cukecheck.analyzer.frontend.js.scope.Project.PlannedRun;
import dev.cukecheck.analyzer.frontend.js.source.Sources;
import dev.cukecheck.analyzer.source.RootPaths;
import dev.cukecheck.analyzer.source.Workspace;
import dev.cukecheck.analyzer.suite.Glue;
import dev.cukecheck.analyzer.suite.Scope;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/**
 * Makes scopes from the runs that configurations describe, and then from the step files and
 * features that are left over.
 */
public final class ScopePlanner {
  private final Workspace workspace;
  private final ModuleResolver resolver;
  private final Sources sources;
  private final Loader loader;
  private final GuessedScopes guesses;
  private final UnloadedFiles unloaded;
  private final boolean definitionsAreChosen;
  private final boolean featuresAreChosen;

  public ScopePlanner(
      Workspace workspace,
      Settings settings,
      ModuleResolver resolver,
      JsProgram program,
      Sources sources,
      Consumer<String> warnings) {
    this.workspace = workspace;
    this.resolver = resolver;
    this.sources = sources;
    loader = new Loader(program, sources);
    definitionsAreChosen = !settings.definitions().isEmpty();
    guesses = new GuessedScopes(workspace, loader, definitionsAreChosen);
    featuresAreChosen = !settings.features().isEmpty();
    unloaded = new UnloadedFiles(loader, sources, definitionsAreChosen, warnings);
  }

  public List<Scope> plan(List<Run> runs) {
    var projects = new Projects(workspace, resolver.data(), runs);
    List<String> entries = placeRuns(projects, runs);
    // A helper that one scope calls must not count as never called in another.
    loader.load(entries);
    Set<String> loaded = loader.filesLoadedBy(entries);
    List<String> libraries =
        entries.isEmpty() || loaded.stream().anyMatch(RootPaths::isInstalled)
            ? List.of()
            : sources.selected().stream().filter(RootPaths::isInstalled).toList();
    placeUnloadedFiles(projects, loaded, entries.isEmpty());

    projects.foldPartialOnes(definitionsAreChosen);

    var runScopes = new RunScopes(loader, libraries, featuresAreChosen);
    var scopes = new ArrayList<Scope>();
    for (Project project : projects.insideOut()) {
      if (!project.runs.isEmpty()) {
        scopes.addAll(configured(project, runScopes));
      } else if (project.isWhole() || scopes.isEmpty()) {
        scopes.addAll(guessed(project));
      } else {
        scopes.addAll(takeJest(project, List.of()));
        scopes.addAll(unloaded.scopes(List.copyOf(project.unloadedFiles), scopes));
      }
    }
    return scopes;
  }

  private List<String> placeRuns(Projects projects, List<Run> runs) {
    Set<String> named =
        runs.stream().flatMap(run -> run.features().files().stream()).collect(Collectors.toSet());
    workspace.featureCandidates().stream()
        .filter(feature -> !named.contains(feature))
        .forEach(feature -> projects.around(feature).unnamedFeatures.add(feature));
    var placement = new RunPlacement(loader, sources, definitionsAreChosen);
    for (Project project : projects.insideOut()) {
      placement.place(
          project, runs.stream().filter(run -> run.folder().equals(project.folder)).toList());
    }
    return projects.insideOut().stream()
        .flatMap(project -> project.runs.stream())
        .flatMap(planned -> RunPlacement.files(planned).stream())
        .distinct()
        .toList();
  }

  private void placeUnloadedFiles(Projects projects, Set<String> loaded, boolean allAreGuessed) {
    Map<Project, List<String>> byProject =
        sources.selected().stream()
            .filter(file -> !loaded.contains(file))
            .filter(file -> allAreGuessed || !RootPaths.isInstalled(file))
            .collect(Collectors.groupingBy(projects::around));
    byProject.forEach(
        (project, files) ->
            worthKeeping(project, files, allAreGuessed).stream()
                .filter(file -> definitionsAreChosen || resolver.sourceOf(file).isEmpty())
                .forEach(project.unloadedFiles::add));
  }

  private List<String> worthKeeping(Project project, List<String> files, boolean allAreGuessed) {
    if (definitionsAreChosen) {
      // With nothing else to go by, all that the user chose is parsed, so syntax errors show.
      return allAreGuessed ? files : sources.thatMayRegister(files);
    }
    // Following the imports of a whole application is not worth it for a warning.
    return project.runs.isEmpty() || !wantedFeatures(project, false).isEmpty()
        ? sources.thatMayRegister(files)
        : files.stream().filter(sources::supplies).toList();
  }

  private List<Scope> guessed(Project project) {
    List<String> features = wantedFeatures(project, project.looseFeatures.isEmpty());
    List<Scope> scopes = takeJest(project, features);
    List<String> vitest = take(project, Framework.VITEST);
    for (List<String> files : List.of(vitest, List.copyOf(project.unloadedFiles))) {
      if (!files.isEmpty()) {
        guesses.of(project, files, features).stream().filter(this::matters).forEach(scopes::add);
      }
    }
    return scopes;
  }

  private List<Scope> configured(Project project, RunScopes runScopes) {
    List<String> leftOver = wantedFeatures(project, false);
    var scopes = new ArrayList<Scope>();
    for (PlannedRun planned : project.runs) {
      scopes.addAll(runScopes.of(planned.run(), planned.features(), List.of()));
      if (!leftOver.isEmpty()) {
        scopes.addAll(
            runScopes.of(planned.run(), leftOver, List.of("no configuration names its features")));
      }
    }
    List<Scope> own = List.copyOf(scopes);
    scopes.addAll(takeJest(project, List.copyOf(project.unnamedFeatures)));
    // Cypress takes no step files from a command line, so what it doesn't load is dead.
    for (Framework cypress : List.of(Framework.CYPRESS, Framework.CYPRESS_LEGACY)) {
      if (project.runs.stream().anyMatch(planned -> planned.run().framework() == cypress)) {
        scopes.addAll(unloaded.idle(take(project, cypress), own));
      }
    }
    List<String> rest = List.copyOf(project.unloadedFiles);
    if (!leftOver.isEmpty() && sources.leadToSteps(rest)) {
      guesses.of(project, rest, leftOver).stream().filter(this::matters).forEach(scopes::add);
    } else {
      scopes.addAll(unloaded.scopes(rest, own));
    }
    return scopes;
  }

  private List<String> wantedFeatures(Project project, boolean unnamedToo) {
    var features = new ArrayList<>(project.looseFeatures.keySet());
    if (unnamedToo || featuresAreChosen) {
      features.addAll(project.unnamedFeatures);
    }
    return features;
  }

  private List<Scope> takeJest(Project project, List<String> features) {
    var scopes = new ArrayList<Scope>();
    List<String> files = take(project, Framework.JEST_CUCUMBER);
    if (!files.isEmpty()) {
      scopes.add(guesses.ofJest(project, files, features));
    }
    return scopes;
  }

  private List<String> take(Project project, Framework framework) {
    List<String> files =
        project.unloadedFiles.stream().filter(file -> sources.names(file, framework)).toList();
    files.forEach(project.unloadedFiles::remove);
    return files;
  }

  /** The scripts of a web application can look like steps, beside a suite in another language. */
  private boolean matters(Scope scope) {
    Glue glue = scope.glue();
    return !glue.definitions().isEmpty()
        || !glue.hooks().isEmpty()
        || glue.gaps().stream()
            .map(gap -> gap.span().path())
            .anyMatch(file -> definitionsAreChosen || sources.supplies(file));
  }
}
