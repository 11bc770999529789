package dev.cukecheck.analyzer.query;

import dev.cukecheck.analyzer.gate.JudgedFault;
import dev.cukecheck.analyzer.gate.Verdict;
import dev.cukecheck.analyzer.suite.Gap;
import dev.cukecheck.diagnostics.Finding;
import dev.cukecheck.diagnostics.Label;
import dev.cukecheck.diagnostics.Severity;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * What {@code analyze} lists about one place: a finding, or a gap.
 *
 * @param explained the finding with the help that takes a search, such as the nearest definition
 */
public record Problem(Kind kind, Finding finding, Supplier<Finding> explained) {

  /** How sure a problem is. */
  public enum Kind {
    CONFIRMED,
    UNCONFIRMED,
    GAP
  }

  /**
   * All that is neither suppressed nor acknowledged. Unconfirmed findings come only if asked for.
   */
  public static List<Problem> in(Verdict verdict) {
    var problems = new ArrayList<Problem>();
    verdict.active().forEach(one -> problems.add(of(Kind.CONFIRMED, one)));
    if (verdict.listsUnconfirmed()) {
      verdict.activeUnconfirmed().forEach(one -> problems.add(of(Kind.UNCONFIRMED, one)));
    }
    var files = new SuiteFiles(verdict.scan().workspace(), verdict.scan().analysis().matches());
    verdict.gaps().stream()
        .filter(gap -> !verdict.acknowledged().containsKey(gap))
        .forEach(gap -> problems.add(brokenFeature(gap, files).orElseGet(() -> of(gap))));
    return problems;
  }

  /** Why a folder with features could not be checked, where none of its problems says so. */
  public static List<String> obstaclesIn(Verdict verdict) {
    if (verdict.scan().suite().census().featureFiles().isEmpty()) {
      return List.of();
    }
    List<String> shown =
        in(verdict).stream()
            .map(Problem::finding)
            .filter(finding -> finding.rule().equals("syntax") || finding.rule().equals("gap"))
            .map(finding -> finding.primary().span().place())
            .toList();
    return verdict.obstacles().stream()
        .filter(obstacle -> shown.stream().noneMatch(place -> obstacle.contains(place + ":")))
        .toList();
  }

  /** Whether it says that the code at its place is not needed. */
  public boolean isUnusedCode() {
    return kind == Kind.CONFIRMED && finding.rule().equals("unused-definition");
  }

  private static Problem of(Kind kind, JudgedFault judged) {
    return new Problem(kind, judged.finding(), judged.fault()::explained);
  }

  /** The gap only points to an error, which {@code analyze} prints apart from the findings. */
  private static Optional<Problem> brokenFeature(Gap gap, SuiteFiles files) {
    return Optional.of(gap.span().path())
        .filter(path -> gap.kind() == Gap.Kind.SYNTAX_ERROR && files.isFeature(path))
        .flatMap(files::gherkinError)
        .map(error -> Finding.of("syntax", Severity.ERROR, error.text(), error))
        .map(finding -> new Problem(Kind.CONFIRMED, finding, () -> finding));
  }

  private static Problem of(Gap gap) {
    Finding finding =
        Finding.of("gap", Severity.WARNING, gap.cause(), new Label(gap.span(), ""))
            .withHelp(gap.remedy());
    return new Problem(Kind.GAP, finding, () -> finding);
  }
}
