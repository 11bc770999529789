package dev.cukecheck.analyzer.frontend;

import dev.cukecheck.diagnostics.Span;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * What a frontend found: the runs, and the answers that the planner needs about source files. It
 * reports facts, and leaves to the planner what the user's globs select and what is guessed.
 */
public abstract class Extraction {
  protected final List<SuiteRun> runs = new ArrayList<>();
  protected final Set<SuiteRun> runsThatPickFeatures = new HashSet<>();
  protected final List<String> sourceFiles = new ArrayList<>();
  protected final List<Launcher> launchers = new ArrayList<>();

  /** By the files that a run names, all that ran for them. */
  protected final Map<List<String>, Collection<String>> reached = new HashMap<>();

  /** Each way in which a configuration or a convention starts a runner. */
  public final List<SuiteRun> runs() {
    return runs;
  }

  /** Whether command lines choose among a run's features, so that running them all is a guess. */
  public final boolean picksFeatures(SuiteRun run) {
    return runsThatPickFeatures.contains(run);
  }

  /** The files of this language among {@code Workspace.definitionCandidates()}, sorted. */
  public final List<String> sources() {
    return sourceFiles;
  }

  /** Whether a file's own text shows that it is glue. Cheap enough to ask of every source. */
  public abstract boolean showsGlue(String file);

  /**
   * Runs for step files that no known run loads: one for each runner that they are written for. The
   * planner gives them their features.
   */
  public abstract List<SuiteRun> guessRuns(String folder, List<String> files);

  /** Whether loading the files would define steps, as hooks alone do not. */
  public boolean definesSteps(List<String> files) {
    return files.stream().anyMatch(this::showsGlue);
  }

  /** The sources that define steps. */
  public Stream<String> stepFiles() {
    return sources().stream().filter(file -> showsGlue(file) && definesSteps(List.of(file)));
  }

  /** Those of the files that may be glue, be it through what they import. */
  public List<String> possibleGlue(List<String> files) {
    return files.stream().filter(this::showsGlue).toList();
  }

  /** The files, and all that they import. It is first asked about all the known runs at once. */
  public Set<String> withImports(List<String> files) {
    Set<String> given = Set.copyOf(files);
    var all = new HashSet<>(given);
    reached.forEach(
        (named, loaded) -> {
          if (given.containsAll(named)) {
            all.addAll(loaded);
          }
        });
    return all;
  }

  /** Code or configuration that starts a runner, and was not understood. */
  public record Launcher(String folder, Span span) {}

  /** What starts a runner in a way that gave no run. */
  public final List<Launcher> unknownLaunchers() {
    return launchers;
  }

  /** Folders, beside those of the runs, that may each hold a suite of their own. */
  public List<String> projectFolders() {
    return List.of();
  }

  /** Whether it is usual to add step files on the command line to those of a configuration. */
  public boolean commandLinesAddSteps() {
    return false;
  }

  /** Whether nothing but the runs in a folder could load a step file, so that it is else dead. */
  public boolean needsARun(String folder, String file) {
    return false;
  }

  /** Present where a build, rather than the folders, decides which glue a feature can meet. */
  public Optional<BuildGraph> buildGraph() {
    return Optional.empty();
  }
}
