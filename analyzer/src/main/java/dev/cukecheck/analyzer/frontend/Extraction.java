package dev.cukecheck.analyzer.frontend;

import dev.cukecheck.analyzer.suite.Scope;
import java.util.List;

/**
 * What a frontend found. Every definition and every gap stands in at least one scope.
 *
 * @param sourceFiles the files that were considered as sources of definitions
 * @param warnings remarks for standard error that are no gaps
 * @param errors files that could not be read: the run goes on, and exits 2
 */
public record Extraction(
    List<Scope> scopes, List<String> sourceFiles, List<String> warnings, List<String> errors) {
  public static final Extraction NONE = new Extraction(List.of(), List.of(), List.of(), List.of());
}
