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
import dev.cukecheck.analyzer.suite.PartialText;
import dev.cukecheck.analyzer.suite.StepPattern;
import dev.cukecheck.diagnostics.CannotCheckException;
import dev.cukecheck.diagnostics.Span;
import dev.cukecheck.features.ParsedFeature;
import io.cucumber.messages.types.Pickle;
import io.cucumber.messages.types.PickleStep;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;

/** What the steps of a suite show about a version of behave that its project does not state. */
final class VersionEvidence {
  /** Fewer such steps may as well be mistakes. */
  private static final int ENOUGH = 3;

  private record Compiled(StepPattern pattern, List<String> literals) {}

  private final List<Compiled> patterns = new ArrayList<>();
  private final Map<StepPattern, Optional<StepRegex>> regexes = new HashMap<>();
  private final Set<String> seen = new HashSet<>();
  private final List<Gap> onlyOld = new ArrayList<>();
  private boolean anyOnlyNew;

  VersionEvidence(Workspace workspace, BehaveSuite suite, List<Registration> registrations) {
    registrations.stream()
        .map(Registration::pattern)
        .distinct()
        .forEach(
            pattern ->
                regexOf(pattern)
                    .ifPresent(
                        regex ->
                            patterns.add(
                                new Compiled(pattern, RequiredLiterals.of(regex.structure())))));
    suite.features().forEach(feature -> read(workspace, feature, suite.language()));
  }

  BehaveVersion version() {
    return !anyOnlyNew && onlyOld.size() >= ENOUGH ? BehaveVersion.OLD : BehaveVersion.UNSTATED;
  }

  /** One for each step that has a definition only in the old version, if that stays possible. */
  List<Gap> gaps() {
    return anyOnlyNew || version() == BehaveVersion.OLD ? List.of() : onlyOld;
  }

  private void read(Workspace workspace, String feature, String language) {
    ParsedFeature parsed;
    try {
      var ids = new AtomicInteger();
      parsed =
          BehaveVersion.UNSTATED
              .gherkin()
              .parse(
                  feature,
                  workspace.featureText(feature),
                  language,
                  () -> "" + ids.incrementAndGet());
    } catch (CannotCheckException _) {
      // The suite reports the file when it reads its features.
      return;
    }
    Map<String, Integer> lines = Pickles.stepLines(parsed);
    for (Pickle pickle : parsed.pickles()) {
      for (PickleStep step : pickle.getSteps()) {
        String text = step.getText();
        String old = step.getArgument().isPresent() ? text.replaceFirst(":$", "") : text;
        if (!anyOnlyNew && seen.add(text + "\n" + old)) {
          weigh(
              text,
              old,
              Span.ofLine(feature, lines.getOrDefault(step.getAstNodeIds().getFirst(), 1)));
        }
      }
    }
  }

  private void weigh(String text, String oldText, Span place) {
    boolean inNew = find(text, BehaveVersion.NEW).isPresent();
    if (inNew && text.equals(oldText)) {
      return;
    }
    Optional<StepPattern> inOld = find(oldText, BehaveVersion.OLD);
    anyOnlyNew |= inNew && inOld.isEmpty();
    if (!inNew && inOld.isPresent()) {
      onlyOld.add(
          Gap.of(
                  Gap.Kind.UNRESOLVED,
                  place,
                  "`"
                      + text
                      + "` has a definition in behave 1.2.6 and none in 1.3, and the project does not say which it uses",
                  "State behave's version in the project's requirements.")
              .hidingDefinitionsOf(PartialText.of(text))
              .hidingUses(inOld.get().outline(BehaveVersion.SYNTAX)));
    }
  }

  private Optional<StepPattern> find(String text, BehaveVersion version) {
    String folded = RequiredLiterals.fold(text);
    return patterns.stream()
        .filter(each -> each.literals().stream().allMatch(folded::contains))
        .map(Compiled::pattern)
        .filter(
            pattern ->
                regexOf(version.apply(pattern)).filter(regex -> matches(regex, text)).isPresent())
        .findFirst();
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
