package dev.cukecheck.analyzer.frontend.ruby.project;

import dev.cukecheck.analyzer.source.RootPaths;
import dev.cukecheck.analyzer.source.Skipped;
import dev.cukecheck.analyzer.source.Workspace;
import dev.cukecheck.analyzer.suite.Gap;
import dev.cukecheck.analyzer.suite.PartialText;
import dev.cukecheck.diagnostics.CannotCheckException;
import dev.cukecheck.diagnostics.Span;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds the ways in which Cucumber is started under a root: by its profiles, or by convention. */
public final class Runs {
  private static final List<String> PROFILE_FILES =
      Stream.of("", ".config/", "config/")
          .flatMap(folder -> Stream.of(folder + "cucumber.yml", folder + "cucumber.yaml"))
          .toList();

  private final Workspace workspace;
  private final Predicate<String> hasSteps;
  private final List<Run> runs = new ArrayList<>();
  private final List<Gap> gaps = new ArrayList<>();

  /**
   * By working directory, the profile that a plain {@code cucumber} uses, if it chooses no code.
   */
  private final Map<String, Run> defaults = new HashMap<>();

  /**
   * Looks through a workspace.
   *
   * @param hasSteps whether a Ruby file seems to define steps
   */
  public Runs(Workspace workspace, Predicate<String> hasSteps) {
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
    List<Run> configured = List.copyOf(runs);
    folders.forEach(folder -> complete(folder, configured));
    workspace.skipped().stream()
        .filter(entry -> entry.reason() == Skipped.Reason.SYMBOLIC_LINK)
        .map(Skipped::path)
        .filter(path -> path.endsWith(".rb") || path.endsWith(".feature"))
        .forEach(
            link ->
                folders.stream()
                    .filter(folder -> RootPaths.isWithin(link, folder.path()))
                    .forEach(folder -> follow(link, folder)));
    runs.removeAll(runs.stream().filter(this::isOnlyShared).toList());
  }

  /** A folder without an env.rb, whose features and code other suites take in, is no suite. */
  private boolean isOnlyShared(Run run) {

    return !run.features().isEmpty()
        && !run.hasEnvironment()
        && runs.stream()
            .filter(Run::hasEnvironment)
            .filter(other -> !other.folder().equals(run.folder()))
            .flatMap(other -> Stream.concat(other.features().stream(), other.code().stream()))
            .collect(Collectors.toSet())
            .containsAll(
                Stream.concat(run.features().stream(), run.code().stream().filter(hasSteps))
                    .toList());
  }

  /** Cucumber reads a linked file like any other, so suites share steps and features by links. */
  private void follow(String link, GlueFolders.Folder folder) {
    List<String> target = workspace.realPath(link).filter(workspace::isListed).stream().toList();
    if (target.isEmpty()) {
      gaps.add(
          Gap.of(
                  Gap.Kind.EXCLUDED_FILE,
                  Span.ofLine(link, 1),
                  "this link leads to a file that is outside the root, excluded or missing",
                  "Analyze a root that holds the file.")
              .hidingDefinitionsOf(PartialText.UNKNOWN)
              .hidingUses(PartialText.UNKNOWN));
    }
    Set<String> code = Set.copyOf(folder.code());
    runs.replaceAll(
        run -> {
          if (run.code().stream().noneMatch(code::contains)) {
            return run;
          }
          return link.endsWith(".rb") ? run.withCode(target) : run.withFeatures(target);
        });
  }

  public List<Run> all() {
    return List.copyOf(runs);
  }

  /** The profiles and links that could not be read. */
  public List<Gap> gaps() {
    return List.copyOf(gaps);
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
        if (profile.choosesCode()) {
          profileRuns.of(profile).stream().filter(run -> !run.code().isEmpty()).forEach(runs::add);
        } else if (profile.name().equals("default")) {
          defaults.put(folder, profileRuns.of(profile).getFirst());
        }
      }
    } catch (CannotCheckException e) {
      gaps.add(
          Gap.of(
                  Gap.Kind.UNRESOLVED,
                  Span.ofLine(file, 1),
                  "Cucumber's default folders are assumed, since " + e.getMessage(),
                  "Write the profiles out, with plain `--require` options.")
              .hidingDefinitionsOf(PartialText.UNKNOWN));
    }
  }

  /**
   * Gives a run to whatever in a folder no profile names, since a command line can name anything.
   */
  private void complete(GlueFolders.Folder folder, List<Run> configured) {
    Set<String> code = Set.copyOf(folder.code());
    List<Integer> users =
        IntStream.range(0, configured.size())
            .filter(i -> configured.get(i).code().stream().anyMatch(code::contains))
            .boxed()
            .toList();
    Set<String> named =
        configured.stream()
            .flatMap(run -> Stream.concat(run.code().stream(), run.features().stream()))
            .collect(Collectors.toSet());
    List<String> otherFeatures =
        folder.features().stream().filter(path -> !named.contains(path)).toList();
    users.forEach(i -> runs.set(i, runs.get(i).withFeatures(otherFeatures)));
    List<String> otherSteps =
        folder.code().stream()
            .filter(path -> !named.contains(path) && hasSteps.test(path))
            .toList();
    if (users.isEmpty()) {
      addConventional(folder);
    } else if (!otherSteps.isEmpty()) {
      List<String> rest =
          folder.code().stream()
              .filter(path -> !named.contains(path) || Run.isSupport(path))
              .toList();
      runs.add(
          new Run(
              "files in " + folder.path() + " that no profile loads",
              folder.workingDirectory(),
              rest,
              folder.features(),
              false));
    }
  }

  private void addConventional(GlueFolders.Folder folder) {
    Run plain = defaults.get(folder.workingDirectory());
    var whole =
        new Run(
            folder.path().isEmpty() ? "." : folder.path(),
            folder.workingDirectory(),
            folder.code(),
            folder.features(),
            plain != null && plain.guesses());
    // Folders that each have an env.rb, with none above them, are suites that run one at a time.
    List<String> suites =
        folder.code().stream()
            .filter(Run::isEnvironment)
            .map(path -> RootPaths.parent(RootPaths.parent(path)))
            .toList();
    if (suites.size() < 2 || suites.contains(folder.path())) {
      runs.add(plain == null ? whole : whole.withFeatures(plain.features()));
      return;
    }
    for (String suite : suites) {
      Predicate<String> belongs =
          path ->
              RootPaths.isWithin(path, suite)
                  || suites.stream().noneMatch(other -> RootPaths.isWithin(path, other));
      runs.add(
          new Run(
              suite,
              whole.folder(),
              whole.code().stream().filter(belongs).toList(),
              whole.features().stream().filter(belongs).toList(),
              whole.guesses()));
    }
  }
}
