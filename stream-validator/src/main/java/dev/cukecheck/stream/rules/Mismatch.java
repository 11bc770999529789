package dev.cukecheck.stream.rules;

import dev.cukecheck.diagnostics.Words;
import java.util.List;
import java.util.Optional;

/** The first place where a message differs from what it should be, and the means to find it. */
final class Mismatch extends Exception {
  private static final long serialVersionUID = 1L;

  private final String path;
  private final String found;
  private final String expected;

  private Mismatch(EnvelopeField field, String found, String expected) {
    super(null, null, false, false);
    this.path = field.path();
    this.found = found;
    this.expected = expected;
  }

  /** Compares one value with its counterpart in a message. */
  interface Comparison<T> {
    void compare(T expected, EnvelopeField actual) throws Mismatch;
  }

  static void same(String expected, EnvelopeField actual) throws Mismatch {
    if (!expected.equals(actual.textOrEmpty())) {
      throw new Mismatch(
          actual, StreamFault.quote(actual.textOrEmpty()), StreamFault.quote(expected));
    }
  }

  /** An absent text is no mismatch: the field is optional. */
  static void sameIfGiven(String expected, EnvelopeField actual) throws Mismatch {
    if (actual.text() != null) {
      same(expected, actual);
    }
  }

  /** An absent number is no mismatch: older versions lack some. */
  static void same(int expected, EnvelopeField actual) throws Mismatch {
    Long number = actual.integer();
    if (number != null && number != expected) {
      throw new Mismatch(actual, number.toString(), String.valueOf(expected));
    }
  }

  static <T> void sameIfAny(Optional<T> expected, EnvelopeField actual, Comparison<T> comparison)
      throws Mismatch {
    if (expected.isPresent() != actual.isPresent()) {
      throw new Mismatch(
          actual,
          actual.isPresent() ? "a value" : "nothing",
          expected.isPresent() ? "a value" : "nothing");
    }
    if (expected.isPresent()) {
      comparison.compare(expected.get(), actual);
    }
  }

  static <T> void sameItems(List<T> expected, EnvelopeField actual, Comparison<T> comparison)
      throws Mismatch {
    List<EnvelopeField> items = actual.items();
    if (items.size() != expected.size()) {
      throw new Mismatch(
          actual, Words.count(items.size(), "item"), Words.count(expected.size(), "item"));
    }
    for (int i = 0; i < items.size(); i++) {
      comparison.compare(expected.get(i), items.get(i));
    }
  }

  StreamFault asFault(StreamRule rule, int line, String subject, String authority) {
    return StreamFault.of(
        rule,
        line,
        path,
        "the %s has %s where its %s gives %s".formatted(subject, found, authority, expected));
  }
}
