package dev.cukecheck.analyzer.similarity;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * A wording without its small words, endings, case and punctuation, and the wordings next to it.
 */
final class WordingIndex {
  /** English small words, then French, German, Spanish and Italian articles. */
  private static final Set<String> FILLERS =
      Set.of(
          """
          a an the my on at in into to of is are be been has have should will can now current
          le la les l un une der die das den ein eine einen el los las una il"""
              .split("\\s+"));

  /** The stem of each word that authors use for another, with the stem of that other. */
  private static final Map<String, String> SYNONYMS =
      synonyms(
          "page screen view",
          "click press tap",
          "open visit",
          "select choose pick",
          "enter type",
          "delete remove",
          "displayed shown visible",
          "cart basket");

  /** With more different words than this in one place, the place holds a value. */
  private static final int CROWD = 8;

  private static final int MIN_MISSPELLED_LENGTH = 5;
  private static final int MAX_WORDS = 100;
  private static final long MIXER = 0x9E3779B97F4A7C15L;

  private WordingIndex() {}

  /** Groups of patterns whose gists are equal, or would be without one word each. */
  static List<List<ComparedDefinition>> neighbourhoods(List<ComparedDefinition> profiles) {
    var byRest = LinkedHashMap.<Long, List<Entry>>newLinkedHashMap(profiles.size() * 8);
    for (ComparedDefinition profile : profiles) {
      List<String> gist = of(keyWords(profile.normalized().text()));
      for (int omitted = -1; omitted < (gist.size() > MAX_WORDS ? 0 : gist.size()); omitted++) {
        String word = omitted < 0 ? "" : gist.get(omitted);
        if (!hasDigit(word)) {
          byRest
              .computeIfAbsent(hashWithout(gist, omitted), _ -> new ArrayList<>(1))
              .add(new Entry(profile, word));
        }
      }
    }
    var groups = new ArrayList<List<ComparedDefinition>>();
    for (List<Entry> entries : byRest.values()) {
      if (entries.size() > CROWD && entries.stream().map(Entry::word).distinct().count() > CROWD) {
        groups.addAll(bySpelling(entries));
      } else if (entries.size() > 1) {
        groups.add(entries.stream().map(Entry::profile).toList());
      }
    }
    return groups;
  }

  /** Whether the gists of these key words are equal but for one slip of the keyboard. */
  static boolean areRespellings(List<String> left, List<String> right) {
    var difference = Difference.between(of(left), of(right));
    String a = String.join("", difference.left());
    String b = String.join("", difference.right());
    return a.equals(b) || !Collections.disjoint(spellings(a), spellings(b));
  }

  static List<String> keyWords(String text) {
    List<String> words = Wording.words(text);
    words.removeIf(FILLERS::contains);
    return words;
  }

  private static List<String> of(List<String> keyWords) {
    var words = new ArrayList<>(keyWords);
    words.replaceAll(Wording::stem);
    words.replaceAll(stem -> SYNONYMS.getOrDefault(stem, stem));
    return words;
  }

  private static Map<String, String> synonyms(String... groups) {
    var synonyms = new HashMap<String, String>();
    for (String group : groups) {
      List<String> stems = Wording.words(group).stream().map(Wording::stem).toList();
      stems.forEach(stem -> synonyms.put(stem, stems.getFirst()));
    }
    return Map.copyOf(synonyms);
  }

  private static List<List<ComparedDefinition>> bySpelling(List<Entry> entries) {
    var groups = new LinkedHashMap<String, List<ComparedDefinition>>();
    for (Entry entry : entries) {
      spellings(entry.word)
          .forEach(
              spelling ->
                  groups.computeIfAbsent(spelling, _ -> new ArrayList<>(1)).add(entry.profile));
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
    return word.chars().anyMatch(Character::isDigit);
  }

  private record Entry(ComparedDefinition profile, String word) {}
}
