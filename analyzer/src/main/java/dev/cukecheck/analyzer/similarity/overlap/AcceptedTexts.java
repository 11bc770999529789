package dev.cukecheck.analyzer.similarity.overlap;

import dev.cukecheck.analyzer.concurrent.WorkerPool;
import dev.cukecheck.analyzer.matching.StepMatcher;
import dev.cukecheck.analyzer.pattern.regex.RequiredLiterals;
import dev.cukecheck.analyzer.pattern.regex.UndecidedException;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a pattern accepts, in the forms that finding overlaps needs. */
public final class AcceptedTexts {
  private final StepMatcher.Exact matcher;
  private final Readings readings;
  private @Nullable PlainRegex plain;
  private @Nullable BackwardReader wholeReader;
  private @Nullable BackwardReader ordinaryReader;

  private @Nullable UndecidedException timeout;

  private AcceptedTexts(StepMatcher.Exact matcher, Readings readings) {
    this.matcher = matcher;
    this.readings = readings;
  }

  /** One for each distinct matcher. */
  public static Map<StepMatcher.Exact, AcceptedTexts> ofEach(List<StepMatcher.Exact> matchers) {
    var reader = new Readings.Reader();
    var all = new IdentityHashMap<StepMatcher.Exact, AcceptedTexts>(matchers.size());
    WorkerPool.map(
            matchers, matcher -> new AcceptedTexts(matcher, reader.read(matcher.structure())))
        .forEach(texts -> all.putIfAbsent(texts.matcher, texts));
    return all;
  }

  /** Ordinary step texts for the pattern. One that is not regular may refuse some of them. */
  public List<String> samples() {
    return readings.samples();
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
    return readings.words().stream()
        .flatMap(List::stream)
        .anyMatch(form -> form.isLiteral() && form.start().equals(word));
  }

  public boolean isRegular() {
    return plain().isExact();
  }

  Readings readings() {
    return readings;
  }

  PlainRegex plain() {
    if (plain == null) {
      plain = new PlainRegex(matcher.structure());
    }
    return plain;
  }

  /** Everything that the pattern accepts, and more if it is not regular. */
  public BackwardReader whole() {
    if (wholeReader == null) {
      wholeReader = new BackwardReader(plain().whole());
    }
    return wholeReader;
  }

  /** The texts of all its {@link Readings}. */
  public BackwardReader ordinary() {
    if (ordinaryReader == null) {
      ordinaryReader = new BackwardReader(Readings.ordinary(plain().core()));
    }
    return ordinaryReader;
  }
}
