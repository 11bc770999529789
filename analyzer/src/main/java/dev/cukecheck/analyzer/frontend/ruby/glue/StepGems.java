package dev.cukecheck.analyzer.frontend.ruby.glue;

import java.util.List;
import java.util.regex.Pattern;

/** Tells from its name and dependencies whether a library out of sight brings step definitions. */
final class StepGems {
  private static final Pattern RUNNER =
      Pattern.compile(
          "cucumber(?:/(?:ast|autoload|cli|configuration|constantize|core|core_ext|cucumber_expressions"
              + "|errors|events|filters|formatter|gherkin|glue|html_formatter|messages|multiline_argument"
              + "|platform|rake|rb_support|rspec|runtime|tag_expressions|term)\\b.*)?");

  /** Named after Cucumber or built on it, but with only hooks, helpers or reports. */
  private static final Pattern WITHOUT_STEPS =
      Pattern.compile(
          "(?:(?:\\w+/)?capybara(?:[/-](?:email|poltergeist|screenshot))?|database_cleaner"
              + "|email_spec|webmock|paper_trail/frameworks|mocha|rr|test_prof/recipes|simplecov|bullet"
              + "|(?:ci|teamcity)/reporter|knapsack\\w*|parallel_tests|action_mailer_cache_delivery)/cucumber\\w*(?:/.*)?"
              + "|cucumber[/_-](?:rails|webrat|sinatra|nagios/command|analytics|statistics|lint|modeler"
              + "|characteristics|priority|thinking_sphinx|web/tableish|wire)(?:/.*)?"
              + "|(?:allure|fuubar|guard|report_portal)[/_-]cucumber.*|cuke_\\w+(?:/.*)?"
              + "|.*(?:formatter|reporter)(?:/.*)?|(?:aruba|pickle)(?!/cucumber)(?:/.*)?");

  private static final Pattern WITH_STEPS =
      Pattern.compile(
          "(?i).*(?:cucumber|cuke|(?<![a-z])(?:step_?def\\w*|steps|bdd)(?![a-z])|spreewald).*");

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
        && !WITHOUT_STEPS.matcher(library).matches();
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
    return library.startsWith("spreewald");
  }
}
