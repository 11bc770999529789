package dev.cukecheck.cli;

/** The exit codes of every command. */
final class Exit {
  static final int PASSED = 0;
  static final int FINDINGS = 1;
  static final int CANNOT_CHECK = 2;

  private Exit() {}
}
