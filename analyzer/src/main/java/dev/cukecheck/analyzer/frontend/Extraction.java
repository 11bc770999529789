package dev.cukecheck.analyzer.frontend;

import dev.cukecheck.diagnostics.Span;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * What a frontend found: the runs, and the answers that the planner needs about source files. It
 * reports facts, and leaves to the planner what the user's globs select and what is guessed.
 */
public interface Extraction {
  /** Each way in which a configuration or a convention starts a runner. */
  List<SuiteRun> runs();

  /** The files of this language among {@code Workspace.definitionCandidates()}, sorted. */
  List<String> sources();

  /** Whether a file's own text shows that it is glue. Cheap enough to ask of every source. */
  boolean showsGlue(String file);

  /**
   * Runs for step files that no known run loads: one for each runner that they are written for. The
   * planner gives them their features.
   */
  List<SuiteRun> guessRuns(String folder, List<String> files);

  /** Whether loading the files would define steps, as hooks alone do not. */
  default boolean definesSteps(List<String> files) {
    return files.stream().anyMatch(this::showsGlue);
  }

  /** The sources that define steps. */
  default Stream<String> stepFiles() {
    return sources().stream().filter(file -> showsGlue(file) && definesSteps(List.of(file)));
  }

  /** Those of the files that may be glue, be it through what they import. */
  default List<String> possibleGlue(List<String> files) {
    return files.stream().filter(this::showsGlue).toList();
  }

  /** The files, and all that they import. It is first asked about all the known runs at once. */
  default Set<String> withImports(List<String> files) {
    return Set.copyOf(files);
  }

  /** Code or configuration that starts a runner, and was not understood. */
  record Launcher(String folder, Span span) {}

  /** What starts a runner in a way that gave no run. */
  default List<Launcher> unknownLaunchers() {
    return List.of();
  }

  /** Folders, beside those of the runs, that may each hold a suite of their own. */
  default List<String> projectFolders() {
    return List.of();
  }

  /** Whether it is usual to add step files on the command line to those of a configuration. */
  default boolean commandLinesAddSteps() {
    return false;
  }

  /** Whether nothing but the runs in a folder could load a step file, so that it is else dead. */
  default boolean needsARun(String folder, String file) {
    return false;
  }

  /** Present where a build, rather than the folders, decides which glue a feature can meet. */
  default Optional<BuildGraph> buildGraph() {
    return Optional.empty();
  }
}
