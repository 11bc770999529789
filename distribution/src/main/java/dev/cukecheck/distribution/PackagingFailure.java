package dev.cukecheck.distribution;

/** A reason to stop the build, which is shown without a stack trace. */
final class PackagingFailure extends RuntimeException {
  private static final long serialVersionUID = 1L;

  PackagingFailure(String message) {
    super(message);
  }

  void exit() {
    System.err.println("packaging: " + getMessage());
    System.exit(1);
  }
}
