package dev.cukecheck.approval.report;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;
import static java.util.stream.Collectors.toSet;

import dev.cukecheck.approval.result.Result;
import dev.cukecheck.approval.result.SampleResult;
import dev.cukecheck.approval.result.SampleResult.UsedAllowance;
import dev.cukecheck.diagnostics.AtomicFile;
import dev.cukecheck.diagnostics.CannotCheckException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** The files that are made from results. */
public final class ConformanceReports {
  private static final int LONGEST_STEM = 80;

  private ConformanceReports() {}

  /**
   * Writes a result file, JUnit XML and a badge for each result, and a table and a page for all.
   */
  public static void write(List<Result> results, Path folder) {
    List<String> titles = results.stream().map(Result::reportName).toList();
    checkRoom(titles, folder);
    List<String> stems = fileStems(titles);
    for (int i = 0; i < results.size(); i++) {
      Result result = results.get(i);
      AtomicFile.write(ConformanceReportFile.RESULT.in(folder, stems.get(i)), result.toJson());
      AtomicFile.write(
          ConformanceReportFile.JUNIT.in(folder, stems.get(i)), ConformanceJUnit.render(result));
      AtomicFile.write(ConformanceReportFile.BADGE.in(folder, stems.get(i)), Badge.render(result));
    }
    AtomicFile.write(ConformanceReportFile.TABLE.in(folder, ""), MarkdownTable.render(results));
    AtomicFile.write(ConformanceReportFile.PAGE.in(folder, ""), HtmlPage.render(results));
  }

  /**
   * Deletes the earlier reports of these titles, so that a run that breaks off leaves none that
   * passed.
   *
   * @param inputs result files that the run reads, which are kept
   */
  public static void discard(List<String> titles, Path folder, List<Path> inputs) {
    checkRoom(titles, folder);
    Set<Path> kept = inputs.stream().map(ConformanceReports::realPath).collect(toSet());
    for (String stem : fileStems(titles)) {
      for (ConformanceReportFile report : ConformanceReportFile.values()) {
        Path file = report.in(folder, stem);
        if (Files.exists(file) && !kept.contains(realPath(file))) {
          report.kind().discard(file);
        }
      }
    }
  }

  private static Path realPath(Path file) {
    try {
      return file.toRealPath();
    } catch (IOException e) {
      throw CannotCheckException.reading(file, e);
    }
  }

  /** Refuses a folder in which a report would take the place of a file that is no such report. */
  private static void checkRoom(List<String> titles, Path folder) {
    for (String stem : fileStems(titles)) {
      for (ConformanceReportFile report : ConformanceReportFile.values()) {
        report.kind().requireRoom(report.in(folder, stem));
      }
    }
  }

  /** A distinct file name for each title, such as {@code cucumber-js-13.3.0}. */
  public static List<String> fileStems(List<String> titles) {
    var stems = new LinkedHashSet<String>();
    for (String title : titles) {
      String plain =
          title
              .toLowerCase(Locale.ROOT)
              .replaceAll("[^a-z0-9.]+", "-")
              .replaceAll("^[-.]+|[-.]+$", "");
      String stem =
          plain.isEmpty()
              ? "implementation"
              : plain.substring(0, Math.min(plain.length(), LONGEST_STEM));
      String candidate = stem;
      for (int n = 2; !stems.add(candidate); n++) {
        candidate = stem + "-" + n;
      }
    }
    return List.copyOf(stems);
  }

  /** The results that can stand side by side, in the order in which their suites first appear. */
  static Collection<List<Result>> bySuite(List<Result> results) {
    return results.stream()
        .collect(groupingBy(Result::suite, LinkedHashMap::new, toList()))
        .values();
  }

  static List<String> samplesOf(List<Result> results) {
    return results.stream()
        .flatMap(result -> result.samples().stream())
        .map(SampleResult::sample)
        .distinct()
        .sorted()
        .toList();
  }

  static List<UsedAllowance> allowancesOf(Result result) {
    return result.samples().stream()
        .flatMap(sample -> sample.allowances().stream())
        .distinct()
        .toList();
  }
}
