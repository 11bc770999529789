package dev.cukecheck.analyzer.similarity;

import dev.cukecheck.analyzer.matching.Outcome;
import dev.cukecheck.analyzer.matching.ScopeMatches;
import dev.cukecheck.analyzer.matching.StepMatcher;
import dev.cukecheck.analyzer.pattern.regex.RequiredLiterals;
import dev.cukecheck.analyzer.similarity.overlap.AcceptedTexts;
import dev.cukecheck.analyzer.similarity.overlap.PlainRegex;
import dev.cukecheck.analyzer.suite.NestedStep;
import dev.cukecheck.analyzer.suite.StepDefinition;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** The steps of each definition, those in use and samples, indexed by their words. */
final class KnownTexts {
  /** Words share places in the index, which only makes for some more candidates. */
  private static final int PLACES = 1 << 12;

  private final List<ComparedDefinition> owners;
  private final Map<StepDefinition, List<String>> texts = new HashMap<>();
  private final BitSet[] ownersByWord = new BitSet[PLACES];

  KnownTexts(ComparedSuite suite) {
    owners = suite.patterns();
    Arrays.setAll(ownersByWord, _ -> new BitSet(0));
    for (ScopeMatches scope : suite.matches.scopes()) {
      scope
          .distinctBindings(_ -> true)
          .forEach(binding -> add(binding.step().text(), binding.outcome().matching()));
      for (Map.Entry<NestedStep, Outcome> call : scope.nestedCalls().entrySet()) {
        if (call.getKey().text().isKnown()) {
          add(call.getKey().text().display(), call.getValue().matching());
        }
      }
    }
    for (ComparedDefinition owner : owners) {
      for (String sample :
          suite.acceptedTexts(owner).map(AcceptedTexts::samples).orElse(List.of())) {
        add(sample, List.of(owner.definition));
      }
    }
    IntStream.range(0, owners.size()).forEach(this::index);
  }

  // One definition's texts mostly start alike, and words that were just seen need no second look.
  private void index(int owner) {
    String previous = "";
    for (String text : texts.getOrDefault(owners.get(owner).definition, List.of())) {
      if (!text.equals(previous)) {
        int alike = Arrays.mismatch(text.toCharArray(), previous.toCharArray());
        eachWord(
            " " + text.substring(text.lastIndexOf(' ', alike - 1) + 1) + " ",
            holders -> holders.set(owner));
      }
      previous = text;
    }
  }

  Set<String> of(ComparedDefinition owner) {
    return new HashSet<>(texts.getOrDefault(owner.definition, List.of()));
  }

  /** At least the definitions whose texts hold every whole word that the matcher demands. */
  List<ComparedDefinition> ownersOfTextsLike(StepMatcher.Exact matcher) {
    var plain = new PlainRegex(matcher.structure());
    var literals = new ArrayList<>(RequiredLiterals.of(matcher.structure()));
    literals.add(" " + plain.opening());
    literals.add(plain.closing() + " ");
    var candidates = new BitSet();
    candidates.set(0, owners.size());
    literals.forEach(literal -> eachWord(literal, candidates::and));
    return candidates.stream().mapToObj(owners::get).toList();
  }

  private void add(String text, List<StepDefinition> definitions) {
    for (StepDefinition definition : definitions) {
      texts.computeIfAbsent(definition, _ -> new ArrayList<>()).add(text);
    }
  }

  /** Gives the holders of each word that has a space on both sides. */
  private void eachWord(String text, Consumer<BitSet> action) {
    String folded = RequiredLiterals.fold(text);
    int hash = 0;
    for (int at = folded.indexOf(' ') + 1; at < folded.length(); at++) {
      char c = folded.charAt(at);
      if (c == ' ') {
        action.accept(ownersByWord[hash & (PLACES - 1)]);
      }
      hash = c == ' ' ? 0 : 31 * hash + c;
    }
  }
}
