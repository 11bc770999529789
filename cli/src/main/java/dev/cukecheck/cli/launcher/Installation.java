package dev.cukecheck.cli.launcher;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The jar, and the Java that runs it. */
record Installation(Path jar, Path javaHome) {
  /** The one that is running. */
  static Installation current() {
    return new Installation(
        Path.of(System.getProperty("java.class.path")).toAbsolutePath().normalize(),
        Path.of(System.getProperty("java.home")));
  }

  /** The file that holds the classes of Java itself. */
  Path modules() {
    return javaHome.resolve("lib/modules");
  }

  /** The example suites, which lie one folder above the jar's, or in a checkout two. */
  Path examples() throws IOException {
    Path installed = jar.resolveSibling("../examples");
    return (Files.isDirectory(installed) ? installed : jar.resolveSibling("../../examples"))
        .toRealPath();
  }

  ProcessBuilder java(List<String> options, String mainClass, String... args) {
    var command = new ArrayList<String>();
    command.add(javaHome.resolve("bin/java").toString());
    command.addAll(options);
    command.addAll(List.of("-cp", jar.toString(), mainClass));
    command.addAll(List.of(args));
    return new ProcessBuilder(command);
  }
}
