package dev.cukecheck.analyzer.report;

import static dev.cukecheck.diagnostics.render.Json.object;

import dev.cukecheck.analyzer.gate.Scan;
import dev.cukecheck.analyzer.rules.Fault;
import dev.cukecheck.analyzer.similarity.DefinitionFingerprint;
import dev.cukecheck.analyzer.similarity.MatcherKey;
import dev.cukecheck.analyzer.suite.StepDefinition;
import dev.cukecheck.analyzer.suite.StepPattern;
import dev.cukecheck.diagnostics.OutputKind;
import dev.cukecheck.diagnostics.render.Json;
import dev.cukecheck.diagnostics.render.Json.Members;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** JSON Lines on what the pair rules worked with, for those who study or tune them. */
public final class Traces {
  private static final String SCHEMA_VERSION = "1";
  private static final OutputKind FINGERPRINTS =
      new OutputKind("a list of fingerprints", "^\\{\"schemaVersion\":\"1\",\"path\":");
  private static final OutputKind PAIRS =
      new OutputKind("a list of pairs", "^\\{\"schemaVersion\":\"1\",\"left\":");

  private Traces() {}

  /** A line for each definition. */
  public static void writeFingerprints(Scan scan, Path file) {
    write(FINGERPRINTS, file, scan.suite().definitions().stream().map(Traces::fingerprint));
  }

  /** A line for each pair that a rule links, suppressed or not. */
  public static void writePairs(Scan scan, Path file) {
    write(
        PAIRS,
        file,
        scan.analysis().faults().stream()
            .filter(fault -> fault.stepText().isEmpty())
            .flatMap(Traces::pairs));
  }

  private static Members fingerprint(StepDefinition definition) {
    StepPattern pattern = definition.pattern();
    String kind =
        switch (pattern.kind()) {
          case EXPRESSION -> "cucumber-expression";
          case REGEX -> "regular-expression";
          case LITERAL -> "literal";
          case FORMAT -> "format";
        };
    return identity(definition)
        .put("matcher", pattern.text().display())
        .put("matcherKind", kind)
        .put("matcherFlags", pattern.flags())
        .put("normalizedMatcher", MatcherKey.normalized(pattern).text())
        .put("handler", object().put("comparable", definition.handler().isPresent()));
  }

  private static Stream<Members> pairs(Fault fault) {
    Map<String, Object> evidence = fault.evidence().get();
    return fault.definitions().stream()
        .skip(1)
        .map(
            other ->
                object()
                    .put("left", identity(fault.definitions().getFirst()))
                    .put("right", identity(other))
                    .put("matcherSimilarity", evidence.get("matcherSimilarity"))
                    .put("handlerSimilarity", evidence.get("handlerSimilarity"))
                    .put("rules", List.of(fault.finding().rule())));
  }

  private static Members identity(StepDefinition definition) {
    return object()
        .put("path", definition.span().path())
        .put("line", definition.span().line())
        .put("column", definition.span().column())
        .put("definitionFingerprint", DefinitionFingerprint.of(definition));
  }

  private static void write(OutputKind kind, Path file, Stream<Members> records) {
    kind.write(
        file,
        out -> {
          for (Members record : records.toList()) {
            out.write(Json.compact(object().put("schemaVersion", SCHEMA_VERSION).putAll(record)));
            out.write('\n');
          }
        });
  }
}
