package dev.cukecheck.analyzer.report;

import static dev.cukecheck.diagnostics.Words.count;
import static dev.cukecheck.diagnostics.render.Json.object;

import dev.cukecheck.analyzer.config.AcknowledgedGap;
import dev.cukecheck.analyzer.config.Configuration;
import dev.cukecheck.analyzer.config.Policy;
import dev.cukecheck.analyzer.config.Reporter;
import dev.cukecheck.analyzer.config.Settings;
import dev.cukecheck.analyzer.config.Suppression;
import dev.cukecheck.analyzer.gate.GateRules;
import dev.cukecheck.analyzer.gate.Scan;
import dev.cukecheck.analyzer.rules.RuleInfo;
import dev.cukecheck.analyzer.suite.Census;
import dev.cukecheck.analyzer.suite.Scope;
import dev.cukecheck.diagnostics.CannotCheckException;
import dev.cukecheck.diagnostics.Spelling;
import dev.cukecheck.diagnostics.TerminalText;
import dev.cukecheck.diagnostics.render.Json;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;

/** Shows a user what a rule means, which settings hold, and which files they led to. */
public final class Explanations {
  private Explanations() {}

  /** A rule's page of the manual. An unknown name is refused, with the nearest one. */
  public static String rule(String name) {
    List<String> known = GateRules.withAllOthers().stream().map(RuleInfo::name).toList();
    if (!known.contains(name)) {
      throw new CannotCheckException(Spelling.unknown("rule", name, known));
    }
    return BundledText.read("/docs/rules/" + name + ".md");
  }

  /** The merged configuration as JSON, under the keys of the file. */
  public static String configuration(Configuration configuration) {
    Settings settings = configuration.settings();
    Policy policy = configuration.policy();
    var rules = new TreeMap<String, String>();
    settings.severities().forEach((rule, severity) -> rules.put(rule, severity.label()));
    settings.rulesOff().forEach(rule -> rules.put(rule, "off"));
    return Json.pretty(
        object()
            .put("root", configuration.root().toAbsolutePath().normalize().toString())
            .put("configSource", configuration.source().orElse("built-in defaults"))
            .put("definitions", settings.definitions())
            .put("features", settings.features())
            .put("exclude", settings.exclude())
            .put("excludeDefaults", settings.excludeDefaults())
            .put("includeHidden", settings.includeHidden())
            .put("registrations", settings.registrations())
            .put("assertionModules", settings.assertionModules())
            .put("parameterTypes", settings.parameterTypes())
            .put("rubyLoadPaths", settings.rubyLoadPaths())
            .put("classpath", settings.classpath())
            .put("tags", settings.tags().orElse(""))
            .put("allOverlaps", settings.allOverlaps())
            .put("nearDuplicateHandlerSimilarity", settings.nearDuplicateHandlerSimilarity())
            .put("maxCandidateComparisons", settings.maxCandidateComparisons())
            .put("maxStructuralClassComparisons", settings.maxStructuralClassComparisons())
            .put("rules", rules)
            .put("advisoryRules", policy.advisoryRules())
            .put("threshold", policy.threshold())
            .put("requireFeatures", policy.requireFeatures().orElse(false))
            .put("requireDefinitions", policy.expectsDefinitions())
            .put("failOnIncomplete", policy.failOnIncomplete())
            .put("failOnUnparseable", policy.failOnUnparseable())
            .put("suppressions", policy.suppressions().stream().map(Explanations::json).toList())
            .put(
                "acknowledgedGaps",
                policy.acknowledgedGaps().stream().map(Explanations::json).toList())
            .put("showUnconfirmed", policy.showUnconfirmed())
            .put("reporters", configuration.reporters().stream().map(Reporter::label).toList())
            .put("output", configuration.output().toString())
            .put("noMetrics", configuration.noMetrics()));
  }

  private static Json.Members json(Suppression entry) {
    return object()
        .put("rule", entry.rule())
        .put("reason", entry.reason())
        .put("path", entry.path().isEmpty() ? null : entry.path())
        .put("matcher", entry.matcher().isEmpty() ? null : entry.matcher());
  }

  private static Json.Members json(AcknowledgedGap entry) {
    return object()
        .put("path", entry.path())
        .put("cause", entry.cause().isEmpty() ? null : entry.cause())
        .put("reason", entry.reason())
        .put("hidesNothing", entry.hidesNothing());
  }

  /** A line for the configuration, each scope, each file that was read and each that was not. */
  public static void printDiscovery(Scan scan, Configuration configuration, PrintWriter err) {
    Census census = scan.suite().census();
    var lines = new ArrayList<String>();
    lines.add("configuration: " + configuration.source().orElse("built-in defaults"));
    lines.add("definition globs: " + globs(configuration.settings().definitions()));
    lines.add("feature globs: " + globs(configuration.settings().features()));
    scan.suite().scopes().forEach(scope -> lines.add(describe(scope)));
    census.definitionFiles().forEach(path -> lines.add("definition " + path));
    census.featureFiles().forEach(path -> lines.add("feature " + path));
    scan.workspace().skipped().forEach(entry -> lines.add("skipped: " + entry.describe()));
    lines.forEach(line -> err.println("cukecheck: " + TerminalText.line(line)));
  }

  private static String globs(List<String> patterns) {
    return patterns.isEmpty() ? "none; the scopes decide" : String.join(" ", patterns);
  }

  private static String describe(Scope scope) {
    return "scope %s: %s loads %s for %s (%s; language %s)"
        .formatted(
            scope.name(),
            scope.runner().name(),
            count(scope.glue().definitions().size(), "definition"),
            count(scope.features().size(), "feature"),
            scope.isGuessed() ? "guessed" : "configured",
            scope.language());
  }
}
