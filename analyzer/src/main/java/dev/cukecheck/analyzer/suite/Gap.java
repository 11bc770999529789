package dev.cukecheck.analyzer.suite;

import dev.cukecheck.diagnostics.Span;
import org.jspecify.annotations.Nullable;

/**
 * Something that could not be resolved. It withholds the findings that it could falsify, within the
 * scopes that hold it, and marks the run incomplete.
 *
 * @param hidesDefinitionsOf step texts that an unseen definition might match, if any
 * @param hidesUses step texts that unseen code or features might call, if any
 */
public record Gap(
    Kind kind,
    Span span,
    String cause,
    String remedy,
    @Nullable PartialText hidesDefinitionsOf,
    @Nullable PartialText hidesUses) {

  /** What went wrong, as far as flags and reports tell gaps apart. */
  public enum Kind {
    SYNTAX_ERROR,
    EXCLUDED_FILE,
    UNRESOLVED,
    LIMIT,
    /** A configured suite has steps and no feature. */
    NO_FEATURES,
    /** A configured suite has features and no step file. */
    NO_STEPS
  }

  /** A gap that withholds nothing until it is told what it hides. */
  public static Gap of(Kind kind, Span span, String cause, String remedy) {
    return new Gap(kind, span, cause, remedy, null, null);
  }

  /** The same, of the commonest kind. */
  public static Gap unresolved(Span span, String cause, String remedy) {
    return of(Kind.UNRESOLVED, span, cause, remedy);
  }

  public Gap hidingDefinitionsOf(PartialText texts) {
    return new Gap(kind, span, cause, remedy, texts, hidesUses);
  }

  public Gap hidingUses(PartialText texts) {
    return new Gap(kind, span, cause, remedy, hidesDefinitionsOf, texts);
  }
}
