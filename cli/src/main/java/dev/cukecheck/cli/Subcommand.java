package dev.cukecheck.cli;

import java.util.concurrent.Callable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** A command that returns its exit code, with access to the console. */
abstract class Subcommand implements Callable<Integer> {
  @SuppressWarnings("NullAway.Init") // picocli sets it.
  @Spec
  CommandSpec spec;

  final Console console() {
    return ((Main) spec.root().userObject()).console();
  }
}
