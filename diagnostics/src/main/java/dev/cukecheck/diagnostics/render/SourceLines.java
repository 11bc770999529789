package dev.cukecheck.diagnostics.render;

import dev.cukecheck.diagnostics.LineEnds;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** The lines that source frames quote. */
@FunctionalInterface
public interface SourceLines {
  /** For findings without frames: each label then shows its place alone. */
  SourceLines NONE = (_, _) -> Optional.empty();

  /** A line without its line end, counted from one; empty where it is not at hand. */
  Optional<String> line(String path, int number);

  /** Quotes from whole texts, and asks for each at most once. A minified line is not quoted. */
  static SourceLines ofTexts(Function<String, Optional<String>> textOfPath) {
    int longestQuoted = 10_000;
    Map<String, List<String>> files = new HashMap<>();
    return (path, number) -> {
      List<String> lines =
          files.computeIfAbsent(
              path,
              _ ->
                  textOfPath
                      .apply(path)
                      .map(LineEnds::withLineFeeds)
                      .map(text -> List.of(text.replace("\r\n", "\n").split("\n", -1)))
                      .orElse(List.of()));
      return number >= 1 && number <= lines.size()
          ? Optional.of(lines.get(number - 1)).filter(line -> line.length() <= longestQuoted)
          : Optional.empty();
    };
  }
}
