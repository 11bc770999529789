package dev.cukecheck.analyzer.frontend;

import dev.cukecheck.analyzer.source.Glob;
import dev.cukecheck.analyzer.source.NamedFiles;
import dev.cukecheck.analyzer.source.RootPaths;
import dev.cukecheck.analyzer.source.Skipped;
import dev.cukecheck.analyzer.source.Workspace;
import dev.cukecheck.analyzer.suite.SharedList;
import dev.cukecheck.diagnostics.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;

/**
 * The features or step files that a runner takes, in its order.
 *
 * @param stated whether a configuration names them; if not, they are the runner's default, and a
 *     command line that we don't see could name others
 * @param missing each place from which the runner may take more
 */
public record FileSelection(List<String> files, boolean stated, List<Missing> missing) {
  public static final FileSelection NONE = assumed(List.of());

  /** Why files are missing. */
  public enum Cause {
    /** The path or the launcher is code that was not understood. */
    COMPUTED,
    /** Nothing lies at the path, which may be merely stale. */
    ABSENT,
    /** They are outside the root, not installed, or not yet generated. */
    OUT_OF_REACH
  }

  /**
   * A place that could not be read. The planner makes the gap.
   *
   * @param path the root-relative path that is {@link Cause#ABSENT}; otherwise empty
   * @param reason a clause, such as "`../steps` lies outside the root"
   */
  public record Missing(Cause cause, Span span, String path, String reason, String remedy) {
    public static Missing computed(Span span, String reason) {
      return new Missing(
          Cause.COMPUTED,
          span,
          "",
          reason,
          "Write the path out, or select the files with `definitions` and `features`.");
    }

    public static Missing absent(Span span, String path) {
      return new Missing(
          Cause.ABSENT,
          span,
          path,
          "`" + path + "` does not exist",
          "Fetch or generate it first, or correct the path.");
    }

    public static Missing outsideRoot(Span span, String path) {
      return outOfReach(
          span, "`" + path + "` lies outside the root", "Analyze a folder that holds them too.");
    }

    public static Missing outOfReach(Span span, String reason, String remedy) {
      return new Missing(Cause.OUT_OF_REACH, span, "", reason, remedy);
    }
  }

  public static FileSelection assumed(List<String> files) {
    return new FileSelection(files, false, List.of());
  }

  public static FileSelection stated(List<String> files, List<Missing> missing) {
    return new FileSelection(files, true, missing.stream().distinct().toList());
  }

  /**
   * What a runner finds with a glob that starts at the root, be it hidden, ignored or installed.
   *
   * @param written where the configuration has the glob
   */
  public static FileSelection matching(
      Workspace workspace, String pattern, Supplier<Span> written) {
    Glob glob = Glob.ofRunner(pattern);
    String fixed = Glob.escape(glob.prefix()).equals(pattern) ? glob.prefix() : glob.base();
    if (RootPaths.leavesRoot(pattern)) {
      return lacking(Missing.outsideRoot(written.get(), fixed));
    }
    NamedFiles named = workspace.named(glob, false);
    var missing = new ArrayList<Missing>();
    for (var entry : named.unreadable()) {
      missing.add(
          Missing.outOfReach(Span.ofLine(entry.path(), 1), entry.describe(), entry.remedy()));
    }
    if (named.files().isEmpty() && missing.isEmpty() && workspace.realPath(fixed).isEmpty()) {
      whyAbsent(workspace, fixed, written).ifPresent(missing::add);
    }
    return stated(named.files(), missing);
  }

  /** The file at a path, or those below it that have an extension. */
  public static FileSelection at(Workspace workspace, String path, String extension, Span written) {
    String glob = Glob.escape(path);
    return matching(
        workspace,
        workspace.isDirectory(path) ? RootPaths.join(glob, "**/*." + extension) : glob,
        () -> written);
  }

  /** No files, since the one place that is named can't be read. */
  public static FileSelection lacking(Missing place) {
    return stated(List.of(), List.of(place));
  }

  public static FileSelection unreached(Span span, String reason, String remedy) {
    return lacking(Missing.outOfReach(span, reason, remedy));
  }

  /** The selections, one after another. */
  public static FileSelection concat(List<FileSelection> parts) {
    return new FileSelection(
        parts.stream().allMatch(part -> part.files instanceof SharedList)
            ? SharedList.union(parts.stream().map(FileSelection::files).toList())
            : parts.stream().flatMap(part -> part.files.stream()).distinct().toList(),
        parts.stream().anyMatch(FileSelection::stated),
        parts.stream().flatMap(part -> part.missing.stream()).distinct().toList());
  }

  public FileSelection and(FileSelection more) {
    return concat(List.of(this, more));
  }

  public FileSelection withFiles(List<String> others) {
    return new FileSelection(others, stated, missing);
  }

  public FileSelection only(Predicate<String> kept) {
    return withFiles(files.stream().filter(kept).toList());
  }

  public boolean has(Cause cause) {
    return missing.stream().anyMatch(place -> place.cause() == cause);
  }

  /** The selection for paths that a runner merely tries, so that one that is absent is normal. */
  public FileSelection optional() {
    return new FileSelection(
        files, stated, missing.stream().filter(place -> place.cause() != Cause.ABSENT).toList());
  }

  /** The selection for paths that are the runner's default. */
  public FileSelection asDefault() {
    return new FileSelection(files, false, optional().missing);
  }

  private static Optional<Missing> whyAbsent(
      Workspace workspace, String path, Supplier<Span> written) {
    Skipped skipped = workspace.whySkipped(path).orElse(null);
    if (skipped != null && skipped.isDeliberate()) {
      return Optional.empty();
    }
    if (RootPaths.isInstalled(path)) {
      return Optional.of(
          Missing.outOfReach(
              written.get(),
              "`" + path + "` is not installed",
              "Install the project's packages first."));
    }
    return Optional.of(
        skipped == null || skipped.reason() == Skipped.Reason.HIDDEN
            ? Missing.absent(written.get(), path)
            : Missing.outOfReach(
                written.get(),
                "`" + path + "` does not exist yet, and " + skipped.describe(),
                "Build the project first."));
  }
}
