package dev.cukecheck.lsp;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.eclipse.jgit.diff.Edit;
import org.eclipse.jgit.diff.HistogramDiff;
import org.eclipse.jgit.diff.RawText;
import org.eclipse.jgit.diff.RawTextComparator;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.Range;

/** Where the lines of one version of a text are in another. */
final class LineShift {
  private final List<Edit> edits;

  LineShift(Lines from, Lines to) {
    edits =
        from.text().equals(to.text())
            ? List.of()
            : new HistogramDiff().diff(RawTextComparator.DEFAULT, raw(from), raw(to));
  }

  /** Empty if the line itself was changed. */
  Optional<Integer> of(int line) {
    int moved = line;
    for (Edit edit : edits) {
      if (line >= edit.getEndA()) {
        moved = line + edit.getEndB() - edit.getEndA();
      } else if (line >= edit.getBeginA()) {
        return Optional.empty();
      }
    }
    return Optional.of(moved);
  }

  /** Empty if its first line was changed. Without its last, it ends where the first does. */
  Optional<Range> of(Range range) {
    Position start = range.getStart();
    Position end = range.getEnd();
    return of(start.getLine())
        .map(
            line ->
                new Range(
                    new Position(line, start.getCharacter()),
                    of(end.getLine())
                        .map(last -> new Position(last, end.getCharacter()))
                        .orElse(new Position(line + 1, 0))));
  }

  private static RawText raw(Lines lines) {
    var text = new StringBuilder();
    IntStream.range(0, lines.count()).forEach(i -> text.append(lines.line(i)).append('\n'));
    return new RawText(text.toString().getBytes(UTF_8));
  }
}
