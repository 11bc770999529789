package dev.cukecheck.analyzer.similarity;

import dev.cukecheck.analyzer.suite.StepPattern;
import java.text.Normalizer;
import java.util.Arrays;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/** What makes two patterns the same one: kind, text and the flags that change what matches. */
public record MatcherKey(StepPattern.Kind kind, String text, String flags) {
  /** The letters of flags that only concern how matches are iterated, reported or cached. */
  private static final String IDLE_FLAGS = "dgoy";

  private static final Pattern SPACES = Pattern.compile("\\s+", Pattern.UNICODE_CHARACTER_CLASS);
  private static final Pattern PARAMETER = Pattern.compile("(?<!\\\\)\\{ ?([^{}]*?) ?}");

  /** A space in disguise, any other escape, a class, or the opening of a named group. */
  private static final Pattern REGEX_TOKEN =
      Pattern.compile(
          "(?<space>\\\\s\\+(?![?+])|\\\\ )|\\\\.|\\[(?:\\\\.|[^]\\\\])*+]|(?<named>\\(\\?[<']\\w+[>'])");

  /** The pattern as it is written. */
  public static MatcherKey exact(StepPattern pattern) {
    char[] flags = pattern.flags().toCharArray();
    Arrays.sort(flags);
    String kept = IDLE_FLAGS;
    for (char flag : flags) {
      kept += kept.indexOf(flag) < 0 ? flag : "";
    }
    return new MatcherKey(
        pattern.kind(), pattern.text().display(), kept.substring(IDLE_FLAGS.length()));
  }

  /** The pattern without what a reader can't see: Unicode form, spacing, names of captures. */
  public static MatcherKey normalized(StepPattern pattern) {
    MatcherKey exact = exact(pattern);
    boolean ascii = StringUtils.isAsciiPrintable(exact.text);
    String text = ascii ? exact.text : Normalizer.normalize(exact.text, Normalizer.Form.NFKC);
    if (exact.kind == StepPattern.Kind.REGEX && (text.contains("\\") || text.contains("(?"))) {
      text = REGEX_TOKEN.matcher(text).replaceAll(MatcherKey::plain);
    }
    text = (ascii && !text.contains("  ") ? text : SPACES.matcher(text).replaceAll(" ")).strip();
    if (exact.kind == StepPattern.Kind.EXPRESSION && (text.contains("{ ") || text.contains(" }"))) {
      text = PARAMETER.matcher(text).replaceAll("{$1}");
    }
    return new MatcherKey(exact.kind, text, exact.flags);
  }

  /** The text that similarity is measured on, in which different flags cost something. */
  private String scoredText() {
    return kind == StepPattern.Kind.REGEX ? "[regex-flags:" + flags + "] " + text : text;
  }

  double similarityTo(MatcherKey other) {
    return Wording.similarity(scoredText(), other.scoredText());
  }

  private static String plain(MatchResult token) {
    if (token.group("space") != null) {
      return " ";
    }
    return token.group("named") != null ? "(" : Matcher.quoteReplacement(token.group());
  }
}
