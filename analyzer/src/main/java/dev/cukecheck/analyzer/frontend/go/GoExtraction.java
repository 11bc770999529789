package dev.cukecheck.analyzer.frontend.go;

import dev.cukecheck.analyzer.concurrent.WorkerPool;
import dev.cukecheck.analyzer.config.Settings;
import dev.cukecheck.analyzer.frontend.Extraction;
import dev.cukecheck.analyzer.frontend.FileSelection;
import dev.cukecheck.analyzer.frontend.FileSelection.Missing;
import dev.cukecheck.analyzer.frontend.GlueLoader;
import dev.cukecheck.analyzer.frontend.Remarks;
import dev.cukecheck.analyzer.frontend.SuiteRun;
import dev.cukecheck.analyzer.frontend.go.source.GoFile;
import dev.cukecheck.analyzer.frontend.go.source.GoPackages;
import dev.cukecheck.analyzer.frontend.go.source.GoPackages.Declaration;
import dev.cukecheck.analyzer.source.RootPaths;
import dev.cukecheck.analyzer.source.Workspace;
import dev.cukecheck.analyzer.suite.Runner;
import dev.cukecheck.analyzer.suite.Scope;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/** The suites that Go code starts, and those that the {@code godog} command would make. */
public final class GoExtraction extends Extraction {
  private final Workspace workspace;
  private final Set<String> users;
  private final GoPackages packages;
  private final Definitions definitions = new Definitions();
  private final EntryPoints entries;
  private final List<FeaturePaths> paths = new ArrayList<>();
  private final Set<String> stepFiles = new HashSet<>();

  /** Reads the godog suites under a root. */
  public static Optional<Extraction> of(Workspace workspace, Settings settings, Remarks remarks) {
    List<String> selected =
        workspace.definitionCandidates().stream().filter(GoPackages::isSource).toList();
    List<String> sources =
        selected.isEmpty()
            ? List.of()
            : workspace.files().stream().filter(GoPackages::isSource).toList();
    List<String> users =
        WorkerPool.filter(
            sources,
            path -> workspace.textIfReadable(path).filter(Godog::isImportedBy).isPresent());
    return users.isEmpty()
        ? Optional.empty()
        : Optional.of(new GoExtraction(workspace, selected, users));
  }

  /** For a root in which some files, the users, import godog. */
  private GoExtraction(Workspace workspace, List<String> selected, List<String> users) {
    this.workspace = workspace;
    sourceFiles.addAll(selected);
    this.users = new TreeSet<>(users);
    packages = new GoPackages(workspace);
    entries =
        new EntryPoints(
            packages, users, workspace.files().stream().filter(GoPackages::isSource).toList());
    var launches = new ArrayList<Launch>();
    entries.byFolder.forEach((folder, starts) -> launches.addAll(evaluate(folder, starts)));
    launches.forEach(launch -> stepFiles.addAll(launch.registry().files));
    for (String folder : users.stream().map(RootPaths::parent).distinct().toList()) {
      if (!entries.byFolder.containsKey(folder)
          && workspace.isDirectory(RootPaths.join(folder, "features"))) {
        launches.addAll(byCommand(folder));
      }
    }
    for (Launch launch : launches) {
      paths.add(new FeaturePaths(workspace, launch, packages.moduleOf(launch.folder()).orElse("")));
    }
    paths.forEach(one -> runs.add(run(one)));
  }

  private GodogProgram program(String folder) {
    return new GodogProgram(packages, definitions, entries.onTheWay, folder);
  }

  private List<Launch> evaluate(String folder, List<Declaration> starts) {
    GodogProgram program = program(folder);
    var setUp = new ArrayList<Declaration>();
    var seen = new HashSet<String>();
    starts.forEach(start -> addInits(start.file(), seen, setUp));
    packages
        .mentioning(folder, "func TestMain(")
        .forEach(file -> setUp.addAll(file.declarationsOf("TestMain")));
    Stream.concat(setUp.stream(), starts.stream()).distinct().forEach(program::start);
    program.unfinished().forEach(span -> launchers.add(new Launcher(folder, span)));
    return program.launches;
  }

  /** The functions that set a package up, after those of what it imports that use godog. */
  private void addInits(GoFile from, Set<String> seen, List<Declaration> inits) {
    if (!seen.add(from.folder())) {
      return;
    }
    List<String> own = packages.filesIn(from.folder());
    Stream.concat(
            Stream.of(from),
            own.stream()
                .filter(path -> users.contains(path) || packages.text(path).contains("_ \""))
                .flatMap(path -> packages.file(path).stream()))
        .flatMap(packages::importedBy)
        .flatMap(
            folder ->
                packages.filesIn(folder).stream()
                    .filter(path -> users.contains(path) && !path.endsWith("_test.go"))
                    .limit(1))
        .flatMap(path -> packages.file(path).stream())
        .toList()
        .forEach(imported -> addInits(imported, seen, inits));
    packages
        .mentioning(from.folder(), "func init(")
        .filter(file -> from.isTest() || !file.isTest())
        .forEach(file -> inits.addAll(file.declarationsOf("init")));
  }

  /** The command calls each exported initializer that the folder's test files have. */
  private List<Launch> byCommand(String folder) {
    GodogProgram program = program(folder);
    List<Declaration> found =
        initializers(packages.filesIn(folder), program).stream()
            .filter(one -> one.file().isTest() && one.node().is("function_declaration"))
            .filter(one -> one.node().textOf("name").matches("\\p{Lu}.*"))
            .toList();
    return found.isEmpty() ? List.of() : List.of(program.command(found));
  }

  private List<Declaration> initializers(List<String> files, GodogProgram program) {
    return files.stream()
        .filter(users::contains)
        .flatMap(packages::membersOf)
        .filter(program::isInitializer)
        .toList();
  }

  private SuiteRun run(FeaturePaths own) {
    Launch launch = own.launch;
    Registry registry = launch.registry();
    String module = packages.moduleOf(launch.folder()).orElse("");
    FileSelection features = own.selection;
    if (paths.stream().anyMatch(own::mayTakeThoseOf)) {
      registry.glue.mayDefine(
          launch.origin(),
          "this suite's paths or tags are computed, so some of its scenarios may be those of another suite",
          "Write `Paths` and `Tags` out.");
    }
    String language = launch.dialect().orElse(Scope.DEFAULT_LANGUAGE);
    if (registry.rewriting != null) {
      RewrittenSteps.addGaps(
          registry.rewriting,
          features.files().isEmpty() ? workspace.featureCandidates() : features.files(),
          language,
          registry.glue,
          workspace);
    }
    if (launch.takesPaths()) {
      launchers.add(new Launcher(launch.folder(), launch.origin()));
    }
    stepFiles.addAll(registry.files);
    reached
        .computeIfAbsent(List.copyOf(registry.files), _ -> new HashSet<>())
        .addAll(registry.reached);
    Runner runner =
        launch.strict()
            ? Godog.strict(
                packages.text(RootPaths.join(module, "go.mod")),
                packages.text(launch.origin().path()))
            : Godog.LENIENT;
    var loaded = new GlueLoader.Loaded(runner, registry.glue.build());
    FileSelection steps =
        FileSelection.stated(
            List.copyOf(registry.files),
            registry.isUnknown
                ? List.of(Missing.computed(launch.origin(), "its initializer is not known"))
                : List.of());
    String name = "godog at " + launch.origin().place();
    return SuiteRun.of(name, launch.origin(), own.project, _ -> loaded, features, steps)
        .withLanguage(language)
        .withFilter(launch.filter());
  }

  @Override
  public boolean showsGlue(String file) {
    return stepFiles.contains(file)
        || (users.contains(file) && Godog.REGISTERS.matcher(packages.text(file)).find());
  }

  @Override
  public List<String> projectFolders() {
    return users.stream()
        .map(RootPaths::parent)
        .flatMap(folder -> Stream.concat(Stream.of(folder), packages.moduleOf(folder).stream()))
        .distinct()
        .toList();
  }

  @Override
  public List<SuiteRun> guessRuns(String folder, List<String> files) {
    GlueLoader loader =
        some -> {
          GodogProgram program = program(folder);
          return new GlueLoader.Loaded(
              Godog.LENIENT, program.unordered(initializers(some, program)).glue.build());
        };
    String name = "godog in " + (folder.isEmpty() ? "the root" : folder);
    return List.of(SuiteRun.guessed(name, folder, loader, files));
  }
}
