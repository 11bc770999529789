package dev.cukecheck.analyzer.fix;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.cukecheck.analyzer.source.SourceText;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.eclipse.jgit.diff.DiffFormatter;
import org.eclipse.jgit.diff.EditList;
import org.eclipse.jgit.diff.HistogramDiff;
import org.eclipse.jgit.diff.RawText;
import org.eclipse.jgit.diff.RawTextComparator;
import org.eclipse.jgit.util.QuotedString;

/** What becomes of one file. */
public final class FileChange {
  private final String path;
  final byte[] before;
  final Optional<byte[]> after;
  final boolean losesCode;

  FileChange(String path, byte[] before, Optional<byte[]> after, boolean losesCode) {
    this.path = path;
    this.before = before;
    this.after = after;
    this.losesCode = losesCode;
  }

  /** From the root, without links. */
  public String path() {
    return path;
  }

  /** The new bytes; empty if the file is deleted. */
  public Optional<byte[]> content() {
    return after.map(byte[]::clone);
  }

  /** The same as edits of the old text, in order. For a deleted file, they delete all of it. */
  public List<TextEdit> edits() {
    SourceText old = AnalyzedFiles.decode(path, before);
    String now = after.map(bytes -> AnalyzedFiles.decode(path, bytes).text()).orElse("");
    int[] oldLines = lineStarts(old.text());
    int[] newLines = lineStarts(now);
    return difference(new RawText(old.text().getBytes(UTF_8)), new RawText(now.getBytes(UTF_8)))
        .stream()
        .map(
            lines ->
                new Edit(
                        oldLines[lines.getBeginA()],
                        oldLines[lines.getEndA()],
                        now.substring(newLines[lines.getBeginB()], newLines[lines.getEndB()]))
                    .trimmed(old.text()))
        .map(edit -> new TextEdit(old.span(path, edit.start(), edit.end()), edit.text()))
        .toList();
  }

  private static int[] lineStarts(String text) {
    return IntStream.rangeClosed(0, text.length())
        .filter(at -> at == 0 || at == text.length() || text.charAt(at - 1) == '\n')
        .toArray();
  }

  /** The number that a line of the new content had in the old. */
  int oldLine(int line) {
    int shift = 0;
    for (var lines : difference(new RawText(before), newText())) {
      shift += lines.getEndB() < line ? lines.getLengthA() - lines.getLengthB() : 0;
    }
    return line + shift;
  }

  /** A unified diff, in the file's own encoding and line ends. */
  void writePatch(OutputStream out) throws IOException {
    String header =
        "--- %s\n+++ %s\n".formatted(name("a/"), after.isPresent() ? name("b/") : "/dev/null");
    out.write(header.getBytes(UTF_8));
    var old = new RawText(before);
    try (var formatter = new DiffFormatter(out)) {
      formatter.format(difference(old, newText()), old, newText());
    }
  }

  private String name(String side) {
    String quoted = QuotedString.GIT_PATH_MINIMAL.quote(side + path);
    return quoted.contains(" ") ? quoted + "\t" : quoted;
  }

  private RawText newText() {
    return after.map(RawText::new).orElse(RawText.EMPTY_TEXT);
  }

  private static EditList difference(RawText old, RawText now) {
    return new HistogramDiff().diff(RawTextComparator.DEFAULT, old, now);
  }
}
