package dev.cukecheck.analyzer.runs;

import dev.cukecheck.analyzer.assembly.PlannedScopes;
import dev.cukecheck.analyzer.assembly.SuiteAssembler;
import dev.cukecheck.analyzer.config.Settings;
import dev.cukecheck.analyzer.frontend.Remarks;
import dev.cukecheck.analyzer.matching.Matches;
import dev.cukecheck.analyzer.matching.ScopeMatches;
import dev.cukecheck.analyzer.matching.StepMatcher;
import dev.cukecheck.analyzer.runs.RecordedRun.Definition;
import dev.cukecheck.analyzer.source.Workspace;
import dev.cukecheck.analyzer.suite.Feature;
import dev.cukecheck.analyzer.suite.FeatureStep;
import dev.cukecheck.analyzer.suite.Gap;
import dev.cukecheck.analyzer.suite.Glue;
import dev.cukecheck.analyzer.suite.ParameterType;
import dev.cukecheck.analyzer.suite.PartialText;
import dev.cukecheck.analyzer.suite.Scope;
import dev.cukecheck.analyzer.suite.StepDefinition;
import dev.cukecheck.analyzer.suite.StepPattern;
import dev.cukecheck.analyzer.suite.Suite;
import dev.cukecheck.diagnostics.Span;
import dev.cukecheck.features.FeatureParser;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A suite whose definitions are those of a real run, and whose features are those on disk. */
public final class StreamSuite {
  private static final String RECORD_AGAIN = "Record the run again.";

  private final Workspace workspace;
  private final Settings settings;
  private final Suite read;
  private final RunInSuite runInSuite;
  private final RunDefinitions definitions;
  private final Set<String> unpublishedTypes = new TreeSet<>();

  private StreamSuite(Workspace workspace, Suite read, Settings settings, Path stream) {
    this.workspace = workspace;
    this.settings = settings;
    this.read = read;
    this.runInSuite = new RunInSuite(workspace, read, stream);
    this.definitions = new RunDefinitions(workspace, runInSuite);
  }

  /** Throws {@link CannotCheckException} for a stream without definitions, or of another suite. */
  public static Suite read(Workspace workspace, Suite read, Settings settings, Path stream) {
    return new StreamSuite(workspace, read, settings, stream).build();
  }

  private Suite build() {
    Matches draft = Matches.of(assemble(List.of()), settings);
    for (ScopeMatches scope : draft.scopes()) {
      for (StepDefinition definition : scope.scope().glue().definitions()) {
        if (scope.matcherOf(definition) instanceof StepMatcher.UndefinedTypes undefined) {
          unpublishedTypes.addAll(undefined.names());
        }
      }
    }
    PatternCorrections.apply(draft, runInSuite, definitions);
    var gaps = new ArrayList<Gap>();
    runInSuite.stale().forEach(stale -> gaps.add(staleness(stale)));
    filtering(draft.suite()).ifPresent(gaps::add);
    return assemble(gaps);
  }

  private Suite assemble(List<Gap> runGaps) {
    List<Scope> ofRun = read.scopes().stream().filter(this::isOfRun).toList();
    List<String> unclaimed =
        runInSuite.featurePaths().stream()
            .filter(path -> runInSuite.scopeOf(path).isEmpty())
            .toList();
    boolean single = ofRun.size() + (unclaimed.isEmpty() ? 0 : 1) == 1;
    var scopes = new ArrayList<Scope>();
    var placed = new HashSet<StepDefinition>();
    for (Scope scope : read.scopes()) {
      if (ofRun.contains(scope)) {
        Glue glue = glueFor(scope, single, runGaps);
        placed.addAll(glue.definitions());
        scopes.add(scope.withGlue(glue));
      } else {
        List<String> features =
            scope.features().stream().filter(path -> !unclaimed.contains(path)).toList();
        placed.addAll(scope.glue().definitions());
        scopes.add(scope.withFeatures(features));
      }
    }
    List<StepDefinition> rest =
        all().filter(definition -> ofRun.isEmpty() || !placed.contains(definition)).toList();
    if (!unclaimed.isEmpty() || !rest.isEmpty()) {
      var glue =
          new Glue(
              unclaimed.isEmpty() ? rest : all().toList(),
              parameterTypes(List.of()),
              List.of(),
              List.of(),
              List.of(),
              List.of(),
              runGaps);
      unclaimed.stream()
          .collect(Collectors.groupingBy(this::languageOf, TreeMap::new, Collectors.toList()))
          .forEach((language, paths) -> scopes.add(ownScope(glue, paths, language)));
      if (unclaimed.isEmpty()) {
        scopes.add(ownScope(glue, List.of(), "en"));
      }
    }
    List<String> files =
        Stream.concat(
                read.census().definitionFiles().stream(),
                all().map(definition -> definition.span().path()))
            .toList();
    List<String> warnings =
        Stream.concat(
                runInSuite.stale().stream().map(stale -> "the stream is stale: " + stale.cause()),
                definitions
                    .unrunnable()
                    .map(
                        pattern ->
                            "`"
                                + pattern.display()
                                + "` does not behave here as it did in the run, so it counts as unknown"))
            .toList();
    var remarks = new Remarks();
    warnings.forEach(remarks::warn);
    return SuiteAssembler.assemble(
        workspace, settings, new PlannedScopes(scopes, files, Set.of(), Map.of(), remarks));
  }

  private Scope ownScope(Glue glue, List<String> features, String language) {
    return new Scope(runInSuite.run().name(), runInSuite.run().runner(), glue, features, language);
  }

  private boolean isOfRun(Scope scope) {
    return scope.features().stream()
        .anyMatch(path -> runInSuite.scopeOf(path).filter(scope::equals).isPresent());
  }

  private Stream<StepDefinition> all() {
    return definitions.recorded().stream().map(definitions::of).distinct();
  }

  /** Nested calls and hooks stay as they were read; gaps stay as far as they hide uses. */
  private Glue glueFor(Scope scope, boolean single, List<Gap> runGaps) {
    Glue glue = scope.glue();
    Set<StepDefinition> own = Set.copyOf(glue.definitions());
    var members = new HashSet<StepDefinition>();
    for (Definition recorded : definitions.recorded()) {
      if (single || runInSuite.partners().partnerOf(recorded).filter(own::contains).isPresent()) {
        members.add(definitions.of(recorded));
      }
    }
    for (String path : scope.features()) {
      runInSuite
          .stepsOf(path)
          .forEach(step -> step.definitions().forEach(used -> members.add(definitions.of(used))));
    }
    var gaps = new ArrayList<>(runGaps);
    for (Gap gap : glue.gaps()) {
      if (gap.hidesUses() != null) {
        gaps.add(
            Gap.of(gap.kind(), gap.span(), gap.cause(), gap.remedy()).hidingUses(gap.hidesUses()));
      }
    }
    glue.definitions().stream().filter(this::isMissedByRun).map(this::missed).forEach(gaps::add);
    return new Glue(
        all().filter(members::contains).toList(),
        parameterTypes(glue.parameterTypes()),
        glue.hooks(),
        glue.nestedSteps(),
        List.of(),
        List.of(),
        gaps);
  }

  /**
   * A published definition proves that its parameter types exist, even if they are not published.
   */
  private List<ParameterType> parameterTypes(List<ParameterType> fromSource) {
    List<ParameterType> types = new ArrayList<>(definitions.parameterTypes(fromSource));
    for (String name : unpublishedTypes) {
      types.add(
          new ParameterType(
              runInSuite.run().at(1),
              PartialText.of(name),
              List.of(PartialText.UNKNOWN),
              false,
              false));
    }
    return types;
  }

  private boolean isMissedByRun(StepDefinition definition) {
    return definition.pattern().isKnown()
        && !definition.isConditional()
        && !runInSuite.partners().isInRun(definition);
  }

  private Gap missed(StepDefinition definition) {
    StepPattern pattern = definition.pattern();
    String opening =
        pattern.kind() == StepPattern.Kind.REGEX
            ? ""
            : pattern.text().display().replaceFirst("(?s)(\\S*[/(\\\\]|\\{).*", "");
    return Gap.of(
            Gap.Kind.UNRESOLVED,
            definition.span(),
            "the run does not have `" + pattern.display() + "`: it is newer, or was not loaded",
            RECORD_AGAIN)
        .hidingDefinitionsOf(new PartialText(List.of(opening, "")));
  }

  private Gap staleness(RunInSuite.Stale stale) {
    Span span =
        stale
            .path()
            .map(path -> Span.ofLine(path, 1))
            .orElse(runInSuite.run().at(stale.feature().streamLine()));
    return Gap.of(Gap.Kind.UNRESOLVED, span, "the stream is stale: " + stale.cause(), RECORD_AGAIN)
        .hidingDefinitionsOf(PartialText.UNKNOWN)
        .hidingUses(PartialText.UNKNOWN);
  }

  /** A gap if the run left out any step: one of its scopes', or of a feature that no scope has. */
  private Optional<Gap> filtering(Suite suite) {
    var paths = new TreeSet<>(workspace.featureCandidates());
    for (Scope scope : suite.scopes()) {
      boolean ofRun = scope.features().stream().anyMatch(runInSuite.featurePaths()::contains);
      scope.features().forEach(ofRun ? paths::add : paths::remove);
    }
    if (!read.scopes().isEmpty()
        && runInSuite.featurePaths().stream()
            .allMatch(path -> runInSuite.scopeOf(path).isPresent())) {
      // The runner's configuration says which features are its own.
      paths.retainAll(suite.features().keySet());
    }
    runInSuite.stale().forEach(stale -> stale.path().ifPresent(paths::remove));
    return paths.stream()
        .flatMap(path -> firstLeftOut(path, suite).stream())
        .findFirst()
        .map(
            span ->
                Gap.of(
                        Gap.Kind.UNRESOLVED,
                        span,
                        "the run left this out, so it proves no definition unused",
                        "Record the run again, without filters; a dry run will do.")
                    .hidingUses(PartialText.UNKNOWN));
  }

  private Optional<Span> firstLeftOut(String path, Suite suite) {
    Feature feature = suite.features().get(path);
    if (feature == null) {
      return Optional.of(Span.ofLine(path, 1));
    }
    Set<List<Object>> ran =
        runInSuite.stepsOf(path).stream()
            .map(step -> List.<Object>of(step.line(), step.text()))
            .collect(Collectors.toSet());
    return feature.steps().stream()
        .filter(step -> !ran.contains(List.<Object>of(step.span().line(), step.text())))
        .map(FeatureStep::span)
        .findFirst();
  }

  private String languageOf(String path) {
    String language = runInSuite.featuresAt(path).getFirst().language();
    return FeatureParser.isLanguage(language) ? language : "en";
  }
}
