package dev.cukecheck.analyzer.similarity;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Finds wordings that are close once small words, endings, case and punctuation are gone. */
final class WordingIndex {
  private static final int MIN_MISSPELLED_LENGTH = 5;
  private static final int MAX_WORDS = 100;
  private static final long MIXER = 0x9E3779B97F4A7C15L;

  private final Lexicon lexicon;
  private final Map<String, Set<String>> spellingsByWord = new HashMap<>();

  WordingIndex(Lexicon lexicon) {
    this.lexicon = lexicon;
  }

  /** Groups of patterns whose key words are equal, or would be but for a slip in one. */
  List<List<ComparedDefinition>> neighbours(List<ComparedDefinition> definitions) {
    var byRest = LinkedHashMap.<Long, List<Entry>>newLinkedHashMap(definitions.size() * 8);
    for (ComparedDefinition definition : definitions) {
      List<String> meanings = definition.meanings;
      for (int omitted = -1;
          omitted < (meanings.size() > MAX_WORDS ? 0 : meanings.size());
          omitted++) {
        String word = omitted < 0 ? "" : meanings.get(omitted);
        if (!hasDigit(word)) {
          byRest
              .computeIfAbsent(hashWithout(meanings, omitted), _ -> new ArrayList<>(1))
              .add(new Entry(definition, word));
        }
      }
    }
    return byRest.values().stream()
        .filter(entries -> entries.size() > 1)
        .flatMap(entries -> bySpelling(entries).stream())
        .distinct()
        .toList();
  }

  /** Whether these key words mean the same but for one slip of the keyboard. */
  boolean areRespellings(List<String> left, List<String> right) {
    var difference = Difference.between(lexicon.meanings(left), lexicon.meanings(right));
    String a = String.join("", difference.left());
    String b = String.join("", difference.right());
    return a.equals(b) || !Collections.disjoint(spellings(a), spellings(b));
  }

  private List<List<ComparedDefinition>> bySpelling(List<Entry> entries) {
    var groups = new LinkedHashMap<String, List<ComparedDefinition>>();
    for (Entry entry : entries) {
      spellingsByWord
          .computeIfAbsent(entry.word, WordingIndex::spellings)
          .forEach(
              spelling ->
                  groups.computeIfAbsent(spelling, _ -> new ArrayList<>(1)).add(entry.definition));
    }
    return groups.values().stream().filter(group -> group.size() > 1).toList();
  }

  /** The word, and the word without each letter. Two words one slip apart share one of these. */
  private static Set<String> spellings(String word) {
    var spellings = new LinkedHashSet<>(List.of(word));
    if (word.length() >= MIN_MISSPELLED_LENGTH && word.length() <= MAX_WORDS && !hasDigit(word)) {
      for (int i = 0; i < word.length(); i++) {
        spellings.add(word.substring(0, i) + word.substring(i + 1));
      }
    }
    return spellings;
  }

  private static long hashWithout(List<String> words, int omitted) {
    long hash = 1;
    for (int i = 0; i < words.size(); i++) {
      if (i != omitted) {
        hash = Long.rotateLeft((hash + words.get(i).hashCode()) * MIXER, 29);
      }
    }
    return hash;
  }

  private static boolean hasDigit(String word) {
    for (int i = 0; i < word.length(); i++) {
      if (Character.isDigit(word.charAt(i))) {
        return true;
      }
    }
    return false;
  }

  private record Entry(ComparedDefinition definition, String word) {}
}
