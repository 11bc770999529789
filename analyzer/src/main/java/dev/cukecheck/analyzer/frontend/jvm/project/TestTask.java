package dev.cukecheck.analyzer.frontend.jvm.project;

import dev.cukecheck.analyzer.config.BuildTask;
import dev.cukecheck.analyzer.source.Glob;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/**
 * One way in which a build runs tests: an execution of Surefire or Failsafe, or a Gradle task. In
 * the values, <code>${name}</code> is left to the command line, and a hole is computed.
 *
 * @param name empty for the tests of a plain build
 * @param profile the Maven profile that it needs, if any
 * @param isOptional whether a plain build does without it
 * @param parameters those for the JUnit Platform
 * @param includes patterns for the classes that it runs; none for all
 */
public record TestTask(
    String name,
    String profile,
    boolean isOptional,
    Map<String, String> systemProperties,
    Map<String, String> environment,
    Map<String, String> parameters,
    List<String> includes,
    List<String> excludes) {
  private static final Pattern COMPUTED = Pattern.compile("[$%!#]");

  static final TestTask PLAIN =
      new TestTask("", "", false, Map.of(), Map.of(), Map.of(), List.of(), List.of());

  static TestTask of(BuildTask task) {
    return new TestTask(
        task.name(),
        "",
        false,
        task.systemProperties(),
        task.environment(),
        task.parameters(),
        task.includes(),
        task.excludes());
  }

  TestTask withSystemProperties(Map<String, String> stronger) {
    var all = new HashMap<>(systemProperties);
    all.putAll(stronger);
    return new TestTask(
        name, profile, isOptional, all, environment, parameters, includes, excludes);
  }

  /** Whether it may run the class of this qualified name. */
  public boolean runs(String className) {
    return (includes.isEmpty()
            || includes.stream().anyMatch(p -> COMPUTED.matcher(p).find() || matches(p, className)))
        && excludes.stream().noneMatch(pattern -> matches(pattern, className));
  }

  private static boolean matches(String pattern, String className) {
    String glob = pattern.strip().replaceFirst("\\.(?:java|class|\\*)$", "").replace('.', '/');
    String path = className.replace('.', '/');
    return Glob.ofRunner("**/" + glob).matches(path)
        || (pattern.endsWith(".*") && Glob.ofRunner("**/" + glob + "/**").matches(path));
  }
}
