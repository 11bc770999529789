package dev.cukecheck.analyzer.similarity.overlap;

import dev.cukecheck.analyzer.concurrent.WorkerPool;
import dev.cukecheck.analyzer.matching.StepMatcher;
import dev.cukecheck.analyzer.pattern.regex.RequiredLiterals;
import dev.cukecheck.analyzer.pattern.regex.UndecidedException;
import dev.cukecheck.analyzer.suite.Lazy;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a pattern accepts, in the forms that finding overlaps needs. */
public final class AcceptedTexts {
  private final StepMatcher.Exact matcher;
  final Readings readings;
  private final Lazy<PlainRegex> plain;
  private final Lazy<BackwardReader> whole;
  private final Lazy<BackwardReader> ordinary;

  private @Nullable UndecidedException timeout;

  private AcceptedTexts(StepMatcher.Exact matcher, Readings readings) {
    this.matcher = matcher;
    this.readings = readings;
    plain = new Lazy<>(() -> new PlainRegex(matcher.structure()));
    whole = new Lazy<>(() -> new BackwardReader(plain().whole()));
    ordinary = new Lazy<>(() -> new BackwardReader(Readings.ordinary(plain().core())));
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
    return readings.samples;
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
    return readings.words.stream()
        .flatMap(List::stream)
        .anyMatch(form -> form.isLiteral() && form.start().equals(word));
  }

  public boolean isRegular() {
    return plain().isExact();
  }

  PlainRegex plain() {
    return plain.get();
  }

  /** Everything that the pattern accepts, and more if it is not regular. */
  public BackwardReader whole() {
    return whole.get();
  }

  /** The texts of all its {@link Readings}. */
  public BackwardReader ordinary() {
    return ordinary.get();
  }
}
