package dev.cukecheck.analyzer.frontend.ruby.glue;

import dev.cukecheck.analyzer.frontend.kit.PackageTable;
import java.util.List;
import java.util.regex.Pattern;

/** Tells from its name and dependencies whether a library out of sight brings step definitions. */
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
  private static final Pattern GEM = Pattern.compile("(?m)^[ \\t]*gem[ (]+['\"]([\\w-]+)(.*)");

  private static final Pattern BRINGS_CUCUMBER =
      Pattern.compile("cucumber|aruba|gemspec|eval|\\bload\\b");

  private StepGems() {}

  /** Whether the library is part of Cucumber, which is loaded before any of the user's code. */
  static boolean isRunner(String library) {
    return RUNNER.matcher(library).matches();
  }

  static boolean bringsSteps(String library, Lockfile lockfile) {
    return (WITH_STEPS.matcher(library).matches() || lockfile.buildsOnCucumber(library))
        && !isWithoutSteps(library);
  }

  static boolean isWithoutSteps(String library) {
    return WITHOUT_STEPS.matcher(library).matches();
  }

  /** The gems with steps that a Gemfile has Bundler require. */
  static List<String> loadedBy(String gemfile) {
    return GEM.matcher(gemfile)
        .results()
        .filter(line -> !line.group(2).matches(".*require\\W+(?:false|nil).*"))
        .map(line -> line.group(1))
        .filter(gem -> gem.matches(".*[_-]steps"))
        .toList();
  }

  /**
   * Whether a Gemfile has gems, but leaves it to one of them to bring and perhaps start Cucumber.
   */
  static boolean lacksCucumber(String gemfile) {
    return GEM.matcher(gemfile).find() && !BRINGS_CUCUMBER.matcher(gemfile).find();
  }

  /** Whether the library has steps such as {@code … within "form"}, which run any other. */
  static boolean runsOtherSteps(String library) {
    return RUNS_OTHER_STEPS.matcher(library).lookingAt();
  }
}
