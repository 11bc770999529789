package dev.cukecheck.plugin;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.net.URLEncoder;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Starts an unpacked runtime, which chooses its own JVM flags and start-up cache. */
final class Launcher {
  private Launcher() {}

  static List<String> command(Path home, List<String> arguments, boolean isWindows) {
    if (!isWindows) {
      return Stream.concat(
              Stream.of("/bin/sh", home.resolve("cukecheck").toString()), arguments.stream())
          .toList();
    }
    // As plain arguments, they would have their wildcards expanded and lose quotes and letters.
    String encoded =
        arguments.stream()
            .map(word -> URLEncoder.encode(word, UTF_8).replace("+", "%20").replace("*", "%2A"))
            .collect(Collectors.joining(","));
    return List.of(
        home.resolve("runtime/bin/java.exe").toString(),
        "-Xlog:disable",
        "-Dcukecheck.arguments=" + encoded,
        "-cp",
        home.resolve("lib/cukecheck.jar").toString(),
        "dev.cukecheck.cli.launcher.Launcher");
  }

  /** Gives the exit code. If the build is cancelled or ended, so are the process and its own. */
  static int run(ProcessBuilder builder) throws IOException, InterruptedException {
    Process process = builder.start();
    var hook = new Thread(() -> end(process));
    try {
      Runtime.getRuntime().addShutdownHook(hook);
      process.getOutputStream().close();
      return process.waitFor();
    } finally {
      end(process);
      try {
        Runtime.getRuntime().removeShutdownHook(hook);
      } catch (IllegalStateException e) {
        // The JVM is ending, and has started the hook.
      }
    }
  }

  private static void end(Process process) {
    if (process.isAlive()) {
      List<ProcessHandle> descendants = process.descendants().toList();
      process.destroy();
      descendants.forEach(ProcessHandle::destroy);
    }
  }
}
