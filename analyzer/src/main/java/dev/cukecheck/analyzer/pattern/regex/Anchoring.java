package dev.cukecheck.analyzer.pattern.regex;

import java.util.List;

/** How much of a step a regex must match. */
public enum Anchoring {
  ANYWHERE,
  START,
  WHOLE;

  /** The structure as a search. */
  Regex around(Regex regex) {
    if (this == ANYWHERE || regex instanceof Regex.Opaque) {
      return regex;
    }
    Regex start = new Regex.Anchor(true, false);
    return new Regex.Sequence(
        this == START
            ? List.of(start, regex)
            : List.of(start, regex, new Regex.Anchor(false, false)));
  }

  /** The source as a search in a text of one line, for an engine that can only search. */
  String around(String source) {
    return this == ANYWHERE ? source : "^(?:" + source + (this == START ? ")" : ")$");
  }
}
