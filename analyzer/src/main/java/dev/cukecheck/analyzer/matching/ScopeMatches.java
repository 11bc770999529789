package dev.cukecheck.analyzer.matching;

import dev.cukecheck.analyzer.suite.Feature;
import dev.cukecheck.analyzer.suite.FeatureStep;
import dev.cukecheck.analyzer.suite.Gap;
import dev.cukecheck.analyzer.suite.MatchPolicy;
import dev.cukecheck.analyzer.suite.NestedStep;
import dev.cukecheck.analyzer.suite.PartialText;
import dev.cukecheck.analyzer.suite.Scope;
import dev.cukecheck.analyzer.suite.StepDefinition;
import dev.cukecheck.analyzer.suite.Suite;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What the steps of one scope run. */
public final class ScopeMatches {
  /** A finding names no more gaps than this, so that reports don't grow with steps times gaps. */
  public static final int MAX_GAPS = 10;

  final NestedCalls nested;
  private final ScopeMatcher matcher;
  private final List<Binding> bindings = new ArrayList<>();
  private final IdentityHashMap<Feature, BoundSteps> byFeature = new IdentityHashMap<>(1);
  private final List<Gap> missingSteps;

  /** What the steps of one feature run, and those of their texts that may run a wrapper. */
  private record BoundSteps(List<Binding> bindings, Map<String, Outcome> wrapperTexts) {}

  /**
   * @param byText the definitions for the texts of the features that are not bound yet
   * @param same this scope in a version with the same glue, which matches as this does
   */
  ScopeMatches(
      ScopeMatcher matcher, Suite suite, Map<String, Outcome> byText, @Nullable ScopeMatches same) {
    this.matcher = matcher;
    missingSteps = scope().missingSteps();
    Map<FeatureStep, Outcome> inline = InlineMatching.of(matcher, byText, suite.features());
    Predicate<Outcome> mayRunWrapper = NestedCalls.mayRunWrapper(scope());
    var wrapperTexts = new HashMap<String, Outcome>();
    for (Feature feature : suite.featuresOf(scope()).toList()) {
      BoundSteps bound = same == null ? null : same.byFeature.get(feature);
      if (bound == null) {
        bound = new BoundSteps(new ArrayList<>(), new HashMap<>());
        for (FeatureStep step : scope().runner().stepsOf(feature).toList()) {
          Outcome outcome = Objects.requireNonNull(byText.get(step.text()));
          Outcome stated = inline.get(step);
          bound.bindings.add(
              new Binding(
                  step, stated != null ? stated : Candidates.choose(outcome, step, matcher)));
          if (mayRunWrapper.test(outcome)) {
            bound.wrapperTexts.put(step.text(), outcome);
          }
        }
      }
      byFeature.put(feature, bound);
      bindings.addAll(bound.bindings);
      wrapperTexts.putAll(bound.wrapperTexts);
    }
    nested =
        new NestedCalls(
            matcher, wrapperTexts, same == null || matcher.hasGivenUp() ? null : same.nested);
  }

  boolean hasBound(Feature feature) {
    return byFeature.containsKey(feature);
  }

  public Scope scope() {
    return matcher.scope();
  }

  public MatchPolicy policy() {
    return matcher.policy();
  }

  public ScopeMatcher matcher() {
    return matcher;
  }

  /** One for each step of the scope's features, whether or not the runner's filter selects it. */
  public List<Binding> bindings() {
    return Collections.unmodifiableList(bindings);
  }

  /**
   * The same, without the steps that only repeat the several matches and the arguments of another.
   */
  public Stream<Binding> distinctBindings(Predicate<FeatureStep> counts) {
    var seen = new IdentityHashMap<Outcome, Set<Object>>();
    return bindings.stream()
        .filter(
            one ->
                one.outcome().matching().size() < 2
                    || (counts.test(one.step())
                        && seen.computeIfAbsent(one.outcome(), _ -> new HashSet<>())
                            .add(List.of(one.step().text(), one.step().attachedArguments()))));
  }

  /**
   * What the calls that are sure to run a step reach. For a text with holes, that is at most one
   * possible definition, as evidence that there is one.
   */
  public Map<NestedStep, Outcome> nestedCalls() {
    return nested.sureCalls;
  }

  public StepMatcher matcherOf(StepDefinition definition) {
    return matcher.matcherOf(definition);
  }

  /** Whether it takes a gap to give a step with this outcome a definition. */
  public boolean lacksDefinition(Outcome outcome) {
    return outcome.matching().isEmpty()
        && (!policy().isInline() || outcome.refusal() != null)
        && outcome.possible().stream()
            .allMatch(definition -> matcher.gapOf(definition).isPresent());
  }

  /** The gaps that could hide a definition for a text with this outcome. */
  public List<Gap> gapsHiding(PartialText text, Outcome outcome) {
    return Stream.concat(
            outcome.possible().stream().flatMap(definition -> matcher.gapOf(definition).stream()),
            missingSteps.stream()
                .filter(gap -> Objects.requireNonNull(gap.hidesDefinitionsOf()).overlaps(text)))
        .limit(MAX_GAPS)
        .toList();
  }

  /** Whether the runner certainly has no definition for a text with this outcome. */
  public boolean isUndefined(String text, Outcome outcome) {
    return lacksDefinition(outcome) && gapsHiding(PartialText.of(text), outcome).isEmpty();
  }
}
