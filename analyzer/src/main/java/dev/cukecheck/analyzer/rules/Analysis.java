package dev.cukecheck.analyzer.rules;

import dev.cukecheck.analyzer.matching.Matches;
import dev.cukecheck.analyzer.suite.Gap;
import dev.cukecheck.analyzer.suite.Suite;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/**
 * What the rules found in a suite, before any suppression or baseline.
 *
 * @param faults the confirmed ones, in order of their primary places
 * @param unconfirmed those that a gap could make false, in the same order
 * @param gaps everything that could not be resolved; any gap makes the run incomplete
 */
public record Analysis(
    RuleContext context, List<Fault> faults, List<Fault> unconfirmed, List<Gap> gaps) {

  static Analysis of(RuleContext context, List<Fault> all, List<Gap> gaps) {
    List<Fault> sorted =
        all.stream().sorted(Comparator.comparing(one -> one.finding().primary().span())).toList();
    return new Analysis(
        context,
        sorted.stream().filter(Fault::isConfirmed).toList(),
        sorted.stream().filter(fault -> !fault.isConfirmed()).toList(),
        gaps.stream().distinct().sorted(Comparator.comparing(Gap::span)).toList());
  }

  /** With what later rules found in the same matches. */
  public Analysis and(Analysis later) {
    return of(
        context,
        Stream.of(faults, unconfirmed, later.faults, later.unconfirmed)
            .flatMap(List::stream)
            .toList(),
        Stream.concat(gaps.stream(), later.gaps.stream()).toList());
  }

  public Suite suite() {
    return context.suite();
  }

  public Matches matches() {
    return context.matches();
  }
}
