package dev.cukecheck.stream.rules;

/** A hook's type and tag expression, each empty if it has none. */
final class KnownHook extends Declared {
  final String type;
  final String tagExpression;

  KnownHook(int line, String type, String tagExpression) {
    super(Kind.HOOK, line);
    this.type = type;
    this.tagExpression = tagExpression;
  }

  boolean isBeforeRun() {
    return type.equals("BEFORE_TEST_RUN");
  }

  boolean isAfterRun() {
    return type.equals("AFTER_TEST_RUN");
  }

  boolean isForCasesOrSteps() {
    return type.endsWith("_TEST_CASE") || type.endsWith("_TEST_STEP");
  }
}
