package dev.cukecheck.analyzer.gate;

import static dev.cukecheck.diagnostics.Words.count;

import dev.cukecheck.analyzer.config.Configuration;
import dev.cukecheck.analyzer.config.Policy;
import dev.cukecheck.analyzer.matching.ScopeMatches;
import dev.cukecheck.analyzer.suite.Census;
import dev.cukecheck.analyzer.suite.Gap;
import dev.cukecheck.analyzer.suite.Suite;
import java.util.List;
import java.util.Optional;

/** Whether a scan saw enough for its findings to be trusted. */
final class InputChecks {
  private InputChecks() {}

  /** The gaps are those that the configuration does not acknowledge. */
  static void check(Scan scan, Configuration configuration, List<Gap> gaps, RunMessages messages) {
    Policy policy = configuration.policy();
    scan.suite().warnings().forEach(messages::remark);
    scan.suite().errors().forEach(messages::obstacle);
    checkFiles(scan, policy, gaps, messages);

    Census census = scan.suite().census();
    Optional<String> tags = configuration.settings().tags();
    if (tags.isPresent()
        && census.scenarios() > 0
        && census.scenariosLeftOut() == census.scenarios()) {
      messages.add(
          !policy.fromCukeDedup(),
          "the tag expression `%s` selects none of the %s, so no step was checked"
              .formatted(tags.get(), count(census.scenarios(), "scenario")));
    }
    checkSuites(gaps, policy, messages);
    if (policy.failOnIncomplete() && !gaps.isEmpty()) {
      messages.obstacle("--fail-on-incomplete rejects " + describe(gaps, "gap"));
    }
    List<Gap> unparsed = gaps.stream().filter(gap -> gap.kind() == Gap.Kind.SYNTAX_ERROR).toList();
    if (policy.failOnUnparseable() && !unparsed.isEmpty()) {
      messages.obstacle("--fail-on-unparseable rejects " + describe(unparsed, "syntax error"));
    }
  }

  /** Stops a run that has lost all the features of its baseline. */
  static void requireFeaturesAsIn(
      String baseline, Suite suite, Policy policy, RunMessages messages) {
    if (!hasSteps(suite) && policy.expectsFeatures()) {
      messages.obstacle(
          "no feature has any step, though %s had some. If that is meant, set `requireFeatures` to false"
              .formatted(baseline));
    }
  }

  static boolean hasSteps(Suite suite) {
    return suite.features().values().stream().anyMatch(feature -> !feature.steps().isEmpty());
  }

  /** A suite of which nothing was checked fails the run, though others beside it are whole. */
  private static void checkSuites(List<Gap> gaps, Policy policy, RunMessages messages) {
    for (Gap gap : gaps) {
      if ((gap.kind() == Gap.Kind.NO_FEATURES && policy.expectsFeatures())
          || (gap.kind() == Gap.Kind.NO_STEPS && policy.expectsDefinitions())) {
        messages.obstacle(withRemedy(gap));
      }
    }
  }

  private static void checkFiles(Scan scan, Policy policy, List<Gap> gaps, RunMessages messages) {
    Census census = scan.suite().census();
    Optional<String> unread = scan.suite().whyUnread();
    if (unread.isPresent()) {
      messages.add(policy.requireDefinitions().orElse(true), unread.get());
      return;
    }
    boolean noDefinitions = scan.suite().definitions().isEmpty();
    boolean needsDefinitions =
        policy.requireDefinitions().orElse(!policy.fromCukeDedup() || scan.suite().isAbsent());
    Optional<Gap> hiding =
        gaps.stream().filter(gap -> gap.hidesDefinitionsOf() != null).findFirst();
    if (hiding.isPresent() && (noDefinitions || noStepIsKnown(scan))) {
      String why =
          noDefinitions
              ? "no step definitions were found"
              : "no step fits a definition that was read";
      messages.add(needsDefinitions, why + ", so no step was checked. " + withRemedy(hiding.get()));
    } else if (noDefinitions) {
      messages.add(
          needsDefinitions,
          "no step definitions were found in %s under %s. Check the path, or select them with"
                  .formatted(
                      count(census.definitionFiles().size(), "source file"),
                      scan.workspace().root())
              + " --definitions; --explain-discovery shows what was read");
    }
    boolean required = policy.requireFeatures().orElse(false);
    if (census.featureFiles().isEmpty() && (required || !noDefinitions)) {
      messages.add(
          required,
          "no feature files were found, so unused, undefined and ambiguous steps were not looked"
              + " for; select them with --features");
    }
  }

  /**
   * Whether there are steps, and each one fits nothing and is excused by a gap. That says little
   * beside a suite whose features a build has yet to bring.
   */
  private static boolean noStepIsKnown(Scan scan) {
    List<ScopeMatches> scopes = scan.analysis().matches().scopes();
    return scopes.stream().anyMatch(scope -> !scope.bindings().isEmpty())
        && scopes.stream().allMatch(InputChecks::isWhollyUnknown);
  }

  private static boolean isWhollyUnknown(ScopeMatches scope) {
    return scope.bindings().isEmpty()
        ? scope.scope().featuresComplete()
        : scope.bindings().stream()
            .allMatch(
                one ->
                    one.outcome().isEmpty()
                        && !scope.isUndefined(one.step().text(), one.outcome()));
  }

  private static String withRemedy(Gap gap) {
    return "%s: %s. %s".formatted(gap.span().place(), gap.cause(), gap.remedy());
  }

  private static String describe(List<Gap> gaps, String noun) {
    Gap first = gaps.getFirst();
    return "%s, the first at %s: %s"
        .formatted(count(gaps.size(), noun), first.span().place(), first.cause());
  }
}
