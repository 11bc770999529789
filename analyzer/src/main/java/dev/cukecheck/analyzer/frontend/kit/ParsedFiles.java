package dev.cukecheck.analyzer.frontend.kit;

import dev.cukecheck.analyzer.frontend.syntax.Grammar;
import dev.cukecheck.analyzer.frontend.syntax.SourceFile;
import dev.cukecheck.analyzer.source.Workspace;
import dev.cukecheck.diagnostics.CannotCheckException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;

/**
 * The files of one language, each parsed when it is first needed, and again only once its content
 * changes. A file that can't be read gives nothing, and its failure is kept. Safe on any thread.
 */
public final class ParsedFiles<T> {
  private final UnaryOperator<String> reader;
  private final BiFunction<String, String, T> parser;
  private final Map<String, Optional<T>> parsed = new ConcurrentHashMap<>();
  private final Map<String, String> failures = new ConcurrentHashMap<>();

  /**
   * Files whose parsed form is immutable, and depends only on the path and the text.
   *
   * @param reader gives a path's text, or throws {@link CannotCheckException}
   */
  public ParsedFiles(
      Workspace workspace,
      Class<T> type,
      UnaryOperator<String> reader,
      BiFunction<String, String, T> parser) {
    this.reader = reader;
    this.parser =
        (path, text) -> workspace.parsed(type, path, text, () -> parser.apply(path, text));
  }

  /** Files that are kept as the plain trees of a grammar. */
  public static ParsedFiles<SourceFile> of(Workspace workspace, Grammar grammar) {
    return new ParsedFiles<>(
        workspace,
        SourceFile.class,
        workspace::text,
        (path, text) -> SourceFile.parse(path, text, grammar));
  }

  /** Throws {@link CannotCheckException} if the file is unreadable or too large. */
  public T require(String path) {
    return get(path).orElseThrow(() -> new CannotCheckException(failure(path).orElse(path)));
  }

  public Optional<T> get(String path) {
    // Parsing inside computeIfAbsent would make threads with neighbouring keys wait for each other.
    if (!isSettled(path)) {
      parsed.putIfAbsent(path, text(path).map(text -> parser.apply(path, text)));
    }
    return parsed.getOrDefault(path, Optional.empty());
  }

  /** Whether {@link #get} has been answered for this file. */
  public boolean isSettled(String path) {
    return parsed.containsKey(path);
  }

  public Optional<String> text(String path) {
    try {
      return Optional.of(reader.apply(path));
    } catch (CannotCheckException e) {
      failures.put(path, String.valueOf(e.getMessage()));
      return Optional.empty();
    }
  }

  /** Why a file that was asked for could not be read. */
  public Optional<String> failure(String path) {
    return Optional.ofNullable(failures.get(path));
  }

  public List<String> failures() {
    return failures.values().stream().sorted().toList();
  }
}
