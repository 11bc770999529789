package dev.cukecheck.analyzer.frontend.python;

import dev.cukecheck.analyzer.concurrent.WorkerPool;
import dev.cukecheck.analyzer.config.Settings;
import dev.cukecheck.analyzer.frontend.Extraction;
import dev.cukecheck.analyzer.frontend.FileSelection;
import dev.cukecheck.analyzer.frontend.GlueLoader;
import dev.cukecheck.analyzer.frontend.Remarks;
import dev.cukecheck.analyzer.frontend.SuiteRun;
import dev.cukecheck.analyzer.frontend.python.behave.BehaveLoader;
import dev.cukecheck.analyzer.frontend.python.behave.BehaveSuite;
import dev.cukecheck.analyzer.frontend.python.glue.SharedGlue;
import dev.cukecheck.analyzer.frontend.python.glue.StepLoader;
import dev.cukecheck.analyzer.frontend.python.pytest.Bindings;
import dev.cukecheck.analyzer.frontend.python.pytest.PytestLoader;
import dev.cukecheck.analyzer.frontend.python.pytest.PytestProject;
import dev.cukecheck.analyzer.frontend.python.source.PythonFiles;
import dev.cukecheck.analyzer.source.RootPaths;
import dev.cukecheck.analyzer.source.Workspace;
import dev.cukecheck.analyzer.suite.Runner;
import dev.cukecheck.diagnostics.Span;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;

/** The runs of behave and pytest-bdd under a root, and what its Python files look like. */
public final class PythonExtraction extends Extraction {
  private final PythonFiles files;
  private final SharedGlue shared;
  private final Workspace workspace;
  private final Remarks remarks;

  public static Optional<Extraction> of(Workspace workspace, Settings settings, Remarks remarks) {
    return pythonIn(workspace.definitionCandidates()).isEmpty()
        ? Optional.empty()
        : Optional.of(new PythonExtraction(workspace, settings, remarks));
  }

  private static List<String> pythonIn(List<String> paths) {
    return paths.stream().filter(path -> path.endsWith(".py")).toList();
  }

  private PythonExtraction(Workspace workspace, Settings settings, Remarks remarks) {
    this.workspace = workspace;
    this.remarks = remarks;
    files = new PythonFiles(workspace, pythonIn(workspace.files()));
    pythonIn(workspace.definitionCandidates()).stream()
        .filter(file -> !settings.definitions().isEmpty() || files.mayLeadToSteps(file))
        .forEach(sourceFiles::add);
    shared = new SharedGlue(files);
    addTestModules();
    Set<String> bound =
        runs.stream().flatMap(run -> run.features().files().stream()).collect(Collectors.toSet());
    BehaveSuite.all(files, bound).forEach(this::addSuite);
  }

  @Override
  public boolean showsGlue(String file) {
    return files.isGlue(file);
  }

  /** A file that only imports can bring steps too. */
  @Override
  public boolean definesSteps(List<String> code) {
    return reached.containsKey(code)
        || code.stream()
            .anyMatch(file -> files.isGlue(file) && files.has(file, PythonFiles.Sign.DECORATOR));
  }

  @Override
  public List<SuiteRun> guessRuns(String folder, List<String> unloaded) {
    List<String> glue = unloaded.stream().filter(files::isGlue).toList();
    List<String> ofPytest =
        glue.stream().filter(file -> files.has(file, PythonFiles.Sign.PYTEST_BDD)).toList();
    List<String> ofBehave = glue.stream().filter(file -> !ofPytest.contains(file)).toList();
    var guessed = new ArrayList<SuiteRun>();
    if (ofBehave.stream().anyMatch(file -> files.has(file, PythonFiles.Sign.BEHAVE))
        || ofBehave.stream().anyMatch(file -> RootPaths.parent(file).endsWith("steps"))) {
      BehaveSuite suite = BehaveSuite.guessed(folder, ofBehave);
      GlueLoader loader = code -> loaded(new BehaveLoader(shared, suite, code).load());
      guessed.add(SuiteRun.guessed("behave's step files", folder, loader, ofBehave));
    }
    if (!ofPytest.isEmpty()) {
      PytestProject project =
          PytestProject.around(workspace, RootPaths.parent(ofPytest.getFirst()));
      GlueLoader loader =
          code -> {
            GlueLoader.Loaded all = loaded(loadTest(project, code));
            return new GlueLoader.Loaded(
                all.runner().runningOnly(Runner.ScenarioBinding.ALL), all.glue());
          };
      guessed.add(SuiteRun.guessed("pytest-bdd's step files", folder, loader, ofPytest));
    }
    return guessed;
  }

  private void addTestModules() {
    if (files.all().stream().noneMatch(file -> files.has(file, PythonFiles.Sign.PYTEST_BDD))) {
      return;
    }
    List<PytestLoader.Module> modules = loadTestModules();
    Set<String> imported =
        modules.stream()
            .filter(each -> PytestLoader.isNamedLikeTest(each.code().getLast()))
            .flatMap(each -> each.loaded().files().stream())
            .collect(Collectors.toSet());
    for (PytestLoader.Module each : modules) {
      String file = each.code().getLast();
      Bindings bindings = each.bindings();
      // A module of another name is collected only if a command line or a setting names it, so one
      // that finds no feature is rather a template.
      boolean mayBeNamed = !imported.contains(file) && !bindings.features().files().isEmpty();
      if (bindings.origin().isPresent() && (PytestLoader.isNamedLikeTest(file) || mayBeNamed)) {
        GlueLoader loader =
            loader(each.code(), each.loaded(), code -> loadTest(each.project(), code));
        runs.add(
            SuiteRun.of(
                    file,
                    bindings.origin().orElseThrow(),
                    each.project().folder(),
                    loader,
                    bindings.features(),
                    FileSelection.stated(each.code(), List.of()))
                .withFilter(each.project().filter()));
      }
    }
  }

  /** Modules whose imports mean the same are loaded together, so that their steps run once. */
  private List<PytestLoader.Module> loadTestModules() {
    record Group(PytestProject project, List<String> searchPath) {}
    WorkerPool.map(
        files.all().stream().filter(file -> files.isGlue(file) || mayBindScenarios(file)).toList(),
        files.parsed()::get);
    var projects = new HashMap<String, PytestProject>();
    var groups = new LinkedHashMap<Group, List<List<String>>>();
    for (String file : files.all().stream().filter(this::mayBindScenarios).toList()) {
      PytestProject project =
          projects.computeIfAbsent(
              RootPaths.parent(file), folder -> PytestProject.around(workspace, folder));
      List<String> code = project.codeOf(workspace, file);
      var group = new Group(project, PytestProject.searchPath(workspace, code));
      groups.computeIfAbsent(group, _ -> new ArrayList<>()).add(code);
    }
    return WorkerPool.map(
            List.copyOf(groups.entrySet()),
            group -> new PytestLoader(shared, group.getKey().project(), group.getValue()).load())
        .stream()
        .flatMap(List::stream)
        .sorted(Comparator.comparing(module -> module.code().getLast()))
        .toList();
  }

  private StepLoader.Loaded loadTest(PytestProject project, List<String> code) {
    return new PytestLoader(shared, project, List.of(code)).load().getFirst().loaded();
  }

  private boolean mayBindScenarios(String file) {
    return !PytestLoader.isConftest(file)
        && (PytestLoader.isNamedLikeTest(file)
            ? files.mayLeadToSteps(file)
            : files.has(file, PythonFiles.Sign.PYTEST_BDD)
                && files.has(file, PythonFiles.Sign.SCENARIOS));
  }

  private void addSuite(BehaveSuite suite) {
    if (suite.code().isEmpty()) {
      return;
    }
    WorkerPool.map(suite.code(), files.parsed()::get);
    StepLoader.Loaded own = new BehaveLoader(shared, suite, suite.code()).load();
    // Many a folder is called steps. It takes some sign of behave to make a suite of one.
    if (own.glue().definitions().isEmpty()
        && own.glue().gaps().isEmpty()
        && own.files().stream().noneMatch(file -> files.has(file, PythonFiles.Sign.BEHAVE))
        && suite.code().stream().noneMatch(file -> file.endsWith("environment.py"))) {
      return;
    }
    GlueLoader loader =
        loader(suite.code(), own, code -> new BehaveLoader(shared, suite, code).load());
    runs.add(
        SuiteRun.of(
                RootPaths.parent(suite.code().getLast()),
                Span.ofLine(suite.code().getFirst(), 1),
                suite.base(),
                loader,
                FileSelection.assumed(suite.features()),
                FileSelection.stated(suite.code(), List.of()))
            .withLanguage(suite.language())
            .withFilter(suite.filter()));
    if (suite.featuresArePicked()) {
      runsThatPickFeatures.add(runs.getLast());
    }
  }

  /** A run's own files are loaded at once, since only that shows which others they import. */
  private GlueLoader loader(
      List<String> own, StepLoader.Loaded first, Function<List<String>, StepLoader.Loaded> others) {
    reached.put(own, first.files());
    own.forEach(file -> files.parsed().failure(file).ifPresent(remarks::fail));
    return code -> loaded(code.equals(own) ? first : others.apply(code));
  }

  private static GlueLoader.Loaded loaded(StepLoader.Loaded loaded) {
    return new GlueLoader.Loaded(loaded.runner(), loaded.glue());
  }
}
