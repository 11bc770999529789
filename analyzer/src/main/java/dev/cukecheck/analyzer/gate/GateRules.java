package dev.cukecheck.analyzer.gate;

import static java.util.stream.Collectors.toMap;

import dev.cukecheck.analyzer.rules.Rule;
import dev.cukecheck.analyzer.rules.RuleInfo;
import dev.cukecheck.analyzer.rules.Rules;
import dev.cukecheck.diagnostics.Severity;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The rules that need more than one suite to look at, and the list of all rules with them. */
public final class GateRules {
  static final RuleInfo REBOUND_STEP =
      new RuleInfo(
          "rebound-step", Severity.WARNING, "An unchanged step now runs a different definition.");

  static final RuleInfo UNUSED_SUPPRESSION =
      new RuleInfo("unused-suppression", Severity.WARNING, "A suppression suppresses nothing.");

  private GateRules() {}

  /** Every rule that a user can configure. */
  public static List<RuleInfo> withAllOthers() {
    return Stream.concat(
            Rules.all().stream().map(Rule::info), Stream.of(REBOUND_STEP, UNUSED_SUPPRESSION))
        .toList();
  }

  public static Map<String, Severity> defaultSeverities() {
    return withAllOthers().stream().collect(toMap(RuleInfo::name, RuleInfo::severity));
  }
}
