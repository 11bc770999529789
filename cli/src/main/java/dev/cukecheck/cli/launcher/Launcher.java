package dev.cukecheck.cli.launcher;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Optional;
import java.util.StringJoiner;

/**
 * Runs a command in a second JVM that has the right options. It is the way in on Windows, where no
 * script can be relied on to pass arguments unchanged.
 */
public final class Launcher {
  /**
   * The property that stands in for the arguments: each percent-encoded, with commas between. On a
   * command line, java.exe would expand wildcards and lose letters outside the system's code page.
   */
  private static final String ARGUMENTS = "cukecheck.arguments";

  /** Says that cukecheck.cmd, which can encode nothing, has put what was typed in a variable. */
  private static final String FROM_BATCH_FILE = "cukecheck.batch";

  private static final String LAUNCHER = "cukecheck.launcher";
  private static final int CANNOT_CHECK = 2;

  private Launcher() {}

  public static void main(String[] given) throws InterruptedException {
    String[] args =
        Boolean.getBoolean(FROM_BATCH_FILE)
            ? BatchArguments.split(System.getenv().getOrDefault("cukecheck_line", ""))
            : arguments(given);
    Installation installation = Installation.current();
    String command = args.length == 0 ? "" : args[0];
    var options =
        new ArrayList<>(Launch.of(installation, command, cacheFolder(), System.getenv()).options());
    options.addAll(new JvmOptions(command, System.getenv()).usersOwn());
    options.add("-D" + LAUNCHER + "=" + ProcessHandle.current().pid());
    if (args.length > 0) {
      options.add("-D" + ARGUMENTS + "=" + encode(args));
    }
    try {
      System.exit(installation.java(options, Launch.MAIN_CLASS).inheritIO().start().waitFor());
    } catch (IOException e) {
      System.err.println("cukecheck: error: cannot start Java: " + e.getMessage());
      System.exit(CANNOT_CHECK);
    }
  }

  /** The arguments of this JVM, whether they came in the property or on the command line. */
  public static String[] arguments(String[] onCommandLine) {
    String encoded = System.getProperty(ARGUMENTS);
    if (encoded == null) {
      return onCommandLine;
    }
    String[] args = encoded.split(",", -1);
    for (int i = 0; i < args.length; i++) {
      args[i] = URLDecoder.decode(args[i], UTF_8);
    }
    return args;
  }

  /**
   * In a JVM that this class started: a caller that kills the launcher means to end the command.
   */
  public static void endWithLauncher() {
    Long launcher = Long.getLong(LAUNCHER);
    if (launcher != null) {
      Thread.ofPlatform()
          .daemon()
          .start(
              () -> {
                ProcessHandle.of(launcher).ifPresent(process -> process.onExit().join());
                System.exit(CANNOT_CHECK);
              });
    }
  }

  private static String encode(String[] args) {
    var encoded = new StringJoiner(",");
    for (String argument : args) {
      encoded.add(URLEncoder.encode(argument, UTF_8));
    }
    return encoded.toString();
  }

  private static Optional<Path> cacheFolder() {
    String chosen = System.getenv().getOrDefault("CUKECHECK_CACHE", "");
    String usual = System.getenv().getOrDefault("LOCALAPPDATA", "");
    if (chosen.isEmpty() && usual.isEmpty()) {
      return Optional.empty();
    }
    try {
      Path folder = chosen.isEmpty() ? Path.of(usual, "cukecheck") : Path.of(chosen);
      Path made = Files.createDirectories(folder.toAbsolutePath());
      // The folder is named on the command line, which holds only the system's code page.
      boolean nameable =
          Charset.forName(System.getProperty("sun.jnu.encoding"))
              .newEncoder()
              .canEncode(made.toString());
      return nameable && Files.isWritable(made) ? Optional.of(made) : Optional.empty();
    } catch (IOException | InvalidPathException e) {
      return Optional.empty(); // Everything works without one.
    }
  }
}
