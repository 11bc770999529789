package dev.cukecheck.cli;

import dev.cukecheck.analyzer.AnalysisSession;
import dev.cukecheck.cli.launcher.Launcher;
import dev.cukecheck.diagnostics.CannotCheckException;
import dev.cukecheck.diagnostics.Product;
import dev.cukecheck.diagnostics.Windows;
import dev.cukecheck.schema.BundledSchemas;
import java.io.FileDescriptor;
import java.nio.file.InvalidPathException;
import java.util.Objects;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ScopeType;

/** The {@code cukecheck} command. */
@Command(
    name = "cukecheck",
    description =
        "Analyzes Cucumber step definitions, and validates and approves Messages streams.",
    mixinStandardHelpOptions = true,
    version = "cukecheck " + Product.VERSION,
    scope = ScopeType.INHERIT)
public final class Main {
  private final Console console;

  private Main(Console console) {
    this.console = console;
  }

  public static void main(String[] onCommandLine) throws InterruptedException {
    String[] args = Launcher.arguments(onCommandLine);
    Launcher.endWithLauncher();
    // Most of a small run is spent setting up libraries. A second core does that while this one
    // reads the options.
    var warmUp = new Thread(() -> warmUp(args));
    warmUp.start();
    var out = new StandardOutput(FileDescriptor.out, false);
    var err = new StandardOutput(FileDescriptor.err, true);
    int exit = run(new Console(System.in, out, err, prepareTerminal()), args);
    warmUp.join();
    System.exit(exit);
  }

  private static void warmUp(String[] args) {
    if (Commands.readsSources(args)) {
      AnalysisSession.warmUp();
    } else if (Commands.readsStreams(args)) {
      BundledSchemas.versions();
    }
  }

  /**
   * Returns whether to use colours. On Windows, picocli would colour Git Bash's pipes, and no
   * console.
   */
  private static boolean prepareTerminal() {
    if (!Windows.IS_HOST) {
      return CommandLine.Help.Ansi.AUTO.enabled();
    }
    boolean shown = WindowsConsole.prepare() && !"0".equals(System.getenv("CLICOLOR"));
    boolean forced = !"0".equals(Objects.requireNonNullElse(System.getenv("CLICOLOR_FORCE"), "0"));
    return (shown || forced) && System.getenv("NO_COLOR") == null;
  }

  static int run(Console console, String... args) {
    int exit;
    try {
      exit = commandLine(console, args).execute(args);
    } catch (Error e) {
      exit = explain(e, console, args);
    }
    if (console.out().checkError()) {
      console.fail("cannot write to standard output: the pipe is closed or the disk is full");
      return Exit.CANNOT_CHECK;
    }
    return exit;
  }

  private static CommandLine commandLine(Console console, String[] args) {
    var commandLine = new CommandLine(new Main(console));
    Commands.neededFor(args).forEach(commandLine::addSubcommand);
    return commandLine
        .setColorScheme(
            CommandLine.Help.defaultColorScheme(
                console.colour() ? CommandLine.Help.Ansi.ON : CommandLine.Help.Ansi.OFF))
        .setOut(console.out())
        .setErr(console.err())
        .setExpandAtFiles(false)
        .setCaseInsensitiveEnumValuesAllowed(true)
        .setParameterExceptionHandler((mistake, _) -> explainUsage(mistake, console, args))
        .setExecutionExceptionHandler((failure, _, _) -> explain(failure, console, args));
  }

  private static int explainUsage(
      CommandLine.ParameterException mistake, Console console, String[] args) {
    console.fail(String.valueOf(mistake.getMessage()));
    CommandLine.UnmatchedArgumentException.printSuggestions(mistake, console.err());
    console
        .err()
        .println("See '" + mistake.getCommandLine().getCommandSpec().qualifiedName() + " --help'.");
    OldReports.discard(args, console);
    return Exit.CANNOT_CHECK;
  }

  private static int explain(Throwable failure, Console console, String[] args) {
    console.fail(
        switch (failure) {
          case CannotCheckException e -> String.valueOf(e.getMessage());
          case InvalidPathException e ->
              "`%s` is not a path: %s".formatted(e.getInput(), e.getReason());
          case OutOfMemoryError _ -> "out of memory; allow more with CUKECHECK_JAVA_OPTS=-Xmx4g";
          default ->
              "a fault in cukecheck itself: "
                  + failure
                  + "\nSet CUKECHECK_DEBUG=1 for details to report.";
        });
    if (System.getenv("CUKECHECK_DEBUG") != null) {
      failure.printStackTrace(console.err());
    }
    OldReports.discard(args, console);
    return Exit.CANNOT_CHECK;
  }

  Console console() {
    return console;
  }
}
