package dev.cukecheck.cli;

import dev.cukecheck.analyzer.fix.Changes;
import dev.cukecheck.diagnostics.PortablePath;
import dev.cukecheck.diagnostics.TerminalText;
import dev.cukecheck.diagnostics.Words;
import java.io.File;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** A command that edits the sources, or prints the edits as a patch. */
abstract class EditingCommand extends Subcommand {
  @Parameters(
      index = "0",
      paramLabel = "ROOT",
      arity = "0..1",
      description = "The folder. Default: this one.")
  Path root = Path.of(".");

  @Option(names = "--diff", description = "Write nothing, and print a patch for git apply.")
  boolean diff;

  /** Prints the patch or writes the files, and says what was done. */
  final void carryOut(Changes changes, boolean allowDirty) {
    Console console = console();
    if (diff) {
      StandardOutput.writeBytes(console.out(), changes.patch());
    } else {
      changes.write(allowDirty);
    }
    PrintWriter out = diff ? console.err() : console.out();
    changes
        .made()
        .forEach(
            made -> out.println(TerminalText.line(made.place().place() + ": " + made.title())));
    for (Changes.Left left : changes.left()) {
      String place = left.place().place() + ": ";
      String reason =
          left.reason().startsWith(place) ? left.reason().substring(place.length()) : left.reason();
      out.println(TerminalText.line(place + "Not done: " + left.title() + " (" + reason + ")"));
    }
    out.println(conclusion(changes));
    out.flush();
    changes.warnings().forEach(console::warn);
  }

  /** A path that the user gave, from the root. One that is not there may start where they are. */
  final String fromRoot(String path) {
    if (!new File(path).exists()
        || (!Path.of(path).isAbsolute() && Files.exists(root.resolve(path)))) {
      return path.replace(File.separatorChar, '/');
    }
    return PortablePath.from(root, Path.of(path));
  }

  private String conclusion(Changes changes) {
    String files =
        changes.files().isEmpty()
            ? "Nothing to change."
            : (diff ? "Would change " : "Changed ")
                + Words.count(changes.files().size(), "file")
                + ".";
    return changes.left().isEmpty()
        ? files
        : files + " Left " + changes.left().size() + " to do by hand.";
  }
}
