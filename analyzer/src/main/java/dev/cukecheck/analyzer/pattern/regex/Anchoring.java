package dev.cukecheck.analyzer.pattern.regex;

import java.util.List;

/** How much of a step a regex must match. */
public enum Anchoring {
  ANYWHERE,
  START,
  WHOLE,
  /** Anchors are joined to the source, so they hold only its first and last alternative. */
  JOINED;

  /** The structure as a search. */
  Regex around(Regex regex) {
    if (this == ANYWHERE
        || regex instanceof Regex.Opaque
        || (this == JOINED && regex instanceof Regex.Choice)) {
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
    return switch (this) {
      case ANYWHERE -> source;
      case START -> "^(?:" + source + ")";
      case WHOLE -> "^(?:" + source + ")$";
      case JOINED ->
          (source.startsWith("^") ? "" : "^")
              + source
              + (source.endsWith("$") && !source.endsWith("\\$") ? "" : "$");
    };
  }
}
