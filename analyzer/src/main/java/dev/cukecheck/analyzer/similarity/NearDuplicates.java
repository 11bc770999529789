package dev.cukecheck.analyzer.similarity;

import dev.cukecheck.analyzer.suite.Code;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;

/** Finds definitions that look like one step written twice, with slightly different code. */
final class NearDuplicates {
  private static final double MIN_SCORE = 0.90;
  private static final double MIN_SCORE_WHEN_SHORT = 0.92;
  private static final int SHORT = 12;

  private final ComparedSuite suite;
  private final Lexicon lexicon;
  private final WordingIndex index;

  NearDuplicates(ComparedSuite suite) {
    this.suite = suite;
    lexicon = suite.lexicon;
    index = new WordingIndex(lexicon);
  }

  List<List<ComparedDefinition>> find() {
    var builder = new FamilyBuilder(suite.budget, ComparisonBudget.Source.MATCHER_BLOCKING);
    List<ComparedDefinition> handlers =
        suite.reusableHandlers().stream().sorted(ComparedDefinition.BY_PATTERN).toList();
    for (List<ComparedDefinition> group : index.neighbours(handlers)) {
      ComparedDefinition first = group.getFirst();
      if (group.stream().anyMatch(one -> !one.normalized.equals(first.normalized))
          && group.stream().anyMatch(one -> !one.structure.equals(first.structure))) {
        builder.link(group, this::areOneStep);
      }
    }
    return builder.families();
  }

  // Handlers of one structure belong to the rules on equal handlers and on values.
  private boolean areOneStep(ComparedDefinition a, ComparedDefinition b) {
    return !a.structure.equals(b.structure)
        && doTheSame(a, b)
        && suite.couldShareAHandler(a, b)
        && a.captures() == b.captures()
        && !lexicon.opposes(a.normalized.text(), b.normalized.text())
        && areSpeltAlike(a.normalized, b.normalized)
        && !new WordingPair(a, b, lexicon).areTwoFormsOnPurpose();
  }

  private boolean doTheSame(ComparedDefinition a, ComparedDefinition b) {
    if (a.code().parameters().size() != b.code().parameters().size()) {
      return false;
    }
    List<String> aWords = lexicon.keyWords(a.normalized.text());
    List<String> bWords = lexicon.keyWords(b.normalized.text());
    if (!index.areRespellings(aWords, bWords)
        || codeFollowsWording(a.code(), aWords, b.code(), bWords)
        || codeFollowsWording(b.code(), bWords, a.code(), aWords)) {
      return false;
    }
    var first = new Behaviour(a.code());
    var second = new Behaviour(b.code());
    return first.sharedWith(second) >= suite.settings.nearDuplicateHandlerSimilarity()
        && first.defersSameAssertionsAs(second);
  }

  /** Whether a word that only this pattern has shows in what only its handler has. */
  private static boolean codeFollowsWording(
      Code.Lambda own, List<String> words, Code.Lambda other, List<String> otherWords) {
    var terms = new HashSet<>(HandlerTerms.of(own));
    HandlerTerms.of(other).forEach(terms::remove);
    String code = String.join(" ", terms).toLowerCase(Locale.ROOT);
    return words.stream().anyMatch(word -> !otherWords.contains(word) && code.contains(word));
  }

  static boolean areSpeltAlike(MatcherKey a, MatcherKey b) {
    boolean isShort = Math.max(a.text().length(), b.text().length()) <= SHORT;
    return a.kind() == b.kind()
        && a.similarityTo(b) >= (isShort ? MIN_SCORE_WHEN_SHORT : MIN_SCORE);
  }
}
