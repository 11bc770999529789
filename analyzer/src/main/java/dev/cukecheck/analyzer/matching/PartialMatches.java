package dev.cukecheck.analyzer.matching;

import dev.cukecheck.analyzer.pattern.PatternOutline;
import dev.cukecheck.analyzer.pattern.regex.RequiredLiterals;
import dev.cukecheck.analyzer.suite.Keyword;
import dev.cukecheck.analyzer.suite.PartialText;
import dev.cukecheck.analyzer.suite.StepDefinition;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Matches a text with holes. A hole between quotes is taken to be a value, not a step's words. */
final class PartialMatches {
  /** Words that only a wildcard takes. */
  private static final String WORDS = PartialText.HOLE + " " + PartialText.HOLE;

  private static final Pattern QUOTED = Pattern.compile("\"[^\"]*\"|(?<!\\p{L})'[^']*'");
  private static final Pattern WORD = Pattern.compile("\\p{L}+");

  private PartialMatches() {}

  /** A definition that could take the text, if there is one; by preference, one that is no gap. */
  static Outcome possible(PartialText text, Keyword keyword, ScopeMatcher matcher) {
    String known = RequiredLiterals.fold(text.marked());
    boolean onlyValues = !QUOTED.matcher(known).replaceAll("").contains(PartialText.HOLE);
    Supplier<Stream<StepDefinition>> takers =
        () ->
            matcher
                .couldMatch(text)
                .filter(each -> !onlyValues || !needsWordsBeyond(known, each.matcher()))
                .map(CompiledDefinition::definition)
                .filter(each -> matcher.policy().keywordsFit(each.keyword(), keyword));
    Stream<StepDefinition> sound = takers.get().filter(each -> matcher.gapOf(each).isEmpty());
    Optional<StepDefinition> taker = sound.findFirst().or(() -> takers.get().findFirst());
    return new Outcome(List.of(), taker.stream().toList());
  }

  /**
   * A pattern such as {@code (.*) within (.*)} would take any text, if a value supplied its words.
   */
  private static boolean needsWordsBeyond(String known, StepMatcher matcher) {
    String outline = RequiredLiterals.fold(PatternOutline.of(matcher.structure()));
    return outline.startsWith(PartialText.HOLE)
        && WORD.matcher(QUOTED.matcher(outline).replaceAll(" "))
            .results()
            .anyMatch(word -> !known.contains(word.group()));
  }

  /**
   * The definitions that take the text whatever fills its holes. A call with that text can run no
   * other definition, since the runner would refuse it as ambiguous.
   */
  static List<StepDefinition> sure(PartialText text, ScopeMatcher matcher) {
    if (!matcher.policy().overlapIsAFault()) {
      return List.of();
    }
    List<StepDefinition> whenEmpty = matcher.match(fill(text, "")).matching();
    return matcher.match(fill(text, '"' + WORDS + "\" " + WORDS)).matching().stream()
        .filter(definition -> whenEmpty.contains(definition) && !definition.isConditional())
        .toList();
  }

  /** A hole between quotes is a value; any other may be a part of the sentence, or nothing. */
  private static String fill(PartialText text, String unquoted) {
    var filled = new StringBuilder(text.fragments().getFirst());
    for (String fragment : text.fragments().subList(1, text.fragments().size())) {
      boolean quoted = filled.chars().filter(c -> c == '"').count() % 2 == 1;
      filled.append(quoted ? WORDS : unquoted).append(fragment);
    }
    return filled.toString();
  }
}
