package dev.cukecheck.analyzer.frontend.js.source;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.cukecheck.analyzer.frontend.js.framework.Framework;
import dev.cukecheck.analyzer.suite.Gap;
import dev.cukecheck.diagnostics.Span;
import java.util.HexFormat;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;

/** Content that goes by a script's name and is no code that someone wrote. */
enum Unparsed {
  COMPRESSED,
  BINARY,
  MINIFIED;

  static final int INSPECTED_BYTES = 64 << 10;
  private static final int WIDEST_AVERAGE_LINE = 200;
  private static final Pattern IN_PROJECT = Pattern.compile("\\.\\.?/|[~@]/|#");

  /**
   * In hex, how gzip, zip (three kinds), xz, zstd, lz4 and bzip2 streams start. "BZh" alone could
   * start an identifier, so the marker of bzip2's first block must follow.
   */
  private static final Pattern SIGNATURE =
      Pattern.compile(
          "1f8b|504b(?:0304|0506|0708)|fd377a585a00|28b52ffd|04224d18|425a68..314159265359");

  private static final int LONGEST_SIGNATURE = 10;

  /** Judges a file by its first {@link #INSPECTED_BYTES}. */
  static Optional<Unparsed> of(byte[] head, RegistrarNames names) {
    String text = new String(head, ISO_8859_1);
    String start = HexFormat.of().formatHex(head, 0, Math.min(head.length, LONGEST_SIGNATURE));
    if (SIGNATURE.matcher(start).lookingAt()) {
      return Optional.of(COMPRESSED);
    }
    if (text.indexOf('\0') >= 0) {
      return Optional.of(BINARY);
    }
    return hasWideLines(text) && !looksWritten(names.signsIn(text))
        ? Optional.of(MINIFIED)
        : Optional.empty();
  }

  Gap gap(String file) {
    return Gap.of(
        Gap.Kind.EXCLUDED_FILE,
        Span.ofLine(file, 1),
        "this file looks " + name().toLowerCase(Locale.ROOT) + ", and was not read",
        "If it defines steps, save its source as UTF-8 text; if not, exclude it.");
  }

  private static boolean looksWritten(ScriptSigns signs) {
    return signs.callsRegistrar()
        || signs.callsLikeRegistrar()
        || signs.specifiers().stream()
            .anyMatch(each -> Framework.isModule(each) || IN_PROJECT.matcher(each).lookingAt());
  }

  private static boolean hasWideLines(String text) {
    // So many lines can't be wide on average, which most texts show early.
    int enough = text.length() / WIDEST_AVERAGE_LINE + 1;
    return text.lines()
            .filter(line -> !line.isBlank())
            .limit(enough)
            .mapToInt(String::length)
            .average()
            .orElse(0)
        > WIDEST_AVERAGE_LINE;
  }
}
