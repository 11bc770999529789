package dev.cukecheck.analyzer.matching;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import dev.cukecheck.analyzer.suite.BoundFeature;
import dev.cukecheck.analyzer.suite.Feature;
import dev.cukecheck.analyzer.suite.Feature.Scenario;
import dev.cukecheck.analyzer.suite.FeatureStep;
import dev.cukecheck.analyzer.suite.StepDefinition;
import dev.cukecheck.analyzer.suite.StepPattern;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Binds steps where a test states them itself, in the {@link BoundFeature.Style} of its runner. */
final class InlineMatching {

  private final ScopeMatcher matcher;
  private final Map<String, Outcome> byText;
  private final Map<FeatureStep, Outcome> outcomes = new HashMap<>();

  private InlineMatching(ScopeMatcher matcher, Map<String, Outcome> byText) {
    this.matcher = matcher;
    this.byText = new HashMap<>(byText);
  }

  /** The outcomes of the steps that a test is sure to bind, or to fail for. */
  static Map<FeatureStep, Outcome> of(
      ScopeMatcher matcher, Map<String, Outcome> byText, Map<String, Feature> features) {
    List<BoundFeature> bound = matcher.scope().glue().boundFeatures();
    if (bound.isEmpty()) {
      return Map.of();
    }
    var matching = new InlineMatching(matcher, byText);
    for (BoundFeature each : bound) {
      Feature feature = features.get(each.path());
      if (feature != null) {
        feature.scenarios().stream()
            .collect(groupingBy(Scenario::line, LinkedHashMap::new, toList()))
            .values()
            .forEach(rows -> matching.bind(rows, each));
        each.surplus().forEach(test -> matching.refuse(test, each, feature));
      }
    }
    return matching.outcomes;
  }

  /**
   * The runner checks only an outline's first row, and runs the same definitions for the others.
   */
  private void bind(List<Scenario> rows, BoundFeature bound) {
    Scenario first = rows.getFirst();
    String title = bound.style().key(first.title());
    List<StepDefinition> stated = bound.tests().get(title);
    if (stated == null && (bound.unsure().contains(title) || !isRequired(first, bound))) {
      return;
    }
    if (bound.style() == BoundFeature.Style.BY_TEXT) {
      List<Outcome> found = byText(first, stated, bound);
      for (Scenario row : rows) {
        for (int i = 0; i < found.size(); i++) {
          note(row.steps().get(i), found.get(i));
        }
      }
      return;
    }
    List<Outcome> found =
        stated != null
            ? byPosition(first, stated)
            : first.steps().stream().map(step -> withoutTest(step, first, bound.shared())).toList();
    for (int i = 0; i < found.size(); i++) {
      Outcome outcome = found.get(i);
      note(first.steps().get(i), outcome);
      if (outcome.refusal() == null) {
        for (Scenario row : rows.subList(1, rows.size())) {
          FeatureStep step = row.steps().get(i);
          Outcome own = among(outcome.matching(), step.text());
          note(step, own.isEmpty() ? new Outcome(List.of(), allOf(outcome)) : own);
        }
      }
    }
  }

  /** A test too many has no line in the feature, so the nearest step takes the blame. */
  private void refuse(BoundFeature.SurplusTest test, BoundFeature bound, Feature feature) {
    List<Scenario> scenarios =
        feature.scenarios().stream().filter(each -> !each.steps().isEmpty()).toList();
    StepDefinition stated = test.steps().isEmpty() ? null : test.steps().getFirst();
    String key = bound.style().key(test.title());
    Optional<Scenario> own =
        scenarios.stream().filter(each -> bound.style().key(each.title()).equals(key)).findFirst();
    if (own.isPresent()) {
      if (isRequired(own.get(), bound)) {
        String reason = "ends `" + own.get().title() + "`, which has more than one test";
        note(own.get().steps().getLast(), Outcome.refused(reason, stated));
      }
    } else if (!scenarios.isEmpty()) {
      String reason = "ends a feature that has no scenario for the test `" + test.title() + "`";
      note(scenarios.getLast().steps().getLast(), Outcome.refused(reason, stated));
    }
  }

  private static boolean isRequired(Scenario scenario, BoundFeature bound) {
    List<String> tags = scenario.tags().stream().map(tag -> tag.toLowerCase(Locale.ROOT)).toList();
    return Optional.ofNullable(bound.required())
        .flatMap(TagFilter::parse)
        .filter(required -> required.evaluate(tags))
        .isPresent();
  }

  /** Where a test is short of steps, those after the missing one are not blamed too. */
  private List<Outcome> byPosition(Scenario scenario, List<StepDefinition> stated) {
    List<FeatureStep> steps = scenario.steps();
    var found = new ArrayList<Outcome>();
    var left = new ArrayDeque<>(stated);
    for (FeatureStep step : steps) {
      int surplus = left.size() - (steps.size() - found.size());
      Outcome outcome =
          left.isEmpty() ? Outcome.NONE : among(List.of(left.element()), textOf(step, scenario));
      if (outcome.isEmpty() && surplus < 0) {
        found.add(Outcome.refused("is missing from the test of `" + scenario.title() + "`", null));
      } else if (outcome.isEmpty()) {
        String reason =
            "does not match the step in its place in the test of `" + scenario.title() + "`";
        found.add(Outcome.refused(reason, left.remove()));
      } else {
        found.add(outcome);
        left.remove();
      }
    }
    return withFurtherSteps(found, left, scenario);
  }

  private List<Outcome> byText(
      Scenario scenario, @Nullable List<StepDefinition> stated, BoundFeature bound) {
    if (stated == null) {
      return scenario.steps().stream().map(step -> withoutTest(step, scenario, List.of())).toList();
    }
    var found = new ArrayList<Outcome>();
    var left = new ArrayDeque<>(stated);
    for (FeatureStep step : scenario.steps()) {
      boolean inBackground = step.span().line() < scenario.line();
      Outcome outcome = asWritten(inBackground ? bound.background() : stated, step);
      if (outcome.isEmpty()) {
        outcome = asWritten(bound.shared(), step);
      }
      left.removeAll(allOf(outcome));
      String test = inBackground ? "the background" : "`" + scenario.title() + "`";
      found.add(
          outcome.isEmpty()
              ? Outcome.refused("is not stated, with its keyword, in the test of " + test, null)
              : outcome);
    }
    return withFurtherSteps(found, left, scenario);
  }

  private Outcome asWritten(List<StepDefinition> offered, FeatureStep step) {
    Outcome all = byText.computeIfAbsent(step.written(), matcher::match);
    List<StepDefinition> fitting =
        offered.stream()
            .filter(each -> matcher.policy().keywordsFit(each.keyword(), step.keyword()))
            .distinct()
            .toList();
    return new Outcome(
        fitting.stream().filter(all.matching()::contains).toList(),
        fitting.stream().filter(all.possible()::contains).toList());
  }

  private static List<Outcome> withFurtherSteps(
      List<Outcome> found, Queue<StepDefinition> left, Scenario scenario) {
    if (!left.isEmpty()
        && !found.isEmpty()
        && found.stream().allMatch(each -> each.refusal() == null)) {
      String reason = "ends `" + scenario.title() + "`, whose test has further steps";
      found.set(found.size() - 1, Outcome.refused(reason, left.element()));
    }
    return found;
  }

  private Outcome withoutTest(FeatureStep step, Scenario scenario, List<StepDefinition> shared) {
    if (shared.isEmpty()) {
      boolean inBackground = step.span().line() < scenario.line();
      return inBackground
          ? Outcome.NONE
          : Outcome.refused(
              "has no definition, since no test is titled `" + scenario.title() + "`", null);
    }
    Outcome outcome = among(shared, textOf(step, scenario));
    if (outcome.matching().size() > 1) {
      var refusal = new Outcome.Refusal("is ambiguous", null);
      return new Outcome(outcome.matching(), List.of(), List.of(), List.of(), refusal);
    }
    return outcome.isEmpty()
        ? Outcome.refused("matches none of the steps that are bound to its feature", null)
        : outcome;
  }

  /** The runner fills placeholders only under the keyword of an outline. */
  private static String textOf(FeatureStep step, Scenario scenario) {
    return scenario.outline() ? step.text() : step.written();
  }

  private Outcome among(List<StepDefinition> offered, String text) {
    Outcome all = byText.computeIfAbsent(text, matcher::match);
    return new Outcome(
        offered.stream()
            .filter(each -> all.matching().contains(each) || isLiterally(each.pattern(), text))
            .distinct()
            .toList(),
        offered.stream().filter(all.possible()::contains).distinct().toList());
  }

  private static boolean isLiterally(StepPattern pattern, String text) {
    return pattern.kind() == StepPattern.Kind.LITERAL
        && pattern.isKnown()
        && pattern.text().display().equalsIgnoreCase(text);
  }

  /** A background's line has a definition in each test, and fails if one of them does. */
  private void note(FeatureStep step, Outcome outcome) {
    Outcome earlier = outcomes.get(step);
    if (earlier == null || (earlier.refusal() == null && outcome.refusal() != null)) {
      outcomes.put(step, outcome);
    } else if (earlier.refusal() == null) {
      List<StepDefinition> matching = both(earlier.matching(), outcome.matching());
      outcomes.put(step, new Outcome(matching, both(earlier.possible(), outcome.possible())));
    }
  }

  private static List<StepDefinition> allOf(Outcome outcome) {
    return both(outcome.matching(), outcome.possible());
  }

  private static List<StepDefinition> both(List<StepDefinition> one, List<StepDefinition> other) {
    return Stream.concat(one.stream(), other.stream()).distinct().toList();
  }
}
