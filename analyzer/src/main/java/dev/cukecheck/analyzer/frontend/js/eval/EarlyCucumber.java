package dev.cukecheck.analyzer.frontend.js.eval;

import dev.cukecheck.analyzer.pattern.EarlyExpressions;
import dev.cukecheck.analyzer.source.RootPaths;
import dev.cukecheck.analyzer.source.Workspace;
import java.util.regex.Pattern;

/** The package of Cucumber.js before 7, whose expressions had no grammar. */
final class EarlyCucumber {
  static final String PACKAGE = "cucumber";

  private static final Pattern DEPENDENCY =
      Pattern.compile("\"cucumber\"\\s*+:\\s*+\"[\\^~=v ]*+(\\d)\\b");

  private EarlyCucumber() {}

  /** Those of the version that the nearest manifest names; the last ones if none does. */
  static EarlyExpressions expressionsFor(String importer, Workspace workspace) {
    int major =
        RootPaths.upFrom(RootPaths.parent(importer)).stream()
            .flatMap(
                folder -> workspace.textIfReadable(RootPaths.join(folder, "package.json")).stream())
            .flatMap(manifest -> DEPENDENCY.matcher(manifest).results())
            .map(version -> Integer.parseInt(version.group(1)))
            .findFirst()
            .orElse(6);
    return switch (major) {
      case 0, 1, 2 -> EarlyExpressions.JS_2;
      case 3, 4 -> EarlyExpressions.JS_3;
      case 5 -> EarlyExpressions.JS_5;
      default -> EarlyExpressions.JS_6;
    };
  }
}
