package dev.cukecheck.analyzer.frontend.jvm.project;

import dev.cukecheck.analyzer.config.BuildTask;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;

/** Joins what build files say of a source set's tests with what the running build reports. */
final class TestTasks {
  private TestTasks() {}

  /**
   * The reported tasks, and those that the build files offer under other profiles or conditions.
   *
   * @param given the user's system properties, which beat those of any task
   */
  static List<TestTask> of(
      List<BuildFile> files, SourceSet home, List<BuildTask> reported, Map<String, String> given) {
    List<TestTask> written =
        Stream.concat(
                files.stream().anyMatch(BuildFile::isMaven)
                    ? MavenTests.of(files).stream()
                    : Stream.empty(),
                GradleTests.of(files, home).stream())
            .toList();
    List<TestTask> tasks = reported.isEmpty() ? written : merge(reported, written);
    return tasks.stream().map(task -> task.withSystemProperties(given)).toList();
  }

  private static List<TestTask> merge(List<BuildTask> reported, List<TestTask> written) {
    var tasks = new ArrayList<>(reported.stream().map(TestTask::of).toList());
    List<TestTask> plain = written.stream().filter(task -> !task.isOptional()).toList();
    TestTask real = tasks.getFirst();
    for (TestTask task : written) {
      boolean isReported =
          !task.name().isEmpty() && reported.stream().anyMatch(r -> r.name().equals(task.name()));
      if (task.isOptional() && !isReported) {
        tasks.add(
            new TestTask(
                task.name(),
                task.profile(),
                true,
                changed(real, task, plain, TestTask::systemProperties),
                changed(real, task, plain, TestTask::environment),
                changed(real, task, plain, TestTask::parameters),
                task.includes(),
                task.excludes()));
      }
    }
    return tasks;
  }

  /** The real options, with what an optional task changes. Build files may not show the rest. */
  private static Map<String, String> changed(
      TestTask real,
      TestTask optional,
      List<TestTask> plain,
      Function<TestTask, Map<String, String>> options) {
    var own = new HashMap<>(options.apply(optional));
    plain.forEach(task -> own.entrySet().removeAll(options.apply(task).entrySet()));
    options.apply(real).forEach(own::putIfAbsent);
    return own;
  }
}
