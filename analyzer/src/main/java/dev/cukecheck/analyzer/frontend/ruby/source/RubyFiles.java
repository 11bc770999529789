package dev.cukecheck.analyzer.frontend.ruby.source;

import dev.cukecheck.analyzer.concurrent.WorkerPool;
import dev.cukecheck.analyzer.frontend.kit.ParsedFiles;
import dev.cukecheck.analyzer.source.SourceText;
import dev.cukecheck.analyzer.source.Workspace;
import dev.cukecheck.diagnostics.CannotCheckException;
import java.util.List;
import java.util.function.Predicate;

/** The Ruby files of a workspace, each parsed at most once. Safe on any thread. */
public final class RubyFiles {
  private final Workspace workspace;
  private final ParsedFiles<RubyFile> parsed;

  public RubyFiles(Workspace workspace) {
    this.workspace = workspace;
    parsed =
        new ParsedFiles<>(
            workspace, RubyFile.class, path -> read(workspace, path), RubyFile::parse);
  }

  /** Throws {@link CannotCheckException} if the file is unreadable or too large. */
  public RubyFile get(String path) {
    return parsed.require(path);
  }

  private static String read(Workspace workspace, String path) {
    SourceText source = RubyFile.decode(workspace.bytes(path));
    // Read as it stands, such a file would end at its first NUL, and seem to define nothing.
    if (source.isUtf16()) {
      throw new CannotCheckException(
          path + ":1: the file is UTF-16, which Ruby can't run; save it as UTF-8");
    }
    return source.text();
  }

  /** Parses files ahead of their use, on all cores, and gives the errors of the unreadable. */
  public List<String> parseAll(List<String> paths) {
    WorkerPool.map(paths, parsed::get);
    return paths.stream().flatMap(path -> parsed.failure(path).stream()).toList();
  }

  /** The text of a file that only gives hints, such as a Gemfile; empty if it can't be read. */
  public String textOf(String path) {
    return workspace.textIfReadable(path).orElse("");
  }

  /**
   * Whether a file's text passes a test, without parsing it. An unreadable one might, so it does.
   */
  public boolean mayHave(String path, Predicate<String> test) {
    return parsed.text(path).map(test::test).orElse(true);
  }
}
