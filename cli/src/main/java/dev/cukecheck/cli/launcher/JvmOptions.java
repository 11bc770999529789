package dev.cukecheck.cli.launcher;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** The options of the JVM that runs a command. */
final class JvmOptions {
  /** The variables from which every JVM takes options. */
  static final List<String> STANDARD_VARIABLES =
      List.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS");

  // Standard output is for results, so the JVM's own remarks are off or go to standard error.
  private static final List<String> ALWAYS =
      List.of(
          "-Xlog:disable",
          "-XX:+DisplayVMOutputToStderr",
          "-XX:-UsePerfData",
          "--enable-native-access=ALL-UNNAMED",
          "-Dpicocli.disable.closures=true");

  // Commands end before the optimizing compiler has paid for itself; the server does not.
  private static final List<String> QUICK_COMPILER = List.of("-XX:TieredStopAtLevel=1");

  // An analysis runs much code a few times, and would spend a third of its time compiling it.
  private static final List<String> LITTLE_INLINING =
      List.of("-XX:C1MaxInlineSize=12", "-XX:C1MaxInlineLevel=3");

  // Most objects either die at once or last the run, and all cores wait while they are moved.
  private static final List<String> COMMAND_COLLECTOR =
      List.of("-XX:+UseParallelGC", "-XX:MaxTenuringThreshold=1", "-XX:MinSurvivorRatio=8");

  // The server lives for days beside an editor, so it gives memory back. An analysis lasts until
  // the next edit, and large survivor spaces let it die young.
  private static final List<String> SERVER_COLLECTOR =
      List.of(
          "-XX:+UseSerialGC",
          "-Xms320m",
          "-Xmn192m",
          "-XX:SurvivorRatio=3",
          "-XX:TargetSurvivorRatio=90",
          "-XX:-ShrinkHeapInSteps",
          "-XX:TrimNativeHeapInterval=10000");

  // The JVM refuses to start with two collectors, or with two ways to share classes.
  private static final Pattern COLLECTOR = Pattern.compile("\\+Use\\w*GC\\b");
  private static final Pattern SHARING = Pattern.compile("-Xshare:|-XX:Shared|-XX:AOTCache");

  // Nor does it start if our initial sizes exceed the user's limit.
  private static final Pattern SMALL_HEAP = Pattern.compile("-Xmx\\d{1,3}[mM]");

  private final String command;
  private final String own;
  private final String allOfTheUsers;

  JvmOptions(String command, Map<String, String> environment) {
    this.command = command;
    own = environment.getOrDefault("CUKECHECK_JAVA_OPTS", "").strip();
    var all = new StringBuilder(own);
    for (String variable : STANDARD_VARIABLES) {
      all.append(' ').append(environment.getOrDefault(variable, ""));
    }
    allOfTheUsers = all.toString();
  }

  boolean allowStartupCache() {
    return !SHARING.matcher(allOfTheUsers).find();
  }

  /** Those of {@code CUKECHECK_JAVA_OPTS}. They go last, so that they win. */
  List<String> usersOwn() {
    return own.isEmpty() ? List.of() : List.of(own.split("\\s+", -1));
  }

  /** None is the user's: these are saved to a file, and those may hold a password. */
  List<String> with(Optional<Path> cacheFolder, Optional<Path> startupCache) {
    var options = new ArrayList<>(ALWAYS);
    var collector = new ArrayList<>(command.equals("lsp") ? SERVER_COLLECTOR : COMMAND_COLLECTOR);
    switch (command) {
      case "lsp" -> {}
      case "validate", "compare" -> {
        options.addAll(QUICK_COMPILER);
        collector.add("-Xmn64m"); // Nearly all that a stream's lines become is garbage.
      }
      default -> {
        options.addAll(QUICK_COMPILER);
        options.addAll(LITTLE_INLINING);
        collector.add("-Xmn10m");
      }
    }
    if (SMALL_HEAP.matcher(allOfTheUsers).find()) {
      collector.removeIf(option -> option.startsWith("-Xm"));
    }
    if (!COLLECTOR.matcher(allOfTheUsers).find()) {
      options.addAll(collector);
    }
    cacheFolder.ifPresent(folder -> options.add("-Dcukecheck.cache=" + folder));
    startupCache.ifPresent(file -> options.add("-XX:AOTCache=" + file));
    return options;
  }
}
