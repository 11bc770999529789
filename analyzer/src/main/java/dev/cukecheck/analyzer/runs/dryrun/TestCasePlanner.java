package dev.cukecheck.analyzer.runs.dryrun;

import static io.cucumber.messages.types.TestStepResultStatus.AMBIGUOUS;
import static io.cucumber.messages.types.TestStepResultStatus.SKIPPED;
import static io.cucumber.messages.types.TestStepResultStatus.UNDEFINED;
import static java.util.Objects.requireNonNull;

import dev.cukecheck.analyzer.matching.Argument;
import dev.cukecheck.analyzer.matching.Matches;
import dev.cukecheck.analyzer.matching.Outcome;
import dev.cukecheck.analyzer.matching.ScopeMatches;
import dev.cukecheck.analyzer.matching.StepMatcher;
import dev.cukecheck.analyzer.suite.FeatureStep;
import dev.cukecheck.analyzer.suite.Hook;
import dev.cukecheck.analyzer.suite.MatchPolicy;
import dev.cukecheck.analyzer.suite.Runner;
import dev.cukecheck.analyzer.suite.StepDefinition;
import io.cucumber.messages.types.Group;
import io.cucumber.messages.types.PickleStep;
import io.cucumber.messages.types.StepMatchArgument;
import io.cucumber.messages.types.StepMatchArgumentsList;
import io.cucumber.messages.types.TestCase;
import io.cucumber.messages.types.TestStep;
import io.cucumber.messages.types.TestStepResultStatus;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Makes a test case of each pickle: its hooks, and the definitions and arguments of its steps. */
final class TestCasePlanner {
  private static final String IN_DOUBT =
      "Which definition this step has is known only at run time.";

  /** A test step, and the result that it gets. */
  record PlannedStep(TestStep step, TestStepResultStatus status, @Nullable String remark) {}

  /** A test case, and the results of its steps. */
  record Plan(TestCase testCase, List<PlannedStep> steps) {
    boolean succeeds() {
      return steps.stream().allMatch(step -> step.status() == SKIPPED);
    }
  }

  private record Bound(ScopeMatches scope, Map<FeatureStep, Outcome> outcomes) {
    Outcome of(FeatureStep step) {
      return requireNonNull(outcomes.get(step));
    }
  }

  private final GlueMessages glue;
  private final Supplier<String> ids;
  private final Map<String, List<Bound>> scopesOfFeature = new HashMap<>();

  TestCasePlanner(Matches matches, GlueMessages glue, Supplier<String> ids) {
    this.glue = glue;
    this.ids = ids;
    for (ScopeMatches scope : matches.scopes()) {
      var bound = new Bound(scope, new HashMap<>());
      scope.bindings().forEach(binding -> bound.outcomes().put(binding.step(), binding.outcome()));
      for (String path : scope.scope().features()) {
        scopesOfFeature.computeIfAbsent(path, _ -> new ArrayList<>()).add(bound);
      }
    }
  }

  /** Of several scopes that run a pickle, takes the one that defines most of it; none, no plan. */
  Optional<Plan> plan(PlacedPickle pickle, String runId) {
    return scopesOfFeature.getOrDefault(pickle.pickle().getUri(), List.of()).stream()
        .filter(bound -> bound.outcomes().keySet().containsAll(pickle.steps()))
        .min(
            Comparator.comparingLong(
                bound -> pickle.steps().stream().filter(step -> bound.of(step).isEmpty()).count()))
        .map(bound -> plan(pickle, bound, runId));
  }

  private Plan plan(PlacedPickle pickle, Bound bound, String runId) {
    String id = ids.get();
    var steps = new ArrayList<PlannedStep>();
    glue.hookIds(bound.scope(), Hook.Type.BEFORE_TEST_CASE, pickle.tags())
        .forEach(hook -> steps.add(hookStep(hook)));
    for (int i = 0; i < pickle.steps().size(); i++) {
      FeatureStep step = pickle.steps().get(i);
      steps.add(
          pickleStep(
              pickle.pickle().getSteps().get(i), step.text(), bound.of(step), bound.scope()));
    }
    glue.hookIds(bound.scope(), Hook.Type.AFTER_TEST_CASE, pickle.tags())
        .reversed()
        .forEach(hook -> steps.add(hookStep(hook)));
    return new Plan(
        new TestCase(
            id, pickle.pickle().getId(), steps.stream().map(PlannedStep::step).toList(), runId),
        steps);
  }

  private PlannedStep hookStep(String hookId) {
    return new PlannedStep(new TestStep(hookId, ids.get(), null, null, null), SKIPPED, null);
  }

  /** The runner matches {@code ownText}, which its Gherkin may read otherwise than the pickle. */
  private PlannedStep pickleStep(
      PickleStep step, String ownText, Outcome outcome, ScopeMatches scope) {
    String text = scope.scope().runner().syntax().textOf(step.getText());
    if (!ownText.equals(step.getText())
        && outcome.matching().size() == 1
        && scope.matcherOf(outcome.matching().getFirst()) instanceof StepMatcher.Exact only
        && only.arguments(text).isEmpty()) {
      return new PlannedStep(
          new TestStep(null, ids.get(), step.getId(), List.of(), List.of()),
          SKIPPED,
          "The runner reads this as `%s`, which is defined at %s."
              .formatted(ownText, outcome.matching().getFirst().span().place()));
    }
    var definitionIds = new ArrayList<String>();
    var lists = new ArrayList<StepMatchArgumentsList>();
    for (StepDefinition definition : offered(outcome.matching(), scope.scope().runner())) {
      Optional<String> id = glue.idOf(definition);
      if (id.isPresent() && scope.matcherOf(definition) instanceof StepMatcher.Exact matcher) {
        definitionIds.add(id.get());
        lists.add(arguments(matcher, text));
      }
    }
    var testStep = new TestStep(null, ids.get(), step.getId(), definitionIds, lists);
    if (!definitionIds.isEmpty()) {
      return new PlannedStep(testStep, definitionIds.size() == 1 ? SKIPPED : AMBIGUOUS, null);
    }
    boolean undefined = scope.isUndefined(ownText, withoutRefused(outcome, scope));
    return undefined
        ? new PlannedStep(testStep, UNDEFINED, null)
        : new PlannedStep(testStep, SKIPPED, IN_DOUBT);
  }

  /** Those of the matching definitions that the runner is sure to hold against each other. */
  private static List<StepDefinition> offered(List<StepDefinition> matching, Runner runner) {
    boolean takesOne =
        runner.policy().choice() == MatchPolicy.Choice.LOAD_ORDER || runner.policy().isInline();
    return matching.stream()
        .filter(definition -> definition.loadsWith(matching.getFirst()))
        .limit(takesOne ? 1 : matching.size())
        .toList();
  }

  /**
   * The analyzer spares a step whose definition is broken; a runner never loads that definition.
   */
  private static Outcome withoutRefused(Outcome outcome, ScopeMatches scope) {
    return new Outcome(
        outcome.matching(),
        outcome.possible().stream()
            .filter(one -> !(scope.matcherOf(one) instanceof StepMatcher.UndefinedTypes))
            .filter(one -> !(scope.matcherOf(one) instanceof StepMatcher.Invalid))
            .toList());
  }

  private static StepMatchArgumentsList arguments(StepMatcher.Exact matcher, String text) {
    var arguments = new ArrayList<StepMatchArgument>();
    for (Argument argument : matcher.arguments(text).orElse(List.of())) {
      int index = arguments.size();
      String typeName = index < matcher.typeNames().size() ? matcher.typeNames().get(index) : null;
      arguments.add(new StepMatchArgument(group(argument), typeName));
    }
    return new StepMatchArgumentsList(arguments);
  }

  private static Group group(Argument argument) {
    List<Group> children = argument.children().stream().map(TestCasePlanner::group).toList();
    return new Group(
        children.isEmpty() ? null : children,
        argument.value() == null ? null : argument.start(),
        argument.value());
  }
}
