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
        links.addAll(forest.linkToEarliest(group, drift::hasDrifted));
      }
    }
    return links;
  }

  private boolean hasDrifted(Profile a, Profile b) {
    return company.couldShareAHandler(a, b)
        && (a.structure().equals(b.structure()) ? a.code().equals(b.code()) : doTheSame(a, b))
        && readAlike(a.normalized(), b.normalized())
        && company.captures(a) == company.captures(b);
  }

  private boolean doTheSame(Profile a, Profile b) {
    List<String> onlyInA = vocabulary(a).beyond(vocabulary(b));
    List<String> onlyInB = vocabulary(b).beyond(vocabulary(a));
    String aText = a.normalized().text();
    String bText = b.normalized().text();
    // Another word usually means another thing, unless one handler merely does more.
    boolean oneExtendsTheOther = onlyInA.isEmpty() != onlyInB.isEmpty();
    boolean oneStep =
        Gists.areRespellings(aText, bText)
            || (oneExtendsTheOther && Gists.keyWords(aText).size() == Gists.keyWords(bText).size());
    if (!oneStep
        || a.code().parameters().size() != b.code().parameters().size()
        || codeFollowsWording(aText, bText, onlyInA)
        || codeFollowsWording(bText, aText, onlyInB)) {
      return false;
    }
    var first = new Behaviour(a.code());
    var second = new Behaviour(b.code());
    return first.sharedWith(second) >= minHandlerScore && first.defersSameAssertionsAs(second);
  }

  /** Whether a word that only this pattern has shows in what only its handler has. */
  private static boolean codeFollowsWording(String text, String otherText, List<String> ownTerms) {
    var ownWords = new HashSet<>(Gists.keyWords(text));
    Gists.keyWords(otherText).forEach(ownWords::remove);
    String code = String.join(" ", ownTerms).toLowerCase(Locale.ROOT);
    return ownWords.stream().anyMatch(code::contains);
  }

  private static boolean readAlike(MatcherKey a, MatcherKey b) {
    boolean isShort = Math.max(a.text().length(), b.text().length()) <= SHORT;
    return a.isCompatibleWith(b)
        && a.similarityTo(b) >= (isShort ? MIN_SCORE_WHEN_SHORT : MIN_SCORE);
  }

  private Vocabulary vocabulary(Profile profile) {
    return vocabularies.computeIfAbsent(profile, _ -> new Vocabulary(profile.code()));
  }
}
