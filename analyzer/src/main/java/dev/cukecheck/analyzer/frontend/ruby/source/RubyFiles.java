package dev.cukecheck.analyzer.frontend.ruby.source;

import dev.cukecheck.analyzer.concurrent.WorkerPool;
import dev.cukecheck.analyzer.source.SourceText;
import dev.cukecheck.analyzer.source.Workspace;
import dev.cukecheck.diagnostics.CannotCheckException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;

/** The Ruby files of a workspace, each parsed at most once. Safe on any thread. */
public final class RubyFiles {
  private final Workspace workspace;
  private final Map<String, RubyFile> parsed = new ConcurrentHashMap<>();

  public RubyFiles(Workspace workspace) {
    this.workspace = workspace;
  }

  /** Throws {@link CannotCheckException} if the file is unreadable or too large. */
  public RubyFile get(String path) {
    return parsed.computeIfAbsent(path, this::parse);
  }

  private RubyFile parse(String path) {
    String text = read(path);
    return workspace.parsed(RubyFile.class, path, text, () -> RubyFile.parse(path, text));
  }

  private String read(String path) {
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
    return WorkerPool.map(paths, this::errorOf).stream().flatMap(Optional::stream).toList();
  }

  private Optional<String> errorOf(String path) {
    try {
      get(path);
      return Optional.empty();
    } catch (CannotCheckException e) {
      return Optional.of(String.valueOf(e.getMessage()));
    }
  }

  /** The text of a file that only gives hints, such as a Gemfile; empty if it can't be read. */
  public String textOf(String path) {
    try {
      return workspace.text(path);
    } catch (CannotCheckException _) {
      return "";
    }
  }

  /**
   * Whether a file's text passes a test, without parsing it. An unreadable one might, so it does.
   */
  public boolean mayHave(String path, Predicate<String> test) {
    try {
      return test.test(read(path));
    } catch (CannotCheckException _) {
      return true;
    }
  }
}
