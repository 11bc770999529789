package dev.cukecheck.analyzer.frontend.js.framework;

import java.util.Map;

/** The parameter types that qavajs defines before it loads any step file. */
final class QavajsTypes {
  private static final String QUOTED = "%1$s(?:[^%1$s\\\\]|\\\\.)*%1$s";
  private static final String VERBS =
      String.join(
          "|",
          "(?:strictly |deeply |deeply strictly |case insensitive )?equal",
          "have (?:member|type|property)",
          "match(?: schema)?",
          "(?:greater|less) than",
          "contain|above|below|include members|satisfy");

  static final Map<String, String> REGEXES =
      Map.of(
          "value", QUOTED.formatted("\"") + "|" + QUOTED.formatted("'"),
          "validation",
              "(?:(?:is|do|does|to) )?(?:not |to not )?(?:to )?(?:be )?(?:softly )?(?:"
                  + VERBS
                  + ")(?:s|es| to)?");

  private QavajsTypes() {}
}
