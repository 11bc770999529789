package dev.cukecheck.plugin;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Collects the words of a command line. */
public final class Arguments {
  private final List<String> words = new ArrayList<>();

  /** An option with a value, unless that is absent or empty, as an unset variable of CI is. */
  public Arguments option(String name, @Nullable Object value) {
    return toggle(name + "=" + value, value != null && !value.toString().isBlank());
  }

  public Arguments toggle(String name, boolean isOn) {
    return isOn ? add(List.of(name)) : this;
  }

  public Arguments add(List<String> more) {
    words.addAll(more);
    return this;
  }

  public List<String> toList() {
    return List.copyOf(words);
  }
}
