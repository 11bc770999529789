package dev.cukecheck.analyzer.matching;

import dev.cukecheck.analyzer.config.Settings;
import dev.cukecheck.analyzer.suite.Feature;
import dev.cukecheck.analyzer.suite.FeatureStep;
import dev.cukecheck.analyzer.suite.Gap;
import dev.cukecheck.analyzer.suite.Scope;
import dev.cukecheck.analyzer.suite.StepDefinition;
import dev.cukecheck.analyzer.suite.Suite;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A suite with every step matched. */
public final class Matches {
  private final Suite suite;
  private final DefinitionIndex index;
  private final List<ScopeMatches> scopes = new ArrayList<>();
  private final List<NestedCalls> nestedCalls = new ArrayList<>();
  private final List<IdentityHashMap<Feature, BoundSteps>> boundSteps = new ArrayList<>();
  private final Usage usage = new Usage();
  private final List<Gap> gaps;

  /**
   * What the steps of one feature run in one scope, and those of their texts that may run a
   * wrapper.
   */
  private record BoundSteps(List<Binding> bindings, Map<String, Outcome> wrapperTexts) {}

  /** A text to match in a scope. */
  private record Query(ScopeMatcher scope, String text) {}

  public static Matches of(Suite suite, Settings settings) {
    return new Matches(suite, settings, null);
  }

  /** Matches another version of the suite, without compiling or trying anything again. */
  public Matches next(Suite version, Settings settings) {
    return new Matches(version, settings, this);
  }

  private Matches(Suite suite, Settings settings, @Nullable Matches earlier) {
    // A scope's filter lets everything through if its expression is malformed; the user's must not.
    settings.tags().ifPresent(TagFilter::require);
    this.suite = suite;
    index =
        new DefinitionIndex(
            suite.scopes(),
            suite.scopes().stream().map(scope -> typesOf(scope, suite, settings)).toList(),
            earlier == null ? null : earlier.index);
    List<ScopeMatcher> matchers =
        IntStream.range(0, suite.scopes().size())
            .mapToObj(i -> new ScopeMatcher(suite.scopes().get(i), i, index))
            .toList();
    Matches alike =
        earlier != null
                && index.hasDefinitionsOf(earlier.index)
                && earlier.index.countGivenUp() == 0
            ? earlier
            : null;
    List<Map<String, Outcome>> byText = matchTexts(matchers, alike);
    if (alike != null && index.countGivenUp() > 0) {
      alike = null;
      byText = matchTexts(matchers, null);
    }
    for (ScopeMatcher matcher : matchers) {
      bind(matcher, byText.get(matcher.position()), alike);
    }
    var found = new LinkedHashSet<>(suite.gaps());
    suite.scopes().forEach(scope -> found.addAll(scope.glue().gaps()));
    index
        .compiled()
        .forEach(each -> index.gapOf(each.definition(), each.matcher()).ifPresent(found::add));
    List<Set<NestedCalls.Call>> openCalls = nestedCalls.stream().map(one -> one.partial).toList();
    found.addAll(new HiddenUses(suite, index, usage).find(openCalls));
    gaps = found.stream().sorted(Comparator.comparing(Gap::span)).toList();
  }

  public Suite suite() {
    return suite;
  }

  /** One for each of the suite's scopes, in the same order. */
  public List<ScopeMatches> scopes() {
    return Collections.unmodifiableList(scopes);
  }

  /** The scopes that load a definition. */
  public ScopeSet scopesOf(StepDefinition definition) {
    return index.scopesOf(definition);
  }

  /** Every definition with its matcher, for work that need not be done for each scope. */
  public List<CompiledDefinition> compiled() {
    return index.compiled();
  }

  /** For each text, the definitions of any scope, whatever their tags and keywords. */
  public List<Outcome> inAnyScope(List<String> texts) {
    return index.matchAll(texts, text -> index.match(text, _ -> true));
  }

  public Usage usage() {
    return usage;
  }

  /** All gaps of the suite and of matching, each once, in order of place. */
  public List<Gap> gaps() {
    return gaps;
  }

  private static ParameterTypes typesOf(Scope scope, Suite suite, Settings settings) {
    Set<String> languages =
        featuresOf(scope, suite).map(Feature::language).collect(Collectors.toSet());
    return ParameterTypes.of(scope, languages, settings.parameterTypes());
  }

  private static Stream<Feature> featuresOf(Scope scope, Suite suite) {
    return scope.features().stream().map(suite.features()::get).filter(Objects::nonNull);
  }

  /** What still holds of a version with the same definitions. */
  private static Map<Feature, BoundSteps> keptFrom(@Nullable Matches alike, ScopeMatcher matcher) {
    Scope scope = matcher.scope();
    Scope old = alike == null ? null : alike.suite.scopes().get(matcher.position());
    return alike != null
            && old != null
            && old.runner().equals(scope.runner())
            && old.glue().equals(scope.glue())
            && scope.glue().boundFeatures().isEmpty()
        ? alike.boundSteps.get(matcher.position())
        : Map.of();
  }

  /** Matches each scope's distinct texts, on all cores. */
  private List<Map<String, Outcome>> matchTexts(
      List<ScopeMatcher> matchers, @Nullable Matches alike) {
    var queries = new ArrayList<Query>();
    var byText = new ArrayList<Map<String, Outcome>>();
    for (ScopeMatcher matcher : matchers) {
      var outcomes = new HashMap<String, Outcome>();
      byText.add(outcomes);
      Map<Feature, BoundSteps> kept = keptFrom(alike, matcher);
      featuresOf(matcher.scope(), suite)
          .filter(feature -> !kept.containsKey(feature))
          .flatMap(matcher.scope().runner()::stepsOf)
          .forEach(
              step -> {
                if (outcomes.put(step.text(), Outcome.NONE) == null) {
                  queries.add(new Query(matcher, step.text()));
                }
              });
    }
    Iterator<Outcome> found =
        index.matchAll(queries, query -> query.scope.match(query.text)).iterator();
    queries.forEach(query -> byText.get(query.scope.position()).put(query.text, found.next()));
    return byText;
  }

  private void bind(ScopeMatcher matcher, Map<String, Outcome> byText, @Nullable Matches alike) {
    Map<FeatureStep, Outcome> inline = InlineMatching.of(matcher, byText, suite.features());
    Predicate<Outcome> mayRunWrapper = NestedCalls.mayRunWrapper(matcher.scope());
    Map<Feature, BoundSteps> kept = keptFrom(alike, matcher);
    var byFeature = new IdentityHashMap<Feature, BoundSteps>(1);
    var bindings = new ArrayList<Binding>();
    var wrapperTexts = new HashMap<String, Outcome>();
    for (Feature feature : featuresOf(matcher.scope(), suite).toList()) {
      BoundSteps bound =
          kept.getOrDefault(feature, new BoundSteps(new ArrayList<>(), new HashMap<>()));
      if (!kept.containsKey(feature)) {
        matcher
            .scope()
            .runner()
            .stepsOf(feature)
            .forEach(
                step -> {
                  Outcome outcome = Objects.requireNonNull(byText.get(step.text()));
                  Outcome stated = inline.get(step);
                  bound.bindings.add(
                      new Binding(
                          step,
                          stated != null ? stated : Candidates.choose(outcome, step, matcher)));
                  if (mayRunWrapper.test(outcome)) {
                    bound.wrapperTexts.put(step.text(), outcome);
                  }
                });
      }
      byFeature.put(feature, bound);
      bindings.addAll(bound.bindings);
      wrapperTexts.putAll(bound.wrapperTexts);
    }
    var nested =
        new NestedCalls(
            matcher,
            wrapperTexts,
            alike == null || kept.isEmpty() || index.countGivenUp() > 0
                ? null
                : alike.nestedCalls.get(matcher.position()));
    nested.resolved.forEach((call, outcome) -> usage.add(call.span(), outcome));
    bindings.forEach(binding -> usage.add(binding.step().span(), binding.outcome()));
    boundSteps.add(byFeature);
    nestedCalls.add(nested);
    scopes.add(new ScopeMatches(matcher, Collections.unmodifiableList(bindings), nested.sureCalls));
  }
}
