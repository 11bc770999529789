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
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A suite with every step matched. */
public final class Matches {
  private final Suite suite;
  private final DefinitionIndex index;
  private final List<ScopeMatches> scopes = new ArrayList<>();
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
    boolean sameDefinitions =
        earlier != null && index.hasDefinitionsOf(earlier.index) && !earlier.index.hasGivenUp();
    Matches alike = sameDefinitions ? earlier : null;
    List<Map<String, Outcome>> byText = matchTexts(matchers, alike);
    if (alike != null && index.hasGivenUp()) {
      alike = null;
      byText = matchTexts(matchers, null);
    }
    for (ScopeMatcher matcher : matchers) {
      var scope =
          new ScopeMatches(
              matcher, suite, byText.get(matcher.position()), sameScope(alike, matcher));
      scope.nested.resolved.forEach((call, outcome) -> usage.add(call.span(), outcome));
      scope.bindings().forEach(binding -> usage.add(binding.step().span(), binding.outcome()));
      scopes.add(scope);
    }
    var found = new LinkedHashSet<>(suite.gaps());
    suite.scopes().forEach(scope -> found.addAll(scope.glue().gaps()));
    index
        .compiled()
        .forEach(each -> index.gapOf(each.definition(), each.matcher()).ifPresent(found::add));
    found.addAll(new HiddenUses(this).find());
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
        suite.featuresOf(scope).map(Feature::language).collect(Collectors.toSet());
    return ParameterTypes.of(scope, languages, settings.parameterTypes());
  }

  /** The scope in a version with the same definitions, if what it found still holds. */
  private static @Nullable ScopeMatches sameScope(@Nullable Matches alike, ScopeMatcher matcher) {
    Scope scope = matcher.scope();
    if (alike == null || !scope.glue().boundFeatures().isEmpty()) {
      return null;
    }
    ScopeMatches old = alike.scopes.get(matcher.position());
    return old.scope().runner().equals(scope.runner()) && old.scope().glue().equals(scope.glue())
        ? old
        : null;
  }

  /** Matches each scope's distinct texts, on all cores. */
  private List<Map<String, Outcome>> matchTexts(
      List<ScopeMatcher> matchers, @Nullable Matches alike) {
    var queries = new ArrayList<Query>();
    var byText = new ArrayList<Map<String, Outcome>>();
    for (ScopeMatcher matcher : matchers) {
      byText.add(new HashMap<>());
      ScopeMatches same = sameScope(alike, matcher);
      suite
          .featuresOf(matcher.scope())
          .filter(feature -> same == null || !same.hasBound(feature))
          .flatMap(matcher.scope().runner()::stepsOf)
          .map(FeatureStep::text)
          .distinct()
          .forEach(text -> queries.add(new Query(matcher, text)));
    }
    Iterator<Outcome> found =
        index.matchAll(queries, query -> query.scope.match(query.text)).iterator();
    queries.forEach(query -> byText.get(query.scope.position()).put(query.text, found.next()));
    return byText;
  }
}
