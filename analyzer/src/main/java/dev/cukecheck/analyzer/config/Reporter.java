package dev.cukecheck.analyzer.config;

import dev.cukecheck.diagnostics.OutputKind;
import dev.cukecheck.diagnostics.Spelling;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/**
 * The reports that {@code analyze} can give. One that is a file has an extension, and a mark by
 * which its earlier files are known.
 */
public enum Reporter {
  TERMINAL,
  CONCISE,
  JSON("json", "\"schemaVersion\":\\s*\"3\",\\s*\"tool\":\\s*\"cukecheck\""),
  JSONL,
  HTML("html", "<title>cukecheck report</title>"),
  SARIF("sarif", "\"driver\":\\s*\\{\\s*\"name\":\\s*\"cukecheck\""),
  GITHUB,
  GITLAB("gitlab.json", "^\\[\\s*(]|\\{\\s*\"type\":\\s*\"issue\",\\s*\"check_name\")"),
  JUNIT("junit.xml", "<testsuites name=\"cukecheck\""),
  MARKDOWN("md", "^## cukecheck\\s+\\*\\*");

  private final String extension;
  private final String mark;

  Reporter() {
    this("", "");
  }

  Reporter(String extension, String mark) {
    this.extension = extension;
    this.mark = mark;
  }

  /** The spelling in flags and configuration. */
  public String label() {
    return name().toLowerCase(Locale.ROOT);
  }

  public boolean writesFile() {
    return !extension.isEmpty();
  }

  public Path fileIn(Path folder) {
    return folder.resolve("cukecheck." + extension);
  }

  public OutputKind fileKind() {
    return new OutputKind("an earlier " + label() + " report", mark);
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
