package dev.cukecheck.analyzer.variation;

import dev.cukecheck.analyzer.likeness.Behaviour;
import dev.cukecheck.analyzer.likeness.MatcherKey;
import dev.cukecheck.analyzer.likeness.Vocabulary;
import dev.cukecheck.analyzer.pairs.Company;
import dev.cukecheck.analyzer.pairs.Comparisons;
import dev.cukecheck.analyzer.pairs.Forest;
import dev.cukecheck.analyzer.pairs.Link;
import dev.cukecheck.analyzer.pairs.Pairing;
import dev.cukecheck.analyzer.pairs.Profile;
import dev.cukecheck.analyzer.suite.Code;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Finds definitions that look like one step whose wording, and perhaps code, has drifted. */
public final class Drift {
  private static final double MIN_SCORE = 0.90;
  private static final double MIN_SCORE_WHEN_SHORT = 0.92;
  private static final int SHORT = 12;

  private final Company company;
  private final double minHandlerScore;
  private final Map<Profile, Vocabulary> vocabularies = new HashMap<>();
  private final Map<Profile, List<String>> keyWords = new HashMap<>();

  private Drift(Company company, double minHandlerScore) {
    this.company = company;
    this.minHandlerScore = minHandlerScore;
  }

  public static List<Link> find(Pairing pairing, double minHandlerScore) {
    var links = new ArrayList<Link>();
    var forest = new Forest(pairing.comparisons(), Comparisons.Source.MATCHER_BLOCKING);
    for (Company company : pairing.companies()) {
      var drift = new Drift(company, minHandlerScore);
      for (List<Profile> group : Gists.neighbourhoods(company.handlers())) {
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
    List<String> onlyInA = vocabulary(a).beyond(vocabulary(b));
    List<String> onlyInB = vocabulary(b).beyond(vocabulary(a));
    List<String> aWords = keyWords(a);
    List<String> bWords = keyWords(b);
    if (codeFollowsWording(aWords, bWords, onlyInA)
        || codeFollowsWording(bWords, aWords, onlyInB)) {
      return false;
    }
    // Another word usually means another thing, unless one handler merely does more.
    boolean oneDoesMore =
        aWords.size() == bWords.size() && (addsStatements(a, b) || addsStatements(b, a));
    if (!oneDoesMore && !Gists.areRespellings(aWords, bWords)) {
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
      List<String> words, List<String> otherWords, List<String> ownTerms) {
    String code = String.join(" ", ownTerms).toLowerCase(Locale.ROOT);
    return words.stream().anyMatch(word -> !otherWords.contains(word) && code.contains(word));
  }

  private static boolean readAlike(MatcherKey a, MatcherKey b) {
    boolean isShort = Math.max(a.text().length(), b.text().length()) <= SHORT;
    return a.isCompatibleWith(b)
        && a.similarityTo(b) >= (isShort ? MIN_SCORE_WHEN_SHORT : MIN_SCORE);
  }

  private List<String> keyWords(Profile profile) {
    return keyWords.computeIfAbsent(profile, _ -> Gists.keyWords(profile.normalized().text()));
  }

  private Vocabulary vocabulary(Profile profile) {
    return vocabularies.computeIfAbsent(profile, _ -> new Vocabulary(profile.code()));
  }
}
