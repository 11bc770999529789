package dev.cukecheck.analyzer.report;

import dev.cukecheck.analyzer.config.Reporter;
import dev.cukecheck.diagnostics.OutputKind;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;

/** The reporters that write a file, each with the mark by which its earlier files are known. */
@SuppressWarnings("ImmutableEnumChecker") // OutputKind is a record of strings.
enum ReportFile {
  JSON(Reporter.JSON, "json", "\"schemaVersion\":\\s*\"3\",\\s*\"tool\":\\s*\"cukecheck\""),
  HTML(Reporter.HTML, "html", "<title>cukecheck report</title>"),
  SARIF(Reporter.SARIF, "sarif", "\"driver\":\\s*\\{\\s*\"name\":\\s*\"cukecheck\""),
  GITLAB(
      Reporter.GITLAB,
      "gitlab.json",
      "^\\[\\s*(]|\\{\\s*\"type\":\\s*\"issue\",\\s*\"check_name\")"),
  JUNIT(Reporter.JUNIT, "junit.xml", "<testsuites name=\"cukecheck\""),
  MARKDOWN(Reporter.MARKDOWN, "md", "^## cukecheck\\s+\\*\\*");

  final OutputKind kind;
  private final Reporter reporter;
  private final String extension;

  ReportFile(Reporter reporter, String extension, String mark) {
    this.reporter = reporter;
    this.extension = extension;
    kind = new OutputKind("an earlier " + reporter.label() + " report", mark);
  }

  static List<ReportFile> of(Collection<Reporter> reporters) {
    return Arrays.stream(values()).filter(file -> reporters.contains(file.reporter)).toList();
  }

  Path in(Path folder) {
    return folder.resolve("cukecheck." + extension);
  }
}
