package dev.cukecheck.analyzer.fix;

import dev.cukecheck.diagnostics.Span;

/** Why an edit can't be made. The message is for the user, and starts with the place. */
final class Refusal extends RuntimeException {
  private static final long serialVersionUID = 1L;

  Refusal(Span place, String reason) {
    this(place.place() + ": " + reason);
  }

  Refusal(String message) {
    super(message, null, false, false);
  }

  String reason() {
    return String.valueOf(getMessage());
  }
}
