package dev.cukecheck.analyzer.pattern.regex;

import java.util.Set;

/** A regex engine, and the ways in which its syntax departs from what all engines share. */
public record RegexFlavor(Engine engine, Set<Capability> capabilities) {
  public static final RegexFlavor JAVASCRIPT =
      new RegexFlavor(
          JavaScriptRegex::forSteps,
          Capability.UNICODE_BY_FLAG,
          Capability.LEGACY_ESCAPES,
          Capability.UNICODE_SPACES);

  public static final RegexFlavor RUBY =
      new RegexFlavor(
          RubyRegex::forSteps,
          Capability.ATOMIC_GROUPS,
          Capability.TEXT_ANCHORS,
          Capability.MODE_SWITCHES,
          Capability.CLASS_OPERATIONS,
          Capability.LINE_ANCHORS,
          Capability.NEWLINE_ONLY_DOT,
          Capability.LOOSE_COUNTS,
          Capability.NAMES_SILENCE_GROUPS,
          Capability.SWITCH_OPENS_GROUP,
          Capability.POSIX_BRACKETS,
          Capability.UNICODE_BOUNDARIES);

  public static final RegexFlavor JAVA =
      new RegexFlavor(
          JavaRegex::forSteps,
          Capability.ATOMIC_GROUPS,
          Capability.TEXT_ANCHORS,
          Capability.MODE_SWITCHES,
          Capability.CLASS_OPERATIONS,
          Capability.FREE_SPACE_IN_CLASSES,
          Capability.JDK_PROPERTY_NAMES);

  public static final RegexFlavor PYTHON =
      new RegexFlavor(
          PythonRegex::forSteps,
          Capability.ATOMIC_GROUPS,
          Capability.TEXT_ANCHORS,
          Capability.MODE_SWITCHES,
          Capability.NEWLINE_ONLY_DOT,
          Capability.LOOSE_COUNTS,
          Capability.P_NAMES,
          Capability.UNICODE_CLASSES);
  public static final RegexFlavor DOTNET =
      new RegexFlavor(
          DotNetRegex::forSteps,
          Capability.TEXT_ANCHORS,
          Capability.MODE_SWITCHES,
          Capability.NEWLINE_ONLY_DOT,
          Capability.DOTNET_SYNTAX);

  public static final RegexFlavor GO =
      new RegexFlavor(
          GoRegex::forSteps,
          Capability.TEXT_ANCHORS,
          Capability.MODE_SWITCHES,
          Capability.NEWLINE_ONLY_DOT,
          Capability.P_NAMES,
          Capability.POSIX_BRACKETS);

  private RegexFlavor(Engine engine, Capability... capabilities) {
    this(engine, Set.of(capabilities));
  }

  /** Compiles regexes. */
  @FunctionalInterface
  public interface Engine {
    /**
     * Compiles one, with the flags in its own language's letters.
     *
     * @throws InvalidRegexException if that language refuses the regex
     * @throws UndecidedException if we can't run it
     */
    StepRegex compile(String source, String flags, Anchoring anchoring);
  }

  /** What the parser must know to read a regex's structure. */
  public enum Capability {
    /** Code points and Unicode properties need the flag {@code u} or {@code v}. */
    UNICODE_BY_FLAG,
    /** Octal, control and unknown escapes, and odd classes, mean what ECMAScript says. */
    LEGACY_ESCAPES,
    /** {@code \s} covers Unicode's spaces. */
    UNICODE_SPACES,
    /** {@code (?>a)} and {@code a++}. */
    ATOMIC_GROUPS,
    /** {@code \A}, {@code \z} and {@code \Z}. */
    TEXT_ANCHORS,
    /** {@code (?i)} with no body, and the mode {@code x}. */
    MODE_SWITCHES,
    /** {@code [a[b]]} and {@code [a&&b]}, with no flag. */
    CLASS_OPERATIONS,
    /** Anchors always take lines, so the mode {@code m} is what lets a dot match a line break. */
    LINE_ANCHORS,
    /** A dot refuses a line feed, and no other line break. */
    NEWLINE_ONLY_DOT,
    /** A count may lack its lower bound, and a quantifier after it repeats it. */
    LOOSE_COUNTS,
    /** Beside a named group, plain groups don't capture. */
    NAMES_SILENCE_GROUPS,
    /** A switch takes the rest of the enclosing group as its body, alternatives and all. */
    SWITCH_OPENS_GROUP,
    /** {@code (?P<name>a)}. */
    P_NAMES,
    /** {@code \w}, {@code \d} and {@code \s} cover Unicode, with no flag. */
    UNICODE_CLASSES,
    /**
     * Escapes and classes are .NET's, and so are groups: {@code (?>a)} exists, and named groups
     * count after plain ones and may share a name. The text is read in UTF-16 units.
     */
    DOTNET_SYNTAX,
    /** {@code [[:alpha:]]}. */
    POSIX_BRACKETS,
    /** {@code \b} takes more for a word character than {@code \w} matches. */
    UNICODE_BOUNDARIES,
    /** The mode {@code x} also holds inside a class. */
    FREE_SPACE_IN_CLASSES,
    /**
     * Properties are named as in the JDK, whose POSIX ones are ASCII without the flag {@code U}.
     */
    JDK_PROPERTY_NAMES
  }

  boolean has(Capability capability) {
    return capabilities.contains(capability);
  }
}
