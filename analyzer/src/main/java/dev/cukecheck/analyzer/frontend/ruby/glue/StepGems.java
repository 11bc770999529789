package dev.cukecheck.analyzer.frontend.ruby.glue;

import dev.cukecheck.analyzer.frontend.kit.PackageTable;
import dev.cukecheck.analyzer.suite.PartialText;
import java.util.regex.Pattern;

/** Tells from its name whether a library out of sight brings step definitions. */
final class StepGems {
  private static final PackageTable TABLE = new PackageTable(StepGems.class);
  private static final Pattern RUNNER =
      Pattern.compile("cucumber(?:/" + TABLE.anyOf("runner-parts") + "\\b.*)?");
  private static final Pattern WITH_STEPS =
      Pattern.compile("(?i).*" + TABLE.anyOf("with-steps") + ".*");
  private static final Pattern WITHOUT_STEPS =
      Pattern.compile(
          "(?:"
              + TABLE.anyOf("hooks-only")
              + "/cucumber\\w*|"
              + TABLE.anyOf("without-steps")
              + ")(?:/.*)?");
  private static final Pattern RUNS_OTHER_STEPS = TABLE.pattern("runs-other-steps");
  private static final Pattern CHECKS_THE_PAGE = TABLE.pattern("checks-the-page");

  private StepGems() {}

  /** Whether the library is part of Cucumber, which is loaded before any of the user's code. */
  static boolean isRunner(String library) {
    return RUNNER.matcher(library).matches();
  }

  static boolean isWithSteps(String library) {
    return WITH_STEPS.matcher(library).matches();
  }

  static boolean isWithoutSteps(String library) {
    return WITHOUT_STEPS.matcher(library).matches();
  }

  /** What is known of the texts that the library's steps match. */
  static PartialText textsOf(String library) {
    return CHECKS_THE_PAGE.matcher(library).matches()
        ? PartialText.of("the page should").concat(PartialText.UNKNOWN)
        : PartialText.UNKNOWN;
  }

  /** Whether the library has steps such as {@code … within "form"}, which run any other. */
  static boolean runsOtherSteps(String library) {
    return RUNS_OTHER_STEPS.matcher(library).lookingAt();
  }
}
