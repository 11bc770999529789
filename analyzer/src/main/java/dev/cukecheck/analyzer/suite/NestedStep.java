package dev.cukecheck.analyzer.suite;

import dev.cukecheck.diagnostics.Span;
import java.util.List;

/** A step that code calls by its text. */
public sealed interface NestedStep {
  Span span();

  PartialText text();

  /** The keyword that the call states, for a runner to which it matters. */
  Keyword keyword();

  /** A text that is written out. One with holes becomes a gap by itself. */
  record Written(Span span, PartialText text, Keyword keyword) implements NestedStep {
    public Written(Span span, PartialText text) {
      this(span, text, Keyword.ANY);
    }
  }

  /**
   * What the source shows of a text with holes. It is a fault if no definition could match it, and
   * is no use: other nested steps at the same place say how the holes are filled.
   */
  record Template(Span span, PartialText text, Keyword keyword) implements NestedStep {}

  /** A text that a call may be given. It counts as a use, but is no fault if nothing matches it. */
  record Possible(Span span, PartialText text, Keyword keyword) implements NestedStep {
    public Possible(Span span, PartialText text) {
      this(span, text, Keyword.ANY);
    }
  }

  /**
   * A text made from the captures of the definition that makes the call, and so known from the
   * texts which that definition matches.
   *
   * @param captures for each hole of the text, the argument that fills it, from 0; -1 if unknown
   */
  record Forwarded(
      Span span, PartialText text, StepDefinition caller, List<Integer> captures, Keyword keyword)
      implements NestedStep {
    public Forwarded(Span span, PartialText text, StepDefinition caller, List<Integer> captures) {
      this(span, text, caller, captures, Keyword.ANY);
    }
  }
}
