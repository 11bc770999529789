package dev.cukecheck.analyzer.assembly;

import dev.cukecheck.analyzer.frontend.kit.Pickles;
import dev.cukecheck.analyzer.source.Workspace;
import dev.cukecheck.analyzer.suite.Feature;
import dev.cukecheck.analyzer.suite.FeatureStep;
import dev.cukecheck.analyzer.suite.GherkinVariant;
import dev.cukecheck.diagnostics.CannotCheckException;
import dev.cukecheck.features.ParsedFeature;
import io.cucumber.messages.types.Location;
import io.cucumber.messages.types.ParseError;
import java.util.List;
import java.util.Optional;

/** Reads feature files from the workspace. */
final class FeatureReader {
  private FeatureReader() {}

  /**
   * Reads standard Gherkin, for a feature whose runner is not yet known. A broken file gives
   * nothing here: the suite reports it, if any scope has it.
   */
  static Optional<Feature> tryRead(Workspace workspace, String path, String language) {
    try {
      return Optional.of(read(workspace, path, language, GherkinVariant.STANDARD));
    } catch (CannotCheckException _) {
      return Optional.empty();
    }
  }

  /** The steps of what {@link #tryRead} gives. */
  static List<FeatureStep> steps(Workspace workspace, String path, String language) {
    return tryRead(workspace, path, language).map(Feature::steps).orElse(List.of());
  }

  /** Throws {@link CannotCheckException}, naming line and cause, for a file that is no Gherkin. */
  static Feature read(Workspace workspace, String path, String language, GherkinVariant variant) {
    String text = workspace.featureText(path);
    return workspace.parsed(
        Feature.class,
        path,
        List.of(text, language, variant),
        () -> parse(path, text, language, variant));
  }

  private static Feature parse(String path, String text, String language, GherkinVariant variant) {
    ParsedFeature parsed = Pickles.parse(variant, path, text, language);
    if (!parsed.errors().isEmpty()) {
      throw new CannotCheckException(
          text.indexOf('\0') >= 0
              ? path + ":1: the file holds NUL bytes, as UTF-16 does; save it as UTF-8"
              : describe(path, parsed.errors().getFirst()));
    }
    return FeatureSteps.of(path, text, language, parsed);
  }

  private static String describe(String path, ParseError error) {
    int line = error.getSource().getLocation().map(Location::getLine).orElse(1);
    return path + ":" + line + ": broken Gherkin: " + error.getMessage();
  }
}
