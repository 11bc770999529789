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
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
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
  private final Usage usage = new Usage();
  private final List<Gap> gaps;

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
    List<Map<String, Outcome>> byText = matchTexts(matchers);
    List<NestedCalls> reusable =
        earlier != null
                && index.hasDefinitionsOf(earlier.index)
                && earlier.index.countGivenUp() == 0
            ? earlier.nestedCalls
            : List.of();
    for (ScopeMatcher matcher : matchers) {
      Map<String, Outcome> outcomes = byText.get(matcher.position());
      var nested =
          new NestedCalls(
              matcher,
              outcomes,
              reusable.isEmpty() || index.countGivenUp() > 0
                  ? null
                  : reusable.get(matcher.position()));
      nested.resolved.forEach((call, outcome) -> usage.add(call.span(), outcome));
      nestedCalls.add(nested);
      scopes.add(new ScopeMatches(matcher, bind(matcher, outcomes), nested.sureCalls));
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

  private Stream<FeatureStep> stepsOf(ScopeMatcher matcher) {
    return featuresOf(matcher.scope(), suite).flatMap(matcher.scope().runner()::stepsOf);
  }

  /** Matches each scope's distinct texts, on all cores. */
  private List<Map<String, Outcome>> matchTexts(List<ScopeMatcher> matchers) {
    var queries = new ArrayList<Query>();
    var byText = new ArrayList<Map<String, Outcome>>();
    for (ScopeMatcher matcher : matchers) {
      var outcomes = new HashMap<String, Outcome>();
      byText.add(outcomes);
      stepsOf(matcher)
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

  private List<Binding> bind(ScopeMatcher matcher, Map<String, Outcome> byText) {
    Map<FeatureStep, Outcome> inline = InlineMatching.of(matcher, byText, suite.features());
    List<Binding> bindings =
        stepsOf(matcher)
            .map(
                step ->
                    new Binding(
                        step,
                        inline.containsKey(step)
                            ? inline.get(step)
                            : Candidates.choose(
                                Objects.requireNonNull(byText.get(step.text())), step, matcher)))
            .toList();
    bindings.forEach(binding -> usage.add(binding.step().span(), binding.outcome()));
    return bindings;
  }
}
