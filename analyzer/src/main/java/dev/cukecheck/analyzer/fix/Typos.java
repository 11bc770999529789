package dev.cukecheck.analyzer.fix;

import dev.cukecheck.analyzer.matching.Matches;
import dev.cukecheck.analyzer.matching.ScopeMatcher;
import dev.cukecheck.analyzer.pattern.regex.Regex;
import dev.cukecheck.analyzer.suite.StepDefinition;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Finds the one small change that gives an undefined step a definition. */
final class Typos {
  private static final Pattern WORD = Pattern.compile("[\\p{L}\\p{M}]+");

  /** In a shorter word, one letter makes another word: "in" and "on", "now" and "not". */
  private static final int MIN_LENGTH = 4;

  private final Set<String> vocabulary = new HashSet<>();
  private final Map<String, List<String>> meant = new HashMap<>();
  private final Map<List<Object>, Optional<Correction>> answers = new HashMap<>();

  /** An edit of a step's text, and the definition that it then runs. */
  record Correction(Edit edit, StepDefinition definition) {}

  Typos(Matches matches) {
    var seen = new HashSet<String>();
    matches.compiled().forEach(compiled -> learn(compiled.matcher().structure(), seen));
  }

  private void learn(Regex node, Set<String> seen) {
    if (node instanceof Regex.Text words) {
      for (String spaced : words.text().split(" ", -1)) {
        if (seen.add(spaced)) {
          WORD.matcher(spaced).results().forEach(word -> vocabulary.add(word.group()));
        }
      }
    }
    node.parts().forEach(part -> learn(part, seen));
  }

  Optional<Correction> correct(String text, ScopeMatcher scope) {
    return answers.computeIfAbsent(List.of(text, scope.position()), _ -> search(text, scope));
  }

  private Optional<Correction> search(String text, ScopeMatcher scope) {
    var candidates = new LinkedHashSet<String>();
    candidates.add(Normalizer.normalize(text, Normalizer.Form.NFC));
    // Not between quotes, where it would change a value.
    candidates.add(text.replaceAll("\\h+(?=[^\"]*(?:\"[^\"]*\"[^\"]*)*$)", " "));
    candidates.add(text.replaceFirst("[.!:]$", ""));
    for (MatchResult word : WORD.matcher(text).results().toList()) {
      for (String other : meant.computeIfAbsent(word.group(), this::wordsLike)) {
        candidates.add(text.substring(0, word.start()) + other + text.substring(word.end()));
      }
    }
    candidates.remove(text);
    var found = new ArrayList<Correction>();
    for (String candidate : candidates) {
      Edit edit = new Edit(0, text.length(), candidate).trimmed(text);
      scope.match(candidate).matching().forEach(one -> found.add(new Correction(edit, one)));
    }
    return found.size() == 1 ? Optional.of(found.getFirst()) : Optional.empty();
  }

  private List<String> wordsLike(String word) {
    return vocabulary.stream()
        .filter(other -> Math.abs(other.length() - word.length()) < 2 && !other.equals(word))
        .filter(other -> other.equalsIgnoreCase(word) || isOneSlip(word, other))
        .toList();
  }

  /** One letter added, lost or changed, or two swapped. */
  private static boolean isOneSlip(String typed, String word) {
    Edit slip = new Edit(0, typed.length(), word).trimmed(typed);
    int lost = slip.end() - slip.start();
    return word.length() >= MIN_LENGTH
        && (Math.max(lost, slip.text().length()) == 1
            || (lost == 2
                && typed
                    .substring(slip.start(), slip.end())
                    .contentEquals(new StringBuilder(slip.text()).reverse())));
  }
}
