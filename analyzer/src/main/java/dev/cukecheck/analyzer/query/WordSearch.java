package dev.cukecheck.analyzer.query;

import dev.cukecheck.analyzer.pattern.regex.Regex;
import dev.cukecheck.diagnostics.Words;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds definitions by the words of their patterns, whatever their order and letter case. */
final class WordSearch {
  private static final Pattern NOT_WORD = Pattern.compile("[^\\p{L}\\p{M}\\p{N}]+");
  private static final Pattern VALUE = Pattern.compile("\"[^\"]*\"?|<[^<>]*>?|\\b\\d+\\b");

  private final Map<DefinedStep, String> patterns = new ConcurrentHashMap<>();

  /** The definitions whose pattern holds each of the words, the most used first. */
  List<DefinedStep> withAll(String words, Stream<DefinedStep> among) {
    var sought = new ArrayList<>(words(words));
    for (int i = 0; i < sought.size(); i++) {
      // "I" or "on" is inside too many other words. The last may still be being typed.
      if (sought.get(i).matches("[a-z]{1,2}")) {
        boolean whole = i + 1 < sought.size() || words.endsWith(" ");
        sought.set(i, " " + sought.get(i) + (whole ? " " : ""));
      }
    }
    return among
        .filter(one -> sought.stream().allMatch(textOf(one)::contains))
        .sorted(Comparator.comparingInt(DefinedStep::useCount).reversed())
        .toList();
  }

  /** The definitions that hold more than half of a step's words, those with most first. */
  Stream<DefinedStep> withMost(String step, Stream<DefinedStep> among) {
    List<String> sought = words(withoutValues(step));
    var shared = new LinkedHashMap<DefinedStep, Long>();
    among.forEach(
        one -> shared.put(one, sought.stream().filter(w -> textOf(one).contains(" " + w)).count()));
    return shared.entrySet().stream()
        .filter(entry -> entry.getValue() * 2 > sought.size())
        .sorted(Map.Entry.<DefinedStep, Long>comparingByValue().reversed())
        .map(Map.Entry::getKey);
  }

  static String withoutValues(String step) {
    return VALUE.matcher(step).replaceAll(" ");
  }

  private String textOf(DefinedStep step) {
    return patterns.computeIfAbsent(
        step,
        _ -> {
          var text = new StringBuilder();
          addLiterals(step.matcher.structure(), text);
          text.append(' ').append(step.pattern().text().display());
          return " " + String.join(" ", words(text.toString())) + " ";
        });
  }

  /** Every alternative and optional part, those of custom parameter types too. */
  private static void addLiterals(Regex node, StringBuilder text) {
    if (node instanceof Regex.Text literal) {
      text.append(literal.text());
    }
    for (Regex part : node.parts()) {
      text.append(node instanceof Regex.Choice ? " " : "");
      addLiterals(part, text);
    }
  }

  private static List<String> words(String text) {
    return NOT_WORD
        .splitAsStream(Words.composed(text).toLowerCase(Locale.ROOT))
        .filter(word -> !word.isEmpty())
        .toList();
  }
}
