package dev.cukecheck.analyzer.rules;

import dev.cukecheck.analyzer.matching.Binding;
import dev.cukecheck.analyzer.matching.Matches;
import dev.cukecheck.analyzer.matching.Outcome;
import dev.cukecheck.analyzer.matching.ScopeMatches;
import dev.cukecheck.analyzer.matching.ScopeSet;
import dev.cukecheck.analyzer.suite.FeatureStep;
import dev.cukecheck.analyzer.suite.Gap;
import dev.cukecheck.analyzer.suite.Lazy;
import dev.cukecheck.analyzer.suite.Scope;
import dev.cukecheck.analyzer.suite.StepDefinition;
import dev.cukecheck.analyzer.suite.StepPattern;
import dev.cukecheck.diagnostics.Span;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Tells a scope that was misread from one that is broken. Where something about a scope was guessed
 * and the result is implausible, the guess is the likelier fault: it becomes one gap, which
 * withholds the findings that it would explain.
 */
final class ImplausibleScopes {
  /** Fewer cases than this are as likely to be real faults. */
  private static final int MIN_CASES = 5;

  private static final int MIN_REPEATS = 3;

  private final Matches matches;
  private final Lazy<Map<FeatureStep, Outcome>> definedSteps;
  private final Map<Question, Boolean> answers = new HashMap<>();
  private final Map<ScopeMatches, List<Gap>> gaps = new HashMap<>();

  /** What makes a scope implausible. */
  enum Sign {
    UNDEFINED_STEPS("most of its steps match no definition"),
    UNUSED_DEFINITIONS("most of its definitions are unused"),
    COLLIDING_FILES("whole files of its definitions repeat each other");

    private final String clause;

    Sign(String clause) {
      this.clause = clause;
    }
  }

  private record Question(Sign sign, ScopeMatches scope) {}

  ImplausibleScopes(Matches matches) {
    this.matches = matches;
    definedSteps = new Lazy<>(() -> definedSteps(matches));
  }

  /** The scope's gap if it shows this sign; otherwise none. */
  List<Gap> gapIf(Sign sign, ScopeMatches scope) {
    return scope.scope().isGuessed() && shows(sign, scope)
        ? gaps.computeIfAbsent(scope, this::gapOf)
        : List.of();
  }

  private boolean shows(Sign sign, ScopeMatches scope) {
    return answers.computeIfAbsent(
        new Question(sign, scope),
        _ ->
            switch (sign) {
              case UNDEFINED_STEPS -> mostStepsAreUndefined(scope);
              case UNUSED_DEFINITIONS -> mostDefinitionsAreUnused(scope.scope());
              case COLLIDING_FILES -> filesCollide(scope.scope());
            });
  }

  /** A use in any scope is a use, so one misread scope is enough for doubt. */
  List<Gap> gapIfUnusedIsMisread(StepDefinition definition) {
    return gaps(Sign.UNUSED_DEFINITIONS, matches.scopesOf(definition))
        .filter(gap -> !gap.isEmpty())
        .findFirst()
        .orElse(List.of());
  }

  /**
   * Withholds a fault of definitions in different files, if they meet only in scopes whose files
   * collide.
   */
  Fault withholdCollision(Fault fault) {
    List<StepDefinition> all = fault.definitions();
    Optional<StepDefinition> elsewhere =
        all.stream()
            .filter(other -> !other.span().path().equals(all.getFirst().span().path()))
            .findFirst();
    if (!fault.isConfirmed() || elsewhere.isEmpty()) {
      return fault;
    }
    ScopeSet shared = matches.scopesOf(all.getFirst()).and(matches.scopesOf(elsewhere.get()));
    return shared.isEmpty() || gaps(Sign.COLLIDING_FILES, shared).anyMatch(List::isEmpty)
        ? fault
        : fault.withheldBy(gapIf(Sign.COLLIDING_FILES, matches.scopes().get(shared.first())));
  }

  private Stream<List<Gap>> gaps(Sign sign, ScopeSet scopes) {
    return scopes.stream().mapToObj(scope -> gapIf(sign, matches.scopes().get(scope)));
  }

  private List<Gap> gapOf(ScopeMatches matched) {
    Scope scope = matched.scope();
    String path =
        scope.features().isEmpty()
            ? scope.glue().definitions().getFirst().span().path()
            : scope.features().getFirst();
    String cause =
        "the scope \"%s\" was probably misread: %s, and %s"
            .formatted(
                scope.name(),
                String.join(", ", scope.guesses()),
                Stream.of(Sign.values())
                    .filter(sign -> shows(sign, matched))
                    .map(sign -> sign.clause)
                    .collect(Collectors.joining(", and ")));
    String remedy =
        "Name its step files and features in the runner's configuration. --explain-discovery shows what was read.";
    return List.of(Gap.unresolved(Span.ofLine(path, 1), cause, remedy));
  }

  /**
   * Counts wordings, so that one broken definition with a thousand uses stays a plain fault. A
   * scope may only help out with a feature, so what another scope defines counts as defined.
   */
  private boolean mostStepsAreUndefined(ScopeMatches scope) {
    long undefined =
        scope.bindings().stream()
            .filter(
                binding ->
                    inAnyScope(binding).isEmpty()
                        && scope.scope().runs(binding.step())
                        && scope.isUndefined(binding.step().text(), binding.outcome()))
            .map(binding -> NearestDefinitions.wording(binding.step().written()))
            .distinct()
            .count();
    // Only up to the number at which the answer is no.
    long defined =
        scope.bindings().stream()
            .map(this::inAnyScope)
            .filter(outcome -> !outcome.isEmpty())
            .map(outcome -> outcome.matching().isEmpty() ? outcome.possible() : outcome.matching())
            .distinct()
            .limit(undefined)
            .count();
    return isMost(undefined, undefined + defined);
  }

  private Outcome inAnyScope(Binding binding) {
    return binding.outcome().isEmpty() && matches.scopes().size() > 1
        ? definedSteps.get().getOrDefault(binding.step(), binding.outcome())
        : binding.outcome();
  }

  private static Map<FeatureStep, Outcome> definedSteps(Matches matches) {
    return matches.scopes().stream()
        .flatMap(scope -> scope.bindings().stream())
        .filter(binding -> !binding.outcome().matching().isEmpty())
        .collect(Collectors.toMap(Binding::step, Binding::outcome, (first, _) -> first));
  }

  private boolean mostDefinitionsAreUnused(Scope scope) {
    List<StepDefinition> own =
        scope.glue().definitions().stream()
            .filter(definition -> !definition.fromLibrary())
            .toList();
    return isMost(own.stream().filter(matches.usage()::isUnused).count(), own.size());
  }

  private static boolean isMost(long cases, long all) {
    return cases >= MIN_CASES && 2 * cases > all;
  }

  /** Whether most definitions of some file have a rival of the same pattern in another file. */
  private static boolean filesCollide(Scope scope) {
    List<StepDefinition> all =
        scope.glue().definitions().stream()
            .filter(definition -> definition.pattern().isKnown())
            .toList();
    Map<StepPattern, List<StepDefinition>> byPattern =
        all.stream().collect(Collectors.groupingBy(StepDefinition::pattern));
    byPattern.values().removeIf(same -> same.size() < 2);
    Predicate<StepDefinition> repeated =
        one ->
            byPattern.getOrDefault(one.pattern(), List.of()).stream()
                .anyMatch(
                    other ->
                        !other.span().path().equals(one.span().path())
                            && other.tagExpression().equals(one.tagExpression())
                            && scope.runner().policy().compete(one, other));
    return !byPattern.isEmpty()
        && all.stream()
            .collect(Collectors.groupingBy(definition -> definition.span().path()))
            .values()
            .stream()
            .anyMatch(
                file -> {
                  long repeats = file.stream().filter(repeated).count();
                  return repeats >= MIN_REPEATS && 2 * repeats > file.size();
                });
  }
}
