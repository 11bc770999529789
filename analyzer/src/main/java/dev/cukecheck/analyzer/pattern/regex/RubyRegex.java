package dev.cukecheck.analyzer.pattern.regex;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.regex.Matcher.quoteReplacement;

import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jcodings.Encoding;
import org.jcodings.exception.JCodingsException;
import org.jcodings.specific.ASCIIEncoding;
import org.jcodings.specific.UTF8Encoding;
import org.joni.Matcher;
import org.joni.Option;
import org.joni.Regex;
import org.joni.Region;
import org.joni.Syntax;
import org.joni.WarnCallback;
import org.joni.exception.JOniException;

/**
 * A Ruby regex, run by Joni, the Java port of Ruby's own engine. It searches, as Ruby does.
 *
 * @param foreign whether Ruby ties the regex to an encoding other than that of step texts
 */
public record RubyRegex(Regex regex, boolean foreign) implements CompiledRegex {
  private static final Duration TIME_LIMIT = Duration.ofSeconds(1);
  private static final Pattern ESCAPE =
      Pattern.compile("(?s)\\\\(?:u(\\{[^}]*}|\\p{XDigit}{4})|.)");
  private static final Pattern HIGH_BYTE =
      Pattern.compile("\\\\(?:x[89a-fA-F]\\p{XDigit}|[23][0-7]{2})");

  /**
   * Compiles a regex.
   *
   * @param source what {@code Regexp#source} gives
   * @param flags any of the letters that may follow a literal
   * @throws InvalidRegexException if Ruby refuses it
   */
  public static CompiledRegex compile(String source, String flags) {
    int options =
        (flags.contains("i") ? Option.IGNORECASE : 0)
            | (flags.contains("m") ? Option.MULTILINE : 0)
            | (flags.contains("x") ? Option.EXTEND : 0);
    boolean foreign =
        flags.contains("e")
            || flags.contains("s")
            || (flags.contains("n") && HIGH_BYTE.matcher(source).find());
    Encoding encoding = foreign ? ASCIIEncoding.INSTANCE : UTF8Encoding.INSTANCE;
    byte[] bytes = ESCAPE.matcher(source).replaceAll(RubyRegex::forEngine).getBytes(UTF_8);
    try {
      return new RubyRegex(
          new Regex(bytes, 0, bytes.length, options, encoding, Syntax.RUBY, WarnCallback.NONE),
          foreign);
    } catch (JOniException | JCodingsException e) {
      throw new InvalidRegexException(String.valueOf(e.getMessage()));
    } catch (RuntimeException _) {
      // Joni trips over a few regexes that Ruby accepts.
      return _ -> {
        throw new UndecidedException("Joni, which stands in for Ruby's engine, can't compile it");
      };
    }
  }

  static StepRegex forSteps(String source, String flags, Anchoring anchoring) {
    String search = anchoring.around(source);
    return new StepRegex(
        RegexParser.parse(search, flags, RegexFlavor.RUBY), compile(search, flags));
  }

  /** Ruby itself expands Unicode escapes, before its engine sees the regex. */
  private static String forEngine(MatchResult escape) {
    String codePoints = escape.group(1);
    if (codePoints == null) {
      return quoteReplacement(escape.group());
    }
    return Arrays.stream(codePoints.replaceAll("[{}]", "").strip().split("\\s+", -1))
        .map(RubyRegex::character)
        .collect(Collectors.joining());
  }

  private static String character(String hex) {
    int codePoint = hex.matches("\\p{XDigit}{1,6}") ? Integer.parseInt(hex, 16) : -1;
    if (!Character.isValidCodePoint(codePoint)
        || Character.getType(codePoint) == Character.SURROGATE) {
      throw new InvalidRegexException("invalid Unicode escape");
    }
    return codePoint < 0x80 ? "\\\\x%02X".formatted(codePoint) : Character.toString(codePoint);
  }

  @Override
  public List<Capture> match(String text) {
    byte[] bytes = text.getBytes(UTF_8);
    boolean ascii = bytes.length == text.length();
    if (foreign && !ascii) {
      throw new UndecidedException("its encoding does not fit a text outside ASCII");
    }
    Matcher matcher = regex.matcher(bytes, 0, bytes.length, TIME_LIMIT.toNanos());
    try {
      // After a wide character, Joni's search can miss an empty match at the very end.
      if (matcher.searchInterruptible(0, bytes.length, Option.NONE) == Matcher.FAILED
          && (ascii
              || matcher.matchInterruptible(bytes.length, bytes.length, Option.NONE)
                  == Matcher.FAILED)) {
        return List.of();
      }
    } catch (InterruptedException _) {
      throw new UndecidedException("it ran past the time limit");
    }
    Region region = matcher.getEagerRegion();
    IntUnaryOperator units = at -> ascii || at < 0 ? at : new String(bytes, 0, at, UTF_8).length();
    return Capture.upTo(
        region.getNumRegs() - 1, units.compose(region::getBeg), units.compose(region::getEnd));
  }
}
