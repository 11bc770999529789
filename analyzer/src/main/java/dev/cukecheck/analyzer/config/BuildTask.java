package dev.cukecheck.analyzer.config;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * How a running build starts one JVM for tests, as its plugin reports it. Modules are folders, from
 * the root.
 *
 * @param name empty for the usual tests
 * @param sourceSets those whose classes it runs; none for all
 * @param classpath the jars and class folders whose sources are not under the root
 * @param modules those on its class path
 * @param modulesWithTests those whose test classes are on it
 * @param parameters those for the JUnit Platform
 * @param includes patterns for the classes that it runs; none for all
 */
public record BuildTask(
    String name,
    String module,
    List<String> sourceSets,
    List<String> classpath,
    List<String> modules,
    List<String> modulesWithTests,
    Map<String, String> systemProperties,
    Map<String, String> environment,
    Map<String, String> parameters,
    List<String> includes,
    List<String> excludes) {
  private static final int MAX_MEBIBYTES = 64;
  private static final List<String> KEYS =
      List.of(
          "name",
          "module",
          "sourceSets",
          "classpath",
          "modules",
          "modulesWithTests",
          "systemProperties",
          "environment",
          "parameters",
          "includes",
          "excludes");

  /** Reads the file that a flag names. */
  static List<BuildTask> readAll(Field flag, Path root) {
    Field file = JsonFile.read(flag.path(root), flag.text(), MAX_MEBIBYTES);
    file.required("version").version(1);
    Path top = root.toAbsolutePath().normalize();
    return file.required("tasks").list(entry -> read(entry, top));
  }

  private static BuildTask read(Field entry, Path root) {
    entry.members(KEYS);
    String module = folder(entry.required("module"), root);
    Function<Field, String> option = field -> fromModule(field.text(), module, root);
    Function<String, Map<String, String>> options =
        key -> entry.optional(key).map(field -> field.map(option)).orElse(Map.of());
    return new BuildTask(
        entry.optional("name").map(Field::text).orElse(""),
        module,
        entry.list("sourceSets", Field::text),
        entry.list("classpath", field -> field.path(root).toString()),
        entry.list("modules", field -> folder(field, root)),
        entry.list("modulesWithTests", field -> folder(field, root)),
        options.apply("systemProperties"),
        options.apply("environment"),
        options.apply("parameters"),
        entry.list("includes", Field::text),
        entry.list("excludes", Field::text));
  }

  private static String folder(Field field, Path root) {
    Path path = field.path(root);
    if (!path.startsWith(root)) {
      throw field.invalid("`" + field.text() + "` is not under the root");
    }
    return root.relativize(path).toString().replace('\\', '/');
  }

  /** Builds give the paths of features in full, and only those under the root can be read. */
  private static String fromModule(String value, String module, Path root) {
    String top =
        root.toString()
            .replace('\\', '/')
            .replaceFirst("^/", "")
            .transform(Pattern::quote)
            .replace("/", "\\E[/\\\\]\\Q");
    String up = root.resolve(module).relativize(root).resolve(".").toString();
    return value.replaceAll(
        "(?<![^\\s,'\"])(?:file:/*|/|(?=\\w:))" + top + "(?![^/\\\\,])",
        Matcher.quoteReplacement(up.replace('\\', '/')));
  }
}
