package dev.cukecheck.analyzer.similarity.variation;

import dev.cukecheck.analyzer.similarity.likeness.Behaviour;
import dev.cukecheck.analyzer.similarity.likeness.MatcherKey;
import dev.cukecheck.analyzer.similarity.likeness.Vocabulary;
import dev.cukecheck.analyzer.similarity.pairs.Company;
import dev.cukecheck.analyzer.similarity.pairs.Comparisons;
import dev.cukecheck.analyzer.similarity.pairs.Forest;
import dev.cukecheck.analyzer.similarity.pairs.Link;
import dev.cukecheck.analyzer.similarity.pairs.Pairing;
import dev.cukecheck.analyzer.similarity.pairs.Profile;
import dev.cukecheck.analyzer.suite.Code;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;

/** Finds definitions that look like one step whose wording, and perhaps code, has drifted. */
public final class Drift {
  private static final double MIN_SCORE = 0.90;
  private static final double MIN_SCORE_WHEN_SHORT = 0.92;
  private static final int SHORT = 12;

  private final Company company;
  private final double minHandlerScore;

  private Drift(Company company, double minHandlerScore) {
    this.company = company;
    this.minHandlerScore = minHandlerScore;
  }

  public static List<Link> find(Pairing pairing, double minHandlerScore) {
    var links = new ArrayList<Link>();
    var forest = new Forest(pairing.comparisons(), Comparisons.Source.MATCHER_BLOCKING);
    for (Company company : pairing.companies()) {
      var drift = new Drift(company, minHandlerScore);
      List<Profile> handlers = company.handlers().stream().sorted(Profile.BY_PATTERN).toList();
      for (List<Profile> group : Gists.neighbourhoods(handlers)) {
        if (!company.areAllCopies(group)) {
          links.addAll(forest.linkToEarliest(group, drift::hasDrifted));
        }
      }
    }
    return links;
  }

  private boolean hasDrifted(Profile a, Profile b) {
    return (a.structure().equals(b.structure()) ? a.code().equals(b.code()) : doTheSame(a, b))
        && company.couldShareAHandler(a, b)
        && company.captures(a) == company.captures(b)
        && readAlike(a.normalized(), b.normalized());
  }

  private boolean doTheSame(Profile a, Profile b) {
    if (a.code().parameters().size() != b.code().parameters().size()) {
      return false;
    }
    List<String> aWords = Gists.keyWords(a.normalized().text());
    List<String> bWords = Gists.keyWords(b.normalized().text());
    // Another word usually means another thing, unless one handler merely does more.
    boolean oneDoesMore =
        aWords.size() == bWords.size() && (addsStatements(a, b) || addsStatements(b, a));
    if (!(oneDoesMore || Gists.areRespellings(aWords, bWords))
        || codeFollowsWording(a, aWords, b, bWords)
        || codeFollowsWording(b, bWords, a, aWords)) {
      return false;
    }
    var first = new Behaviour(a.code());
    var second = new Behaviour(b.code());
    return first.sharedWith(second) >= minHandlerScore && first.defersSameAssertionsAs(second);
  }

  private static boolean addsStatements(Profile longer, Profile shorter) {
    List<Code> statements = shorter.code().body();
    return longer.code().body().size() > statements.size()
        && new HashSet<>(longer.code().body()).containsAll(statements);
  }

  /** Whether a word that only this pattern has shows in what only its handler has. */
  private static boolean codeFollowsWording(
      Profile own, List<String> words, Profile other, List<String> otherWords) {
    List<String> terms = new Vocabulary(own.code()).beyond(new Vocabulary(other.code()));
    String code = String.join(" ", terms).toLowerCase(Locale.ROOT);
    return words.stream().anyMatch(word -> !otherWords.contains(word) && code.contains(word));
  }

  private static boolean readAlike(MatcherKey a, MatcherKey b) {
    boolean isShort = Math.max(a.text().length(), b.text().length()) <= SHORT;
    return a.isCompatibleWith(b)
        && a.similarityTo(b) >= (isShort ? MIN_SCORE_WHEN_SHORT : MIN_SCORE);
  }
}
