package dev.cukecheck.analyzer.report;

import dev.cukecheck.analyzer.gate.JudgedFault;
import java.util.Locale;

/** How a report presents a finding or a gap, from most to least urgent. */
enum Level {
  ERROR,
  WARNING,
  UNCONFIRMED,
  GAP,
  /** A finding that is suppressed or accepted, or a gap that is acknowledged. */
  ACCEPTED;

  static Level of(JudgedFault judged) {
    if (!judged.isActive()) {
      return ACCEPTED;
    }
    if (!judged.fault().isConfirmed()) {
      return UNCONFIRMED;
    }
    return judged.isActiveError() ? ERROR : WARNING;
  }

  String label() {
    return name().toLowerCase(Locale.ROOT);
  }
}
