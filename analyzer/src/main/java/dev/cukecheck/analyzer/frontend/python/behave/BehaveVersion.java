package dev.cukecheck.analyzer.frontend.python.behave;

import static dev.cukecheck.analyzer.frontend.python.glue.PythonGherkin.Trait.DROPS_COLON;
import static dev.cukecheck.analyzer.frontend.python.glue.PythonGherkin.Trait.FILLS_BACKGROUNDS;
import static dev.cukecheck.analyzer.frontend.python.glue.PythonGherkin.Trait.SKIPS_EMPTY_OUTLINES;
import static dev.cukecheck.analyzer.frontend.python.glue.PythonGherkin.Trait.STAR_IS_GIVEN;

import dev.cukecheck.analyzer.frontend.kit.ShellScripts;
import dev.cukecheck.analyzer.frontend.python.glue.PythonGherkin;
import dev.cukecheck.analyzer.frontend.python.source.Requirement;
import dev.cukecheck.analyzer.pattern.CucumberExpressions;
import dev.cukecheck.analyzer.pattern.PatternSyntax;
import dev.cukecheck.analyzer.pattern.regex.Anchoring;
import dev.cukecheck.analyzer.pattern.regex.RegexFlavor;
import dev.cukecheck.analyzer.source.RootPaths;
import dev.cukecheck.analyzer.source.Workspace;
import dev.cukecheck.analyzer.suite.GherkinVariant;
import dev.cukecheck.analyzer.suite.MatchPolicy;
import dev.cukecheck.analyzer.suite.Runner;
import dev.cukecheck.analyzer.suite.StepPattern;
import java.util.Set;
import java.util.function.Predicate;

/** The ways in which behave's releases match. */
enum BehaveVersion {
  /** 1.2.6 and before. */
  OLD(SKIPS_EMPTY_OUTLINES, DROPS_COLON, STAR_IS_GIVEN),
  NEW(SKIPS_EMPTY_OUTLINES, FILLS_BACKGROUNDS),
  /** The new one, told by its environment to drop colons. */
  NEW_WITHOUT_COLONS(SKIPS_EMPTY_OUTLINES, FILLS_BACKGROUNDS, DROPS_COLON),
  /** The project allows both, so the new one is assumed until the steps show otherwise. */
  UNSTATED(SKIPS_EMPTY_OUTLINES, FILLS_BACKGROUNDS);

  /** Marks a regex of the matcher {@code re0}, which need not reach the end of a step. */
  static final String OPEN_ENDED = "y";

  /** behave appends its anchor without a group, so that it binds only the last alternative. */
  static final PatternSyntax SYNTAX =
      new PatternSyntax(
          new RegexFlavor(
              (source, flags, anchoring) ->
                  RegexFlavor.PYTHON
                      .engine()
                      .compile(
                          flags.contains(OPEN_ENDED) ? source : source + "$", flags, anchoring),
              RegexFlavor.PYTHON.capabilities()),
          Anchoring.START,
          CucumberExpressions.STANDARD);

  private static final MatchPolicy POLICY =
      MatchPolicy.of(
          MatchPolicy.Choice.FIRST_REGISTERED,
          MatchPolicy.Filter.KEYWORD,
          MatchPolicy.Filter.UNCOVERED_TEXT);

  @SuppressWarnings("ImmutableEnumChecker") // Set.of is immutable.
  private final Set<PythonGherkin.Trait> traits;

  BehaveVersion(PythonGherkin.Trait... traits) {
    this.traits = Set.of(traits);
  }

  static BehaveVersion of(Workspace workspace, String folder) {
    Requirement allowed = Requirement.of(workspace, folder, "behave");
    if (allowed.isBefore(Requirement.version(1, 2, 7))) {
      return OLD;
    }
    String setting = "BEHAVE_STRIP_STEPS_WITH_TRAILING_COLON";
    Predicate<String> setsUp =
        file -> RootPaths.name(file).matches("tox\\.ini|noxfile\\.py|Dockerfile");
    if (ShellScripts.mentioning(workspace, setting, setsUp).stream()
        .anyMatch(line -> line.text().matches(".*" + setting + "\\W+yes.*"))) {
      return NEW_WITHOUT_COLONS;
    }
    // The previews of 1.2.7 changed one thing after another.
    return allowed.lowest() < Requirement.version(1, 3, 0) ? UNSTATED : NEW;
  }

  Runner runner() {
    return Runner.of("behave", SYNTAX)
        .with(this == OLD ? POLICY : POLICY.with(MatchPolicy.Filter.NO_COPIES))
        .reading(gherkin());
  }

  GherkinVariant gherkin() {
    return new PythonGherkin(traits, new BehaveGherkin(this == NEW || this == NEW_WITHOUT_COLONS));
  }

  boolean dropsColon() {
    return traits.contains(DROPS_COLON);
  }

  /** The pattern as this version matches with it. */
  StepPattern apply(StepPattern pattern) {
    return this == OLD && pattern.kind() == StepPattern.Kind.FORMAT
        ? new StepPattern(pattern.kind(), pattern.text(), "i", pattern.types())
        : pattern;
  }
}
