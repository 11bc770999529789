package dev.cukecheck.lsp;

/**
 * Keeps the heap near the size of what is in use. The JVM's collectors would rather enlarge it, to
 * a quarter of the machine's memory, than collect the analyses that edits have outdated.
 */
final class HeapTrimmer {
  private static long trimmedSize = Runtime.getRuntime().totalMemory();

  private HeapTrimmer() {}

  /** This stops the server for a moment, so call it when an answer has just gone out. */
  static synchronized void trimIfGrown() {
    if (Runtime.getRuntime().totalMemory() > trimmedSize + trimmedSize / 4) {
      System.gc();
      trimmedSize = Runtime.getRuntime().totalMemory();
    }
  }
}
