package dev.cukecheck.analyzer.runs;

import static java.util.Objects.requireNonNull;

import dev.cukecheck.analyzer.pattern.CucumberExpressions;
import dev.cukecheck.analyzer.runs.RecordedRun.Definition;
import dev.cukecheck.analyzer.source.Workspace;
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
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The run's definitions in the suite's terms. One that the analyzer read too is taken from there,
 * with its handler, flags and exact place; the others are built from their messages.
 */
final class RunDefinitions {
  private final RunInSuite runInSuite;
  private final RecordedPlaces origins;
  private final Map<Definition, StepDefinition> adopted = new LinkedHashMap<>();
  private final Map<Definition, StepPattern> patterns = new HashMap<>();
  private final Set<Definition> scoped = new HashSet<>();
  private final Map<Definition, Definition> originals = new HashMap<>();
  private final boolean sourcesAreUnderRoot;

  RunDefinitions(Workspace workspace, RunInSuite runInSuite) {
    this.runInSuite = runInSuite;
    this.origins = new RecordedPlaces(workspace, runInSuite);
    List<Definition> recorded = runInSuite.run().definitions();
    sourcesAreUnderRoot =
        recorded.stream()
            .anyMatch(
                definition -> runInSuite.paths().source(definition.origin().uri()).isPresent());
    Set<Definition> rivals = rivalsOfTheirCopies();
    var firstOfIdentity = new HashMap<List<Object>, Definition>();
    for (Definition definition : recorded) {
      Definition first = firstOfIdentity.computeIfAbsent(definition.identity(), _ -> definition);
      originals.put(definition, rivals.contains(definition) ? definition : first);
    }
    recorded.forEach(this::adopt);
  }

  /** Equal messages are one definition published twice, unless a step lists both. */
  private Set<Definition> rivalsOfTheirCopies() {
    var rivals = new HashSet<Definition>();
    for (RecordedRun.Feature feature : runInSuite.run().features()) {
      for (RecordedRun.Step step : feature.steps()) {
        var identities = new HashSet<List<Object>>();
        step.definitions().stream()
            .filter(definition -> !identities.add(definition.identity()))
            .forEach(rivals::add);
      }
    }
    return rivals;
  }

  /** In the order of their messages. */
  Set<Definition> recorded() {
    return adopted.keySet();
  }

  StepDefinition of(Definition recorded) {
    return requireNonNull(adopted.get(isRead(recorded) ? recorded : originals.get(recorded)));
  }

  /** Whether the analyzer has read this definition whole from its source. */
  boolean isRead(Definition recorded) {
    return runInSuite
        .partners()
        .partnerOf(recorded)
        .filter(partner -> partner.pattern().isKnown())
        .isPresent();
  }

  /** Replaces a pattern that does not behave here as it did in the run. */
  void correct(Definition recorded, StepPattern pattern) {
    patterns.put(originals.get(recorded), pattern);
    adopt(requireNonNull(originals.get(recorded)));
  }

  /** The published patterns that had to be given up. */
  Stream<StepPattern> unrunnable() {
    return recorded().stream()
        .filter(recorded -> StepPattern.UNKNOWN.equals(patterns.get(recorded)))
        .map(Definition::pattern);
  }

  /** The run shows that this one does not apply everywhere, so it is held against no other. */
  void markScoped(Definition recorded) {
    Definition original = requireNonNull(originals.get(recorded));
    if (scoped.add(original)) {
      adopt(original);
    }
  }

  List<ParameterType> parameterTypes(List<ParameterType> read) {
    var types = new ArrayList<>(read.stream().filter(ParameterType::isKnown).toList());
    Set<String> names =
        types.stream()
            .map(type -> type.name().display())
            .collect(Collectors.toCollection(HashSet::new));
    for (RecordedRun.Type type : runInSuite.run().parameterTypes()) {
      if (!CucumberExpressions.isBuiltIn(type.name()) && names.add(type.name())) {
        Span span = origins.spanOf(type.origin(), type.name(), type.streamLine());
        types.add(
            new ParameterType(
                span,
                PartialText.of(type.name()),
                type.regexes().stream().map(PartialText::of).toList(),
                true,
                false));
      }
    }
    return types;
  }

  private void adopt(Definition recorded) {
    Optional<StepDefinition> partner = runInSuite.partners().partnerOf(recorded);
    if (isRead(recorded)) {
      adopted.put(recorded, partner.orElseThrow());
    } else if (recorded.equals(originals.get(recorded))) {
      adopted.put(recorded, build(recorded, partner));
    }
  }

  private StepDefinition build(Definition recorded, Optional<StepDefinition> partial) {
    StepPattern published = recorded.pattern();
    String flags =
        published.kind() == StepPattern.Kind.REGEX && published.flags().isEmpty()
            ? partial.map(each -> each.pattern().flags()).orElse("")
            : published.flags();
    StepPattern pattern =
        patterns.getOrDefault(recorded, new StepPattern(published.kind(), published.text(), flags));
    String uri = recorded.origin().uri();
    Span span =
        partial
            .map(StepDefinition::span)
            .orElseGet(
                () ->
                    origins.spanOf(
                        recorded.origin(), published.text().display(), recorded.streamLine()));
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
