package dev.cukecheck.analyzer.gate;

import static dev.cukecheck.diagnostics.Words.count;

import dev.cukecheck.analyzer.config.Policy;
import dev.cukecheck.analyzer.suite.Census;
import dev.cukecheck.analyzer.suite.Gap;
import java.util.List;

/** Whether a scan saw enough for its findings to be trusted. */
final class InputChecks {
  private InputChecks() {}

  static void check(Scan scan, Policy policy, RunMessages messages) {
    scan.suite().warnings().forEach(messages::remark);
    scan.suite().errors().forEach(messages::obstacle);
    checkInputs(scan, policy, messages);

    List<Gap> gaps = scan.analysis().gaps();
    if (policy.failOnIncomplete() && !gaps.isEmpty()) {
      messages.obstacle("--fail-on-incomplete rejects " + describe(gaps, "gap"));
    }
    List<Gap> unparsed = gaps.stream().filter(gap -> gap.kind() == Gap.Kind.SYNTAX_ERROR).toList();
    if (policy.failOnUnparseable() && !unparsed.isEmpty()) {
      messages.obstacle("--fail-on-unparseable rejects " + describe(unparsed, "syntax error"));
    }
  }

  private static void checkInputs(Scan scan, Policy policy, RunMessages messages) {
    Census census = scan.suite().census();
    boolean noFeatures = census.featureFiles().isEmpty();
    boolean noDefinitions = scan.suite().definitions().isEmpty();
    if (noDefinitions) {
      messages.add(
          policy.requireDefinitions().orElse(!policy.fromCukeDedup() || scan.suite().isAbsent()),
          "no step definitions were found in %s under %s. Check the path, or select them with"
                  .formatted(
                      count(census.definitionFiles().size(), "source file"),
                      scan.workspace().root())
              + " --definitions; --explain-discovery shows what was read");
    }
    if (noFeatures && (policy.requireFeatures().orElse(false) || !noDefinitions)) {
      messages.add(
          policy.requireFeatures().orElse(false),
          "no feature files were found, so unused, undefined and ambiguous steps were not looked"
              + " for; select them with --features");
    }
  }

  static String describe(List<Gap> gaps, String noun) {
    Gap first = gaps.getFirst();
    return "%s, the first at %s: %s"
        .formatted(count(gaps.size(), noun), first.span().place(), first.cause());
  }
}
