package dev.cukecheck.diagnostics;

import java.util.Locale;

/** How much a finding matters: errors fail a run, warnings don't. */
public enum Severity {
  ERROR,
  WARNING;

  /** The spelling in reports and configuration. */
  public String label() {
    return name().toLowerCase(Locale.ROOT);
  }
}
