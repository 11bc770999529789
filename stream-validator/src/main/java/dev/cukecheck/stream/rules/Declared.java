package dev.cukecheck.stream.rules;

import java.util.Locale;

/** Something with an id. Subclasses hold the little that later rules need of it. */
class Declared {
  /** What an id can stand for. */
  enum Kind {
    RULE,
    BACKGROUND,
    SCENARIO,
    EXAMPLES,
    GHERKIN_STEP,
    TABLE_ROW,
    TAG,
    PICKLE,
    PICKLE_STEP,
    PARAMETER_TYPE,
    STEP_DEFINITION,
    HOOK,
    SUGGESTION,
    TEST_RUN,
    STARTED_RUN_HOOK,
    TEST_CASE,
    TEST_STEP,
    STARTED_TEST_CASE,
    /** The id was declared twice, so a reference to it says nothing. */
    DUPLICATE;

    String noun() {
      return name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }
  }

  final Kind kind;
  final int line;

  Declared(Kind kind, int line) {
    this.kind = kind;
    this.line = line;
  }

  /** A fault in the events about this was reported, so the order of later ones is not judged. */
  void stopJudging() {}
}
