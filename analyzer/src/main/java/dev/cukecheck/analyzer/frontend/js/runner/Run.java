package dev.cukecheck.analyzer.frontend.js.runner;

import dev.cukecheck.analyzer.frontend.js.framework.Framework;
import java.util.List;
import java.util.function.Function;

/**
 * One way in which a project starts its runner: a profile, a script or a Playwright project.
 *
 * @param folder the project's folder
 * @param steps the files that the runner loads for a feature
 * @param callers files that the runner loads apart, which can run steps but not define any
 */
public record Run(
    String name,
    String folder,
    Framework framework,
    String language,
    boolean matchesKeywords,
    Selection features,
    Function<String, Selection> steps,
    List<String> callers) {
  public static final String DEFAULT_LANGUAGE = "en";

  Run(
      String name,
      String folder,
      Framework framework,
      String language,
      boolean matchesKeywords,
      Selection features,
      Selection steps) {
    this(name, folder, framework, language, matchesKeywords, features, _ -> steps, List.of());
  }
}
