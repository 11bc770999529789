package dev.cukecheck.approval.conformance;

import dev.cukecheck.diagnostics.CannotCheckException;
import java.io.File;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** A child process that takes all that it started with it, on closing and on Ctrl-C. */
final class ProcessTree implements AutoCloseable {
  /** How often those who wait for it look at its limits. */
  static final Duration BETWEEN_CHECKS = Duration.ofMillis(100);

  /** Where it exists, it gives the child a process group, which also holds orphaned descendants. */
  private static final Optional<Path> SETSID = onPath("setsid", System.getenv());

  private final Process process;
  private final Thread onShutdown;

  private ProcessTree(Process process, Runnable afterShutdown) {
    this.process = process;
    onShutdown =
        new Thread(
            () -> {
              kill();
              afterShutdown.run();
            });
  }

  /** Runs {@code afterShutdown} once the tree has been ended because this JVM is. */
  static ProcessTree start(ProcessBuilder builder, Runnable afterShutdown) throws IOException {
    SETSID.ifPresent(setsid -> builder.command().addFirst(setsid.toString()));
    var tree = new ProcessTree(builder.start(), afterShutdown);
    try {
      Runtime.getRuntime().addShutdownHook(tree.onShutdown);
    } catch (IllegalStateException shuttingDown) {
      tree.kill();
      throw interrupted(shuttingDown);
    }
    return tree;
  }

  static Optional<Path> onPath(String program, Map<String, String> environment) {
    return Pattern.compile(File.pathSeparator)
        .splitAsStream(environment.getOrDefault("PATH", ""))
        .map(folder -> Path.of(folder, program).toAbsolutePath())
        .filter(ProcessTree::isProgram)
        .findFirst();
  }

  static boolean isProgram(Path file) {
    return Files.isRegularFile(file) && Files.isExecutable(file);
  }

  Process process() {
    return process;
  }

  @Override
  public void close() {
    kill();
    try {
      Runtime.getRuntime().removeShutdownHook(onShutdown);
    } catch (IllegalStateException shuttingDown) {
      throw interrupted(shuttingDown);
    }
  }

  /** A child that was ended by our own shutdown must not be reported as having crashed. */
  private static CannotCheckException interrupted(IllegalStateException shuttingDown) {
    return new CannotCheckException("the run was interrupted", shuttingDown);
  }

  private void kill() {
    List<ProcessHandle> descendants = process.descendants().toList();
    process.destroyForcibly();
    descendants.forEach(ProcessHandle::destroyForcibly);
    if (SETSID.isPresent()) {
      killGroup();
    }
    process.onExit().join();
  }

  private void killGroup() {
    try {
      new ProcessBuilder("sh", "-c", "kill -s KILL -- -" + process.pid())
          .redirectError(Redirect.DISCARD)
          .start()
          .onExit()
          .join();
    } catch (IOException e) {
      throw new CannotCheckException(
          "cannot end process group " + process.pid() + ": " + e.getMessage(), e);
    }
  }
}
