package dev.cukecheck.analyzer.frontend.ruby.project;

import dev.cukecheck.analyzer.frontend.FileSelection;
import dev.cukecheck.analyzer.frontend.FileSelection.Missing;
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
import java.util.stream.IntStream;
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
  private final List<RubyRun> runs = new ArrayList<>();

  private final Map<String, Directory> byDirectory = new HashMap<>();
  private final Set<String> featuresInFolders;

  /** What is known of one working directory. */
  private static final class Directory {
    Profiles profiles = Profiles.NONE;

    /** Why its profiles are unknown. */
    List<Missing> unread = List.of();

    /** The profile that a plain {@code cucumber} uses, if it chooses no code. */
    Optional<RubyRun> plain = Optional.empty();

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
  public RubyRunFinder(Workspace workspace, RubyFiles files, Predicate<String> hasSteps) {
    this.workspace = workspace;
    this.hasSteps = hasSteps;
    List<GlueFolders.Folder> folders = GlueFolders.find(workspace, hasSteps);
    featuresInFolders =
        folders.stream()
            .flatMap(folder -> folder.features().files().stream())
            .collect(Collectors.toSet());
    List<String> directories =
        Stream.concat(
                folders.stream().map(GlueFolders.Folder::workingDirectory),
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
    List<RubyRun> configured = List.copyOf(runs);
    folders.forEach(folder -> complete(folder, configured));
    runs.removeAll(runs.stream().filter(this::isOnlyShared).toList());
    runs.replaceAll(run -> run.alsoSelecting(at(run.folder()).filters));
  }

  public List<RubyRun> all() {
    return List.copyOf(runs);
  }

  /** A folder without an env.rb, whose features and code other suites take in, is no suite. */
  private boolean isOnlyShared(RubyRun run) {
    if (run.features().files().isEmpty() || run.hasEnvironment()) {
      return false;
    }
    Set<String> taken =
        runs.stream()
            .filter(other -> other.hasEnvironment() && !other.folder().equals(run.folder()))
            .flatMap(RubyRun::files)
            .collect(Collectors.toSet());
    return taken.containsAll(run.features().files())
        && taken.containsAll(run.code().only(hasSteps).files());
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
        String title = "profile " + name + " of " + file;
        List<RubyRun> own = new ProfileRuns(workspace, title, origin, folder).of(profile);
        add(profile, own);
        if (!profile.choosesCode() && name.equals(Profiles.DEFAULT)) {
          at(folder).plain = Optional.of(own.getFirst());
        }
      }
    } catch (CannotCheckException e) {
      String reason = "Cucumber's default folders are assumed, since " + e.getMessage();
      String remedy = "Write the profiles out, with plain `--require` options.";
      at(folder).unread = List.of(Missing.outOfReach(origin, reason, remedy));
    }
  }

  private void add(Profile profile, List<RubyRun> own) {
    if (profile.choosesCode()) {
      addConfigured(own);
      return;
    }
    RubyRun run = own.getFirst();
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
    List<RubyRun> own =
        new ProfileRuns(workspace, name, command.origin(), command.folder()).of(profile);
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

  private void addConfigured(List<RubyRun> own) {
    own.stream().filter(run -> !run.code().files().isEmpty()).forEach(runs::add);
  }

  /**
   * Gives a run to whatever in a folder no profile names, since a command line can name anything.
   */
  private void complete(GlueFolders.Folder folder, List<RubyRun> configured) {
    // A profile that loads what this folder links to does not thereby run this folder.
    Set<String> code =
        Set.copyOf(folder.code().only(path -> RootPaths.isWithin(path, folder.path())).files());
    List<Integer> users =
        IntStream.range(0, configured.size())
            .filter(i -> configured.get(i).code().files().stream().anyMatch(code::contains))
            .boxed()
            .toList();
    Set<String> named = configured.stream().flatMap(RubyRun::files).collect(Collectors.toSet());
    FileSelection otherFeatures = folder.features().only(path -> !named.contains(path));
    users.forEach(i -> runs.set(i, runs.get(i).withFeatures(otherFeatures)));
    if (users.isEmpty()) {
      addConventional(folder);
    } else if (code.stream().anyMatch(path -> !named.contains(path) && hasSteps.test(path))) {
      FileSelection rest =
          folder.code().only(path -> !named.contains(path) || RubyRun.isSupport(path));
      runs.add(
          conventional(
              "files in " + folder.path() + " that no profile loads",
              folder,
              FileSelection.stated(rest.files(), rest.missing()),
              folder.features()));
    }
  }

  private void addConventional(GlueFolders.Folder folder) {
    // Folders that each have an env.rb, with none above them, are suites that run one at a time.
    List<String> suites =
        folder.code().files().stream()
            .filter(RubyRun::isEnvironment)
            .map(path -> RootPaths.parent(RootPaths.parent(path)))
            .toList();
    if (suites.size() < 2 || suites.contains(folder.path())) {
      Directory directory = at(folder.workingDirectory());
      FileSelection features =
          folder
              .features()
              .and(FileSelection.assumed(directory.outlying))
              .and(directory.plain.map(RubyRun::features).orElse(FileSelection.NONE));
      String name = folder.path().isEmpty() ? "." : folder.path();
      runs.add(conventional(name, folder, folder.code(), features));
      return;
    }
    for (String suite : suites) {
      Predicate<String> belongs =
          path ->
              RootPaths.isWithin(path, suite)
                  || suites.stream().noneMatch(other -> RootPaths.isWithin(path, other));
      runs.add(
          conventional(
              suite, folder, folder.code().only(belongs), folder.features().only(belongs)));
    }
  }

  private RubyRun conventional(
      String name, GlueFolders.Folder folder, FileSelection code, FileSelection features) {
    String directory = folder.workingDirectory();
    Optional<RubyRun> plain = at(directory).plain;
    List<Missing> missing =
        Stream.concat(code.missing().stream(), at(directory).unread.stream()).toList();
    return new RubyRun(
        name,
        plain.map(RubyRun::origin).orElse(folder.origin()),
        directory,
        new FileSelection(code.files(), code.stated(), missing),
        features,
        plain.filter(RubyRun::guesses).isPresent(),
        plain.map(RubyRun::filter).orElse(ScenarioFilter.ALL));
  }
}
