package dev.cukecheck.approval.report;

import static dev.cukecheck.diagnostics.render.Escape.markdown;
import static java.util.stream.Collectors.joining;

import dev.cukecheck.approval.result.Result;
import dev.cukecheck.approval.result.SampleResult;
import dev.cukecheck.diagnostics.render.Escape;
import java.util.List;
import java.util.stream.Stream;

/** A support table for each suite, with a column for each implementation. */
final class MarkdownTable {
  private MarkdownTable() {}

  static String render(List<Result> results) {
    return ConformanceReports.bySuite(results).stream()
        .map(MarkdownTable::table)
        .collect(joining("\n"));
  }

  private static String table(List<Result> results) {
    var text = new StringBuilder();
    text.append(row("Sample", results.stream().map(Result::title)));
    text.append(row("---", results.stream().map(_ -> "---")));
    for (String sample : ConformanceReports.samplesOf(results)) {
      text.append(
          row(
              sample,
              results.stream()
                  .map(
                      result ->
                          result
                              .sample(sample)
                              .map(MarkdownTable::cell)
                              .orElse("not in its kit"))));
    }
    for (Result result : results) {
      text.append(
          "\n**%s** (%s): %s.\n"
              .formatted(markdown(result.title()), markdown(result.standard()), result.tally()));

      List<String> notes =
          Stream.of(
                  ConformanceReports.allowancesOf(result).stream()
                      .map(
                          each ->
                              "Allowance "
                                  + markdown(each.name())
                                  + ": "
                                  + markdown(each.reason())),
                  result.errata().stream()
                      .map(erratum -> "Erratum in the references: " + markdown(erratum)),
                  result.problems().stream()
                      .map(problem -> "Fault in the profile: " + markdown(problem)))
              .flatMap(lines -> lines)
              .toList();
      if (!notes.isEmpty()) {
        text.append(notes.stream().map(note -> "- " + note + "\n").collect(joining("", "\n", "")));
      }
    }
    return text.toString();
  }

  private static String cell(SampleResult sample) {
    return switch (sample.status()) {
      case APPROVED, NOT_RUN -> sample.status().label();
      case APPROVED_WITH_ALLOWANCES -> "approved with " + sample.note();
      case EXCLUDED, FAILED, ERROR -> sample.status().label() + " (" + sample.note() + ")";
    };
  }

  private static String row(String first, Stream<String> cells) {
    return Stream.concat(Stream.of(first), cells)
        .map(Escape::markdown)
        .collect(joining(" | ", "| ", " |\n"));
  }
}
