package dev.cukecheck.analyzer.report;

import dev.cukecheck.analyzer.config.Configuration;
import dev.cukecheck.analyzer.config.Reporter;
import dev.cukecheck.analyzer.gate.Verdict;
import dev.cukecheck.diagnostics.AtomicFile;
import dev.cukecheck.diagnostics.TerminalText;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.stream.Stream;

/** Gives the reports that the configuration asks for. */
public final class Reports {
  // Of standard output and standard error together.
  private static final int MAX_LINES = 200;
  private static final int MAX_LINES_OF_NOTES = 30;

  private final Verdict verdict;
  private final Configuration configuration;
  private final ReportConsole console;
  private final List<String> remarks = new ArrayList<>();

  private Reports(Verdict verdict, Configuration configuration, ReportConsole console) {
    this.verdict = verdict;
    this.configuration = configuration;
    this.console = console;
  }

  /** Refuses an output folder in which a report would replace a file that is no such report. */
  public static void requireRoom(Configuration configuration) {
    withFiles(configuration.reporters())
        .forEach(one -> one.fileKind().requireRoom(one.fileIn(folder(configuration))));
  }

  /** Deletes these reporters' earlier files, so that none passes for the result of a failed run. */
  public static void discard(Path folder, Collection<Reporter> reporters) {
    withFiles(reporters).forEach(one -> one.fileKind().discard(one.fileIn(folder)));
  }

  /** Also tells standard error where the files are, and what stood in the run's way. */
  public static void write(Verdict verdict, Configuration configuration, ReportConsole console) {
    new Reports(verdict, configuration, console).write();
  }

  private void write() {
    List<String> obstacles = notes("error", verdict.obstacles());
    remarks.addAll(notes("warning", verdict.remarks()));
    int files = (int) withFiles(configuration.reporters()).count();
    int lines = MAX_LINES - remarks.size() - obstacles.size() - files;
    try {
      for (Reporter reporter : configuration.reporters()) {
        write(reporter, lines);
        console.out().flush();
      }
      if (!configuration.reporters().contains(Reporter.TERMINAL)) {
        console.err().println("cukecheck: " + TerminalText.line(new Summary(verdict).conclusion()));
      }
    } finally {
      printRemarks();
      obstacles.forEach(console.err()::println);
      console.err().flush();
    }
  }

  private void printRemarks() {
    console.out().flush();
    remarks.forEach(console.err()::println);
    remarks.clear();
    console.err().flush();
  }

  private void write(Reporter reporter, int lines) {
    PrintWriter out = console.out();
    var json = new JsonReport(verdict, !configuration.noMetrics());
    switch (reporter) {
      case TERMINAL -> {
        var terminal = new TerminalReport(verdict, console, lines);
        terminal.printEntries();
        printRemarks();
        terminal.printEnding();
      }
      case CONCISE -> ConciseReport.print(verdict, out);
      case JSONL -> json.printLines(out);
      case GITHUB -> GitHubReport.print(verdict, out);
      case JSON -> save(reporter, json::write);
      case HTML -> save(reporter, file -> new HtmlReport(verdict, file).write());
      case SARIF -> save(reporter, file -> file.write(SarifReport.render(verdict)));
      case GITLAB -> save(reporter, file -> file.write(GitLabReport.render(verdict)));
      case JUNIT -> save(reporter, file -> file.write(JUnitReport.render(verdict)));
      case MARKDOWN -> save(reporter, file -> file.write(MarkdownReport.render(verdict)));
    }
  }

  private List<String> notes(String level, List<String> messages) {
    String prefix = "cukecheck: " + level + ": ";
    List<String> lines =
        messages.stream().flatMap(text -> (prefix + TerminalText.lines(text)).lines()).toList();
    if (console.showAll() || lines.size() <= MAX_LINES_OF_NOTES + 1) {
      return lines;
    }
    var first = new ArrayList<>(lines.subList(0, MAX_LINES_OF_NOTES));
    first.add(
        prefix + "for " + (lines.size() - first.size()) + " more lines like these, add --show-all");
    return first;
  }

  private static Stream<Reporter> withFiles(Collection<Reporter> reporters) {
    return reporters.stream().filter(Reporter::writesFile).sorted();
  }

  private void save(Reporter reporter, AtomicFile.Content content) {
    Path file = reporter.fileIn(folder(configuration));
    reporter.fileKind().write(file, content);
    console.err().println("cukecheck: wrote " + TerminalText.line(file.normalize().toString()));
  }

  private static Path folder(Configuration configuration) {
    return configuration.root().resolve(configuration.output());
  }
}
