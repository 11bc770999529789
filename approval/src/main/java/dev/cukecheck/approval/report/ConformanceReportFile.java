package dev.cukecheck.approval.report;

import dev.cukecheck.diagnostics.OutputKind;
import java.nio.file.Path;

/** The files of a report. Their names are common ones, so each is known by a mark in its head. */
enum ConformanceReportFile {
  RESULT("*.json", "\"title\".*\"kit\".*\"protocol\""),
  JUNIT("*.junit.xml", "Compatibility Kit |\"(gherkin|[a-z]+-expressions) suite "),
  BADGE("*.svg", ">CCK |>(gherkin|[a-z]+-expressions) suite "),
  TABLE("support.md", "^\\| Sample "),
  PAGE("index.html", "<title>Cucumber conformance</title>");

  private final String pattern;
  private final String mark;

  ConformanceReportFile(String pattern, String mark) {
    this.pattern = pattern;
    this.mark = mark;
  }

  Path in(Path folder, String stem) {
    return folder.resolve(pattern.replace("*", stem));
  }

  OutputKind kind() {
    return new OutputKind("an earlier report", mark);
  }
}
