package dev.cukecheck.analyzer.report;

import static dev.cukecheck.diagnostics.Words.count;

import dev.cukecheck.analyzer.gate.Verdict;
import dev.cukecheck.analyzer.report.Summary.Tally;
import dev.cukecheck.diagnostics.Finding;
import dev.cukecheck.diagnostics.TerminalText;
import dev.cukecheck.diagnostics.render.SourceLines;
import dev.cukecheck.diagnostics.render.Style;
import dev.cukecheck.diagnostics.render.TextFrames;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** An entry for each cause, errors first; the counts and the outcome come last, where one looks. */
final class TerminalReport {
  private static final int MAX_RELATED = 3;
  private static final int MAX_OTHER_PLACES = 2;
  // Gaps say how far the rest can be trusted, so a flood of errors must not push them all out.
  private static final int GAPS_ALWAYS_SHOWN = 2;

  private final Verdict verdict;
  private final Summary summary;
  private final TextFrames frames;
  private final ReportConsole console;
  private final List<CauseEntry> entries;
  private final List<String> ending;
  private final Map<CauseEntry, String> shown;

  /** A report of at most {@code lines} lines, unless the console is to show all. */
  TerminalReport(Verdict verdict, ReportConsole console, int lines) {
    this.verdict = verdict;
    this.console = console;
    summary = new Summary(verdict);
    frames = new TextFrames(SourceLines.ofTexts(verdict.scan()::text), console.colour());
    entries = summary.causes().stream().filter(entry -> entry.level() != Level.ACCEPTED).toList();
    ending = ending();
    // One line is kept for the count of the entries left out, and one for the conclusion.
    shown = fit(lines - ending.size() - 2);
  }

  void printEntries() {
    entries.stream().filter(shown::containsKey).map(shown::get).forEach(console.out()::println);
  }

  void printEnding() {
    PrintWriter out = console.out();
    ending.forEach(out::println);
    if (shown.size() < entries.size()) {
      out.printf(
          "Showed %s of %s. For the rest, add --show-all, or use --reporters concise or html.\n",
          shown.size(), count(entries.size(), "cause"));
    }
    out.println(summary.style().paint(TerminalText.line(summary.conclusion()), console.colour()));
  }

  private Map<CauseEntry, String> fit(int lines) {
    var texts = new IdentityHashMap<CauseEntry, String>();
    Stream<CauseEntry> gaps =
        entries.stream().filter(entry -> entry.level() == Level.GAP).limit(GAPS_ALWAYS_SHOWN);
    long left = lines;
    for (CauseEntry entry : Stream.concat(gaps, CauseEntry.inTurns(entries).stream()).toList()) {
      if (!texts.containsKey(entry)) {
        String text = render(entry);
        left -= text.lines().count() + 1;
        if (left < 0 && !console.showAll()) {
          break;
        }
        texts.put(entry, text);
      }
    }
    return texts;
  }

  private String render(CauseEntry entry) {
    Level level = entry.level();
    Style style =
        switch (level) {
          case ERROR -> Style.ERROR;
          case WARNING -> Style.WARNING;
          default -> Style.NOTE;
        };
    String others = entry.otherPlaces(MAX_OTHER_PLACES);
    return frames.render(
        level == Level.GAP ? Gaps.NAME : level.label() + "[" + entry.rule() + "]",
        style,
        entry.finding().get(),
        console.showAll() ? TextFrames.MAX_RELATED : MAX_RELATED,
        others.isEmpty() ? "" : "also at " + others);
  }

  private List<String> ending() {
    var lines = new ArrayList<String>();
    List<Tally> rules = summary.tally(Finding::rule);
    boolean anyUnconfirmed = !verdict.activeUnconfirmed().isEmpty();
    if (!rules.isEmpty()) {
      int width = rules.stream().mapToInt(rule -> rule.name().length()).max().orElseThrow();
      String row = "%-" + width + "s  %6s  %8s" + (anyUnconfirmed ? "  %11s" : "");
      lines.add(
          Style.STRONG.paint(
              row.formatted("rule", "errors", "warnings", "unconfirmed"), console.colour()));
      for (Tally rule : rules) {
        lines.add(
            row.formatted(
                rule.name(), cell(rule.errors()), cell(rule.warnings()), cell(rule.unconfirmed())));
      }
      lines.add("");
    }
    lines.addAll(summary.facts());
    if (!summary.openGaps().isEmpty()) {
      lines.add("A gap is something that cukecheck could not work out without running the code.");
    }
    if (anyUnconfirmed && !verdict.listsUnconfirmed()) {
      lines.add("To list the unconfirmed findings, add --show-unconfirmed.");
    }
    if (!rules.isEmpty()) {
      lines.add("To read about a rule, run `cukecheck explain " + rules.getFirst().name() + "`.");
    }
    return lines;
  }

  private static String cell(long count) {
    return count == 0 ? "-" : String.valueOf(count);
  }
}
