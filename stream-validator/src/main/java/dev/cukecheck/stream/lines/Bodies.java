package dev.cukecheck.stream.lines;

/** What becomes of the bodies of attachments. */
public enum Bodies {
  KEPT,
  /** A body on a long line is examined as it passes, and then stands as empty. */
  LARGE_ONES_DROPPED
}
