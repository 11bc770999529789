package dev.cukecheck.distribution;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;

/** The Java runtime in an installed folder. */
record JavaRuntime(Path home) {
  private static final Path JDK = Path.of(System.getProperty("java.home"));

  /** Makes it from the running JDK, with just the modules that the jar needs. */
  void link(Path jar) throws IOException, InterruptedException {
    if (Files.isDirectory(JDK.resolve("jmods"))
        || tool("jlink", "--help").contains("run-time image enabled")) {
      tool(
          "jlink",
          "--add-modules=" + modules(jar),
          "--output=" + home,
          // The translated names of languages and time zones are most of that module.
          "--exclude-resources=regex:/jdk.localedata/.*/(Locale|TimeZone)Names_.*",
          "--no-header-files",
          "--no-man-pages",
          "--strip-java-debug-attributes");
    } else {
      System.err.println(
          "packaging: the JDK in "
              + JDK
              + " cannot link a runtime, so the packages get all of it. They are larger, and may"
              + " need libraries of this machine. For packages to share, use a JDK such as Temurin.");
      copy(JDK);
    }
    run("-Xshare:dump", "-Xlog:disable");
  }

  /** Makes it a copy of another, without what only a compiler or a debugger reads. */
  void copy(Path other) throws IOException {
    FileUtils.copyDirectory(
        other.toFile(),
        home.toFile(),
        file ->
            !file.getName().matches("include|jmods|man|demo|src\\.zip|ct\\.sym|classes_.*\\.jsa"));
  }

  void run(String... arguments) throws IOException, InterruptedException {
    List<String> command =
        Stream.concat(Stream.of(home.resolve("bin/java").toString()), Stream.of(arguments))
            .toList();
    Process java = new ProcessBuilder(command).redirectErrorStream(true).start();
    String output = java.inputReader().readAllAsString();
    if (java.waitFor() != 0) {
      throw new PackagingFailure(String.join(" ", command) + " failed: " + output);
    }
  }

  private static String modules(Path jar) {
    String named =
        tool(
            "jdeps",
            "--multi-release",
            "25",
            "--ignore-missing-deps",
            "--print-module-deps",
            jar.toString());
    // Libraries name the large desktop module only for JavaBeans, which nothing here uses. Number
    // formats and encodings are looked up as services, which jdeps does not see.
    return named.strip().replace("java.desktop", "java.xml") + ",jdk.localedata,jdk.charsets";
  }

  private static String tool(String name, String... arguments) {
    var text = new StringWriter();
    var out = new PrintWriter(text);
    ToolProvider tool =
        ToolProvider.findFirst(name)
            .orElseThrow(() -> new PackagingFailure("the JDK in " + JDK + " has no " + name));
    if (tool.run(out, out, arguments) != 0) {
      throw new PackagingFailure(name + " failed: " + text);
    }
    return text.toString();
  }
}
