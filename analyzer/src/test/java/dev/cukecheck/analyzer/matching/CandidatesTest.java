package dev.cukecheck.analyzer.matching;

import static dev.cukecheck.analyzer.matching.TestScopes.definition;
import static dev.cukecheck.analyzer.matching.TestScopes.matchers;
import static dev.cukecheck.analyzer.matching.TestScopes.scope;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cukecheck.analyzer.pattern.PatternSyntax;
import dev.cukecheck.analyzer.pattern.regex.RegexFlavor;
import dev.cukecheck.analyzer.suite.FeatureStep;
import dev.cukecheck.analyzer.suite.Keyword;
import dev.cukecheck.analyzer.suite.MatchPolicy;
import dev.cukecheck.analyzer.suite.MatchPolicy.Choice;
import dev.cukecheck.analyzer.suite.MatchPolicy.Filter;
import dev.cukecheck.analyzer.suite.Runner;
import dev.cukecheck.analyzer.suite.StepDefinition;
import dev.cukecheck.diagnostics.Span;
import java.util.List;
import org.junit.jupiter.api.Test;

class CandidatesTest {
  private final StepDefinition wide =
      definition("a", "I pay by {word}").keyword(Keyword.GIVEN).build();
  private final StepDefinition narrow =
      definition("b", "I pay by card").keyword(Keyword.WHEN).build();

  @Test
  void aRunnerThatDoesNotChooseByDesignKeepsEveryMatch() {
    assertThat(choose(MatchPolicy.UNIQUE, narrow, wide).matching()).containsExactly(narrow, wide);
    assertThat(choose(MatchPolicy.of(Choice.LOAD_ORDER), wide, narrow).matching())
        .containsExactly(wide, narrow);
  }

  @Test
  void theFirstRegisteredShadowsTheRest() {
    Outcome outcome = choose(MatchPolicy.of(Choice.FIRST_REGISTERED), wide, narrow);

    assertThat(outcome.matching()).containsExactly(wide);
    assertThat(outcome.shadowed()).containsExactly(narrow);
  }

  @Test
  void theNearestOverridesOneInAnotherFile() {
    MatchPolicy policy = MatchPolicy.of(Choice.NEAREST);

    assertThat(choose(policy, wide, narrow).matching()).containsExactly(narrow);
    assertThat(policy.compete(wide, narrow)).isFalse();
    assertThat(policy.compete(wide, definition("a", "I pay").build())).isTrue();
  }

  @Test
  void aDefinitionThatMayBeAbsentShadowsNothing() {
    StepDefinition perhaps = definition("c", "I pay by {}").condition("live").build();

    Outcome outcome = choose(MatchPolicy.of(Choice.FIRST_REGISTERED), perhaps, wide, narrow);

    assertThat(outcome.matching()).isEmpty();
    assertThat(outcome.possible()).containsExactly(perhaps, wide);
    assertThat(outcome.shadowed()).containsExactly(narrow);
  }

  @Test
  void anyMatchMayBeTheBestGuess() {
    Outcome outcome = choose(MatchPolicy.of(Choice.BEST_GUESS), wide, narrow);

    assertThat(outcome.matching()).isEmpty();
    assertThat(outcome.possible()).containsExactly(wide, narrow);
  }

  @Test
  void keywordsAndTagsNarrowBeforeTheChoice() {
    StepDefinition elsewhere = definition("c", "I pay by {}").tagExpression("@admin").build();

    Outcome outcome =
        choose(MatchPolicy.of(Choice.FIRST_REGISTERED, Filter.KEYWORD), elsewhere, wide, narrow);

    assertThat(outcome.matching()).containsExactly(narrow);
    assertThat(outcome.wrongKeyword()).containsExactly(wide);
    assertThat(outcome.shadowed()).isEmpty();
  }

  @Test
  void aTaggedDefinitionShadowsUntaggedOnes() {
    StepDefinition tagged = definition("c", "I pay by {}").tagExpression("@shop").build();

    Outcome outcome = choose(MatchPolicy.UNIQUE.with(Filter.TAGGED_FIRST), wide, tagged);

    assertThat(outcome.matching()).containsExactly(tagged);
    assertThat(outcome.shadowed()).containsExactly(wide);
  }

  private static Outcome choose(MatchPolicy policy, StepDefinition... definitions) {
    Runner runner = Runner.of("test", PatternSyntax.searching(RegexFlavor.JAVASCRIPT)).with(policy);
    ScopeMatcher matcher = matchers(List.of(scope(runner, List.of(definitions)))).getFirst();
    String text = "I pay by card";
    var step =
        new FeatureStep(
            Span.ofLine("pay.feature", 3),
            Keyword.WHEN,
            text,
            text,
            List.of("@shop"),
            0,
            new FeatureStep.Setting("Pay", null, Keyword.WHEN, false));
    return Candidates.choose(matcher.match(text), step, matcher);
  }
}
