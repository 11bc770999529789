package dev.cukecheck.analyzer.suite;

import dev.cukecheck.diagnostics.Span;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A step of one scenario, or of one row of an outline's examples.
 *
 * @param span the step's line in the feature file, which several steps may share
 * @param written the text as the line has it, with an outline's placeholders unfilled
 * @param tags the scenario's tags, inherited ones included, each with its {@code @}
 * @param attachedArguments how many data tables and doc strings it passes
 */
public record FeatureStep(
    Span span,
    Keyword keyword,
    String text,
    String written,
    List<String> tags,
    int attachedArguments,
    Setting setting) {

  /**
   * What only some runners go by.
   *
   * @param feature its title
   * @param scenario its title as written; null in a background, which scenarios share
   * @param lastKeyword the step's own keyword, or else the last before it, or else Given
   */
  public record Setting(
      String feature, @Nullable String scenario, Keyword lastKeyword, boolean hasTable) {}
}
