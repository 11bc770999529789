package dev.cukecheck.analyzer.frontend.ruby.project;

import dev.cukecheck.analyzer.frontend.FileSelection;
import dev.cukecheck.analyzer.frontend.FileSelection.Missing;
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

/** Finds the ways in which Cucumber is started under a root: by its profiles, or by convention. */
public final class RubyRunFinder {
  private static final List<String> PROFILE_FILES =
      Stream.of("", ".config/", "config/")
          .flatMap(folder -> Stream.of(folder + "cucumber.yml", folder + "cucumber.yaml"))
          .toList();

  private final Workspace workspace;
  private final Predicate<String> hasSteps;
  private final List<RubyRun> runs = new ArrayList<>();

  /**
   * By working directory, the profile that a plain {@code cucumber} uses, if it chooses no code.
   */
  private final Map<String, RubyRun> defaults = new HashMap<>();

  /** By working directory, the filters of the other profiles that choose no code. */
  private final Map<String, List<ScenarioFilter>> otherFilters = new HashMap<>();

  /** By working directory, why its profiles are unknown. */
  private final Map<String, Missing> unreadProfiles = new HashMap<>();

  /**
   * Looks through a workspace.
   *
   * @param hasSteps whether a Ruby file seems to define steps
   */
  public RubyRunFinder(Workspace workspace, Predicate<String> hasSteps) {
    this.workspace = workspace;
    this.hasSteps = hasSteps;
    List<GlueFolders.Folder> folders = GlueFolders.find(workspace, hasSteps);
    Stream.concat(
            folders.stream().map(GlueFolders.Folder::workingDirectory),
            workspace.files().stream()
                .filter(path -> PROFILE_FILES.contains(RootPaths.name(path)))
                .map(path -> RootPaths.parent(path).replaceFirst("(?:^|/)\\.?config$", "")))
        .distinct()
        .sorted()
        .forEach(this::addProfiles);
    List<RubyRun> configured = List.copyOf(runs);
    folders.forEach(folder -> complete(folder, configured));
    runs.removeAll(runs.stream().filter(this::isOnlyShared).toList());
    runs.replaceAll(run -> run.alsoSelecting(otherFilters.getOrDefault(run.folder(), List.of())));
  }

  public List<RubyRun> all() {
    return List.copyOf(runs);
  }

  /** A folder without an env.rb, whose features and code other suites take in, is no suite. */
  private boolean isOnlyShared(RubyRun run) {
    return !run.features().files().isEmpty()
        && !run.hasEnvironment()
        && runs.stream()
            .filter(RubyRun::hasEnvironment)
            .filter(other -> !other.folder().equals(run.folder()))
            .flatMap(RubyRun::files)
            .collect(Collectors.toSet())
            .containsAll(
                Stream.concat(
                        run.features().files().stream(),
                        run.code().files().stream().filter(hasSteps))
                    .toList());
  }

  private void addProfiles(String folder) {
    PROFILE_FILES.stream()
        .map(name -> RootPaths.join(folder, name))
        .filter(workspace::isFile)
        .findFirst()
        .filter(_ -> workspace.filesUnder(folder).stream().anyMatch(path -> path.endsWith(".rb")))
        .ifPresent(file -> addProfiles(file, folder));
  }

  private void addProfiles(String file, String folder) {
    var profileRuns = new ProfileRuns(workspace, file, folder);
    try {
      for (Profile profile : Profile.allIn(workspace, file, folder)) {
        List<RubyRun> own = profileRuns.of(profile);
        if (profile.choosesCode()) {
          own.stream().filter(run -> !run.code().files().isEmpty()).forEach(runs::add);
        } else if (profile.name().equals("default")) {
          defaults.put(folder, own.getFirst());
        }
        if (!profile.choosesCode()) {
          Set<String> features = Set.copyOf(own.getFirst().features().files());
          otherFilters
              .computeIfAbsent(folder, _ -> new ArrayList<>())
              .add(own.getFirst().filter().and((feature, _) -> features.contains(feature)));
        }
      }
    } catch (CannotCheckException e) {
      unreadProfiles.put(
          folder,
          Missing.outOfReach(
              Span.ofLine(file, 1),
              "Cucumber's default folders are assumed, since " + e.getMessage(),
              "Write the profiles out, with plain `--require` options."));
    }
  }

  /**
   * Gives a run to whatever in a folder no profile names, since a command line can name anything.
   */
  private void complete(GlueFolders.Folder folder, List<RubyRun> configured) {
    Set<String> code = Set.copyOf(folder.code().files());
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
      RubyRun whole =
          conventional(
              folder.path().isEmpty() ? "." : folder.path(),
              folder,
              folder.code(),
              folder.features());
      RubyRun plain = defaults.get(folder.workingDirectory());
      runs.add(plain == null ? whole : whole.withFeatures(plain.features()));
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
    Optional<RubyRun> plain = Optional.ofNullable(defaults.get(directory));
    List<Missing> missing =
        Stream.concat(code.missing().stream(), Stream.ofNullable(unreadProfiles.get(directory)))
            .toList();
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
