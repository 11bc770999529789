package dev.cukecheck.analyzer.matching;

import dev.cukecheck.analyzer.pattern.Captures;
import dev.cukecheck.analyzer.pattern.PatternOutline;
import dev.cukecheck.analyzer.pattern.regex.CompiledRegex;
import dev.cukecheck.analyzer.pattern.regex.PossibleMatch;
import dev.cukecheck.analyzer.pattern.regex.Regex;
import dev.cukecheck.analyzer.pattern.regex.StepRegex;
import dev.cukecheck.analyzer.suite.PartialText;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/** A definition's pattern, compiled with the parameter types of a scope. */
public sealed interface StepMatcher {

  /** What a search accepts: exactly for {@link Exact}, and at most for the others. */
  Regex structure();

  /** The fixed words of the texts that it accepts. */
  default PartialText outline() {
    return PartialText.ofMarked(PatternOutline.of(structure()));
  }

  /** False only if no text of this form can match. */
  default boolean couldMatch(PartialText text) {
    return PossibleMatch.exists(structure(), text.fragments());
  }

  /**
   * A pattern that we can run as the runner does.
   *
   * @param typeNames an expression's parameter types in order; none for a regex
   */
  record Exact(StepRegex regex, List<String> typeNames, Captures passed) implements StepMatcher {
    @Override
    public Regex structure() {
      return regex.structure();
    }

    /** Throws {@link UndecidedException} past the engine's limit. */
    public boolean matches(String text) {
      return !regex.engine().match(text).isEmpty();
    }

    /** One for each argument of the handler; empty if the text does not match. */
    public Optional<List<Argument>> arguments(String text) {
      List<CompiledRegex.Capture> captures = regex.engine().match(text);
      return captures.isEmpty()
          ? Optional.empty()
          : Optional.of(Argument.of(structure(), passed, captures, text));
    }

    /** How many arguments a match passes, unless that varies or is beyond our model. */
    public OptionalInt argumentCount() {
      return structure() instanceof Regex.Opaque
          ? OptionalInt.empty()
          : Argument.count(structure(), passed);
    }
  }

  /**
   * A pattern that is known in part, or that we can't run. It makes a gap.
   *
   * @param unknownTypes the parameter types that make it so, if any
   */
  record Approximate(Regex structure, String cause, String remedy, List<String> unknownTypes)
      implements StepMatcher {}

  /** An expression that names parameter types which certainly don't exist. */
  record UndefinedTypes(Regex structure, List<String> names) implements StepMatcher {}

  /** An expression or regex that the runner refuses. */
  record Invalid(Regex structure, String reason) implements StepMatcher {}
}
