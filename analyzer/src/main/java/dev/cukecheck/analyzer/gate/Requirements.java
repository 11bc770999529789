package dev.cukecheck.analyzer.gate;

import static dev.cukecheck.diagnostics.Words.count;

import dev.cukecheck.analyzer.config.Policy;
import dev.cukecheck.analyzer.suite.Census;
import dev.cukecheck.analyzer.suite.Gap;
import java.util.List;

/** Whether a scan saw enough for its findings to be trusted. */
final class Requirements {
  private Requirements() {}

  static void check(Scan scan, Policy policy, Notes notes) {
    scan.suite().warnings().forEach(notes::remark);
    scan.suite().errors().forEach(notes::obstacle);
    checkInputs(scan, policy, notes);

    List<Gap> gaps = scan.analysis().gaps();
    if (policy.failOnIncomplete() && !gaps.isEmpty()) {
      notes.obstacle("--fail-on-incomplete rejects " + describe(gaps, "gap"));
    }
    List<Gap> unparsed = gaps.stream().filter(gap -> gap.kind() == Gap.Kind.SYNTAX_ERROR).toList();
    if (policy.failOnUnparseable() && !unparsed.isEmpty()) {
      notes.obstacle("--fail-on-unparseable rejects " + describe(unparsed, "syntax error"));
    }
  }

  private static void checkInputs(Scan scan, Policy policy, Notes notes) {
    Census census = scan.suite().census();
    boolean noFeatures = census.featureFiles().isEmpty();
    boolean noDefinitions = scan.suite().definitions().isEmpty();
    if (noDefinitions) {
      notes.add(
          policy.requireDefinitions() || (scan.suite().isAbsent() && !policy.allowEmpty()),
          "no step definitions were found in %s under %s. Check the path, or select them with"
                  .formatted(
                      count(census.definitionFiles().size(), "source file"),
                      scan.workspace().root())
              + " --definitions; --explain-discovery shows what was read");
    }
    if (noFeatures && (policy.requireFeatures() || !noDefinitions)) {
      notes.add(
          policy.requireFeatures(),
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
