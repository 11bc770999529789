package dev.cukecheck.analyzer.frontend.python.behave;

import dev.cukecheck.analyzer.frontend.kit.Pickles;
import dev.cukecheck.analyzer.frontend.python.glue.Registration;
import dev.cukecheck.analyzer.pattern.FormatRegex;
import dev.cukecheck.analyzer.pattern.regex.InvalidRegexException;
import dev.cukecheck.analyzer.pattern.regex.RequiredLiterals;
import dev.cukecheck.analyzer.pattern.regex.StepRegex;
import dev.cukecheck.analyzer.pattern.regex.UndecidedException;
import dev.cukecheck.analyzer.source.Workspace;
import dev.cukecheck.analyzer.suite.Gap;
import dev.cukecheck.analyzer.suite.Keyword;
import dev.cukecheck.analyzer.suite.PartialText;
import dev.cukecheck.analyzer.suite.StepPattern;
import dev.cukecheck.diagnostics.CannotCheckException;
import dev.cukecheck.diagnostics.Span;
import dev.cukecheck.features.ParsedFeature;
import io.cucumber.messages.types.PickleStep;
import io.cucumber.messages.types.PickleStepType;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** What the steps of a suite show about a version of behave that its project does not state. */
final class VersionEvidence {
  /** Fewer such steps may as well be mistakes. */
  private static final int ENOUGH = 3;

  private record Compiled(StepPattern pattern, Keyword keyword, List<String> literals) {}

  /** A step as one version reads it. */
  private record Reading(BehaveVersion version, Keyword keyword, String text) {}

  /** The steps of a feature, each as the old and the new version read it. */
  private record Steps(Map<List<Reading>, Integer> firstLines) {}

  /** The pattern that one version runs for a step. */
  private record Choice(String text, Optional<StepPattern> pattern) {}

  /** A step for which the versions choose differently. */
  private record Difference(Span place, Choice inOld, Choice inNew) {}

  private final List<Compiled> patterns = new ArrayList<>();
  private final Map<StepPattern, Optional<StepRegex>> regexes = new HashMap<>();
  private final Set<List<Reading>> seen = new HashSet<>();
  private final List<Difference> differences = new ArrayList<>();

  /** For the registrations in the order in which behave tries them. */
  VersionEvidence(Workspace workspace, BehaveSuite suite, List<Registration> registrations) {
    for (Registration each : registrations) {
      regexOf(each.pattern())
          .map(regex -> RequiredLiterals.of(regex.structure()))
          .ifPresent(
              literals -> patterns.add(new Compiled(each.pattern(), each.keyword(), literals)));
    }
    suite.features().forEach(feature -> read(workspace, feature, suite.language()));
  }

  BehaveVersion version() {
    return differences.stream().allMatch(step -> step.inOld().pattern().isPresent())
            && differences.stream().filter(step -> step.inNew().pattern().isEmpty()).count()
                >= ENOUGH
        ? BehaveVersion.OLD
        : BehaveVersion.UNSTATED;
  }

  /** They withhold the findings that would not hold under the version that was not chosen. */
  List<Gap> gaps() {
    boolean old = version() == BehaveVersion.OLD;
    return differences.stream()
        .flatMap(step -> gapOf(step, old ? step.inNew() : step.inOld()).stream())
        .toList();
  }

  private static Optional<Gap> gapOf(Difference step, Choice other) {
    String text = step.inNew().text();
    boolean onlyOld = step.inNew().pattern().isEmpty();
    String cause =
        "`%s` has a definition in behave 1.2.6 and %s in 1.3, and the project does not say which it uses"
            .formatted(text, onlyOld ? "none" : "another");
    String remedy = "State behave's version in the project's requirements.";
    return other
        .pattern()
        .map(pattern -> pattern.outline(BehaveVersion.SYNTAX))
        .map(Gap.unresolved(step.place(), cause, remedy)::hidingUses)
        .map(gap -> onlyOld ? gap.hidingDefinitionsOf(PartialText.of(text)) : gap);
  }

  private void read(Workspace workspace, String feature, String language) {
    Steps steps;
    try {
      String text = workspace.featureText(feature);
      steps =
          workspace.parsed(
              Steps.class, feature, List.of(text, language), () -> parse(feature, text, language));
    } catch (CannotCheckException _) {
      // The suite reports the file when it reads its features.
      return;
    }
    steps
        .firstLines()
        .forEach(
            (both, line) -> {
              if (seen.add(both)) {
                var step =
                    new Difference(
                        Span.ofLine(feature, line),
                        choose(both.getFirst()),
                        choose(both.getLast()));
                if (!step.inOld().pattern().equals(step.inNew().pattern())) {
                  differences.add(step);
                }
              }
            });
  }

  private static Steps parse(String feature, String text, String language) {
    ParsedFeature inNew = Pickles.parse(BehaveVersion.UNSTATED.gherkin(), feature, text, language);
    Map<String, Integer> lines = Pickles.stepLines(inNew);
    List<PickleStep> oldSteps =
        Pickles.steps(Pickles.parse(BehaveVersion.OLD.gherkin(), feature, text, language));
    List<PickleStep> newSteps = Pickles.steps(inNew);
    var firstLines = new LinkedHashMap<List<Reading>, Integer>();
    for (int i = 0; i < newSteps.size(); i++) {
      firstLines.putIfAbsent(
          List.of(
              readingOf(oldSteps.get(i), BehaveVersion.OLD),
              readingOf(newSteps.get(i), BehaveVersion.NEW)),
          lines.getOrDefault(newSteps.get(i).getAstNodeIds().getFirst(), 1));
    }
    return new Steps(firstLines);
  }

  private static Reading readingOf(PickleStep step, BehaveVersion version) {
    Keyword keyword =
        switch (step.getType().orElse(PickleStepType.UNKNOWN)) {
          case ACTION -> Keyword.WHEN;
          case OUTCOME -> Keyword.THEN;
          case CONTEXT, UNKNOWN -> Keyword.GIVEN;
        };
    return new Reading(version, keyword, step.getText());
  }

  private Choice choose(Reading step) {
    String folded = RequiredLiterals.fold(step.text());
    for (Compiled each : patterns) {
      if ((each.keyword() == step.keyword() || each.keyword() == Keyword.ANY)
          && holdsAll(folded, each.literals())
          && regexOf(step.version().apply(each.pattern()))
              .filter(regex -> matches(regex, step.text()))
              .isPresent()) {
        return new Choice(step.text(), Optional.of(each.pattern()));
      }
    }
    return new Choice(step.text(), Optional.empty());
  }

  private static boolean holdsAll(String text, List<String> literals) {
    for (String literal : literals) {
      if (!text.contains(literal)) {
        return false;
      }
    }
    return true;
  }

  private static boolean matches(StepRegex regex, String text) {
    try {
      return !regex.engine().match(text).isEmpty();
    } catch (UndecidedException _) {
      return false;
    }
  }

  private Optional<StepRegex> regexOf(StepPattern pattern) {
    return regexes.computeIfAbsent(pattern, VersionEvidence::compile);
  }

  /** Cucumber Expressions came with the new version, and a broken pattern is reported elsewhere. */
  private static Optional<StepRegex> compile(StepPattern pattern) {
    String text = pattern.text().marked();
    try {
      return switch (pattern.kind()) {
        case FORMAT ->
            Optional.of(
                BehaveVersion.SYNTAX.compile(
                    FormatRegex.of(text, field -> pattern.types().get(field.type())),
                    pattern.flags()));
        case REGEX -> Optional.of(BehaveVersion.SYNTAX.compile(text, pattern.flags()));
        case EXPRESSION, LITERAL -> Optional.empty();
      };
    } catch (InvalidRegexException | UndecidedException _) {
      return Optional.empty();
    }
  }
}
