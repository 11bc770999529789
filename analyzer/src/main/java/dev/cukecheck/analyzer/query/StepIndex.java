package dev.cukecheck.analyzer.query;

import dev.cukecheck.analyzer.matching.Binding;
import dev.cukecheck.analyzer.matching.Matches;
import dev.cukecheck.analyzer.matching.Outcome;
import dev.cukecheck.analyzer.matching.ScopeMatches;
import dev.cukecheck.analyzer.matching.Sentences;
import dev.cukecheck.analyzer.matching.StepMatcher;
import dev.cukecheck.analyzer.rules.NearestDefinitions;
import dev.cukecheck.analyzer.source.Workspace;
import dev.cukecheck.analyzer.suite.Feature;
import dev.cukecheck.analyzer.suite.Keyword;
import dev.cukecheck.analyzer.suite.StepDefinition;
import dev.cukecheck.diagnostics.Span;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Answers questions about the steps of one version of the suite. Later edits don't change it, and
 * any thread may ask. Paths start at the root, and lines count from 1.
 */
public final class StepIndex {
  private static final int MAX_NEAREST = 3;

  private final Matches matches;
  private final SuiteFiles files;
  private final Map<StepDefinition, DefinedStep> definitions = new LinkedHashMap<>();
  private final WordSearch search = new WordSearch();
  private final NearestDefinitions nearest;

  /** A scenario or an outline, at its heading. */
  public record ScenarioPlace(String path, int line, String title) {}

  public StepIndex(Workspace workspace, Matches matches) {
    this.matches = matches;
    files = new SuiteFiles(workspace, matches);
    nearest = new NearestDefinitions(matches);
    var matchers = new HashMap<StepDefinition, StepMatcher>();
    matches.compiled().forEach(one -> matchers.putIfAbsent(one.definition(), one.matcher()));
    for (StepDefinition one : matches.suite().definitions()) {
      definitions.put(
          one, new DefinedStep(one, Objects.requireNonNull(matchers.get(one)), matches.usage()));
    }
  }

  public SuiteFiles files() {
    return files;
  }

  /** All definitions, in order of place. */
  public List<DefinedStep> definitions() {
    return List.copyOf(definitions.values());
  }

  public List<DefinedStep> definitionsIn(String path) {
    return definitions.values().stream().filter(one -> one.span().path().equals(path)).toList();
  }

  /** The definitions whose {@linkplain DefinedStep#head head} is on a line; several in a loop. */
  public List<DefinedStep> definitionsAt(String path, int line) {
    return definitionsIn(path).stream().filter(one -> isOn(one.head(), line)).toList();
  }

  /** The steps of a feature, or the nested calls of a source file. */
  public List<StepUse> stepsIn(String path) {
    return steps(path, _ -> true);
  }

  /** What runs at a line, and with what arguments. */
  public List<StepUse> stepsAt(String path, int line) {
    return steps(path, span -> isOn(span, line));
  }

  /** Where the arguments of a feature's steps are written, in order. */
  public List<Span> argumentsIn(String path) {
    return ArgumentSpans.of(matches.suite().features().get(path), stepsIn(path));
  }

  /** What a sentence would run, for each scope in which it runs anything; each answer once. */
  public List<List<StepMatch>> match(String sentence) {
    var answers = new LinkedHashMap<Outcome, List<StepMatch>>();
    for (ScopeMatches scope : matches.scopes()) {
      Outcome outcome = Sentences.match(sentence, Keyword.ANY, scope.matcher());
      // A sentence may have been pasted with its keyword.
      StepLine step = outcome.matching().isEmpty() ? afterKeyword(sentence, scope) : null;
      if (step != null) {
        outcome = Sentences.match(step.text(), step.keyword(), scope.matcher());
      }
      if (!outcome.isEmpty()) {
        answers.putIfAbsent(outcome, runs(step == null ? sentence : step.text(), outcome, scope));
      }
    }
    return List.copyOf(answers.values());
  }

  /** The few definitions that a sentence most likely means, the nearest first. */
  public List<DefinedStep> nearest(String sentence) {
    Stream<DefinedStep> spelledAlike =
        matches.scopes().stream()
            .flatMap(
                scope -> {
                  StepLine step = afterKeyword(sentence, scope);
                  return nearest
                      .of(step == null ? sentence : step.text(), scope.matcher())
                      .stream();
                })
            .map(this::defined);
    return Stream.concat(spelledAlike, search.withMost(sentence, definitions.values().stream()))
        .distinct()
        .limit(MAX_NEAREST)
        .toList();
  }

  /** The definitions whose patterns hold all the words or parts of words, the most used first. */
  public List<DefinedStep> search(String words) {
    return search.withAll(words, definitions.values().stream());
  }

  /** The definitions in a feature's scopes that could finish a step, the most used first. */
  public List<DefinedStep> completions(String feature, StepLine typed) {
    Stream<DefinedStep> offered =
        scopesOf(feature)
            .flatMap(
                scope ->
                    scope.scope().glue().definitions().stream()
                        .filter(
                            one ->
                                scope
                                    .scope()
                                    .runner()
                                    .policy()
                                    .keywordsFit(one.keyword(), typed.keyword())))
            .distinct()
            .map(this::defined);
    return search.withAll(WordSearch.withoutValues(typed.text()), offered);
  }

  /** The scenarios that run a definition, also through nested calls, in order of place. */
  public List<ScenarioPlace> scenariosRunning(DefinedStep definition) {
    var places = new HashSet<Span>();
    var pending = new ArrayDeque<>(definition.uses());
    while (!pending.isEmpty()) {
      Span use = pending.remove();
      if (places.add(use) && !matches.suite().features().containsKey(use.path())) {
        definitionsIn(use.path()).stream()
            .filter(one -> one.definition.handler().filter(h -> h.span().contains(use)).isPresent())
            .forEach(caller -> pending.addAll(caller.uses()));
      }
    }
    return places.stream()
        .map(Span::path)
        .distinct()
        .sorted()
        .map(matches.suite().features()::get)
        .filter(Objects::nonNull)
        .flatMap(
            feature ->
                feature.scenarios().stream()
                    .filter(one -> one.steps().stream().anyMatch(s -> places.contains(s.span())))
                    .map(one -> new ScenarioPlace(feature.path(), one.line(), one.title())))
        .distinct()
        .toList();
  }

  /**
   * A new definition for the undefined step at a line, if one can be written like its neighbours.
   */
  public Optional<Stub> stubFor(String feature, int line) {
    return scopesOf(feature)
        .flatMap(scope -> new StubPlanner(scope, files, feature, line).plan().stream())
        .findFirst();
  }

  private List<StepUse> steps(String path, Predicate<Span> wanted) {
    var found = new LinkedHashMap<StepUse, Map<DefinedStep, StepMatch>>();
    for (ScopeMatches scope : matches.scopes()) {
      var outcomes = new ArrayList<Map.Entry<StepUse, Outcome>>();
      for (Binding binding : scope.bindings()) {
        Span span = binding.step().span();
        if (span.path().equals(path) && wanted.test(span)) {
          outcomes.add(
              Map.entry(new StepUse(span, binding.step().text(), List.of()), binding.outcome()));
        }
      }
      scope
          .nestedCalls()
          .forEach(
              (call, outcome) -> {
                if (call.span().path().equals(path) && wanted.test(call.span())) {
                  var step = new StepUse(call.span(), call.text().display(), List.of());
                  outcomes.add(Map.entry(step, outcome));
                }
              });
      for (Map.Entry<StepUse, Outcome> entry : outcomes) {
        var known = found.computeIfAbsent(entry.getKey(), _ -> new LinkedHashMap<>());
        runs(entry.getKey().text(), entry.getValue(), scope)
            .forEach(match -> known.putIfAbsent(match.definition(), match));
      }
    }
    var steps = new ArrayList<StepUse>();
    found.forEach(
        (step, runs) ->
            steps.add(new StepUse(step.span(), step.text(), List.copyOf(runs.values()))));
    steps.sort(Comparator.comparing(StepUse::span));
    return steps;
  }

  private List<StepMatch> runs(String text, Outcome outcome, ScopeMatches scope) {
    return Stream.concat(
            outcome.matching().stream().map(one -> StepMatch.of(text, defined(one), true, scope)),
            outcome.possible().stream().map(one -> StepMatch.of(text, defined(one), false, scope)))
        .toList();
  }

  private Stream<ScopeMatches> scopesOf(String feature) {
    return matches.scopes().stream().filter(one -> one.scope().features().contains(feature));
  }

  private @Nullable StepLine afterKeyword(String sentence, ScopeMatches scope) {
    return Stream.concat(
            Stream.of(scope.scope().language()),
            matches.suite().features().values().stream().map(Feature::language))
        .distinct()
        .flatMap(language -> StepLine.of(sentence, language, false).stream())
        .findFirst()
        .orElse(null);
  }

  private DefinedStep defined(StepDefinition definition) {
    return Objects.requireNonNull(definitions.get(definition));
  }

  private static boolean isOn(Span span, int line) {
    return span.line() <= line && line <= span.endLine();
  }
}
