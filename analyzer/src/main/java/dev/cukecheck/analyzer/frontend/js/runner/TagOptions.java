package dev.cukecheck.analyzer.frontend.js.runner;

import dev.cukecheck.analyzer.frontend.SuiteRun;
import dev.cukecheck.analyzer.frontend.js.framework.Framework;
import dev.cukecheck.analyzer.frontend.kit.Conventions;
import dev.cukecheck.analyzer.suite.PartialText;
import dev.cukecheck.analyzer.suite.ScenarioFilter;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Turns a runner's tag options, and the tags by which it skips scenarios, into a filter. */
final class TagOptions {
  private static final Pattern OVERRIDE =
      Pattern.compile("(?is)(?:.*[-.,=])?(?:tags|tagExpression)(?:=(.*))?");

  private TagOptions() {}

  /** The scenarios that all the expressions select. One that is computed leaves nothing out. */
  static ScenarioFilter allOf(List<String> expressions) {
    return expressions.stream()
        .filter(text -> !text.contains(PartialText.HOLE))
        .map(Conventions::modernTags)
        .map(ScenarioFilter::ofTags)
        .reduce(ScenarioFilter.ALL, ScenarioFilter::and);
  }

  /**
   * The scenarios that a configured option selects, or a script that replaces the option, less
   * those that the runner skips.
   */
  static ScenarioFilter of(
      Framework framework, ConfigValue option, ConfigFiles configs, String folder) {
    var filters = new ArrayList<>(List.of(joined(option.texts())));
    ConfigValue scripts = configs.manifest(configs.data().packageOf(folder)).get("scripts");
    for (String script : scripts.keys()) {
      for (List<String> words : NpmScripts.commands(scripts.get(script).text().orElse(""))) {
        var repeated = new ArrayList<String>();
        for (int i = 0; i < words.size(); i++) {
          Matcher override = OVERRIDE.matcher(words.get(i));
          if (override.matches()) {
            String next = i + 1 < words.size() ? words.get(i + 1) : "";
            String value = Objects.requireNonNullElse(override.group(1), next);
            if (words.get(i).startsWith("--cucumberOpts.")) {
              repeated.add(value);
            } else {
              // In Cypress's `--env`, a comma starts the next variable.
              filters.add(allOf(List.of(value.replaceFirst(",(?![~@]).*", ""))));
            }
          }
        }
        if (!repeated.isEmpty()) {
          filters.add(joined(repeated));
        }
      }
    }
    return ScenarioFilter.anyOf(filters).and(skipping(framework));
  }

  /** WebdriverIO and Protractor put "and" between the entries of a list, and no parentheses. */
  private static ScenarioFilter joined(List<String> entries) {
    return allOf(
        List.of(
            entries.stream()
                .filter(text -> !text.isBlank() && !text.contains(PartialText.HOLE))
                .map(text -> text.contains(",") ? "(" + text + ")" : text)
                .collect(Collectors.joining(" and "))));
  }

  /** For each feature that any of the runs names, the scenarios that they select. */
  static ScenarioFilter ofRuns(List<SuiteRun> runs) {
    var filters = new HashMap<String, List<ScenarioFilter>>();
    for (SuiteRun run : runs) {
      for (String feature : run.features().files()) {
        filters.computeIfAbsent(feature, _ -> new ArrayList<>()).add(run.filter());
      }
    }
    return ScenarioFilter.byFeature(filters);
  }

  static ScenarioFilter skipping(Framework framework) {
    Set<String> skipped =
        switch (framework) {
          case PLAYWRIGHT_BDD -> Set.of("@skip", "@fixme");
          case WDIO -> Set.of("@skip", "@skip()");
          case CYPRESS -> Set.of("@skip");
          default -> Set.of();
        };
    return (_, tags) -> Collections.disjoint(skipped, tags);
  }
}
