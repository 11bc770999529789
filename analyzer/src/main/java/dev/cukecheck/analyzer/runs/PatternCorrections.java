package dev.cukecheck.analyzer.runs;

import dev.cukecheck.analyzer.matching.Matches;
import dev.cukecheck.analyzer.matching.Outcome;
import dev.cukecheck.analyzer.matching.ScopeMatches;
import dev.cukecheck.analyzer.matching.StepMatcher;
import dev.cukecheck.analyzer.pattern.regex.UndecidedException;
import dev.cukecheck.analyzer.runs.RecordedRun.Definition;
import dev.cukecheck.analyzer.suite.StepDefinition;
import dev.cukecheck.analyzer.suite.StepPattern;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;

/**
 * A stream gives neither regex flags, nor the dialect of every language, nor which scenarios see a
 * definition. Where our matching of a published pattern contradicts the run, the run is right.
 */
final class PatternCorrections {
  private PatternCorrections() {}

  static void apply(Matches draft, RunInSuite runInSuite, RunDefinitions definitions) {
    Map<StepDefinition, Definition> recordedAs = definitions.unread();
    var patterns = new HashMap<Definition, StepPattern>();
    var scoped = new HashSet<Definition>();
    for (ScopeMatches scope : draft.scopes()) {
      for (StepDefinition definition : scope.scope().glue().definitions()) {
        if (recordedAs.containsKey(definition)
            && scope.matcherOf(definition) instanceof StepMatcher.Invalid) {
          patterns.put(recordedAs.get(definition), StepPattern.UNKNOWN);
        }
      }
      var byText = new HashMap<String, Outcome>();
      for (String path : scope.scope().features()) {
        for (RecordedRun.Step step : runInSuite.stepsOf(path)) {
          Outcome ours = byText.computeIfAbsent(step.text(), scope.matcher()::match);
          List<StepDefinition> theirs = step.definitions().stream().map(definitions::of).toList();
          for (StepDefinition missed : theirs) {
            if (recordedAs.containsKey(missed)
                && !ours.matching().contains(missed)
                && !ours.possible().contains(missed)) {
              patterns.merge(
                  recordedAs.get(missed),
                  widened(missed.pattern(), step.text(), scope),
                  (a, b) -> a.isKnown() ? b : a);
            }
          }
          if (!step.ambiguous() && ours.matching().size() > 1) {
            ours.matching().stream()
                .filter(recordedAs::containsKey)
                .map(recordedAs::get)
                .forEach(scoped::add);
          }
        }
      }
    }
    definitions.correct(patterns, scoped);
  }

  /** The pattern without regard to case, if that explains the match; otherwise an unknown one. */
  private static StepPattern widened(StepPattern pattern, String text, ScopeMatches scope) {
    var caseless = new StepPattern(pattern.kind(), pattern.text(), pattern.flags() + "i");
    try {
      return scope.matcher().matcherOf(caseless) instanceof StepMatcher.Exact exact
              && exact.matches(text)
          ? caseless
          : StepPattern.UNKNOWN;
    } catch (UndecidedException _) {
      return StepPattern.UNKNOWN;
    }
  }
}
