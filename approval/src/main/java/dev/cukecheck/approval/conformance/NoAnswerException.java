package dev.cukecheck.approval.conformance;

import dev.cukecheck.approval.result.SampleError;

/** An adapter gave nothing to compare. */
final class NoAnswerException extends Exception {
  private static final long serialVersionUID = 1L;

  private final transient SampleError error;

  NoAnswerException(SampleError error) {
    super(error.headline());
    this.error = error;
  }

  SampleError error() {
    return error;
  }
}
