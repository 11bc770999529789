package dev.cukecheck.analyzer.rules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cukecheck.analyzer.TestSuite;
import dev.cukecheck.analyzer.config.SettingsBuilder;
import dev.cukecheck.diagnostics.Finding;
import dev.cukecheck.diagnostics.Label;
import dev.cukecheck.diagnostics.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Checks one rule against inline files. A comment line {@code finding: TEXT} or {@code related:
 * TEXT} marks the next line that is no marker; TEXT is part of the message or of the label. Any
 * finding without a marker fails the test.
 */
final class RuleTester {
  private static final Pattern MARKER = Pattern.compile("\\s*(?://|#) (finding|related): (.*)");

  private final Rule rule;
  private final TestSuite suite = new TestSuite();

  private RuleTester(Rule rule) {
    this.rule = rule;
  }

  static RuleTester of(Rule rule) {
    return new RuleTester(rule);
  }

  RuleTester source(String path, String content) {
    suite.file(path, content);
    return this;
  }

  RuleTester steps(String... texts) {
    suite.steps(texts);
    return this;
  }

  RuleTester settings(Consumer<SettingsBuilder> change) {
    suite.settings(change);
    return this;
  }

  /** Returns the findings, for further assertions. */
  List<Finding> verify() {
    List<Finding> findings = findings();
    assertThat(markers("finding")).as("finding markers").isNotEmpty();
    assertThat(findings.stream().map(finding -> finding.primary().span().place()))
        .as("places of %s", findings)
        .containsExactlyInAnyOrderElementsOf(
            markers("finding").stream().map(Marker::place).toList());
    markers("finding")
        .forEach(
            marker ->
                assertThat(findings)
                    .as("%s", marker)
                    .anyMatch(finding -> marker.fits(finding.primary().span(), finding.message())));
    List<Label> related = findings.stream().flatMap(finding -> finding.related().stream()).toList();
    markers("related")
        .forEach(
            marker ->
                assertThat(related)
                    .as("%s", marker)
                    .anyMatch(label -> marker.fits(label.span(), label.text())));
    return findings;
  }

  /** Each unconfirmed finding as {@code path:line <- path:line}, with the places of its gaps. */
  List<String> unconfirmed() {
    return suite.analyze().unconfirmed().stream()
        .filter(fault -> fault.finding().rule().equals(rule.info().name()))
        .map(
            fault ->
                fault.finding().primary().span().place()
                    + " <- "
                    + fault.withheldBy().stream()
                        .map(gap -> gap.span().place())
                        .collect(Collectors.joining(", ")))
        .toList();
  }

  void verifyNoFindings() {
    assertThat(findings()).isEmpty();
  }

  private List<Finding> findings() {
    Analysis analysis = suite.analyze();
    assertThat(analysis.suite().errors()).isEmpty();
    assertThat(analysis.suite().definitions()).as("definitions").isNotEmpty();
    return analysis.faults().stream()
        .map(fault -> fault.withEvidence(fault.explained()))
        .filter(finding -> finding.rule().equals(rule.info().name()))
        .toList();
  }

  private List<Marker> markers(String kind) {
    var markers = new ArrayList<Marker>();
    suite
        .files()
        .forEach(
            (path, content) -> {
              List<String> lines = content.lines().toList();
              int target = lines.size();
              for (int i = lines.size() - 1; i >= 0; i--) {
                Matcher marker = MARKER.matcher(lines.get(i));
                if (!marker.matches()) {
                  target = i + 1;
                } else if (marker.group(1).equals(kind)) {
                  markers.add(new Marker(path + ":" + target, marker.group(2)));
                }
              }
            });
    return markers;
  }

  private record Marker(String place, String text) {
    boolean fits(Span span, String said) {
      return span.place().equals(place) && said.contains(text);
    }
  }
}
