package dev.cukecheck.analyzer.report;

import static dev.cukecheck.diagnostics.Words.count;
import static java.util.Collections.frequency;
import static java.util.Comparator.comparing;
import static java.util.Comparator.comparingInt;

import dev.cukecheck.analyzer.fix.Suggestions;
import dev.cukecheck.analyzer.gate.JudgedFault;
import dev.cukecheck.analyzer.gate.Verdict;
import dev.cukecheck.analyzer.suite.Census;
import dev.cukecheck.analyzer.suite.Gap;
import dev.cukecheck.analyzer.suite.Suite;
import dev.cukecheck.diagnostics.Finding;
import dev.cukecheck.diagnostics.render.Style;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * The lists, counts and sentences that reports share. Counts cover every finding, listed or not.
 */
record Summary(Verdict verdict) {
  /** How many findings a report file lists. */
  static final int MAX_LISTED = 10_000;

  private static final Comparator<Tally> MOST_ERRORS_FIRST =
      comparingInt(Tally::errors)
          .thenComparingInt(Tally::warnings)
          .thenComparingInt(Tally::unconfirmed)
          .reversed();

  /** A row of a table of counts. */
  record Tally(String name, int errors, int warnings, int unconfirmed) {
    static Tally of(String name, List<Level> levels) {
      return new Tally(
          name,
          frequency(levels, Level.ERROR),
          frequency(levels, Level.WARNING),
          frequency(levels, Level.UNCONFIRMED));
    }
  }

  /** As many as a report has room for: errors first, suppressed ones last. */
  static List<JudgedFault> listed(List<JudgedFault> faults) {
    return faults.stream().sorted(comparing(Level::of)).limit(MAX_LISTED).toList();
  }

  /** The active findings, with the unconfirmed ones if those are to be listed. */
  List<JudgedFault> shown() {
    return Stream.concat(verdict.active().stream(), shownUnconfirmed().stream()).toList();
  }

  /** An entry for each cause of those findings, and of the gaps. */
  List<CauseEntry> causes() {
    return CauseEntry.of(verdict, shown());
  }

  /** What is no confirmed finding, yet needs a look: open gaps, and listed unconfirmed findings. */
  List<Finding> doubts() {
    return Stream.concat(
            openGaps().stream().map(Gaps::asFinding),
            listed(shownUnconfirmed()).stream()
                .map(one -> Gaps.withDoubt(one.fault().explained(), one.fault()))
                .map(one -> one.withMessage("Unconfirmed: " + one.message())))
        .toList();
  }

  private List<JudgedFault> shownUnconfirmed() {
    return verdict.listsUnconfirmed() ? verdict.activeUnconfirmed() : List.of();
  }

  /** The gaps that the configuration does not acknowledge. */
  List<Gap> openGaps() {
    return Gaps.inOrder(verdict).stream()
        .filter(gap -> !verdict.acknowledged().containsKey(gap))
        .toList();
  }

  int active() {
    return verdict.active().size();
  }

  long errors() {
    return verdict.confirmed().stream().filter(JudgedFault::isActiveError).count();
  }

  long warnings() {
    return active() - errors();
  }

  int suppressed() {
    return verdict.confirmed().size() - active();
  }

  /** Active findings, confirmed or not, counted under a name; most errors first. */
  List<Tally> tally(Function<Finding, String> name) {
    var levels = new TreeMap<String, List<Level>>();
    Stream.concat(verdict.active().stream(), verdict.activeUnconfirmed().stream())
        .forEach(
            one ->
                levels
                    .computeIfAbsent(name.apply(one.finding()), _ -> new ArrayList<>())
                    .add(Level.of(one)));
    return levels.entrySet().stream()
        .map(row -> Tally.of(row.getKey(), row.getValue()))
        .sorted(MOST_ERRORS_FIRST)
        .toList();
  }

  int featureSteps() {
    return suite().features().values().stream().mapToInt(one -> one.steps().size()).sum();
  }

  long filesWithDefinitions() {
    return suite().definitions().stream().map(one -> one.span().path()).distinct().count();
  }

  /** What was read and found, a sentence to a line. */
  List<String> facts() {
    var facts = new ArrayList<String>();
    facts.add(
        "Read %s in %s, and %s in %s."
            .formatted(
                count(suite().definitions().size(), "definition"),
                count(filesWithDefinitions(), "file"),
                count(featureSteps(), "step"),
                count(suite().features().size(), "feature")));
    Census census = suite().census();
    if (census.scenariosLeftOut() > 0) {
      facts.add(
          "The runner's filter or --tags left out %s of %s; their steps count only as uses."
              .formatted(census.scenariosLeftOut(), count(census.scenarios(), "scenario")));
    }
    facts.add(
        "Found %s, %s and %s%s."
            .formatted(
                count(errors(), "error"),
                count(warnings(), "warning"),
                count(openGaps().size(), "gap"),
                suppressed() == 0 ? "" : "; " + suppressed() + " more suppressed or accepted"));
    int fixable = new Suggestions(verdict).countSafe();
    if (fixable > 0) {
      facts.add("`cukecheck fix` can fix " + count(fixable, "finding") + ".");
    }
    if (!verdict.acknowledged().isEmpty()) {
      facts.add(
          "The configuration acknowledges " + count(verdict.acknowledged().size(), "gap") + ".");
    }
    if (!verdict.activeUnconfirmed().isEmpty()) {
      facts.add(
          "Not counted: %s, which a gap could make false."
              .formatted(count(verdict.activeUnconfirmed().size(), "unconfirmed finding")));
    }
    if (verdict.duplication().duplicated() > 0 && verdict.duplication().passed()) {
      facts.add(verdict.duplication().describe() + ".");
    }
    return facts;
  }

  /** The outcome in one sentence, which never calls an empty or partial check a plain pass. */
  String conclusion() {
    return switch (verdict.outcome()) {
      case PASSED -> passed();
      case NOTHING_CHECKED -> "Nothing was checked: no step definitions were found.";
      case FAILED -> "Failed: " + String.join("; ", verdict.failures()) + ".";
      case CANNOT_CHECK ->
          "Could not check: " + count(verdict.obstacles().size(), "error") + " in the way.";
    };
  }

  /** The colour of the conclusion. */
  Style style() {
    return switch (verdict.outcome()) {
      case PASSED -> openGaps().isEmpty() ? Style.SUCCESS : Style.WARNING;
      case NOTHING_CHECKED -> Style.WARNING;
      case FAILED, CANNOT_CHECK -> Style.ERROR;
    };
  }

  private String passed() {
    if (suite().features().isEmpty()) {
      return "Passed, but on definitions alone: no feature files were found.";
    }
    return openGaps().isEmpty()
        ? "Passed."
        : "Passed, but incomplete: " + count(openGaps().size(), "gap") + " may hide findings.";
  }

  private Suite suite() {
    return verdict.scan().suite();
  }
}
