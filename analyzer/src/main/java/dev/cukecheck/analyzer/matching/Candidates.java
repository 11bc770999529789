package dev.cukecheck.analyzer.matching;

import dev.cukecheck.analyzer.suite.FeatureStep;
import dev.cukecheck.analyzer.suite.Keyword;
import dev.cukecheck.analyzer.suite.MatchPolicy;
import dev.cukecheck.analyzer.suite.Signature;
import dev.cukecheck.analyzer.suite.StepDefinition;
import dev.cukecheck.analyzer.suite.TitleTags;
import io.cucumber.tagexpressions.Expression;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Applies a runner's {@link MatchPolicy} to the definitions that match the text of one step. */
final class Candidates {
  private final List<StepDefinition> sure = new ArrayList<>();
  private final List<StepDefinition> possible = new ArrayList<>();
  private final List<StepDefinition> shadowed = new ArrayList<>();
  private final List<StepDefinition> wrongKeyword = new ArrayList<>();
  private final Keyword keyword;
  private final @Nullable FeatureStep step;
  private final MatchPolicy policy;

  /** All of a step that a choice can depend on. */
  record Question(
      String text,
      Keyword keyword,
      List<String> tags,
      boolean inBackground,
      int attached,
      boolean hasTable) {}

  private Candidates(Keyword keyword, @Nullable FeatureStep step, MatchPolicy policy) {
    this.keyword = keyword;
    this.step = step;
    this.policy = policy;
  }

  /** Gives the same instance where the policy changes nothing, so that steps can share it. */
  static Outcome choose(Outcome byText, FeatureStep step, ScopeMatcher scope) {
    MatchPolicy policy = scope.scope().runner().policy();
    Keyword keyword = policy.keywordOf(step);
    if (byText.matching().size() + byText.possible().size() < 2) {
      return choose(byText, keyword, step, scope);
    }
    var question =
        new Question(
            step.text(),
            keyword,
            policy.tagsOf(step),
            step.setting().scenario() == null,
            step.attachedArguments(),
            step.setting().hasTable());
    return scope.choices.computeIfAbsent(question, _ -> choose(byText, keyword, step, scope));
  }

  /** For a step that code calls. Its scenario is not known, so only order and keyword decide. */
  static Outcome choose(Outcome byText, Keyword keyword, ScopeMatcher scope) {
    MatchPolicy policy = scope.scope().runner().policy();
    return policy.choosesByOrder() || policy.filters().contains(MatchPolicy.Filter.KEYWORD)
        ? choose(byText, keyword, null, scope)
        : byText;
  }

  private static Outcome choose(
      Outcome byText, Keyword keyword, @Nullable FeatureStep step, ScopeMatcher scope) {
    MatchPolicy policy = scope.scope().runner().policy();
    // Nearly every step has one definition, which is for any scenario.
    if (byText.matching().size() == 1 && byText.possible().isEmpty()) {
      StepDefinition only = byText.matching().getFirst();
      if (only.tagExpression().isEmpty() && policy.keywordsFit(only.keyword(), keyword)) {
        return byText;
      }
    }
    var candidates = new Candidates(keyword, step, policy);
    byText.matching().forEach(definition -> candidates.offer(definition, true));
    byText.possible().forEach(definition -> candidates.offer(definition, false));
    if (candidates.sure.size() + candidates.possible.size() > 1) {
      candidates.choose(scope);
    }
    return candidates.sure.equals(byText.matching())
            && candidates.possible.equals(byText.possible())
        ? byText
        : new Outcome(
            candidates.sure,
            candidates.possible,
            candidates.shadowed,
            candidates.wrongKeyword,
            null);
  }

  private void offer(StepDefinition definition, boolean matches) {
    boolean certain = matches;
    if (!definition.tagExpression().isEmpty() && heedsTags()) {
      Optional<Expression> tags = TagFilter.parse(definition.tagExpression());
      boolean applies =
          step != null && tags.isPresent() && tags.get().evaluate(policy.tagsOf(step));
      if (step != null
          && tags.isPresent()
          && !applies
          && !appliesInSomeScenario(tags.get(), definition, step)) {
        return;
      }
      certain &= applies;
    }
    if (policy.keywordsFit(definition.keyword(), keyword)) {
      (certain ? sure : possible).add(definition);
    } else if (matches) {
      wrongKeyword.add(definition);
    }
  }

  private boolean heedsTags() {
    return step == null || policy.heedsTags(step);
  }

  /** A step of a background runs under the title of each scenario. */
  private boolean appliesInSomeScenario(
      Expression tags, StepDefinition definition, FeatureStep step) {
    return step.setting().scenario() == null
        && tags.evaluate(
            Stream.concat(
                    policy.tagsOf(step).stream(),
                    TitleTags.scenariosIn(definition.tagExpression()).stream())
                .toList());
  }

  /** Where no method takes the arguments, all stay, since the step fails among them. */
  private void keepCallable(ScopeMatcher scope) {
    var fits = new HashMap<StepDefinition, Signature.Fit>();
    sure.forEach(definition -> fits.put(definition, fitOf(definition, scope)));
    if (possible.isEmpty() && fits.values().stream().allMatch(Signature.Fit.NO::equals)) {
      return;
    }
    sure.removeIf(
        definition ->
            fits.get(definition) != Signature.Fit.YES
                && (fits.get(definition) == Signature.Fit.NO ? shadowed : possible)
                    .add(definition));
  }

  private Signature.Fit fitOf(StepDefinition definition, ScopeMatcher scope) {
    Signature signature = definition.signature().orElse(null);
    if (step == null
        || signature == null
        || !(scope.matcherOf(definition) instanceof StepMatcher.Exact exact)) {
      return Signature.Fit.YES;
    }
    var captures = new ArrayList<String>();
    for (Argument argument : scope.arguments(exact, step.text())) {
      String value = Objects.requireNonNullElse(argument.value(), "");
      boolean quoted =
          !exact.typeNames().isEmpty() && exact.typeNames().get(captures.size()).equals("string");
      captures.add(quoted ? value.substring(1, value.length() - 1) : value);
    }
    return signature.fit(captures, step);
  }

  private void choose(ScopeMatcher scope) {
    keepCallable(scope);
    int highest =
        heedsTags()
            ? sure.stream().mapToInt(policy::precedence).max().orElse(0)
            : Integer.MIN_VALUE;
    sure.removeIf(
        definition -> policy.precedence(definition) < highest && shadowed.add(definition));
    var methods = new HashSet<String>();
    sure.removeIf(
        definition ->
            definition.signature().filter(signature -> !methods.add(signature.method())).isPresent()
                && shadowed.add(definition));
    switch (policy.choice()) {
      case UNIQUE, LOAD_ORDER, INLINE -> {}
      case FIRST_REGISTERED -> takeFirst(inOrder(scope));
      case NEAREST -> takeFirst(inOrder(scope).reversed());
      case BEST_GUESS, RANKED -> {
        if (sure.size() > 1) {
          possible.addAll(0, sure);
          sure.clear();
        }
      }
    }
  }

  private List<StepDefinition> inOrder(ScopeMatcher scope) {
    return scope.inOrder(Stream.concat(sure.stream(), possible.stream()).toList());
  }

  /** Any candidate may run, up to the first that is sure to be there and to match. */
  private void takeFirst(List<StepDefinition> candidates) {
    Set<StepDefinition> matching = Set.copyOf(sure);
    int winner =
        (int)
            candidates.stream()
                .takeWhile(candidate -> !matching.contains(candidate) || candidate.isConditional())
                .count();
    int end = Math.min(winner + 1, candidates.size());
    sure.clear();
    possible.clear();
    (winner == 0 ? sure : possible).addAll(candidates.subList(0, end));
    shadowed.addAll(candidates.subList(end, candidates.size()));
  }
}
