package dev.cukecheck.approval.conformance;

import dev.cukecheck.diagnostics.CannotCheckException;
import dev.cukecheck.diagnostics.Windows;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/** A child process that takes all that it started with it, on closing and on Ctrl-C. */
final class ProcessTree implements AutoCloseable {
  /** How often those who wait for it look at its limits. */
  static final Duration BETWEEN_CHECKS = Duration.ofMillis(100);

  /** Where it exists, it gives the child a process group, which also holds orphaned descendants. */
  private static final Optional<Path> SETSID =
      Windows.IS_HOST
          ? Optional.empty()
          : new Programs(Path.of(""), System.getenv()).find("setsid");

  private final Process process;
  private final Optional<WindowsJob> job;
  private final Thread onShutdown;

  private ProcessTree(ProcessBuilder builder, Runnable afterShutdown) throws IOException {
    // The job is ready first, so that the child has next to no time to start anything outside it.
    job = Windows.IS_HOST ? Optional.of(new WindowsJob()) : Optional.empty();
    try {
      process = builder.start();
    } catch (IOException e) {
      job.ifPresent(WindowsJob::close);
      throw e;
    }
    job.ifPresent(one -> one.add(process));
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
    var tree = new ProcessTree(builder, afterShutdown);
    try {
      Runtime.getRuntime().addShutdownHook(tree.onShutdown);
    } catch (IllegalStateException shuttingDown) {
      tree.kill();
      throw interrupted(shuttingDown);
    }
    return tree;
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
    job.ifPresent(WindowsJob::close);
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
