package dev.cukecheck.analyzer.suite;

import dev.cukecheck.diagnostics.Span;
import java.util.Set;

/** The code of a definition: its source text for reports, and its neutral form for rules. */
public record Handler(Span span, String source, Code.Lambda code, StubWords stubWords) {
  /**
   * The words by which a language shows that a handler is yet to be written, in lower case and
   * without underscores.
   *
   * @param nothing the values that say nothing
   * @param printing the functions that only print or fail
   * @param skipping the functions that skip the step
   */
  public record StubWords(Set<String> nothing, Set<String> printing, Set<String> skipping) {}
}
