package dev.cukecheck.analyzer.frontend.js.source;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.cukecheck.analyzer.frontend.js.framework.Framework;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Content that goes by a script's name and is no code that someone wrote. */
enum Unparsed {
  COMPRESSED,
  BINARY,
  MINIFIED;

  static final int INSPECTED_BYTES = 64 << 10;
  private static final int WIDEST_AVERAGE_LINE = 200;
  private static final Pattern IN_PROJECT = Pattern.compile("\\.\\.?/|[~@]/|#");

  /** Of gzip, zip (three kinds), xz, zstd and lz4 streams. */
  private static final List<byte[]> SIGNATURES =
      Stream.of("1f8b", "504b0304", "504b0506", "504b0708", "fd377a585a00", "28b52ffd", "04224d18")
          .map(HexFormat.of()::parseHex)
          .toList();

  /** Judges a file by its first {@link #INSPECTED_BYTES}. */
  static Optional<Unparsed> of(byte[] head, RegistrarNames names) {
    String text = new String(head, ISO_8859_1);
    if (SIGNATURES.stream().anyMatch(signature -> startsWith(head, signature)) || isBzip2(text)) {
      return Optional.of(COMPRESSED);
    }
    if (text.indexOf('\0') >= 0) {
      return Optional.of(BINARY);
    }
    return hasWideLines(text) && !looksWritten(names.signsIn(text))
        ? Optional.of(MINIFIED)
        : Optional.empty();
  }

  private static boolean looksWritten(ScriptSigns signs) {
    return signs.callsRegistrar()
        || signs.callsLikeRegistrar()
        || signs.specifiers().stream()
            .anyMatch(each -> Framework.isModule(each) || IN_PROJECT.matcher(each).lookingAt());
  }

  /** "BZh" alone could start an identifier, so the first block's marker must follow. */
  private static boolean isBzip2(String text) {
    return text.startsWith("BZh") && text.startsWith("1AY&SY", 4);
  }

  private static boolean startsWith(byte[] head, byte[] signature) {
    return head.length >= signature.length
        && Arrays.equals(head, 0, signature.length, signature, 0, signature.length);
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
