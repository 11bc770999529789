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
import java.util.Set;
import java.util.function.Predicate;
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
  private final ScopeMatcher scope;
  private final MatchPolicy policy;

  /** All of a step that a choice can depend on. */
  record Question(
      String text,
      Keyword keyword,
      List<String> tags,
      boolean inBackground,
      int attached,
      boolean hasTable) {}

  private Candidates(Keyword keyword, @Nullable FeatureStep step, ScopeMatcher scope) {
    this.keyword = keyword;
    this.step = step;
    this.scope = scope;
    policy = scope.policy();
  }

  /** Gives the same instance where the policy changes nothing, so that steps can share it. */
  static Outcome choose(Outcome byText, FeatureStep step, ScopeMatcher scope) {
    MatchPolicy policy = scope.policy();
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
    MatchPolicy policy = scope.policy();
    return policy.choosesByOrder() || policy.filters().contains(MatchPolicy.Filter.KEYWORD)
        ? choose(byText, keyword, null, scope)
        : byText;
  }

  private static Outcome choose(
      Outcome byText, Keyword keyword, @Nullable FeatureStep step, ScopeMatcher scope) {
    // Nearly every step has one definition, which is for any scenario.
    if (byText.matching().size() == 1 && byText.possible().isEmpty()) {
      StepDefinition only = byText.matching().getFirst();
      if (only.tagExpression().isEmpty() && scope.policy().keywordsFit(only.keyword(), keyword)) {
        return byText;
      }
    }
    return new Candidates(keyword, step, scope).narrow(byText);
  }

  private Outcome narrow(Outcome byText) {
    byText.matching().forEach(definition -> offer(definition, true));
    byText.possible().forEach(definition -> offer(definition, false));
    if (sure.size() + possible.size() > 1) {
      chooseAmongSeveral();
    }
    return sure.equals(byText.matching()) && possible.equals(byText.possible())
        ? byText
        : new Outcome(sure, possible, shadowed, wrongKeyword, null);
  }

  private void offer(StepDefinition definition, boolean matches) {
    boolean certain = matches;
    if (!definition.tagExpression().isEmpty() && heedsTags()) {
      Expression tags = TagFilter.parse(definition.tagExpression()).orElse(null);
      if (step == null || tags == null) {
        certain = false;
      } else if (!tags.evaluate(policy.tagsOf(step))) {
        if (!appliesInSomeScenario(tags, definition, step)) {
          return;
        }
        certain = false;
      }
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
  private void keepCallable() {
    var fits = new HashMap<StepDefinition, Signature.Fit>();
    sure.forEach(definition -> fits.put(definition, fitOf(definition)));
    if (possible.isEmpty() && fits.values().stream().allMatch(Signature.Fit.NO::equals)) {
      return;
    }
    move(definition -> fits.get(definition) == Signature.Fit.NO, shadowed);
    move(definition -> fits.get(definition) == Signature.Fit.MAYBE, possible);
  }

  /** Takes some of the sure candidates to another list. */
  private void move(Predicate<StepDefinition> which, List<StepDefinition> to) {
    sure.removeIf(definition -> which.test(definition) && to.add(definition));
  }

  private Signature.Fit fitOf(StepDefinition definition) {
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

  private void chooseAmongSeveral() {
    keepCallable();
    if (heedsTags()) {
      int highest = sure.stream().mapToInt(policy::precedence).max().orElse(0);
      move(definition -> policy.precedence(definition) < highest, shadowed);
    }
    var methods = new HashSet<String>();
    move(one -> one.signature().filter(own -> !methods.add(own.method())).isPresent(), shadowed);
    switch (policy.choice()) {
      case UNIQUE, LOAD_ORDER, INLINE -> {}
      case FIRST_REGISTERED -> takeFirst(inOrder());
      case NEAREST -> takeFirst(inOrder().reversed());
      case BEST_GUESS, RANKED -> {
        if (sure.size() > 1) {
          possible.addAll(0, sure);
          sure.clear();
        }
      }
    }
  }

  private List<StepDefinition> inOrder() {
    return scope.inOrder(Stream.concat(sure.stream(), possible.stream()).toList());
  }

  /** Any candidate may run, up to the first that is sure to be there and to match. */
  private void takeFirst(List<StepDefinition> candidates) {
    Set<StepDefinition> matching = Set.copyOf(sure);
    Predicate<StepDefinition> unsure = one -> !matching.contains(one) || one.isConditional();
    int winner = (int) candidates.stream().takeWhile(unsure).count();
    int end = Math.min(winner + 1, candidates.size());
    sure.clear();
    possible.clear();
    (winner == 0 ? sure : possible).addAll(candidates.subList(0, end));
    shadowed.addAll(candidates.subList(end, candidates.size()));
  }
}
