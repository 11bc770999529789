package dev.cukecheck.analyzer.matching;

import dev.cukecheck.analyzer.suite.FeatureStep;
import dev.cukecheck.analyzer.suite.Keyword;
import dev.cukecheck.analyzer.suite.MatchPolicy;
import dev.cukecheck.analyzer.suite.PathTags;
import dev.cukecheck.analyzer.suite.Runner;
import dev.cukecheck.analyzer.suite.StepDefinition;
import io.cucumber.tagexpressions.Expression;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Narrows the definitions that match a text to those that the runner offers to one step. */
final class Eligibility {
  private Eligibility() {}

  static Outcome narrow(Outcome byText, FeatureStep step, Runner runner) {
    if (runner.policy().guesses() && byText.matching().size() > 1) {
      return new Outcome(
          List.of(),
          Stream.concat(byText.matching().stream(), byText.possible().stream()).toList());
    }
    if (!runner.policy().filters().contains(MatchPolicy.Filter.KEYWORD)
        && untagged(byText.matching())
        && untagged(byText.possible())) {
      return byText;
    }
    var matching = new ArrayList<StepDefinition>();
    var possible = new ArrayList<StepDefinition>();
    for (StepDefinition definition : byText.matching()) {
      if (mayApply(definition, step, runner)) {
        (TagFilter.parse(definition.tagExpression()).isPresent() ? matching : possible)
            .add(definition);
      }
    }
    byText.possible().stream()
        .filter(definition -> mayApply(definition, step, runner))
        .forEach(possible::add);
    if (runner.policy().filters().contains(MatchPolicy.Filter.TAGGED_FIRST)
        && !untagged(matching)) {
      matching.removeIf(definition -> definition.tagExpression().isEmpty());
    }
    return new Outcome(matching, possible);
  }

  private static boolean untagged(List<StepDefinition> definitions) {
    for (StepDefinition definition : definitions) {
      if (!definition.tagExpression().isEmpty()) {
        return false;
      }
    }
    return true;
  }

  private static boolean mayApply(StepDefinition definition, FeatureStep step, Runner runner) {
    boolean keywordFits =
        !runner.policy().filters().contains(MatchPolicy.Filter.KEYWORD)
            || definition.keyword() == Keyword.ANY
            || step.keyword() == Keyword.ANY
            || definition.keyword() == step.keyword();
    Optional<Expression> tags = TagFilter.parse(definition.tagExpression());
    return keywordFits && (tags.isEmpty() || tags.get().evaluate(tagsOf(step, runner)));
  }

  private static List<String> tagsOf(FeatureStep step, Runner runner) {
    return runner.policy().filters().contains(MatchPolicy.Filter.PATH_TAGS)
        ? Stream.concat(step.tags().stream(), PathTags.of(step.span().path()).stream()).toList()
        : step.tags();
  }
}
