package dev.cukecheck.diagnostics.render;

import dev.cukecheck.diagnostics.Severity;

/** The colours of terminal reports. */
public enum Style {
  ERROR("1;31"),
  WARNING("1;33"),
  SUCCESS("1;32"),
  NOTE("1;36"),
  MARGIN("34"),
  STRONG("1");

  private final String code;

  Style(String code) {
    this.code = code;
  }

  public static Style of(Severity severity) {
    return severity == Severity.ERROR ? ERROR : WARNING;
  }

  public String paint(String text, boolean colour) {
    return colour ? "\033[" + code + "m" + text + "\033[0m" : text;
  }
}
