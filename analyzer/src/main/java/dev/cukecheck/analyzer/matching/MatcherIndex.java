package dev.cukecheck.analyzer.matching;

import dev.cukecheck.analyzer.pattern.regex.RequiredLiterals;
import dev.cukecheck.analyzer.pattern.regex.UndecidedException;
import dev.cukecheck.analyzer.suite.PartialText;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds the matchers that are worth trying on a text. It takes over what an earlier version of the
 * suite found, so a text that both have is tried only on the new matchers. Safe on any thread.
 */
final class MatcherIndex {
  /** Keeps memory from growing with texts times patterns. */
  private static final int MAX_REMEMBERED_TRIALS = 64;

  /** After so many versions with the same matchers, the texts that are gone are forgotten. */
  private static final int MAX_SHARING_VERSIONS = 100;

  private final IdentityHashMap<StepMatcher, Indexed> indexed = new IdentityHashMap<>();
  private final LiteralIndex<Indexed> all = new LiteralIndex<>();
  private final LiteralIndex<Indexed> added = new LiteralIndex<>();
  private final Map<String, List<Trial>> trials;
  private final Map<String, List<Trial>> earlierTrials;
  private final int sharedSince;

  /** A matcher, and the texts that every match contains, longest first. */
  private static final class Indexed {
    final StepMatcher matcher;
    final List<String> literals;

    Indexed(StepMatcher matcher) {
      this.matcher = matcher;
      literals = RequiredLiterals.of(matcher.structure());
      literals.sort((a, b) -> b.length() - a.length());
    }

    /** The index has found the longest. */
    boolean hasOtherLiteralsIn(String folded) {
      for (int i = 1; i < literals.size(); i++) {
        if (!folded.contains(literals.get(i))) {
          return false;
        }
      }
      return true;
    }
  }

  /** One matcher on one text. Each answer is worked out when it is first needed. */
  static final class Trial {
    final StepMatcher matcher;
    private final String text;
    private volatile @Nullable Boolean matches;
    private volatile @Nullable Boolean couldMatch;
    private volatile @Nullable List<Argument> arguments;

    private Trial(StepMatcher matcher, String text) {
      this.matcher = matcher;
      this.text = text;
    }

    /** For an exact matcher. Throws {@link UndecidedException} past the engine's limit. */
    boolean matches() {
      Boolean known = matches;
      if (known == null) {
        known = ((StepMatcher.Exact) matcher).matches(text);
        matches = known;
      }
      return known;
    }

    /** For an exact matcher; none if it does not match. */
    List<Argument> arguments() {
      List<Argument> known = arguments;
      if (known == null) {
        known = ((StepMatcher.Exact) matcher).arguments(text).orElse(List.of());
        arguments = known;
      }
      return known;
    }

    boolean couldMatch() {
      Boolean known = couldMatch;
      if (known == null) {
        known = matcher.couldMatch(PartialText.of(text));
        couldMatch = known;
      }
      return known;
    }
  }

  /** The matchers are distinct. */
  MatcherIndex(List<StepMatcher> matchers, @Nullable MatcherIndex earlier) {
    earlierTrials = earlier == null ? Map.of() : earlier.trials;
    int kept = 0;
    for (StepMatcher matcher : matchers) {
      Indexed old = earlier == null ? null : earlier.indexed.get(matcher);
      Indexed one = old == null ? new Indexed(matcher) : old;
      String literal = one.literals.isEmpty() ? "" : one.literals.getFirst();
      indexed.put(matcher, one);
      all.add(literal, one);
      if (old != null) {
        kept++;
      } else if (earlier != null) {
        added.add(literal, one);
      }
    }
    boolean same = earlier != null && kept == matchers.size() && kept == earlier.indexed.size();
    sharedSince = earlier != null && same ? (earlier.sharedSince + 1) % MAX_SHARING_VERSIONS : 0;
    trials = sharedSince > 0 ? earlierTrials : new ConcurrentHashMap<>(earlierTrials.size());
  }

  /** One for each matcher whose literals the text contains, in no particular order. */
  List<Trial> trialsOf(String text) {
    List<Trial> found = trials.get(text);
    if (found == null) {
      List<Trial> earlier = earlierTrials.get(text);
      found = earlier == null ? search(all, text, List.of()) : search(added, text, earlier);
      if (found.size() <= MAX_REMEMBERED_TRIALS) {
        trials.put(text, found);
      }
    }
    return found;
  }

  /** The matchers whose longest literal the text contains, perhaps more than once. */
  Stream<StepMatcher> likelyFor(String text) {
    return all.find(RequiredLiterals.fold(text)).stream().map(one -> one.matcher);
  }

  private List<Trial> search(LiteralIndex<Indexed> index, String text, List<Trial> earlier) {
    var found = new ArrayList<Trial>(earlier.size());
    for (Trial trial : earlier) {
      if (indexed.containsKey(trial.matcher)) {
        found.add(trial);
      }
    }
    String folded = RequiredLiterals.fold(text);
    List<Indexed> likely = index.find(folded);
    for (Indexed one : likely.size() < 2 ? likely : new LinkedHashSet<>(likely)) {
      if (one.hasOtherLiteralsIn(folded)) {
        found.add(new Trial(one.matcher, text));
      }
    }
    return List.copyOf(found);
  }
}
