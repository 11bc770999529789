package dev.cukecheck.analyzer.frontend.kit;

import dev.cukecheck.analyzer.suite.PartialText;
import java.util.List;
import java.util.regex.Pattern;

/**
 * Marks the unknown stretches of a string with Unicode's noncharacters, so that joining, trimming
 * and parsing work on it as on any other. A hole may be known to be a capture of the running step.
 */
public final class Holes {
  public static final String ANYTHING = PartialText.HOLE;

  private static final char FIRST = ANYTHING.charAt(0);
  private static final char LAST = '\uFDEE';
  private static final Pattern HOLE = Pattern.compile("[" + FIRST + "-" + LAST + "]");

  private static final Pattern NEIGHBOURS = Pattern.compile(HOLE + "{2,}+");

  private Holes() {}

  /** The hole that a handler's argument fills, counted from 0. */
  public static String capture(int index) {
    return index < LAST - FIRST ? Character.toString(FIRST + 1 + index) : ANYTHING;
  }

  public static boolean isHole(int character) {
    return character >= FIRST && character <= LAST;
  }

  public static boolean isKnown(String text) {
    return text.chars().noneMatch(Holes::isHole);
  }

  /** For each hole, the argument that fills it; -1 if unknown. */
  public static List<Integer> captures(String text) {
    return text.chars().filter(Holes::isHole).mapToObj(hole -> hole - FIRST - 1).toList();
  }

  /** The text after a change that also changes what its holes hold. */
  public static String blur(String text) {
    return HOLE.matcher(text).replaceAll(ANYTHING);
  }

  /** The text with one hole for each run of them, of which no capture is known to fill all. */
  public static String merged(String text) {
    return NEIGHBOURS.matcher(text).replaceAll(ANYTHING);
  }

  public static PartialText partial(String text) {
    return new PartialText(List.of(HOLE.split(text, -1)));
  }
}
