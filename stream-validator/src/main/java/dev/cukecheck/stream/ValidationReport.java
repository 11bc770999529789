package dev.cukecheck.stream;

import dev.cukecheck.diagnostics.Finding;
import dev.cukecheck.diagnostics.Span;
import dev.cukecheck.diagnostics.TerminalText;
import dev.cukecheck.diagnostics.Words;
import dev.cukecheck.diagnostics.render.JUnitXml;
import dev.cukecheck.diagnostics.render.JUnitXml.Case;
import dev.cukecheck.diagnostics.render.Json;
import dev.cukecheck.diagnostics.render.Sarif;
import dev.cukecheck.diagnostics.render.SourceLines;
import dev.cukecheck.diagnostics.render.Style;
import dev.cukecheck.diagnostics.render.TextFrames;
import dev.cukecheck.stream.rules.StreamRule;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The results for several streams, rendered for people or machines. */
public final class ValidationReport {
  /** A stream that could not be checked has a failure in place of a validation. */
  private record Entry(Validation validation, Optional<String> failure) {
    boolean valid() {
      return failure.isEmpty() && validation.valid();
    }
  }

  private final List<Entry> entries = new ArrayList<>();

  public void add(Validation validation) {
    entries.add(new Entry(validation, Optional.empty()));
  }

  /** Records a stream that could not be checked. */
  public void addFailure(String path, String reason) {
    entries.add(
        new Entry(
            new Validation(path, List.of(), List.of(), Optional.empty(), 0), Optional.of(reason)));
  }

  public boolean allChecked() {
    return entries.stream().allMatch(entry -> entry.failure().isEmpty());
  }

  public boolean allValid() {
    return entries.stream().allMatch(Entry::valid);
  }

  public String text(boolean colour) {
    var frames = new TextFrames(SourceLines.NONE, colour);
    var out = new StringBuilder();
    for (Entry entry : entries) {
      Validation validation = entry.validation();
      validation.findings().forEach(finding -> out.append(frames.render(finding)).append('\n'));
      for (String note : validation.notes()) {
        out.append(Style.NOTE.paint("note: ", colour)).append(TerminalText.line(note)).append('\n');
      }
      String verdict =
          entry.failure().isPresent() ? "not checked" : entry.valid() ? "valid" : "invalid";
      out.append((entry.valid() ? Style.SUCCESS : Style.ERROR).paint(verdict + ": ", colour))
          .append(
              TerminalText.line(
                  validation.path() + (entry.failure().isPresent() ? "" : tally(validation))))
          .append('\n');
    }
    if (entries.size() > 1) {
      out.append(entries.stream().filter(Entry::valid).count())
          .append(" of ")
          .append(entries.size())
          .append(" streams are valid\n");
    }
    return out.toString();
  }

  private static String tally(Validation validation) {
    int errors = validation.errors().size();
    return " (%s%s, %s, %s)"
        .formatted(
            validation
                .protocolVersion()
                .map(version -> "protocol " + Words.shorten(version, 40) + ", ")
                .orElse(""),
            Words.count(validation.envelopes(), "envelope"),
            Words.count(errors, "error"),
            Words.count(validation.findings().size() - errors, "warning"));
  }

  public String json() {
    return Json.pretty(
        Json.object().put("files", entries.stream().map(ValidationReport::json).toList()));
  }

  private static Json.Members json(Entry entry) {
    Validation validation = entry.validation();
    Json.Members file =
        Json.object()
            .put("path", validation.path())
            .put("valid", entry.valid())
            .put("protocolVersion", validation.protocolVersion().orElse(null))
            .put("envelopes", validation.envelopes())
            .put("findings", validation.findings().stream().map(ValidationReport::json).toList())
            .put("notes", validation.notes());
    entry.failure().ifPresent(reason -> file.put("error", reason));
    return file;
  }

  private static Json.Members json(Finding finding) {
    return Json.object()
        .put("rule", finding.rule())
        .put("severity", finding.severity().label())
        .put("line", finding.primary().span().line())
        .put("message", finding.message())
        .putAll(finding.properties())
        .put(
            "related",
            finding.related().stream()
                .map(
                    label ->
                        Json.object().put("line", label.span().line()).put("label", label.text()))
                .toList());
  }

  public String sarif() {
    var sarif = new Sarif("cukecheck/validate/");
    for (StreamRule rule : StreamRule.values()) {
      sarif.describe(rule.id(), rule.summary());
    }
    for (Entry entry : entries) {
      Validation validation = entry.validation();
      validation.findings().forEach(sarif::add);
      validation.notes().forEach(note -> sarif.notice(note, Span.ofLine(validation.path(), 1)));
      entry.failure().ifPresent(sarif::failure);
    }
    return sarif.render();
  }

  public String junit() {
    var suites = new ArrayList<JUnitXml.Suite>();
    for (Entry entry : entries) {
      var cases = new ArrayList<Case>();
      entry
          .failure()
          .ifPresent(
              reason ->
                  cases.add(new Case("stream is readable", JUnitXml.Outcome.ERRORED, reason, "")));
      if (entry.valid()) {
        cases.add(Case.passed("stream is valid"));
      }
      entry
          .validation()
          .findings()
          .forEach(finding -> cases.add(Case.of(finding, SourceLines.NONE)));
      suites.add(new JUnitXml.Suite(entry.validation().path(), cases));
    }
    return JUnitXml.render("cukecheck validate", suites);
  }
}
