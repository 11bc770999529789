package dev.cukecheck.analyzer.similarity;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/** The words of a suite's languages that say little, deny, or stand for each other. */
final class Lexicon {
  private static final int MIN_STEM_LENGTH = 3;
  private static final int MIN_NEGATED_LENGTH = 4;

  private final List<Properties> languages;
  private final Set<String> small;
  private final Set<String> auxiliaries;
  private final Set<String> subjects;
  private final Set<String> negations;
  private final List<String> negatingEndings;
  private final List<String> negatingPrefixes;
  private final List<String> endings;
  private final List<List<String>> contractions;
  private final List<List<String>> opposites;
  private final Map<String, String> synonyms = new HashMap<>();
  private final Map<String, String> stemsByWord = new ConcurrentHashMap<>();

  /** English always takes part, as patterns in any language borrow from it. */
  Lexicon(Stream<String> gherkinLanguages) {
    languages =
        Stream.concat(Stream.of("en"), gherkinLanguages).distinct().map(Lexicon::read).toList();
    small = Set.copyOf(entries("small"));
    auxiliaries = Set.copyOf(entries("auxiliaries"));
    subjects = Set.copyOf(entries("subjects"));
    negations = Set.copyOf(entries("negations"));
    negatingEndings = entries("negatingEndings");
    negatingPrefixes = entries("negatingPrefixes");
    endings = entries("endings");
    contractions =
        entries("contractions").stream()
            .map(pair -> List.of(pair.replace('_', ' ').split("/", -1)))
            .toList();
    opposites = entries("opposites").stream().map(pair -> stems(Wording.words(pair))).toList();
    for (String group : entries("synonyms")) {
      List<String> stems = stems(Wording.words(group));
      stems.forEach(stem -> synonyms.put(stem, stems.getFirst()));
    }
  }

  /** The words of a text without the small ones. */
  List<String> keyWords(String text) {
    List<String> words = Wording.words(text);
    words.removeIf(word -> small.contains(word) || auxiliaries.contains(word));
    return words;
  }

  /** With words such as "don't" written out, and endings such as that of "user's" cut off. */
  String withoutContractions(String text) {
    String plain = text.replace('’', '\'');
    for (List<String> forms : contractions) {
      plain = plain.replace(forms.getFirst(), forms.getLast());
    }
    return plain;
  }

  /** The words that tell a text's tense. */
  List<String> auxiliaries(String text) {
    return Wording.words(text).stream().filter(auxiliaries::contains).toList();
  }

  /** The meaning of the verb, in a text that starts with who acts; else empty. */
  List<String> verb(String text) {
    List<String> words = Wording.words(text).stream().dropWhile(small::contains).toList();
    return words.isEmpty() || !subjects.contains(words.getFirst())
        ? List.of()
        : meanings(words.stream().skip(1).dropWhile(auxiliaries::contains).limit(1).toList());
  }

  /** Each word without its ending, and one word for all synonyms. */
  List<String> meanings(List<String> words) {
    List<String> meanings = stems(words);
    meanings.replaceAll(stem -> synonyms.getOrDefault(stem, stem));
    return meanings;
  }

  /** Whether one text denies what the other says. */
  boolean opposes(String left, String right) {
    return denies(left) != denies(right) || undoes(left, right) || undoes(right, left);
  }

  private boolean denies(String text) {
    return negatingEndings.stream().anyMatch(text::contains)
        || Wording.words(text).stream().anyMatch(negations::contains);
  }

  private boolean undoes(String text, String other) {
    // A prefix may be set off by a hyphen.
    List<String> words = stems(Wording.words(text.replace("-", "")));
    List<String> others = stems(Wording.words(other.replace("-", "")));
    for (String word : words) {
      if (!others.contains(word)
          && opposites(word).anyMatch(one -> others.contains(one) && !words.contains(one))) {
        return true;
      }
    }
    return false;
  }

  private Stream<String> opposites(String stem) {
    return Stream.concat(
        opposites.stream().filter(pair -> pair.getLast().equals(stem)).map(List::getFirst),
        negatingPrefixes.stream()
            .filter(stem::startsWith)
            .map(prefix -> stem.substring(prefix.length()))
            .filter(rest -> rest.length() >= MIN_NEGATED_LENGTH));
  }

  private List<String> stems(List<String> words) {
    var stems = new ArrayList<>(words);
    stems.replaceAll(word -> stemsByWord.computeIfAbsent(word, this::stem));
    return stems;
  }

  private String stem(String word) {
    for (String ending : endings) {
      if (word.endsWith(ending) && word.length() >= ending.length() + MIN_STEM_LENGTH) {
        return word.substring(0, word.length() - ending.length());
      }
    }
    return word;
  }

  private List<String> entries(String key) {
    return languages.stream()
        .flatMap(language -> Stream.of(language.getProperty(key, "").split(" ", -1)))
        .filter(entry -> !entry.isEmpty())
        .toList();
  }

  private static Properties read(String language) {
    var words = new Properties();
    try (InputStream in =
        Lexicon.class.getResourceAsStream("lexicon/" + language + ".properties")) {
      if (in != null) {
        words.load(new InputStreamReader(in, UTF_8));
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return words;
  }
}
