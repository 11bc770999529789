package dev.cukecheck.analyzer.frontend.dotnet;

import dev.cukecheck.analyzer.concurrent.WorkerPool;
import dev.cukecheck.analyzer.config.Settings;
import dev.cukecheck.analyzer.frontend.Extraction;
import dev.cukecheck.analyzer.frontend.FileSelection;
import dev.cukecheck.analyzer.frontend.FileSelection.Missing;
import dev.cukecheck.analyzer.frontend.GlueLoader;
import dev.cukecheck.analyzer.frontend.Remarks;
import dev.cukecheck.analyzer.frontend.SuiteRun;
import dev.cukecheck.analyzer.frontend.dotnet.glue.Dialect;
import dev.cukecheck.analyzer.frontend.dotnet.project.DotNetProject;
import dev.cukecheck.analyzer.frontend.dotnet.project.DotNetProjects;
import dev.cukecheck.analyzer.frontend.dotnet.project.RunnerConfiguration;
import dev.cukecheck.analyzer.frontend.kit.GlueBuilder;
import dev.cukecheck.analyzer.source.RootPaths;
import dev.cukecheck.analyzer.source.Workspace;
import dev.cukecheck.analyzer.suite.Runner;
import dev.cukecheck.analyzer.suite.ScenarioFilter;
import dev.cukecheck.analyzer.suite.Scope;
import dev.cukecheck.diagnostics.Span;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.commons.lang3.Strings;

/** Makes a run of each test project, with the assemblies that its configuration names. */
public final class DotNetExtraction extends Extraction {
  private static final Pattern REQNROLL = Pattern.compile(".*reqnroll");
  private static final Pattern SPECFLOW = Pattern.compile(".*specflow");
  private static final Pattern EXPRESSIONS =
      Pattern.compile(
          "cucumberexpressions\\.specflow|specflow(?:\\.[mnx]\\w+|\\.tools[\\w.]+)?/\\[?4\\.");
  private static final Pattern TEST_SDK = Pattern.compile("microsoft\\.net\\.test\\.sdk/");
  private static final Pattern GENERATOR =
      Pattern.compile("(?:reqnroll|specflow)\\.(?:[nx]unit|mstest|tunit|tools)");
  private static final Pattern EXTERNAL_DATA =
      Pattern.compile("(?:specflow|reqnroll)\\.externaldata/");

  /** The published binding assemblies that bring only hooks and transformations of tables. */
  private static final Pattern WITHOUT_STEPS =
      Pattern.compile(
          "(?:specflow|reqnroll)\\.assist\\.dynamic|allure\\.(?:specflow|reqnroll)\\w*|(?:reportportal|livingdoc)\\.(?:specflow|reqnroll)plugin|(?:specflow|reqnroll)\\.autofac.*",
          Pattern.CASE_INSENSITIVE);

  /** The steps of a scenario with outside data have placeholders that we can't fill. */
  private static final ScenarioFilter RUNNABLE =
      (_, tags) ->
          tags.stream()
              .noneMatch(
                  tag ->
                      tag.equalsIgnoreCase("@ignore")
                          || Strings.CI.startsWithAny(tag, "@DataSource:", "@property:"));

  private final boolean userChoosesSources;
  private final Bindings bindings;
  private final DotNetProjects projects;

  /** Reads the bindings and test projects of Reqnroll and SpecFlow. */
  public static Optional<Extraction> of(Workspace workspace, Settings settings, Remarks remarks) {
    var bindings = new Bindings(workspace, settings, remarks);
    List<String> paths = workspace.files().stream().filter(DotNetProjects::isSource).toList();
    return WorkerPool.map(paths, bindings::signsOf).stream().anyMatch(SourceSigns::showsGlue)
            || workspace.files().stream()
                .anyMatch(path -> Strings.CI.endsWithAny(path, "reqnroll.json", "specflow.json"))
        ? Optional.of(new DotNetExtraction(workspace, settings, bindings))
        : Optional.empty();
  }

  private DotNetExtraction(Workspace workspace, Settings settings, Bindings bindings) {
    userChoosesSources = !settings.definitions().isEmpty();
    workspace.definitionCandidates().stream()
        .filter(DotNetProjects::isSource)
        .forEach(sourceFiles::add);
    this.bindings = bindings;
    projects = new DotNetProjects(workspace);
    Set<DotNetProject> libraries =
        projects.all().stream()
            .flatMap(project -> project.withReferences().stream().skip(1))
            .collect(Collectors.toSet());
    projects.all().stream()
        .filter(
            project ->
                !project.features().files().isEmpty()
                    || !project.features().missing().isEmpty()
                    || (project.hasPackage(TEST_SDK)
                        && project.hasPackage(GENERATOR)
                        && !libraries.contains(project)))
        .filter(this::hasRunner)
        .forEach(project -> runs.add(runOf(project)));
  }

  @Override
  public boolean showsGlue(String file) {
    return bindings.signsOf(file).showsGlue();
  }

  @Override
  public boolean definesSteps(List<String> files) {
    return files.stream().anyMatch(file -> bindings.signsOf(file).definesSteps());
  }

  @Override
  public List<SuiteRun> guessRuns(String folder, List<String> unloaded) {
    List<String> files =
        unloaded.stream().filter(file -> userChoosesSources || !projects.isLeftOut(file)).toList();
    // Nothing says that two assemblies are loaded together, unless the user chose them.
    Collection<List<String>> groups =
        userChoosesSources
            ? List.of(files)
            : files.stream()
                .collect(
                    Collectors.groupingBy(
                        projects::ownerOf, LinkedHashMap::new, Collectors.toList()))
                .values();
    return groups.stream().flatMap(own -> guessRun(folder, own).stream()).toList();
  }

  private List<SuiteRun> guessRun(String folder, List<String> files) {
    if (files.stream().noneMatch(this::showsGlue)) {
      return List.of();
    }
    GlueLoader loader =
        chosen -> {
          List<DotNetProject> owners = chosen.stream().map(projects::ownerOf).distinct().toList();
          Set<String> wanted = Set.copyOf(chosen);
          var glue = new GlueBuilder();
          Runner runner =
              bindings.load(
                  owners,
                  file -> wanted.contains(file) || !showsGlue(file),
                  dialectOf(projects.ownerOf(files.getFirst())),
                  Scope.DEFAULT_LANGUAGE,
                  glue);
          for (DotNetProject owner : owners) {
            if (!owner.path().isEmpty() && owner.features().files().isEmpty()) {
              glue.mayCall(
                  Span.ofLine(owner.path(), 1),
                  "no test project under the root loads this assembly, so its steps may be used elsewhere",
                  "Analyze a folder that holds its users too, or acknowledge the gap.");
            }
          }
          return new GlueLoader.Loaded(runner, glue.build());
        };
    return List.of(
        SuiteRun.guessed(
                folder.isEmpty() ? "the C# bindings" : "the C# bindings in " + folder,
                folder,
                loader,
                files)
            .withFilter(RUNNABLE));
  }

  private boolean hasRunner(DotNetProject project) {
    return project.configuration().exists()
        || project.usesPackage(REQNROLL)
        || project.usesPackage(SPECFLOW)
        || project.sources().stream().anyMatch(this::showsGlue);
  }

  private Dialect dialectOf(DotNetProject project) {
    for (DotNetProject each : project.withReferences()) {
      if (each.hasPackage(REQNROLL) || each.hasPackage(SPECFLOW)) {
        return each.hasPackage(REQNROLL)
            ? Dialect.REQNROLL
            : project.usesPackage(EXPRESSIONS)
                ? Dialect.SPECFLOW_WITH_EXPRESSIONS
                : Dialect.SPECFLOW;
      }
    }
    List<SourceSigns> signs = project.sources().stream().map(bindings::signsOf).toList();
    return signs.stream().anyMatch(SourceSigns::namesSpecFlow)
            && signs.stream().noneMatch(SourceSigns::namesReqnroll)
        ? Dialect.SPECFLOW
        : Dialect.REQNROLL;
  }

  private SuiteRun runOf(DotNetProject project) {
    RunnerConfiguration configuration = project.configuration();
    Span origin = Span.ofLine(project.path(), 1);
    var assemblies = new LinkedHashSet<>(List.of(project));
    var missing = new ArrayList<>(configuration.unread());
    for (var named : configuration.assemblies().entrySet()) {
      String name = named.getKey();
      Optional<DotNetProject> source = projects.building(name, project);
      source.ifPresent(assemblies::add);
      if (source.isEmpty() && !WITHOUT_STEPS.matcher(name).matches()) {
        missing.add(
            Missing.outOfReach(
                named.getValue(),
                "no C# project under the root builds the assembly `" + name + "`",
                "Analyze a folder that holds its project too, or acknowledge the gap."));
      }
    }
    project.withReferences().stream()
        .flatMap(each -> each.sources().stream())
        .filter(file -> bindings.signsOf(file).loadsBindings())
        .map(
            file ->
                Missing.outOfReach(
                    Span.ofLine(file, 1),
                    "this code registers bindings by itself",
                    "Name their assemblies in the runner's configuration, or acknowledge the gap."))
        .forEach(missing::add);
    FileSelection features = project.features();
    if (project.usesPackage(EXTERNAL_DATA)) {
      features =
          features.and(
              FileSelection.unreached(
                  origin,
                  "the ExternalData plugin takes examples from other files",
                  "Acknowledge the gap."));
    }
    List<DotNetProject> loaded = List.copyOf(assemblies);
    GlueLoader loader =
        _ -> {
          var glue = new GlueBuilder();
          Runner runner =
              bindings.load(loaded, _ -> true, dialectOf(project), configuration.language(), glue);
          return new GlueLoader.Loaded(runner, glue.build());
        };
    return SuiteRun.of(
            project.path(),
            origin,
            RootPaths.parent(project.path()),
            loader,
            features,
            FileSelection.stated(bindings.filesOf(loaded), missing))
        .withLanguage(configuration.language())
        .withFilter(RUNNABLE);
  }
}
