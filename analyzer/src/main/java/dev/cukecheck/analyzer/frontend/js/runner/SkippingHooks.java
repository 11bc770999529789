package dev.cukecheck.analyzer.frontend.js.runner;

import dev.cukecheck.analyzer.frontend.SuiteRun;
import dev.cukecheck.analyzer.frontend.js.eval.JsProgram;
import dev.cukecheck.analyzer.frontend.js.source.Sources;
import dev.cukecheck.analyzer.source.Workspace;
import dev.cukecheck.analyzer.suite.ScenarioFilter;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.regex.Pattern;

/** The tagged hooks that always skip their scenarios, and so act as a filter. */
final class SkippingHooks {
  /** No other hook counts, and evaluating every unit test that mentions one would be slow. */
  private static final Pattern TOP_LEVEL_HOOK = Pattern.compile("(?m)^(?=\\S).*?\\bBefore ?\\(");

  /** By file, a tag expression for the scenarios that its hooks skip. */
  private final Map<String, String> skipped = new HashMap<>();

  /** Each file gets a program of its own, so that the step files still load in their order. */
  SkippingHooks(Workspace workspace, Sources sources, Supplier<JsProgram> programs) {
    for (String file : sources.selected()) {
      String text =
          sources.supplies(file) && sources.exclusion(file).isEmpty()
              ? workspace.textIfReadable(file).orElse("")
              : "";
      if ((text.contains("this.skip()") || text.contains("skipped"))
          && TOP_LEVEL_HOOK.matcher(text).find()) {
        programs.get().tagsSkippedBy(file).stream()
            .filter(tags -> !tags.isBlank())
            .forEach(tags -> skipped.merge(file, "(" + tags + ")", (a, b) -> a + " or " + b));
      }
    }
  }

  /** The run, less the scenarios that are skipped by the files which it names for their feature. */
  SuiteRun applyTo(SuiteRun run) {
    if (skipped.isEmpty()) {
      return run;
    }
    var filters = new HashMap<String, List<ScenarioFilter>>();
    for (String feature : run.features().files()) {
      List<String> kept =
          run.steps().apply(feature).files().stream()
              .filter(skipped::containsKey)
              .map(file -> "not (" + skipped.get(file) + ")")
              .toList();
      filters.put(feature, List.of(TagOptions.allOf(kept)));
    }
    return run.withFilter(run.filter().and(ScenarioFilter.byFeature(filters)));
  }
}
