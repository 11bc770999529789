package dev.cukecheck.analyzer.matching;

import dev.cukecheck.analyzer.suite.FeatureStep;
import dev.cukecheck.analyzer.suite.Gap;
import dev.cukecheck.analyzer.suite.MatchPolicy;
import dev.cukecheck.analyzer.suite.NestedStep;
import dev.cukecheck.analyzer.suite.PartialText;
import dev.cukecheck.analyzer.suite.Scope;
import dev.cukecheck.analyzer.suite.StepDefinition;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** What the steps of one scope run. */
public final class ScopeMatches {
  /** A finding names no more gaps than this, so that reports don't grow with steps times gaps. */
  public static final int MAX_GAPS = 10;

  private final ScopeMatcher matcher;
  private final List<Binding> bindings;
  private final Map<NestedStep, Outcome> nestedCalls;
  private final List<Gap> missingSteps;

  ScopeMatches(ScopeMatcher matcher, List<Binding> bindings, Map<NestedStep, Outcome> nestedCalls) {
    this.matcher = matcher;
    this.bindings = bindings;
    this.nestedCalls = nestedCalls;
    missingSteps = matcher.scope().missingSteps();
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
    return bindings;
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
    return nestedCalls;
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
