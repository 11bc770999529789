package dev.cukecheck.analyzer.runs;

import static java.util.Objects.requireNonNull;

import dev.cukecheck.analyzer.pattern.CucumberExpressions;
import dev.cukecheck.analyzer.runs.RecordedRun.Definition;
import dev.cukecheck.analyzer.suite.Keyword;
import dev.cukecheck.analyzer.suite.ParameterType;
import dev.cukecheck.analyzer.suite.PartialText;
import dev.cukecheck.analyzer.suite.StepDefinition;
import dev.cukecheck.analyzer.suite.StepPattern;
import dev.cukecheck.diagnostics.Span;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * The run's definitions in the suite's terms. One that the analyzer read too is taken from there,
 * with its handler, flags and exact place; the others are built from their messages.
 */
final class RunDefinitions {
  private final RunInSuite runInSuite;
  private final Map<Definition, StepDefinition> built = new LinkedHashMap<>();
  private final Map<Definition, StepPattern> patterns = new HashMap<>();
  private final Set<Definition> scoped = new HashSet<>();
  private final Map<Definition, Definition> originals = new HashMap<>();
  private final boolean sourcesAreUnderRoot;

  RunDefinitions(RunInSuite runInSuite) {
    this.runInSuite = runInSuite;

    List<Definition> recorded = runInSuite.run().definitions();
    sourcesAreUnderRoot =
        recorded.stream()
            .anyMatch(one -> runInSuite.paths().source(one.origin().uri()).isPresent());
    Set<Definition> rivals = rivalsOfTheirCopies();
    var firstOfIdentity = new HashMap<List<Object>, Definition>();
    for (Definition definition : recorded) {
      Definition first = firstOfIdentity.computeIfAbsent(definition.identity(), _ -> definition);
      Definition original = rivals.contains(definition) ? definition : first;
      originals.put(definition, original);
      if (runInSuite.partners().readAs(definition).isEmpty()) {
        built.computeIfAbsent(original, this::build);
      }
    }
  }

  /** Equal messages are one definition published twice, unless a step lists both. */
  private Set<Definition> rivalsOfTheirCopies() {
    var rivals = new HashSet<Definition>();
    for (RecordedRun.Step step : runInSuite.run().steps().toList()) {
      var identities = new HashSet<List<Object>>();
      step.definitions().stream()
          .filter(one -> !identities.add(one.identity()))
          .forEach(rivals::add);
    }
    return rivals;
  }

  StepDefinition of(Definition recorded) {
    return runInSuite
        .partners()
        .readAs(recorded)
        .orElseGet(() -> requireNonNull(built.get(originals.get(recorded))));
  }

  /** In the order of their messages. */
  List<StepDefinition> all() {
    return runInSuite.run().definitions().stream().map(this::of).distinct().toList();
  }

  /** The message of each definition that the analyzer has not read whole from its source. */
  Map<StepDefinition, Definition> unread() {
    var messages = new HashMap<StepDefinition, Definition>();
    built.forEach((recorded, definition) -> messages.put(definition, recorded));
    return messages;
  }

  /**
   * Builds the unread definitions again where they don't behave here as they did in the run.
   *
   * @param patterns those that replace the published ones
   * @param scoped those that don't apply everywhere, and so are held against no other
   */
  void correct(Map<Definition, StepPattern> patterns, Set<Definition> scoped) {
    this.patterns.putAll(patterns);
    this.scoped.addAll(scoped);
    Stream.concat(patterns.keySet().stream(), scoped.stream())
        .forEach(recorded -> built.put(recorded, build(recorded)));
  }

  /** The published patterns that had to be given up. */
  List<StepPattern> unrunnable() {
    return built.keySet().stream()
        .filter(recorded -> StepPattern.UNKNOWN.equals(patterns.get(recorded)))
        .map(Definition::pattern)
        .toList();
  }

  List<ParameterType> parameterTypes(List<ParameterType> read) {
    var types = new ArrayList<>(read.stream().filter(ParameterType::isKnown).toList());
    var names = new HashSet<>(types.stream().map(type -> type.name().display()).toList());
    for (RecordedRun.Type type : runInSuite.run().parameterTypes()) {
      if (!CucumberExpressions.isBuiltIn(type.name()) && names.add(type.name())) {
        Span span = runInSuite.places().spanOf(type.origin(), type.name(), type.streamLine());
        List<PartialText> regexes = type.regexes().stream().map(PartialText::of).toList();
        types.add(new ParameterType(span, PartialText.of(type.name()), regexes, true, false));
      }
    }
    return types;
  }

  private StepDefinition build(Definition recorded) {
    Optional<StepDefinition> partial = runInSuite.partners().partnerOf(recorded);
    StepPattern published = recorded.pattern();
    String flags =
        published.kind() == StepPattern.Kind.REGEX && published.flags().isEmpty()
            ? partial.map(each -> each.pattern().flags()).orElse("")
            : published.flags();
    StepPattern pattern =
        patterns.getOrDefault(recorded, new StepPattern(published.kind(), published.text(), flags));
    String uri = recorded.origin().uri();
    Span span =
        partial.map(StepDefinition::span).orElseGet(() -> runInSuite.places().spanOf(recorded));
    boolean elsewhere = sourcesAreUnderRoot && runInSuite.paths().candidates(uri).isEmpty();
    return StepDefinition.builder(span, pattern)
        .keyword(partial.map(StepDefinition::keyword).orElse(Keyword.ANY))
        .tagExpression(partial.map(StepDefinition::tagExpression).orElse(""))
        .fromLibrary(
            partial.map(StepDefinition::fromLibrary).orElse(RunPaths.isInstalled(uri) || elsewhere))
        .condition(scoped.contains(recorded) ? "message " + recorded.streamLine() : "")
        .build();
  }
}
