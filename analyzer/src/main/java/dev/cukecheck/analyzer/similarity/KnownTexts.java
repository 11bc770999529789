package dev.cukecheck.analyzer.similarity;

import dev.cukecheck.analyzer.matching.ScopeMatches;
import dev.cukecheck.analyzer.matching.StepMatcher;
import dev.cukecheck.analyzer.pattern.regex.RequiredLiterals;
import dev.cukecheck.analyzer.similarity.overlap.AcceptedTexts;
import dev.cukecheck.analyzer.suite.StepDefinition;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/** The steps of each definition, those in use and samples, indexed by their words. */
final class KnownTexts {
  private final List<ComparedDefinition> owners;
  private final Map<StepDefinition, Set<String>> texts = new HashMap<>();
  private final Map<String, BitSet> ownersByWord = new HashMap<>();

  KnownTexts(ComparedSuite suite) {
    owners = suite.patterns();
    for (ScopeMatches scope : suite.matches().scopes()) {
      scope.bindings().forEach(binding -> add(binding.step().text(), binding.outcome().matching()));
      scope
          .nestedCalls()
          .forEach(
              (call, outcome) -> {
                if (call.text().isKnown()) {
                  add(call.text().display(), outcome.matching());
                }
              });
    }
    for (ComparedDefinition owner : owners) {
      words(owner.exact().text())
          .forEach(word -> ownersByWord.computeIfAbsent(word, _ -> new BitSet(0)));
      for (String sample :
          suite.acceptedTexts(owner).map(AcceptedTexts::samples).orElse(List.of())) {
        add(sample, List.of(owner.definition()));
      }
    }
    IntStream.range(0, owners.size()).forEach(this::index);
  }

  // One definition's texts mostly start alike, and words that were just seen need no second look.
  private void index(int owner) {
    String previous = "";
    for (String text : of(owners.get(owner))) {
      int alike = 0;
      while (alike < Math.min(text.length(), previous.length())
          && text.charAt(alike) == previous.charAt(alike)) {
        alike++;
      }
      for (String word : words(text.substring(text.lastIndexOf(' ', alike - 1) + 1))) {
        BitSet holders = ownersByWord.get(word);
        if (holders != null) {
          holders.set(owner);
        }
      }
      previous = text;
    }
  }

  Set<String> of(ComparedDefinition owner) {
    return texts.getOrDefault(owner.definition(), Set.of());
  }

  /** The definitions whose texts hold every whole word that the matcher demands. */
  List<ComparedDefinition> ownersOfTextsLike(StepMatcher.Exact matcher) {
    var accepted = new AcceptedTexts(matcher);
    var literals = new ArrayList<>(RequiredLiterals.of(matcher.structure()));
    literals.add(" " + accepted.opening());
    literals.add(accepted.closing() + " ");
    var candidates = new BitSet();
    candidates.set(0, owners.size());
    for (String literal : literals) {
      List<String> words = words(literal);
      // The first and last may be parts of longer words.
      for (int i = 1; i < words.size() - 1; i++) {
        candidates.and(ownersByWord.getOrDefault(words.get(i), candidates));
      }
    }
    return candidates.stream().mapToObj(owners::get).toList();
  }

  private void add(String text, List<StepDefinition> definitions) {
    definitions.forEach(
        definition -> texts.computeIfAbsent(definition, _ -> new HashSet<>()).add(text));
  }

  private static List<String> words(String text) {
    return Arrays.asList(RequiredLiterals.fold(text).split(" ", -1));
  }
}
