package dev.cukecheck.analyzer.frontend.ruby.glue;

import dev.cukecheck.analyzer.frontend.ruby.source.RubyFiles;
import dev.cukecheck.analyzer.pattern.CucumberExpressions;
import dev.cukecheck.analyzer.pattern.EarlyExpressions;
import dev.cukecheck.analyzer.pattern.ExpressionSyntax;
import dev.cukecheck.analyzer.source.RootPaths;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * What the nearest {@code Gemfile.lock} says about Cucumber.
 *
 * @param major the major version of Cucumber, where all from 6 on count as 6
 * @param dependents the gems that depend on Cucumber
 * @param versions the version of each gem
 */
record Lockfile(int major, List<String> dependents, Map<String, String> versions) {
  private static final Pattern SPEC = Pattern.compile("(?m)^ {4}([\\w.-]+) \\(([^)-]+)");
  private static final Pattern INSTALLED = Pattern.compile("(.+?)-(\\d[^-]*\\.[^-]+)(?:-.*)?");
  private static final Pattern OLD_CUCUMBER = Pattern.compile("(?m)^ {4}cucumber \\(([0-5])\\.");

  /** A gem's dependencies are indented below it. */
  private static final Pattern DEPENDENT =
      Pattern.compile("(?m)^ {4}([\\w-]+) .*\\R(?: {6}.*\\R){0,200}? {6}cucumber(?: |$)");

  static Lockfile nearest(String folder, RubyFiles files) {
    String text =
        RootPaths.upFrom(folder).stream()
            .map(each -> files.textOf(RootPaths.join(each, "Gemfile.lock")))
            .filter(lock -> !lock.isEmpty())
            .findFirst()
            .orElse("");
    Matcher old = OLD_CUCUMBER.matcher(text);
    return new Lockfile(
        old.find() ? Integer.parseInt(old.group(1)) : 6,
        DEPENDENT.matcher(text).results().map(gem -> gem.group(1)).toList(),
        SPEC.matcher(text)
            .results()
            .collect(
                Collectors.toMap(gem -> gem.group(1), gem -> gem.group(2), (first, _) -> first)));
  }

  /** Before Cucumber 3, a pattern that is a string is matched as it stands. */
  boolean hasPlainStrings() {
    return major < 3;
  }

  ExpressionSyntax expressions() {
    return switch (major) {
      case 3 -> EarlyExpressions.RUBY_3;
      case 4, 5 -> EarlyExpressions.RUBY_4;
      default -> CucumberExpressions.STANDARD;
    };
  }

  /** Whether an installed gem, such as {@code aruba-2.3.0}, is of the version that is locked. */
  boolean allows(String folderName) {
    Matcher gem = INSTALLED.matcher(folderName);
    return !gem.matches() || versions.getOrDefault(gem.group(1), gem.group(2)).equals(gem.group(2));
  }

  /** Whether there is a bundle, and Cucumber is no part of it. */
  boolean lacksCucumber() {
    return !versions.isEmpty() && !versions.containsKey("cucumber") && dependents.isEmpty();
  }

  /** The name of the gem that a required library most likely belongs to. */
  String gemOf(String library) {
    String name = library.replace('/', '-') + "-";
    return versions.keySet().stream()
        .filter(gem -> name.startsWith(gem + "-"))
        .max(Comparator.comparingInt(String::length))
        .orElseGet(
            () ->
                library.startsWith("cucumber/")
                    ? library.replaceFirst("/([^/]*).*", "-$1")
                    : library.replaceFirst("/.*", ""));
  }

  /** Whether a required library belongs to a gem that depends on Cucumber. */
  boolean buildsOnCucumber(String library) {
    String name = library.replace('/', '-') + "-";
    return dependents.stream().anyMatch(gem -> name.startsWith(gem + "-"));
  }
}
