package dev.cukecheck.cli.launcher;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Starts an installed folder in which a stand-in for the command says how it was started. */
@DisabledOnOs(OS.WINDOWS)
class LauncherTest {
  private static final Path PROJECT = Path.of(System.getProperty("project.root"));
  private static final String MAIN =
      """
      package dev.cukecheck.cli;
      import dev.cukecheck.cli.launcher.Launcher;
      class Main {
        public static void main(String[] args) throws Exception {
          Launcher.endWithLauncher();
          var arguments = java.util.List.of(Launcher.arguments(args));
          var options = java.lang.management.ManagementFactory.getRuntimeMXBean().getInputArguments();
          System.out.write((arguments + " " + options + "\\n").getBytes("UTF-8"));
          Thread.sleep(arguments.contains("wait") ? 120_000 : 0);
          System.exit(7);
        }
      }
      class StartupTraining {
        public static void main(String[] args) {}
      }
      """;

  @TempDir private static Path temporary;
  private static Path home;
  private static Path jar;

  @TempDir private Path user;

  @BeforeAll
  static void install() throws IOException, URISyntaxException {
    home = temporary.resolve("an install");
    for (String folder : List.of("lib", "libexec", "examples")) {
      Files.createDirectories(home.resolve(folder));
    }
    Files.copy(PROJECT.resolve("distribution/src/cukecheck"), home.resolve("cukecheck"));
    Files.copy(PROJECT.resolve("scripts/launch.sh"), home.resolve("libexec/launch.sh"));
    Files.copy(PROJECT.resolve("scripts/find-jdk"), home.resolve("libexec/find-jdk"));
    Files.createSymbolicLink(temporary.resolve("link"), home.resolve("cukecheck"));

    jar = home.resolve("lib/cukecheck.jar");
    Path real = Path.of(Launcher.class.getProtectionDomain().getCodeSource().getLocation().toURI());
    Path made = temporary.resolve("classes");
    tool("javac", "-cp", real, "-d", made, Files.writeString(temporary.resolve("Main.java"), MAIN));
    tool("jar", "-cf", jar, "-C", made, ".", "-C", real, "dev/cukecheck/cli/launcher");
  }

  @Test
  void theScriptPassesArgumentsAndTheExitCode() throws IOException {
    assertThat(script(Map.of("CI", "1"), "a b", "*", "", "$x"))
        .startsWith("[a b, *, , $x] ")
        .contains("-Dcukecheck.cache=" + user.resolve(".cache/cukecheck"));
  }

  @Test
  void theScriptWorksWithoutAHome() throws IOException {
    assertThat(script(Map.of("HOME", "/dev/null"), "analyze"))
        .startsWith("[analyze] ")
        .doesNotContain("cukecheck.cache", "AOTCache");
  }

  @Test
  void theUsersSettingsForEveryJvmMayChooseACollectorAndPrint() throws IOException {
    assertThat(script(Map.of("CI", "1", "_JAVA_OPTIONS", "-XX:+UseG1GC -Xlog:gc"), "analyze"))
        .contains("Using G1", "[analyze] ");
  }

  @Test
  void theServerStartsUnderASmallHeapLimit() throws IOException {
    assertThat(script(Map.of("CI", "1", "JAVA_TOOL_OPTIONS", "-Xmx256m"), "lsp"))
        .contains("[lsp] ");
  }

  @Test
  void savedOptionsFollowTheEnvironmentAndSurviveDamage() throws IOException {
    String usual = script(Map.of("CI", "1"), "analyze");
    assertThat(script(Map.of("CI", "1", "CUKECHECK_JAVA_OPTS", "-Xmx77m"), "analyze"))
        .contains("-Xmx77m");
    for (Path file : cached("options-\\d+")) {
      Files.writeString(file, "-XX:Nonsense");
    }
    assertThat(script(Map.of("CI", "1"), "analyze")).isEqualTo(usual);
  }

  @Test
  void theUsersOptionsComeLastAndAreNeverSaved() throws IOException {
    Map<String, String> own = Map.of("CI", "1", "CUKECHECK_JAVA_OPTS", " -Da=secret \t-Db=* ");
    assertThat(script(own, "analyze")).endsWith(", -Da=secret, -Db=*]\n");
    assertThat(cached(".*"))
        .isNotEmpty()
        .allSatisfy(file -> assertThat(file).content().doesNotContain("secret"));
    assertThat(output(javaLauncher("analyze", own))).contains(", -Da=secret, -Db=*, ");
  }

  @Test
  void theUsersSettingsForEveryJvmAreOnNoCommandLine() throws IOException {
    Path java = Files.createDirectory(user.resolve("bin")).resolve("java");
    String real = System.getProperty("java.home") + "/bin/java";
    Files.writeString(java, "#!/bin/sh\necho \"$@\" >>\"$0.log\"\nexec '" + real + "' \"$@\"\n");
    assertThat(java.toFile().setExecutable(true)).isTrue();
    Files.writeString(user.resolve("release"), "JAVA_VERSION=\"25\"\n");

    script(Map.of("CI", "1", "JAVA_HOME", user.toString(), "JAVA_TOOL_OPTIONS", "-Da=secret"), "a");
    assertThat(user.resolve("bin/java.log"))
        .content()
        .contains("ShellOptions")
        .doesNotContain("secret");
  }

  @Test
  void onlyOurOwnOldFilesLeaveTheCacheFolder() throws IOException {
    Path folder = Files.createDirectories(user.resolve(".cache/cukecheck"));
    List<String> ours = List.of("options-1", "options-1.watched", "startup-1f.aot.sum");
    List<String> others = List.of("options-2019.csv", "startup-plan.txt");
    for (String name : Stream.concat(ours.stream(), others.stream()).toList()) {
      Files.setLastModifiedTime(Files.createFile(folder.resolve(name)), FileTime.fromMillis(1000));
    }

    script(Map.of(), "analyze");
    assertThat(folder.toFile().list()).containsAll(others).doesNotContainAnyElementsOf(ours);
  }

  @Test
  void savedOptionsAreReusedUntilTheInstalledFolderIsMoved() throws IOException {
    script(Map.of("CI", "1"), "analyze");
    Path saved = cached("options-\\d+").getFirst();
    var written = Files.getLastModifiedTime(saved);
    script(Map.of("CI", "1"), "analyze");
    assertThat(Files.getLastModifiedTime(saved)).isEqualTo(written);

    Files.move(Files.move(home, temporary.resolve("staged")), home);
    script(Map.of("CI", "1"), "analyze");
    assertThat(Files.getLastModifiedTime(saved)).isGreaterThan(written);
  }

  @Test
  void theJvmAcceptsTheRecordedCacheAndNeverGetsADamagedOne() throws IOException {
    // With this option, the JVM refuses to start unless the cache fits.
    Map<String, String> strict = Map.of("CUKECHECK_JAVA_OPTS", "-XX:AOTMode=on");
    assertThat(script(strict, "analyze")).contains("preparing", "-XX:AOTCache=");
    assertThat(script(strict, "analyze")).doesNotContain("preparing").contains("-XX:AOTCache=");

    Map<String, String> inCi = Map.of("CI", "1");
    assertThat(script(inCi, "analyze")).contains("-XX:AOTCache=");
    Path cache = cached(".*\\.aot").getFirst();
    var time = Files.getLastModifiedTime(cache);
    assertThat(cache.toFile().setWritable(true)).isTrue();
    Files.setLastModifiedTime(Files.write(cache, new byte[(int) Files.size(cache)]), time);
    assertThat(script(inCi, "analyze")).doesNotContain("AOTCache");
  }

  @Test
  void theJavaLauncherPassesAnyTextAndTheExitCode() throws IOException {
    assertThat(output(javaLauncher("a+b,%2A%2C%22,,%E6%97%A5", Map.of())))
        .startsWith("[a b, *,\", , 日] ");
  }

  @Test
  void killingTheJavaLauncherEndsTheCommand() throws IOException {
    Process launcher = javaLauncher("wait", Map.of());
    assertThat(launcher.inputReader(UTF_8).readLine()).startsWith("[wait]");
    ProcessHandle command = launcher.children().findAny().orElseThrow();
    launcher.destroyForcibly();
    assertThat(command.onExit()).succeedsWithin(100, TimeUnit.SECONDS);
  }

  private Process javaLauncher(String encoded, Map<String, String> environment) throws IOException {
    var installation = new Installation(jar, Path.of(System.getProperty("java.home")));
    List<String> options = List.of("-Dcukecheck.arguments=" + encoded);
    return start(installation.java(options, Launcher.class.getName()), environment);
  }

  private String script(Map<String, String> environment, String... args) throws IOException {
    var command = new ArrayList<>(List.of("/bin/sh", temporary.resolve("link").toString()));
    command.addAll(List.of(args));
    return output(start(new ProcessBuilder(command), environment));
  }

  private Process start(ProcessBuilder process, Map<String, String> environment)
      throws IOException {
    process.environment().keySet().retainAll(List.of("PATH"));
    process.environment().put("HOME", user.toString());
    process.environment().put("JAVA_HOME", System.getProperty("java.home"));
    process.environment().putAll(environment);
    return process.redirectErrorStream(true).start();
  }

  private static String output(Process process) throws IOException {
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);
    assertThat(process.onExit().join().exitValue()).as(output).isEqualTo(7);
    return output;
  }

  private List<Path> cached(String name) throws IOException {
    try (Stream<Path> files = Files.list(user.resolve(".cache/cukecheck"))) {
      return files.filter(file -> file.getFileName().toString().matches(name)).toList();
    }
  }

  private static void tool(String name, Object... args) {
    String[] words = Stream.of(args).map(String::valueOf).toArray(String[]::new);
    assertThat(ToolProvider.findFirst(name).orElseThrow().run(System.out, System.err, words))
        .isZero();
  }
}
