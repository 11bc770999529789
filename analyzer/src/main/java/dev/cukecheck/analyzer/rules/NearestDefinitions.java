package dev.cukecheck.analyzer.rules;

import dev.cukecheck.analyzer.matching.ScopeMatches;
import dev.cukecheck.analyzer.pattern.regex.RequiredLiterals;
import dev.cukecheck.analyzer.suite.Scope;
import dev.cukecheck.analyzer.suite.StepDefinition;
import dev.cukecheck.diagnostics.Finding;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.text.similarity.LevenshteinDistance;

/** Finds the definition that the author of an undefined step most likely meant. */
final class NearestDefinitions {
  private static final Pattern VALUE = Pattern.compile("\"[^\"]*\"|(?<!\\S)'[^']*'(?!\\S)|\\d+");
  private static final Pattern NOT_LETTERS = Pattern.compile("[^\\p{L}\\p{M}]+");
  private static final int GRAM = 4;
  private static final int SHORTLIST = 8;
  private static final int MAX_LENGTH = 400;
  private static final double MIN_SIMILARITY = 0.6;

  private final IdentityHashMap<Scope, Wordings> byScope = new IdentityHashMap<>();

  /** The finding with its help, and with the nearest definition if one is near. */
  Finding suggest(Finding finding, String text, ScopeMatches scope) {
    Optional<StepDefinition> lookalike =
        Stream.of(Normalizer.Form.NFC, Normalizer.Form.NFD, Normalizer.Form.NFKC)
            .filter(form -> !Normalizer.isNormalized(text, form))
            .flatMap(
                form -> scope.matcher().match(Normalizer.normalize(text, form)).matching().stream())
            .findFirst();
    if (lookalike.isPresent()) {
      return finding
          .withRelated(lookalike.get().span(), "looks the same")
          .withHelp(
              "The two differ in Unicode form, such as a separate accent or a no-break space. Copy the definition's words into the step.");
    }
    return byScope
        .computeIfAbsent(scope.scope(), _ -> new Wordings(scope))
        .nearest(wording(VALUE.matcher(text).replaceAll(" ")))
        .map(
            definition ->
                finding
                    .withRelated(definition.span(), "the nearest definition")
                    .withHelp(
                        "Did you mean `"
                            + definition.pattern().display()
                            + "`? "
                            + advice(text + definition.pattern().display())))
        .orElseGet(() -> finding.withHelp("Define the step, or spare its scenario with --tags."));
  }

  private static String advice(String texts) {
    return texts.contains("\uFFFD")
        ? "One of the two files is not UTF-8; save it so."
        : "If not, define the step.";
  }

  private static String wording(String text) {
    String words = NOT_LETTERS.matcher(RequiredLiterals.fold(text)).replaceAll(" ").strip();
    return words.substring(0, Math.min(words.length(), MAX_LENGTH));
  }

  private static Set<String> grams(String wording) {
    String padded = " " + wording + " ";
    var grams = new HashSet<String>();
    for (int i = 0; i + GRAM <= padded.length(); i++) {
      grams.add(padded.substring(i, i + GRAM));
    }
    return grams;
  }

  /** The fixed words of a scope's definitions, indexed by the letter groups in them. */
  private static final class Wordings {
    private final List<StepDefinition> definitions;
    private final List<String> wordings = new ArrayList<>();
    private final Map<String, List<Integer>> holders = new HashMap<>();
    private final Map<String, Optional<StepDefinition>> answers = new HashMap<>();

    Wordings(ScopeMatches scope) {
      definitions = scope.scope().glue().definitions();
      for (StepDefinition definition : definitions) {
        Integer position = wordings.size();
        wordings.add(
            wording(
                String.join(" ", RequiredLiterals.of(scope.matcherOf(definition).structure()))));
        grams(wordings.getLast())
            .forEach(gram -> holders.computeIfAbsent(gram, _ -> new ArrayList<>()).add(position));
      }
    }

    Optional<StepDefinition> nearest(String wording) {
      return answers.computeIfAbsent(wording, this::search);
    }

    private Optional<StepDefinition> search(String wording) {
      var shared = new int[definitions.size()];
      grams(wording)
          .forEach(
              gram ->
                  holders.getOrDefault(gram, List.of()).forEach(position -> shared[position]++));
      Comparator<Integer> byOverlap =
          Comparator.comparingDouble(
              i -> -(double) shared[i] / (wordings.get(i).length() + wording.length()));
      return IntStream.range(0, shared.length)
          .filter(i -> shared[i] > 0)
          .boxed()
          .sorted(byOverlap)
          .limit(SHORTLIST)
          .max(Comparator.comparingDouble(i -> similarity(wording, wordings.get(i))))
          .filter(i -> similarity(wording, wordings.get(i)) >= MIN_SIMILARITY)
          .map(definitions::get);
    }

    private static double similarity(String a, String b) {
      return 1
          - (double) LevenshteinDistance.getDefaultInstance().apply(a, b)
              / Math.max(a.length(), b.length());
    }
  }
}
