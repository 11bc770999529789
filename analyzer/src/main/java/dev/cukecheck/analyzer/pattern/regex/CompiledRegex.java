package dev.cukecheck.analyzer.pattern.regex;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntUnaryOperator;

/** A regex that is ready to run against step texts, from any thread. */
public interface CompiledRegex {

  /**
   * Runs the regex with the anchoring that it was compiled for.
   *
   * @return the match, then each capture group in order; empty when the text does not match
   * @throws UndecidedException when the time limit ends the attempt
   */
  List<Capture> match(String text);

  /** Where a group matched, in UTF-16 units; both ends are -1 for a group that took no part. */
  record Capture(int start, int end) {
    static List<Capture> upTo(int lastGroup, IntUnaryOperator start, IntUnaryOperator end) {
      var captures = new Capture[lastGroup + 1];
      Arrays.setAll(captures, group -> new Capture(start.applyAsInt(group), end.applyAsInt(group)));
      return List.of(captures);
    }
  }
}
