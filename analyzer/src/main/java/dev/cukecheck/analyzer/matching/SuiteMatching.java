package dev.cukecheck.analyzer.matching;

import dev.cukecheck.analyzer.config.Settings;
import dev.cukecheck.analyzer.pattern.PatternSyntax;
import dev.cukecheck.analyzer.pattern.regex.RegexFlavor;
import dev.cukecheck.analyzer.suite.Feature;
import dev.cukecheck.analyzer.suite.FeatureStep;
import dev.cukecheck.analyzer.suite.Gap;
import dev.cukecheck.analyzer.suite.NestedStep;
import dev.cukecheck.analyzer.suite.PartialText;
import dev.cukecheck.analyzer.suite.Scope;
import dev.cukecheck.analyzer.suite.StepDefinition;
import dev.cukecheck.analyzer.suite.Suite;
import dev.cukecheck.diagnostics.Span;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;

/** Matches every scope of a suite, then works out what the gaps leave in doubt. */
final class SuiteMatching {
  private final Suite suite;
  private final Settings settings;
  private final Map<Map.Entry<ParameterTypes.Key, Boolean>, PatternCompiler> compilers =
      new HashMap<>();
  private final Map<ScopeMatcher, Set<NestedCalls.Call>> partialCalls = new LinkedHashMap<>();
  private final Usage usage = new Usage();
  private final Set<Gap> gaps = new LinkedHashSet<>();

  SuiteMatching(Suite suite, Settings settings) {
    this.suite = suite;
    this.settings = settings;
  }

  Matches run() {
    gaps.addAll(suite.gaps());
    List<ScopeMatches> scopes = suite.scopes().stream().map(this::match).toList();
    var excused = new HashSet<StepDefinition>();
    partialCalls.forEach((matcher, calls) -> excused.addAll(inDoubt(matcher, calls)));
    usage.excuse(excused);
    var members = new HashMap<StepDefinition, BitSet>();
    for (int i = 0; i < scopes.size(); i++) {
      for (StepDefinition definition : suite.scopes().get(i).glue().definitions()) {
        members.computeIfAbsent(definition, _ -> new BitSet()).set(i);
      }
    }
    var sets = new HashMap<StepDefinition, ScopeSet>();
    members.forEach((definition, bits) -> sets.put(definition, new ScopeSet(bits)));
    return new Matches(
        suite, scopes, sets, usage, gaps.stream().sorted(Comparator.comparing(Gap::span)).toList());
  }

  private ScopeMatches match(Scope scope) {
    List<Feature> features =
        scope.features().stream().map(suite.features()::get).filter(Objects::nonNull).toList();
    var matcher = new ScopeMatcher(scope, compilerFor(scope, features));
    List<FeatureStep> steps =
        features.stream().flatMap(feature -> feature.steps().stream()).toList();
    Map<String, Outcome> byText =
        matcher.matchAll(steps.stream().map(FeatureStep::text).distinct().toList());

    var bindings = new ArrayList<Binding>(steps.size());
    for (FeatureStep step : steps) {
      Outcome outcome =
          Eligibility.narrow(Objects.requireNonNull(byText.get(step.text())), step, scope.runner());
      bindings.add(new Binding(step, outcome));
      usage.add(step.span(), outcome);
    }

    var nested = new NestedCalls(matcher, byText);
    nested.resolved.forEach((call, outcome) -> usage.add(call.span(), outcome));
    partialCalls.put(matcher, nested.partial);
    gaps.addAll(scope.glue().gaps());
    gaps.addAll(matcher.gaps());
    return new ScopeMatches(matcher, bindings, writtenCalls(scope, nested));
  }

  private static Map<NestedStep.Written, Outcome> writtenCalls(Scope scope, NestedCalls nested) {
    var calls = new LinkedHashMap<NestedStep.Written, Outcome>();
    for (NestedStep step : scope.glue().nestedSteps()) {
      if (step instanceof NestedStep.Written written && written.text().isKnown()) {
        calls.put(
            written,
            Objects.requireNonNull(
                nested.resolved.get(new NestedCalls.Call(written.span(), written.text()))));
      }
    }
    return calls;
  }

  private PatternCompiler compilerFor(Scope scope, List<Feature> features) {
    RegexFlavor dialect = scope.runner().syntax().flavor();
    List<String> floats =
        ParameterTypes.floats(
            dialect, features.stream().map(Feature::language).collect(Collectors.toSet()));
    boolean unseenCode =
        scope.glue().gaps().stream().anyMatch(gap -> gap.hidesDefinitionsOf() != null);
    var key = new ParameterTypes.Key(dialect, scope.glue().parameterTypes(), floats, unseenCode);
    boolean matchesStart = scope.runner().syntax().anchoring() == PatternSyntax.Anchoring.START;
    return compilers.computeIfAbsent(
        Map.entry(key, matchesStart),
        _ -> new PatternCompiler(new ParameterTypes(key, settings.parameterTypes()), matchesStart));
  }

  /** The definitions without a known use that something unseen in this scope might use. */
  private List<StepDefinition> inDoubt(ScopeMatcher matcher, Set<NestedCalls.Call> calls) {
    Scope scope = matcher.scope();
    List<StepDefinition> idle =
        scope.glue().definitions().stream().filter(usage::isUnused).toList();
    if (suite.features().isEmpty() || scope.runner().policy().isInline()) {
      return idle;
    }
    var excused = new ArrayList<StepDefinition>();
    scope.glue().gaps().stream()
        .map(Gap::hidesUses)
        .filter(Objects::nonNull)
        .distinct()
        .forEach(text -> excused.addAll(couldMatch(matcher, idle, text)));
    var byText = new HashMap<PartialText, List<StepDefinition>>();
    var reported = new HashSet<Span>();
    for (NestedCalls.Call call : calls) {
      List<StepDefinition> candidates =
          byText.computeIfAbsent(call.text(), text -> couldMatch(matcher, idle, text));
      excused.addAll(candidates);
      // A call that could only reach definitions which are used anyway hides nothing, and a pattern
      // with holes, which nearly any call could reach, is a gap already.
      if (candidates.stream().anyMatch(definition -> definition.pattern().isKnown())
          && reported.add(call.span())) {
        String cause =
            "the step `"
                + call.text().display()
                + "` is completed at run time, and might use the definition at "
                + candidates.getFirst().span().place()
                + (candidates.size() > 1 ? " or " + (candidates.size() - 1) + " more" : "");
        gaps.add(
            Gap.of(
                    Gap.Kind.UNRESOLVED,
                    call.span(),
                    cause,
                    "Call a shared helper in place of the step.")
                .hidingUses(call.text()));
      }
    }
    return excused;
  }

  private static List<StepDefinition> couldMatch(
      ScopeMatcher matcher, List<StepDefinition> definitions, PartialText text) {
    return definitions.stream()
        .filter(definition -> matcher.matcherOf(definition.pattern()).couldMatch(text))
        .toList();
  }
}
