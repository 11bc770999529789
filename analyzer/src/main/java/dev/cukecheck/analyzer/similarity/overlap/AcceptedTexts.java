package dev.cukecheck.analyzer.similarity.overlap;

import dev.cukecheck.analyzer.matching.StepMatcher;
import dev.cukecheck.analyzer.pattern.regex.Regex;
import dev.cukecheck.analyzer.pattern.regex.RequiredLiterals;
import dev.cukecheck.analyzer.pattern.regex.UndecidedException;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a pattern accepts, in the forms that finding overlaps needs. Each is built on demand. */
public final class AcceptedTexts {
  private final StepMatcher.Exact matcher;
  private final PlainRegex plain;
  private @Nullable Readings readings;
  private @Nullable BackwardReader wholeReader;
  private @Nullable BackwardReader ordinaryReader;

  private @Nullable UndecidedException timeout;

  public AcceptedTexts(StepMatcher.Exact matcher) {
    this.matcher = matcher;
    plain = new PlainRegex(matcher.structure());
  }

  /** Ordinary step texts for the pattern. One that is not regular may refuse some of them. */
  public List<String> samples() {
    return readings().samples();
  }

  /** The text with which every match starts, in folded case. */
  public String opening() {
    return edge(PlainRegex.items(plain.whole()), false);
  }

  /** The text with which every match ends, in folded case. */
  public String closing() {
    return edge(PlainRegex.items(plain.whole()).reversed(), true);
  }

  private static String edge(List<Regex> items, boolean backwards) {
    var edge = new StringBuilder();
    for (Regex item : items) {
      if (!(item instanceof Regex.Text text)) {
        break;
      }
      edge.insert(backwards ? 0 : edge.length(), text.text());
    }
    return RequiredLiterals.fold(edge.toString());
  }

  /** Asks the runner's own engine. Once that has run past its limit, it is not asked again. */
  public boolean matches(String text) {
    if (timeout == null) {
      try {
        return matcher.matches(text);
      } catch (UndecidedException e) {
        timeout = e;
      }
    }
    throw timeout;
  }

  /** Whether the text has a word that this pattern spells out, and the other takes as a value. */
  public boolean lendsAWord(String text, AcceptedTexts other) {
    return Stream.of(RequiredLiterals.fold(text).split(" ", -1))
        .anyMatch(word -> spellsOut(word) && !other.spellsOut(word));
  }

  private boolean spellsOut(String word) {
    return readings().all().stream()
        .flatMap(reading -> WordForm.of(reading).stream())
        .anyMatch(form -> form.isLiteral() && form.start().equals(word));
  }

  public boolean isRegular() {
    return plain.isExact();
  }

  Readings readings() {
    if (readings == null) {
      readings = new Readings(Readings.ordinary(plain.core()));
    }
    return readings;
  }

  /** Everything that the pattern accepts, and more if it is not regular. */
  public BackwardReader whole() {
    if (wholeReader == null) {
      wholeReader = new BackwardReader(plain.whole());
    }
    return wholeReader;
  }

  /** The texts of all its {@link Readings}. */
  public BackwardReader ordinary() {
    if (ordinaryReader == null) {
      ordinaryReader = new BackwardReader(Readings.ordinary(plain.core()));
    }
    return ordinaryReader;
  }
}
