package dev.cukecheck.analyzer;

import dev.cukecheck.analyzer.frontend.syntax.SourceFile;
import dev.cukecheck.diagnostics.Sha256;
import dev.cukecheck.features.FeatureParser;
import java.text.Normalizer;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.dataformat.yaml.YAMLMapper;

/** Uses each library that is slow to set up, in the order in which an analysis needs them. */
final class WarmUp {
  private WarmUp() {}

  @SuppressWarnings("ReturnValueIgnored")
  static void run() {
    JsonMapper.shared().readTree("{}");
    SourceFile.warmUp();
    YAMLMapper.shared().readTree("- a: b");
    FeatureParser.parse("a.feature", "Feature: a\nScenario: b\nGiven c\n", "en", () -> "");
    Normalizer.normalize("é", Normalizer.Form.NFKC);
    Sha256.of("");
  }
}
