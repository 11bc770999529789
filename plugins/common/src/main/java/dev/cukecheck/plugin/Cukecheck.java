package dev.cukecheck.plugin;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.jar.Attributes;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The commands that a build can run. Each is a process of its own. */
public final class Cukecheck {
  private final Path archive;
  private final Path cache;
  private final Path output;

  /**
   * Nothing is unpacked or written until a command runs.
   *
   * @param archive the {@link RuntimeArchive}
   * @param cache where it is unpacked, for all builds of this user
   * @param output the folder for reports and logs
   */
  public Cukecheck(Path archive, Path cache, Path output) {
    this.archive = archive;
    this.cache = cache;
    this.output = output.toAbsolutePath();
  }

  public Outcome analyze(Path root, List<BuildTask> tasks, List<String> options) {
    return run(
        "analyze",
        root,
        suite(root, tasks).option("--output", output).add(options),
        Cukecheck::withoutJvmOptions,
        null,
        "cukecheck found problems in the steps. They are listed above, and in " + log("analyze"));
  }

  public Outcome fix(Path root, List<BuildTask> tasks, List<String> options) {
    Path patch = output.resolve("fix.patch");
    return run(
        "fix",
        root,
        suite(root, tasks).add(options),
        Cukecheck::withoutJvmOptions,
        options.contains("--diff") ? patch : null,
        "cukecheck has fixes to make. The patch is " + patch);
  }

  /** The profile's command finds the class path in the variable {@code CLASSPATH}. */
  public Outcome conform(Path folder, List<Path> classPath, List<String> options) {
    Path reports = output.resolve("conformance");
    return run(
        "conform",
        folder,
        new Arguments().option("--output", reports).add(options),
        variables -> variables.put("CLASSPATH", jarListing(classPath).toString()),
        null,
        "cukecheck found that the implementation does not conform. See "
            + reports.resolve("index.html"));
  }

  /** They are meant for the build's Java. An agent or an old flag would keep ours from starting. */
  private static void withoutJvmOptions(Map<String, String> variables) {
    List.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS").forEach(variables::remove);
  }

  /** Class paths go into a file, since they outgrow the command line of Windows. */
  private Arguments suite(Path root, List<BuildTask> tasks) {
    Path file = output.resolve("build-tasks.json");
    BuildTask.write(tasks, file);
    return new Arguments().add(List.of(root.toString())).option("--build-tasks", file);
  }

  /** A jar that stands for a class path of any length. */
  private Path jarListing(List<Path> classPath) {
    var manifest = new Manifest();
    manifest.getMainAttributes().put(Attributes.Name.MANIFEST_VERSION, "1.0");
    manifest
        .getMainAttributes()
        .put(
            Attributes.Name.CLASS_PATH,
            classPath.stream()
                .map(p -> p.toUri().toASCIIString())
                .collect(Collectors.joining(" ")));
    Path jar = output.resolve("classpath.jar");
    try {
      Files.createDirectories(output);
      new JarOutputStream(Files.newOutputStream(jar), manifest).close();
      return jar;
    } catch (IOException e) {
      throw new PluginException("cukecheck cannot write " + jar, e);
    }
  }

  private Outcome run(
      String command,
      Path folder,
      Arguments arguments,
      Consumer<Map<String, String>> environment,
      @Nullable Path standardOutput,
      String findings) {
    List<String> words = Stream.concat(Stream.of(command), arguments.toList().stream()).toList();
    Path home = RuntimeArchive.unpack(archive, cache);
    var builder = new ProcessBuilder(Launcher.command(home, words, File.separatorChar == '\\'));
    environment.accept(builder.directory(folder.toFile()).environment());
    if (standardOutput == null) {
      builder.redirectErrorStream(true).redirectOutput(log(command).toFile());
    } else {
      builder.redirectError(log(command).toFile()).redirectOutput(standardOutput.toFile());
    }
    try {
      int exitCode = Launcher.run(builder);
      String printed = new String(Files.readAllBytes(log(command)), UTF_8);
      return Outcome.of(exitCode, printed.lines().toList(), findings);
    } catch (IOException e) {
      throw new PluginException("cukecheck cannot be started from " + home, e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new PluginException("cukecheck was stopped", e);
    }
  }

  private Path log(String command) {
    return output.resolve(command + ".log");
  }
}
