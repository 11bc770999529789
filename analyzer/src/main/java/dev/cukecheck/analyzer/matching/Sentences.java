package dev.cukecheck.analyzer.matching;

import dev.cukecheck.analyzer.suite.FeatureStep;
import dev.cukecheck.analyzer.suite.Keyword;
import dev.cukecheck.analyzer.suite.StepDefinition;
import dev.cukecheck.diagnostics.Span;
import java.util.List;
import java.util.stream.Stream;

/** Matches a step that no feature holds, and that so has no tags. */
public final class Sentences {
  private Sentences() {}

  /** A definition that is only for scenarios with certain tags counts as possible. */
  public static Outcome match(String text, Keyword keyword, ScopeMatcher scope) {
    Outcome byText = scope.match(text);
    var setting = new FeatureStep.Setting("", null, keyword, false);
    var step = new FeatureStep(Span.ofLine("", 1), keyword, text, text, List.of(), 0, setting);
    Outcome chosen = Candidates.choose(byText, step, scope);
    Stream<StepDefinition> tagged =
        byText.matching().stream()
            .filter(one -> !one.tagExpression().isEmpty() && !chosen.matching().contains(one))
            .filter(one -> scope.policy().keywordsFit(one.keyword(), keyword));
    return new Outcome(
        chosen.matching(), Stream.concat(chosen.possible().stream(), tagged).distinct().toList());
  }
}
