package dev.cukecheck.analyzer.report;

import static dev.cukecheck.diagnostics.Words.count;
import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import dev.cukecheck.analyzer.gate.JudgedFault;
import dev.cukecheck.analyzer.gate.Verdict;
import dev.cukecheck.analyzer.suite.Suite;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** The counts and sentences that all reports share. Counts cover every finding, listed or not. */
record Summary(Verdict verdict) {
  private static final int MAX_LISTED = 10_000;

  /** The findings that a report has room for: errors first, suppressed ones last. */
  List<JudgedFault> listed() {
    return verdict.confirmed().stream()
        .sorted(
            comparing(JudgedFault::isActive).thenComparing(JudgedFault::isActiveError).reversed())
        .limit(MAX_LISTED)
        .toList();
  }

  List<JudgedFault> listedActive() {
    return listed().stream().filter(JudgedFault::isActive).toList();
  }

  int unlisted() {
    return Math.max(0, verdict.confirmed().size() - MAX_LISTED);
  }

  int unlistedActive() {
    return Math.max(0, active() - MAX_LISTED);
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

  Map<String, Long> byRule() {
    return verdict.active().stream()
        .collect(groupingBy(judged -> judged.finding().rule(), TreeMap::new, counting()));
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
    facts.add(
        "Found %s, %s and %s%s."
            .formatted(
                count(errors(), "error"),
                count(warnings(), "warning"),
                count(verdict.gaps().size(), "gap"),
                suppressed() == 0 ? "" : "; " + suppressed() + " more suppressed or accepted"));
    if (verdict.duplication().duplicated() > 0 && verdict.duplication().passed()) {
      facts.add(verdict.duplication().describe() + ".");
    }
    if (unlistedActive() > 0) {
      facts.add("Only the first " + MAX_LISTED + " are listed; the jsonl reporter gives all.");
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

  private String passed() {
    if (suite().features().isEmpty()) {
      return "Passed, but on definitions alone: no feature files were found.";
    }
    return verdict.gaps().isEmpty()
        ? "Passed."
        : "Passed, but incomplete: " + count(verdict.gaps().size(), "gap") + " may hide findings.";
  }

  private Suite suite() {
    return verdict.scan().suite();
  }
}
