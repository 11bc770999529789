package dev.cukecheck.analyzer.rules;

import dev.cukecheck.analyzer.suite.Gap;
import dev.cukecheck.analyzer.suite.StepDefinition;
import dev.cukecheck.diagnostics.Finding;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/**
 * A finding, with what the gate needs to suppress it and to know it again in another revision.
 *
 * @param definitions the definitions involved, the primary one first
 * @param stepText the step involved, as it is written; empty for a fault of definitions alone
 * @param withheldBy the gaps that could make it false; with none, it is confirmed
 * @param cause what it shares with other faults, so that a report can show them as one
 * @param hint adds what takes a search, such as the nearest definition; see {@link #explained}
 * @param evidence works out what only machine reports show; see {@link #withEvidence}
 */
public record Fault(
    Finding finding,
    List<StepDefinition> definitions,
    String stepText,
    List<Gap> withheldBy,
    Optional<Cause> cause,
    UnaryOperator<Finding> hint,
    Supplier<Map<String, Object>> evidence) {
  /**
   * One reason for many faults.
   *
   * @param key equal for the faults of one rule that have this cause; never shown
   * @param text the cause in a line, without a count of its faults
   */
  public record Cause(String key, String text) {}

  public Fault {
    definitions = List.copyOf(definitions);
    withheldBy = List.copyOf(withheldBy);
  }

  /** A confirmed fault that stands alone. */
  public Fault(Finding finding, List<StepDefinition> definitions, String stepText) {
    this(
        finding,
        definitions,
        stepText,
        List.of(),
        Optional.empty(),
        UnaryOperator.identity(),
        Map::of);
  }

  Fault(Finding finding, List<StepDefinition> definitions) {
    this(finding, definitions, "");
  }

  public boolean isConfirmed() {
    return withheldBy.isEmpty();
  }

  /** Of two faults that say the same, the first, unless a gap leaves it in doubt. */
  Fault orIfUnconfirmed(Fault next) {
    return isConfirmed() ? this : next;
  }

  /** The finding with its hint. Reports ask only for those that they show. */
  public Finding explained() {
    return hint.apply(finding);
  }

  /** A form of this fault's finding, with the evidence before its own properties. */
  public Finding withEvidence(Finding shown) {
    var properties = new LinkedHashMap<>(evidence.get());
    properties.putAll(shown.properties());
    return shown.withProperties(properties);
  }

  Fault provedBy(Supplier<Map<String, Object>> evidence) {
    return new Fault(finding, definitions, stepText, withheldBy, cause, hint, evidence);
  }

  public Fault withHint(UnaryOperator<Finding> hint) {
    return new Fault(finding, definitions, stepText, withheldBy, cause, hint, evidence);
  }

  public Fault withFinding(Finding finding) {
    return new Fault(finding, definitions, stepText, withheldBy, cause, hint, evidence);
  }

  public Fault withheldBy(List<Gap> gaps) {
    return new Fault(finding, definitions, stepText, gaps, cause, hint, evidence);
  }

  public Fault causedBy(String key, String text) {
    return new Fault(
        finding,
        definitions,
        stepText,
        withheldBy,
        Optional.of(new Cause(key, text)),
        hint,
        evidence);
  }
}
