package dev.cukecheck.analyzer.frontend.js.eval;

import dev.cukecheck.analyzer.suite.BoundFeature;
import dev.cukecheck.analyzer.suite.StepDefinition;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The steps that a test file states for one feature.
 *
 * @param text the feature's text
 * @param defaults read late, as any setup file may add to them
 */
record FeatureBinding(String path, String text, List<Options> own, Defaults defaults, Tests tests)
    implements Effect {
  /**
   * @param strict whether the runner is sure to hold the steps against the feature
   * @param refusesMore whether it is sure to fail for a test that has no scenario
   * @param tagFilter the scenarios that must have steps; empty for all, null for none
   */
  record Options(
      boolean strict, boolean refusesMore, @Nullable String tagFilter, boolean relative) {}

  /** What holds for all features. */
  record Defaults(List<Options> options, List<Registration> shared) {}

  /**
   * @param title null if it is decided at run time
   * @param sure whether the test is sure to state all of the steps
   * @param conditional whether the test itself may be left out
   */
  record ScenarioTest(
      @Nullable String title, List<Registration> steps, boolean sure, boolean conditional) {}

  /** What the code for one feature has declared so far. */
  record Tests(
      BoundFeature.Style style,
      List<ScenarioTest> scenarios,
      List<Registration> background,
      List<Registration> shared) {
    Tests(BoundFeature.Style style) {
      this(style, new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
    }
  }

  BoundFeature resolve(Function<List<Registration>, List<StepDefinition>> definitions) {
    List<Options> options = Stream.concat(defaults.options.stream(), own.stream()).toList();
    boolean strict = options.stream().allMatch(Options::strict);
    boolean refusesMore = options.stream().allMatch(Options::refusesMore);
    var byTitle = new HashMap<String, List<StepDefinition>>();
    var unsure = new HashSet<String>();
    var certain = new HashSet<String>();
    var surplus = new ArrayList<BoundFeature.SurplusTest>();
    Set<String> titles = titlesInText();
    for (ScenarioTest test : tests.scenarios) {
      if (test.title == null) {
        continue;
      }
      String key = tests.style.key(test.title);
      List<StepDefinition> steps = definitions.apply(test.steps);
      if (byTitle.put(key, steps) != null || !strict || !test.sure) {
        unsure.add(key);
      }
      // Where tests go by text, scenarios of different rules may share a title.
      if (!test.conditional
          && (titles.contains(key.strip())
              ? !certain.add(key) && tests.style == BoundFeature.Style.BY_POSITION
              : refusesMore)) {
        surplus.add(new BoundFeature.SurplusTest(test.title, steps));
      }
    }
    byTitle.keySet().removeAll(unsure);
    return new BoundFeature(
        path,
        tests.style,
        required(options),
        byTitle,
        unsure,
        definitions.apply(tests.background),
        definitions.apply(Stream.concat(tests.shared.stream(), defaults.shared.stream()).toList()),
        surplus);
  }

  /** All that may be a title. The model lacks a scenario that has no steps or no examples. */
  private Set<String> titlesInText() {
    return text.lines()
        .map(String::strip)
        .filter(line -> !line.startsWith("#") && line.contains(":"))
        .map(line -> tests.style.key(line.substring(line.indexOf(':') + 1).strip()))
        .collect(Collectors.toSet());
  }

  private @Nullable String required(List<Options> options) {
    if (tests.scenarios.stream().anyMatch(test -> test.title == null)
        || options.stream().anyMatch(each -> each.tagFilter == null)) {
      return null;
    }
    String byDefault = tests.style == BoundFeature.Style.BY_TEXT ? "not @ignore" : "";
    return Stream.concat(Stream.of(byDefault), options.stream().map(Options::tagFilter))
        .filter(filter -> filter != null && !filter.isBlank())
        .map(filter -> "(" + filter + ")")
        .collect(Collectors.joining(" and "));
  }
}
