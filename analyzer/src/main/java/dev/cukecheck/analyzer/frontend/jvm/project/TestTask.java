package dev.cukecheck.analyzer.frontend.jvm.project;

import dev.cukecheck.analyzer.config.BuildTask;
import dev.cukecheck.analyzer.source.Glob;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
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
    PlatformTags tags,
    List<String> includes,
    List<String> excludes) {
  private static final Pattern COMPUTED = Pattern.compile("[$%!#]");

  static final TestTask PLAIN =
      new TestTask(
          "", "", false, Map.of(), Map.of(), Map.of(), PlatformTags.NONE, List.of(), List.of());

  /**
   * The reported tasks, and those that the build files offer under other profiles or conditions.
   */
  static List<TestTask> merge(List<BuildTask> reported, List<TestTask> written) {
    if (reported.isEmpty()) {
      return written;
    }
    var tasks = new ArrayList<>(reported.stream().map(task -> of(task, written)).toList());
    List<TestTask> plain = written.stream().filter(task -> !task.isOptional).toList();
    for (TestTask task : written) {
      boolean isReported =
          !task.name.isEmpty() && reported.stream().anyMatch(r -> r.name().equals(task.name));
      if (task.isOptional && !isReported) {
        tasks.add(task.over(tasks.getFirst(), plain));
      }
    }
    return tasks;
  }

  /** A plugin does not report the platform's tags, so they are those of the build file. */
  private static TestTask of(BuildTask task, List<TestTask> written) {
    List<PlatformTags> tags =
        written.stream()
            .filter(one -> one.name.equals(task.name()))
            .map(TestTask::tags)
            .distinct()
            .toList();
    return new TestTask(
        task.name(),
        "",
        false,
        task.systemProperties(),
        task.environment(),
        task.parameters(),
        tags.size() == 1 ? tags.getFirst() : PlatformTags.NONE,
        task.includes(),
        task.excludes());
  }

  /** The real options, with what this optional task changes. Build files may not show the rest. */
  private TestTask over(TestTask real, List<TestTask> plain) {
    return new TestTask(
        name,
        profile,
        true,
        changed(real, plain, TestTask::systemProperties),
        changed(real, plain, TestTask::environment),
        changed(real, plain, TestTask::parameters),
        tags,
        includes,
        excludes);
  }

  private Map<String, String> changed(
      TestTask real, List<TestTask> plain, Function<TestTask, Map<String, String>> options) {
    var own = new HashMap<>(options.apply(this));
    plain.forEach(task -> own.entrySet().removeAll(options.apply(task).entrySet()));
    options.apply(real).forEach(own::putIfAbsent);
    return own;
  }

  TestTask withSystemProperties(Map<String, String> stronger) {
    var all = new HashMap<>(systemProperties);
    all.putAll(stronger);
    return new TestTask(
        name, profile, isOptional, all, environment, parameters, tags, includes, excludes);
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
