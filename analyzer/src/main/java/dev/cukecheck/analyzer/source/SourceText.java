package dev.cukecheck.analyzer.source;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.cukecheck.diagnostics.LineEnds;
import dev.cukecheck.diagnostics.Span;
import java.util.Arrays;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jcodings.EncodingDB;
import org.jcodings.Ptr;
import org.jcodings.transcode.EConv;
import org.jcodings.transcode.EConvFlags;
import org.jcodings.transcode.TranscoderDB;
import org.jspecify.annotations.Nullable;

/**
 * A file's text, without its byte order mark and with its own line ends. It remembers how it was
 * stored, so that an edit changes no byte outside its range.
 */
public final class SourceText {
  private static final String UTF8 = "UTF-8";
  private static final String MARK = "\uFEFF";
  private static final int HEADER_BYTES = 1024;
  private static final int MAX_BYTES_OF_A_CHARACTER = 4;
  private static final Pattern UTF_16 = Pattern.compile("(?s)\uFFFD{0,2}.?\\x00.\\x00");
  private static final Pattern GHERKIN_ENCODING =
      Pattern.compile(
          "(?:\\s*#[^\\n]*\\n)*?\\s*#\\s*encoding\\s*:\\s*([\\w-]+)", Pattern.CASE_INSENSITIVE);

  private final byte @Nullable [] stored;
  private final String encoding;
  private final boolean marked;
  private final boolean returnEndsLines;
  private final String text;
  private volatile int @Nullable [] lineStarts;

  private SourceText(
      byte @Nullable [] stored, String encoding, String decoded, boolean returnEndsLines) {
    this.stored = stored;
    this.encoding = encoding;
    this.returnEndsLines = returnEndsLines;
    marked = stored != null && decoded.startsWith(MARK);
    text = marked ? decoded.substring(1) : decoded;
  }

  public static SourceText of(String text) {
    return new SourceText(null, UTF8, text, false);
  }

  /** Bytes in UTF-8. */
  public static SourceText decode(byte[] bytes) {
    return new SourceText(bytes, UTF8, new String(bytes, UTF_8), false);
  }

  /** Bytes in the encoding that the first group of a pattern finds at their start, or UTF-8. */
  public static SourceText decode(byte[] bytes, Pattern declaration) {
    return decode(bytes, declaration, false);
  }

  private static SourceText decode(byte[] bytes, Pattern declaration, boolean returnEndsLines) {
    Matcher declared =
        declaration.matcher(new String(bytes, 0, Math.min(bytes.length, HEADER_BYTES), ISO_8859_1));
    String encoding = declared.lookingAt() ? declared.group(1) : UTF8;
    String text = new String(transcode(bytes, encoding, UTF8), UTF_8);
    return new SourceText(bytes, encoding, text, returnEndsLines);
  }

  /** A feature file, which may declare its encoding, and end lines with a lone carriage return. */
  public static SourceText decodeGherkin(byte[] bytes) {
    return decode(bytes, GHERKIN_ENCODING, true);
  }

  public String text() {
    return text;
  }

  /** Whether the file was saved as UTF-16, so that {@link #text} is not what its author sees. */
  public boolean isUtf16() {
    return UTF_16.matcher(text).lookingAt();
  }

  /** The span between two offsets into the text. */
  public Span span(String path, int start, int end) {
    int[] starts = lineStarts();
    int line = lineAt(starts, start);
    int endLine = lineAt(starts, end);
    return new Span(
        path,
        line + 1,
        text.codePointCount(starts[line], start) + 1,
        endLine + 1,
        text.codePointCount(starts[endLine], end) + 1);
  }

  /** The offset of a span's line and column, which count from 1, columns in code points. */
  public int offset(int line, int column) {
    return text.offsetByCodePoints(lineStarts()[line - 1], column - 1);
  }

  /**
   * The bytes of this file with another text. Empty if that would lose something: bytes that are
   * not valid in the file's encoding, or new characters that the encoding lacks.
   */
  public Optional<byte[]> encode(String edited) {
    String whole = marked ? MARK + edited : edited;
    byte[] bytes = store(whole);
    boolean exact =
        (stored == null || Arrays.equals(stored, store(marked ? MARK + text : text)))
            && new String(transcode(bytes, encoding, UTF8), UTF_8).equals(whole);
    return exact ? Optional.of(bytes) : Optional.empty();
  }

  private byte[] store(String whole) {
    return transcode(whole.getBytes(UTF_8), UTF8, encoding);
  }

  /** With Ruby's names and tables, some of which Java lacks. An unknown name counts as UTF-8. */
  private static byte[] transcode(byte[] bytes, String from, String to) {
    EConv converter =
        from.equalsIgnoreCase(to)
            ? null
            : TranscoderDB.open(
                canonical(from),
                canonical(to),
                EConvFlags.INVALID_REPLACE | EConvFlags.UNDEF_REPLACE);
    if (converter == null) {
      return bytes;
    }
    var converted = new byte[bytes.length * MAX_BYTES_OF_A_CHARACTER];
    var end = new Ptr();
    converter.convert(bytes, new Ptr(), bytes.length, converted, end, converted.length, 0);
    return Arrays.copyOf(converted, end.p);
  }

  private static String canonical(String encoding) {
    EncodingDB.Entry alias = EncodingDB.getAliases().get(encoding.getBytes(UTF_8));
    return alias == null ? encoding : alias.getEncoding().toString();
  }

  private static int lineAt(int[] starts, int offset) {
    int found = Arrays.binarySearch(starts, offset);
    return found >= 0 ? found : -found - 2;
  }

  private int[] lineStarts() {
    int[] known = lineStarts;
    if (known == null) {
      String lines =
          returnEndsLines ? text.replaceAll("\r(?!\n)", "\n") : LineEnds.withLineFeeds(text);
      var starts = IntStream.builder().add(0);
      for (int at = lines.indexOf('\n'); at >= 0; at = lines.indexOf('\n', at + 1)) {
        starts.add(at + 1);
      }
      known = starts.build().toArray();
      lineStarts = known;
    }
    return known;
  }
}
