package dev.cukecheck.analyzer.frontend;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** What the user hears on standard error, each message once. */
public final class Remarks {
  private final Set<String> warnings = new LinkedHashSet<>();
  private final Set<String> errors = new LinkedHashSet<>();

  /** Adds a remark that is no gap. */
  public void warn(String message) {
    warnings.add(message);
  }

  /** Says why a file could not be read: the run goes on, and exits 2. */
  public void fail(String message) {
    errors.add(message);
  }

  public List<String> warnings() {
    return List.copyOf(warnings);
  }

  public List<String> errors() {
    return List.copyOf(errors);
  }
}
