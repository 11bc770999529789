package dev.cukecheck.analyzer.matching;

import dev.cukecheck.analyzer.concurrent.Parallel;
import dev.cukecheck.analyzer.pattern.regex.RequiredLiterals;
import dev.cukecheck.analyzer.pattern.regex.UndecidedException;
import dev.cukecheck.analyzer.suite.Gap;
import dev.cukecheck.analyzer.suite.PartialText;
import dev.cukecheck.analyzer.suite.Scope;
import dev.cukecheck.analyzer.suite.StepDefinition;
import dev.cukecheck.analyzer.suite.StepPattern;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;

/** Matches texts against the definitions of one scope. Safe on any thread. */
public final class ScopeMatcher {
  private final Scope scope;
  private final PatternCompiler compiler;
  private final List<StepMatcher> matchers;
  private final List<List<String>> literals;
  private final LiteralIndex<Integer> index = new LiteralIndex<>();
  private final Map<StepDefinition, String> givenUp = new ConcurrentHashMap<>();

  ScopeMatcher(Scope scope, PatternCompiler compiler) {
    this.scope = scope;
    this.compiler = compiler;
    matchers =
        Parallel.map(
            scope.glue().definitions(), definition -> compiler.matcherOf(definition.pattern()));
    literals =
        scope.glue().definitions().stream()
            .map(definition -> compiler.literalsOf(definition.pattern()))
            .toList();
    for (int i = 0; i < matchers.size(); i++) {
      index.add(literals.get(i).isEmpty() ? "" : literals.get(i).getFirst(), i);
    }
  }

  public Scope scope() {
    return scope;
  }

  /** Compiles any pattern, a definition's or a proposed one, with this scope's parameter types. */
  public StepMatcher matcherOf(StepPattern pattern) {
    return compiler.matcherOf(pattern);
  }

  /** The definitions for a text, whatever their tags and keywords. */
  public Outcome match(String text) {
    var matching = new ArrayList<StepDefinition>();
    var possible = new ArrayList<StepDefinition>();
    String folded = RequiredLiterals.fold(text);
    for (int i : new TreeSet<>(index.find(folded))) {
      if (!containsAll(folded, literals.get(i))) {
        continue;
      }
      StepDefinition definition = scope.glue().definitions().get(i);
      switch (matches(definition, matchers.get(i), text)) {
        case YES -> matching.add(definition);
        case PERHAPS -> possible.add(definition);
        case NO -> {}
      }
    }
    return new Outcome(matching, possible);
  }

  /** Whether a gap could hide a definition for this text. */
  public boolean mayHideDefinitionOf(String text) {
    return scope.glue().gaps().stream()
        .map(Gap::hidesDefinitionsOf)
        .anyMatch(hidden -> hidden != null && hidden.couldBe(text));
  }

  /** The patterns that are known in part, and those that ran past the limit. */
  List<Gap> gaps() {
    var gaps = new ArrayList<Gap>();
    for (int i = 0; i < matchers.size(); i++) {
      StepDefinition definition = scope.glue().definitions().get(i);
      if (matchers.get(i) instanceof StepMatcher.Approximate(_, String cause, String remedy)) {
        gaps.add(
            Gap.of(Gap.Kind.UNRESOLVED, definition.span(), cause, remedy)
                .hidingDefinitionsOf(textsOf(i)));
      } else if (givenUp.containsKey(definition)) {
        String cause =
            "matching `"
                + definition.pattern().display()
                + "` was given up: "
                + givenUp.get(definition);
        gaps.add(
            Gap.of(
                    Gap.Kind.LIMIT,
                    definition.span(),
                    cause,
                    "Remove nested or neighbouring repeats; the runner is as slow on them.")
                .hidingDefinitionsOf(textsOf(i)));
      }
    }
    return gaps;
  }

  private PartialText textsOf(int definition) {
    return TextOutline.of(matchers.get(definition).structure());
  }

  private static boolean containsAll(String text, List<String> literals) {
    for (String literal : literals) {
      if (!text.contains(literal)) {
        return false;
      }
    }
    return true;
  }

  private Answer matches(StepDefinition definition, StepMatcher matcher, String text) {
    if (matcher instanceof StepMatcher.Exact exact && !givenUp.containsKey(definition)) {
      try {
        return exact.matches(text) ? Answer.YES : Answer.NO;
      } catch (UndecidedException e) {
        givenUp.put(definition, String.valueOf(e.getMessage()));
      }
    }
    return matcher.couldMatch(PartialText.of(text)) ? Answer.PERHAPS : Answer.NO;
  }

  /** Matches many texts on all cores. */
  Map<String, Outcome> matchAll(List<String> texts) {
    int earlier = givenUp.size();
    List<Outcome> outcomes = Parallel.map(texts, this::match);
    if (givenUp.size() > earlier) {
      // Which texts a pattern saw before it was given up depends on the threads; results must not.
      return matchAll(texts);
    }
    var byText = HashMap.<String, Outcome>newHashMap(texts.size());
    for (int i = 0; i < texts.size(); i++) {
      byText.put(texts.get(i), outcomes.get(i));
    }
    return byText;
  }

  private enum Answer {
    YES,
    NO,
    PERHAPS
  }
}
