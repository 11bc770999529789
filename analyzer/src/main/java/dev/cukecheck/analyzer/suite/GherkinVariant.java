package dev.cukecheck.analyzer.suite;

import dev.cukecheck.features.FeatureParser;
import dev.cukecheck.features.ParsedFeature;
import java.util.function.Supplier;

/** How a runner reads a feature file. Variants that read alike should be equal. */
@FunctionalInterface
public interface GherkinVariant {
  GherkinVariant STANDARD = FeatureParser::parse;

  /** As {@link FeatureParser#parse}. Lines and columns must be those of the text. */
  ParsedFeature parse(String path, String text, String language, Supplier<String> ids);

  /** The text of which the parsed document is the standard reading, for a stream to publish. */
  default String standardText(String path, String text, String language) {
    return text;
  }
}
