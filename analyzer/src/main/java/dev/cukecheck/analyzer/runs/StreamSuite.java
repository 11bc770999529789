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

/** A suite whose definitions are those of a real run, and whose features are those on disk. */
public final class StreamSuite {
  private static final String STALE = "the stream is stale: ";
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
    this.definitions = new RunDefinitions(runInSuite);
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
    List<Scope> ofRun =
        read.scopes().stream().filter(scope -> !runInSuite.featuresOf(scope).isEmpty()).toList();
    List<String> unclaimed = runInSuite.unclaimed();
    List<StepDefinition> all = definitions.all();
    boolean single = ofRun.size() + (unclaimed.isEmpty() ? 0 : 1) == 1;
    var scopes = new ArrayList<Scope>();
    var placed = new HashSet<StepDefinition>();
    for (Scope scope : read.scopes()) {
      Scope revised =
          ofRun.contains(scope)
              ? scope.withGlue(glueFor(scope, single, runGaps))
              : scope.withFeatures(
                  scope.features().stream().filter(path -> !unclaimed.contains(path)).toList());
      scopes.add(revised);
      placed.addAll(revised.glue().definitions());
    }
    List<StepDefinition> rest =
        all.stream().filter(definition -> ofRun.isEmpty() || !placed.contains(definition)).toList();
    if (!unclaimed.isEmpty() || !rest.isEmpty()) {
      Glue glue =
          Glue.ofGaps(runGaps)
              .withDefinitions(unclaimed.isEmpty() ? rest : all)
              .withParameterTypes(parameterTypes(List.of()));
      unclaimed.stream()
          .collect(Collectors.groupingBy(this::languageOf, TreeMap::new, Collectors.toList()))
          .forEach((language, paths) -> scopes.add(ownScope(glue, paths, language)));
      if (unclaimed.isEmpty()) {
        scopes.add(ownScope(glue, List.of(), Scope.DEFAULT_LANGUAGE));
      }
    }
    var files = new ArrayList<>(read.census().definitionFiles());
    all.forEach(definition -> files.add(definition.span().path()));
    var remarks = new Remarks();
    runInSuite.stale().forEach(stale -> remarks.warn(STALE + stale.cause()));
    for (StepPattern pattern : definitions.unrunnable()) {
      remarks.warn(
          "`%s` does not behave here as it did in the run, so it counts as unknown"
              .formatted(pattern.display()));
    }
    return SuiteAssembler.assemble(
        workspace, settings, new PlannedScopes(scopes, files, Set.of(), Map.of(), remarks));
  }

  private Scope ownScope(Glue glue, List<String> features, String language) {
    return new Scope(runInSuite.run().name(), runInSuite.run().runner(), glue, features, language);
  }

  /** Nested calls and hooks stay as they were read; gaps stay as far as they hide uses. */
  private Glue glueFor(Scope scope, boolean single, List<Gap> runGaps) {
    Glue glue = scope.glue();
    Set<StepDefinition> own = Set.copyOf(glue.definitions());
    var members = new HashSet<StepDefinition>();
    for (Definition recorded : runInSuite.run().definitions()) {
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
    for (Gap gap : scope.missingFeatures()) {
      gaps.add(new Gap(gap.kind(), gap.span(), gap.cause(), gap.remedy(), null, gap.hidesUses()));
    }
    glue.definitions().stream().filter(this::isMissedByRun).map(this::missed).forEach(gaps::add);
    return new Glue(
        definitions.all().stream().filter(members::contains).toList(),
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
    Span span = runInSuite.run().at(1);
    for (String name : unpublishedTypes) {
      types.add(
          new ParameterType(
              span, PartialText.of(name), List.of(PartialText.UNKNOWN), false, false));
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
    String cause =
        "the run does not have `" + pattern.display() + "`: it is newer, or was not loaded";
    return Gap.unresolved(definition.span(), cause, RECORD_AGAIN)
        .hidingDefinitionsOf(new PartialText(List.of(opening, "")));
  }

  private static Gap staleness(RunInSuite.Stale stale) {
    return Gap.unresolved(stale.span(), STALE + stale.cause(), RECORD_AGAIN)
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
    if (!read.scopes().isEmpty() && runInSuite.unclaimed().isEmpty()) {
      // The runner's configuration says which features are its own.
      paths.retainAll(suite.features().keySet());
    }
    paths.removeAll(runInSuite.stalePaths());
    String cause = "the run left this out, so it proves no definition unused";
    String remedy = "Record the run again, without filters; a dry run will do.";
    return paths.stream()
        .flatMap(path -> firstLeftOut(path, suite).stream())
        .findFirst()
        .map(span -> Gap.unresolved(span, cause, remedy).hidingUses(PartialText.UNKNOWN));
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
    return FeatureParser.isLanguage(language) ? language : Scope.DEFAULT_LANGUAGE;
  }
}
