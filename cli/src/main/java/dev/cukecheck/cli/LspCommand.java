package dev.cukecheck.cli;

import dev.cukecheck.lsp.Connection;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
    name = "lsp",
    description = "Runs a language server on standard input and output, for an editor to start.")
final class LspCommand extends Subcommand {
  @Option(names = "--stdio", description = "Changes nothing; some editors always pass it.")
  boolean stdio;

  @Override
  public Integer call() {
    Console console = console();
    // The protocol counts bytes, so it can't go through the console's writer.
    var out = new FileOutputStream(FileDescriptor.out);
    return Connection.serve(console.in(), out, console::warn) ? Exit.PASSED : Exit.FINDINGS;
  }
}
