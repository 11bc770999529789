package dev.cukecheck.analyzer.frontend.js.runner;

import dev.cukecheck.analyzer.frontend.js.resolve.Scripts;
import dev.cukecheck.analyzer.source.Glob;
import dev.cukecheck.analyzer.source.RootPaths;
import dev.cukecheck.analyzer.suite.PartialText;
import java.util.List;
import java.util.stream.Stream;

/**
 * The patterns by which the two Cypress preprocessors find the step files of a feature. Paths start
 * at the Cypress project's folder.
 */
final class CypressSteps {
  private static final String SHARED = "cypress/support/step_definitions";
  private static final String LEGACY_FILES = "/**/*.+(js|ts|tsx)";

  private CypressSteps() {}

  /** Badeball's, where {@code [filepath]} is the feature's path below the integration folder. */
  static List<String> badeball(ConfigValue stepDefinitions, String integration, String feature) {
    List<String> templates =
        stepDefinitions.isAbsent()
            ? List.of(
                RootPaths.join(Glob.escape(integration), "[filepath]/**/*.{js,mjs,ts,tsx}"),
                RootPaths.join(Glob.escape(integration), "[filepath].{js,mjs,ts,tsx}"),
                SHARED + "/**/*.{js,mjs,ts,tsx}")
            : PathPatterns.withoutNegated(stepDefinitions.paths());
    String below =
        RootPaths.isWithin(feature, integration)
            ? RootPaths.relative(feature, integration)
            : feature;
    String path = Glob.escape(Scripts.withoutExtension(below));
    return templates.stream()
        // Without a feature, such a template would start with a slash.
        .filter(template -> !path.isEmpty() || !template.startsWith("[filepath]/"))
        .flatMap(
            template ->
                template.contains("[filepart]")
                    ? RootPaths.upFrom(path).stream()
                        .map(part -> template.replace("[filepart]", part.isEmpty() ? "." : part))
                    : Stream.of(template.replace("[filepath]", path)))
        .toList();
  }

  /** The legacy one's: one folder for all features, or a folder for each and a common one. */
  static List<String> legacy(ConfigValue config, String feature) {
    ConfigValue named = config.first("step_definitions", "stepDefinitions");
    ConfigValue nonGlobal = config.get("nonGlobalStepDefinitions");
    if (nonGlobal.isUnknown()) {
      return List.of(PartialText.HOLE);
    }
    if (!nonGlobal.isTrue()) {
      return List.of(path(named, SHARED) + LEGACY_FILES);
    }
    String features = RootPaths.join("", path(named, "cypress/integration"));
    String own = Scripts.withoutExtension(feature);
    String base = path(config.get("nonGlobalStepBaseDir"), "");
    if (base.isEmpty()) {
      return List.of(
          Glob.escape(own) + LEGACY_FILES,
          path(config.get("commonPath"), RootPaths.join(features, "common")) + LEGACY_FILES);
    }
    return List.of(
        (RootPaths.isWithin(own, features)
                ? base + "/" + Glob.escape(RootPaths.relative(own, features))
                : Glob.escape(own))
            + LEGACY_FILES,
        base + "/" + path(config.get("commonPath"), "common") + LEGACY_FILES);
  }

  private static String path(ConfigValue value, String fallback) {
    return value.paths().stream().findFirst().orElse(fallback);
  }
}
