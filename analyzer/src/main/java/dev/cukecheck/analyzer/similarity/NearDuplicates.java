package dev.cukecheck.analyzer.similarity;

import dev.cukecheck.analyzer.suite.Code;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;

/** Finds definitions that look like one step whose wording, and perhaps code, has drifted. */
public final class NearDuplicates {
  private static final double MIN_SCORE = 0.90;
  private static final double MIN_SCORE_WHEN_SHORT = 0.92;
  private static final int SHORT = 12;

  private final Company company;
  private final double minHandlerScore;

  private NearDuplicates(Company company, double minHandlerScore) {
    this.company = company;
    this.minHandlerScore = minHandlerScore;
  }

  public static List<Link> find(Similarity pairing, double minHandlerScore) {
    var links = new ArrayList<Link>();
    var forest = new FamilyBuilder(pairing.comparisons(), ComparisonBudget.Source.MATCHER_BLOCKING);
    for (Company company : pairing.companies()) {
      var drift = new NearDuplicates(company, minHandlerScore);
      List<ComparedDefinition> handlers =
          company.handlers().stream().sorted(ComparedDefinition.BY_PATTERN).toList();
      for (List<ComparedDefinition> group : WordingIndex.neighbourhoods(handlers)) {
        if (!company.areAllCopies(group)) {
          links.addAll(forest.linkToEarliest(group, drift::hasDrifted));
        }
      }
    }
    return links;
  }

  private boolean hasDrifted(ComparedDefinition a, ComparedDefinition b) {
    return (a.structure().equals(b.structure()) ? a.code().equals(b.code()) : doTheSame(a, b))
        && company.couldShareAHandler(a, b)
        && company.captures(a) == company.captures(b)
        && readAlike(a.normalized(), b.normalized());
  }

  private boolean doTheSame(ComparedDefinition a, ComparedDefinition b) {
    if (a.code().parameters().size() != b.code().parameters().size()) {
      return false;
    }
    List<String> aWords = WordingIndex.keyWords(a.normalized().text());
    List<String> bWords = WordingIndex.keyWords(b.normalized().text());
    // Another word usually means another thing, unless one handler merely does more.
    boolean oneDoesMore =
        aWords.size() == bWords.size() && (addsStatements(a, b) || addsStatements(b, a));
    if (!(oneDoesMore || WordingIndex.areRespellings(aWords, bWords))
        || codeFollowsWording(a, aWords, b, bWords)
        || codeFollowsWording(b, bWords, a, aWords)) {
      return false;
    }
    var first = new Behaviour(a.code());
    var second = new Behaviour(b.code());
    return first.sharedWith(second) >= minHandlerScore && first.defersSameAssertionsAs(second);
  }

  private static boolean addsStatements(ComparedDefinition longer, ComparedDefinition shorter) {
    List<Code> statements = shorter.code().body();
    return longer.code().body().size() > statements.size()
        && new HashSet<>(longer.code().body()).containsAll(statements);
  }

  /** Whether a word that only this pattern has shows in what only its handler has. */
  private static boolean codeFollowsWording(
      ComparedDefinition own,
      List<String> words,
      ComparedDefinition other,
      List<String> otherWords) {
    List<String> terms = new HandlerTerms(own.code()).beyond(new HandlerTerms(other.code()));
    String code = String.join(" ", terms).toLowerCase(Locale.ROOT);
    return words.stream().anyMatch(word -> !otherWords.contains(word) && code.contains(word));
  }

  private static boolean readAlike(MatcherKey a, MatcherKey b) {
    boolean isShort = Math.max(a.text().length(), b.text().length()) <= SHORT;
    return a.isCompatibleWith(b)
        && a.similarityTo(b) >= (isShort ? MIN_SCORE_WHEN_SHORT : MIN_SCORE);
  }
}
