package dev.cukecheck.plugin;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;

/**
 * How the build starts one JVM for tests: an entry of the file that {@code --build-tasks} takes.
 *
 * @param name empty for the usual tests
 * @param module the folder of the module that it tests
 * @param sourceSets those whose classes it runs; none for all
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
  private static final Gson JSON = new GsonBuilder().setPrettyPrinting().create();
  private static final Pattern OPTION =
      Pattern.compile("(?i)cucumber[._](?:glue.*|features|filter[._]tags|options)");

  private record Content(int version, List<BuildTask> tasks) {}

  public BuildTask {
    systemProperties = options(systemProperties);
    environment = options(environment);
    parameters = options(parameters);
  }

  /** Those that choose glue and scenarios. Others may be secrets, which must not be written. */
  public static Map<String, String> options(Map<?, ?> all) {
    var options = new TreeMap<String, String>();
    all.forEach(
        (key, value) -> {
          if (value != null && OPTION.matcher(String.valueOf(key)).matches()) {
            options.put(String.valueOf(key), value.toString());
          }
        });
    return options;
  }

  /** The options that a JVM's arguments set as system properties. */
  public static Map<String, String> definedBy(List<String> jvmArguments) {
    var properties = new TreeMap<String, String>();
    for (String argument : jvmArguments) {
      if (argument.startsWith("-D")) {
        String[] sides = argument.substring(2).split("=", 2);
        properties.put(sides[0], sides.length == 2 ? sides[1] : "");
      }
    }
    return options(properties);
  }

  public static void write(List<BuildTask> tasks, Path file) {
    try {
      Files.createDirectories(file.getParent());
      Files.writeString(file, JSON.toJson(new Content(1, tasks)));
    } catch (IOException e) {
      throw new PluginException("cukecheck cannot write " + file, e);
    }
  }

  public static List<BuildTask> read(Path file) {
    try {
      return JSON.fromJson(Files.readString(file), Content.class).tasks();
    } catch (IOException e) {
      throw new PluginException("cukecheck cannot read " + file, e);
    }
  }
}
