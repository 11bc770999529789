package dev.cukecheck.analyzer.config;

import dev.cukecheck.diagnostics.Spelling;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** The reports that {@code analyze} can give. */
public enum Reporter {
  TERMINAL,
  CONCISE,
  JSON,
  JSONL,
  HTML,
  SARIF,
  GITHUB,
  GITLAB,
  JUNIT,
  MARKDOWN;

  /** The spelling in flags and configuration. */
  public String label() {
    return name().toLowerCase(Locale.ROOT);
  }

  boolean writesFile() {
    return this != TERMINAL && this != CONCISE && this != JSONL && this != GITHUB;
  }

  static List<Reporter> readAll(Field field) {
    List<Reporter> chosen = field.list(Reporter::read).stream().distinct().toList();
    if (chosen.isEmpty()) {
      throw field.invalid("name at least one reporter");
    }
    if (chosen.contains(JSONL) && chosen.stream().filter(one -> !one.writesFile()).count() > 1) {
      throw field.invalid(
          "jsonl needs standard output to itself; leave out terminal, concise and github");
    }
    return chosen;
  }

  private static Reporter read(Field field) {
    List<String> labels = Arrays.stream(values()).map(Reporter::label).toList();
    int index = labels.indexOf(field.text().strip().toLowerCase(Locale.ROOT));
    if (index < 0) {
      throw field.invalid(Spelling.unknown("reporter", field.text(), labels));
    }
    return values()[index];
  }
}
