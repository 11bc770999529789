package dev.cukecheck.analyzer.frontend.ruby.project;

import dev.cukecheck.analyzer.frontend.FileSelection;
import dev.cukecheck.analyzer.frontend.GlueLoader;
import dev.cukecheck.analyzer.frontend.SuiteRun;
import dev.cukecheck.analyzer.frontend.ruby.project.GlueFolders.Folder;
import dev.cukecheck.analyzer.frontend.ruby.source.RubyFiles;
import dev.cukecheck.analyzer.source.FileTree.Kind;
import dev.cukecheck.analyzer.source.RootPaths;
import dev.cukecheck.analyzer.source.Workspace;
import dev.cukecheck.analyzer.suite.ScenarioFilter;
import dev.cukecheck.diagnostics.CannotCheckException;
import dev.cukecheck.diagnostics.Span;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Finds the ways in which Cucumber is started under a root: by profiles, commands or convention.
 */
public final class RubyRunFinder {
  private static final List<String> PROFILE_FILES =
      Stream.of("", ".config/", "config/")
          .flatMap(folder -> Stream.of(folder + "cucumber.yml", folder + "cucumber.yaml"))
          .toList();

  private final Workspace workspace;
  private final Predicate<String> hasSteps;
  private final Loaders loaders;
  private final List<SuiteRun> configured = new ArrayList<>();
  private final List<SuiteRun> conventional = new ArrayList<>();
  private final Map<String, Directory> byDirectory = new HashMap<>();
  private final Set<String> featuresInFolders;

  /** Gives the loader for a working directory, where Cucumber may guess among definitions. */
  public interface Loaders {
    GlueLoader of(String folder, boolean guesses);
  }

  /** What is known of one working directory. */
  private static final class Directory {
    Profiles profiles = Profiles.NONE;

    /** Why its profiles are unknown. */
    FileSelection unread = FileSelection.NONE;

    /** The profile that a plain {@code cucumber} uses, if it chooses no code. */
    Optional<SuiteRun> plain = Optional.empty();

    /** The filters of the other profiles that choose no code. */
    final List<ScenarioFilter> filters = new ArrayList<>();

    /** The features outside any suite's folder that such runs name. */
    final List<String> outlying = new ArrayList<>();
  }

  /**
   * Looks through a workspace.
   *
   * @param hasSteps whether a Ruby file seems to define steps
   */
  public RubyRunFinder(
      Workspace workspace, RubyFiles files, Predicate<String> hasSteps, Loaders loaders) {
    this.workspace = workspace;
    this.loaders = loaders;
    this.hasSteps = hasSteps;
    List<Folder> folders = GlueFolders.find(workspace, hasSteps);
    featuresInFolders =
        folders.stream()
            .flatMap(folder -> folder.features().files().stream())
            .collect(Collectors.toSet());
    List<String> directories =
        Stream.concat(
                folders.stream().map(Folder::workingDirectory),
                workspace.files().stream()
                    .filter(path -> PROFILE_FILES.contains(RootPaths.name(path)))
                    .map(path -> RootPaths.parent(path).replaceFirst("(?:^|/)\\.?config$", "")))
            .distinct()
            .sorted()
            .toList();
    directories.forEach(this::addProfiles);
    var commands = new ArrayList<>(RakeTasks.in(workspace, files));
    if (!directories.isEmpty()) {
      commands.addAll(new ShellCommands(workspace, directories).all());
    }
    addCommands(commands);
    Set<String> named = filesOf(configured.stream());
    folders.forEach(folder -> complete(folder, named));
  }

  public List<SuiteRun> all() {
    List<SuiteRun> runs = Stream.concat(configured.stream(), conventional.stream()).toList();
    return runs.stream()
        .filter(run -> !isOnlyShared(run, runs))
        .map(this::withOtherFilters)
        .toList();
  }

  /** Another profile may select more of a run's scenarios. */
  private SuiteRun withOtherFilters(SuiteRun run) {
    Stream<ScenarioFilter> others = at(run.folder()).filters.stream();
    return run.withFilter(
        ScenarioFilter.anyOf(Stream.concat(Stream.of(run.filter()), others).toList()));
  }

  private static Set<String> filesOf(Stream<SuiteRun> runs) {
    return runs.flatMap(run -> Stream.of(run.commonSteps(), run.features()))
        .flatMap(selection -> selection.files().stream())
        .collect(Collectors.toSet());
  }

  private static boolean hasEnvironment(SuiteRun run) {
    return run.commonSteps().files().stream().anyMatch(GlueFolders::isEnvironment);
  }

  /** A folder without an env.rb, whose features and code other suites take in, is no suite. */
  private boolean isOnlyShared(SuiteRun run, List<SuiteRun> runs) {
    if (run.features().files().isEmpty() || hasEnvironment(run)) {
      return false;
    }
    Set<String> taken =
        filesOf(
            runs.stream()
                .filter(other -> hasEnvironment(other) && !other.folder().equals(run.folder())));
    return taken.containsAll(run.features().files())
        && taken.containsAll(run.commonSteps().only(hasSteps).files());
  }

  private void addProfiles(String folder) {
    PROFILE_FILES.stream()
        .map(name -> RootPaths.join(folder, name))
        .filter(file -> workspace.isFile(file) || leadsOutOfRoot(file))
        .findFirst()
        .filter(_ -> workspace.filesUnder(folder).stream().anyMatch(path -> path.endsWith(".rb")))
        .ifPresent(file -> addProfiles(file, folder));
  }

  private boolean leadsOutOfRoot(String file) {
    return workspace.tree().resolve(file).filter(to -> to.kind() == Kind.OUTSIDE).isPresent();
  }

  private void addProfiles(String file, String folder) {
    Span origin = Span.ofLine(file, 1);
    try {
      Profiles all = Profiles.read(workspace, file, folder);
      at(folder).profiles = all;
      for (String name : all.wordsByName().keySet()) {
        Profile profile = all.named(name);
        List<SuiteRun> own = runsOf(profile, "profile " + name + " of " + file, origin, folder);
        add(profile, own);
        if (!profile.choosesCode() && name.equals(Profiles.DEFAULT)) {
          at(folder).plain = Optional.of(own.getFirst());
        }
      }
    } catch (CannotCheckException e) {
      String reason = "Cucumber's default folders are assumed, since " + e.getMessage();
      String remedy = "Write the profiles out, with plain `--require` options.";
      at(folder).unread = FileSelection.unreached(origin, reason, remedy).asDefault();
    }
  }

  private List<SuiteRun> runsOf(Profile profile, String name, Span origin, String folder) {
    return new ProfileRuns(workspace, name, origin, folder)
        .of(profile, loaders.of(folder, profile.guesses));
  }

  private void add(Profile profile, List<SuiteRun> own) {
    if (profile.choosesCode()) {
      addConfigured(own);
      return;
    }
    SuiteRun run = own.getFirst();
    Set<String> features = Set.copyOf(run.features().files());
    Directory directory = at(run.folder());
    directory.filters.add(run.filter().and((feature, _) -> features.contains(feature)));
    directory.outlying.addAll(
        run.features().only(path -> !featuresInFolders.contains(path)).files());
  }

  private void addCommands(List<Command> commands) {
    List<Command> working =
        commands.stream()
            .filter(command -> at(command.folder()).profiles.hasAllOf(command.words()))
            .toList();
    Set<String> withChoice =
        working.stream()
            .filter(Command::choosesCode)
            .map(Command::folder)
            .collect(Collectors.toSet());
    for (Command command : working) {
      try {
        addCommand(command, withChoice.contains(command.folder()));
      } catch (CannotCheckException _) {
        // Cucumber refuses its `--exclude` too, so it runs nothing.
      }
    }
  }

  /** A command that only picks among the known features tells nothing that the profiles don't. */
  private void addCommand(Command command, boolean besideOneThatChoosesCode) {
    Profile profile = at(command.folder()).profiles.forCommand(command.words());
    String name = "the command at " + command.origin().place();
    List<SuiteRun> own = runsOf(profile, name, command.origin(), command.folder());
    if (!profile.choosesCode() && besideOneThatChoosesCode) {
      addConfigured(own);
    } else if (!profile.choosesCode()
        || command.choosesCode()
        || !featuresInFolders.containsAll(own.getFirst().features().files())) {
      add(profile, own);
    }
  }

  private Directory at(String folder) {
    return byDirectory.computeIfAbsent(folder, _ -> new Directory());
  }

  private void addConfigured(List<SuiteRun> own) {
    own.stream().filter(run -> !run.commonSteps().files().isEmpty()).forEach(configured::add);
  }

  /**
   * Gives a run to whatever in a folder no profile names, since a command line can name anything.
   */
  private void complete(Folder folder, Set<String> named) {
    // A profile that loads what this folder links to does not thereby run this folder.
    Set<String> code =
        Set.copyOf(folder.code().only(path -> RootPaths.isWithin(path, folder.path())).files());
    Predicate<SuiteRun> loadsIt =
        run -> run.commonSteps().files().stream().anyMatch(code::contains);
    if (configured.stream().noneMatch(loadsIt)) {
      addConventional(folder);
      return;
    }
    FileSelection others = folder.features().only(path -> !named.contains(path));
    configured.replaceAll(
        run -> loadsIt.test(run) ? run.withFeatures(run.features().and(others)) : run);
    if (code.stream().anyMatch(path -> !named.contains(path) && hasSteps.test(path))) {
      FileSelection rest =
          folder.code().only(path -> !named.contains(path) || GlueFolders.isSupport(path));
      String name = "files in " + folder.path() + " that no profile loads";
      addPlainRun(
          name, folder, FileSelection.stated(rest.files(), rest.missing()), folder.features());
    }
  }

  private void addConventional(Folder folder) {
    // Folders that each have an env.rb, with none above them, are suites that run one at a time.
    List<String> suites =
        folder.code().files().stream()
            .filter(GlueFolders::isEnvironment)
            .map(path -> RootPaths.parent(RootPaths.parent(path)))
            .toList();
    if (suites.size() < 2 || suites.contains(folder.path())) {
      Directory directory = at(folder.workingDirectory());
      FileSelection features =
          folder
              .features()
              .and(FileSelection.assumed(directory.outlying))
              .and(directory.plain.map(SuiteRun::features).orElse(FileSelection.NONE));
      String name = folder.path().isEmpty() ? "." : folder.path();
      addPlainRun(name, folder, folder.code(), features);
      return;
    }
    for (String suite : suites) {
      Predicate<String> belongs =
          path ->
              RootPaths.isWithin(path, suite)
                  || suites.stream().noneMatch(other -> RootPaths.isWithin(path, other));
      addPlainRun(suite, folder, folder.code().only(belongs), folder.features().only(belongs));
    }
  }

  private void addPlainRun(String name, Folder folder, FileSelection code, FileSelection features) {
    String directory = folder.workingDirectory();
    Optional<SuiteRun> plain = at(directory).plain;
    Span origin = plain.map(SuiteRun::origin).orElse(folder.origin());
    GlueLoader loader = plain.map(SuiteRun::loader).orElse(loaders.of(directory, false));
    conventional.add(
        SuiteRun.of(name, origin, directory, loader, features, code.and(at(directory).unread))
            .withFilter(plain.map(SuiteRun::filter).orElse(ScenarioFilter.ALL)));
  }
}
