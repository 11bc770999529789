package dev.cukecheck.stream.rules;

import dev.cukecheck.diagnostics.Words;
import dev.cukecheck.stream.rules.Declared.Kind;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Step definitions, and how test steps are bound to them. */
final class DefinitionRules {
  private static final class Definition extends Declared {
    final @Nullable String source;
    final boolean isRegex;

    Definition(int line, @Nullable String source, boolean isRegex) {
      super(Kind.STEP_DEFINITION, line);
      this.source = source;
      this.isRegex = isRegex;
    }
  }

  private record Suggested(int line, KnownPickle.Step step) {}

  private final StreamFaults faults;
  private final IdRules ids;
  private final PatternCheck patterns = new PatternCheck();
  private final List<Suggested> suggestions = new ArrayList<>();
  private boolean published;
  private int firstPickleStepRun;

  DefinitionRules(StreamFaults faults, IdRules ids) {
    this.faults = faults;
    this.ids = ids;
  }

  void parameterType(EnvelopeField type) {
    ids.declare(type.get("id"), new Declared(Kind.PARAMETER_TYPE, type.line()));
    patterns.defineParameterType(
        type.get("name").textOrEmpty(),
        type.get("regularExpressions").items().stream().map(EnvelopeField::textOrEmpty).toList());
  }

  void stepDefinition(EnvelopeField definition) {
    published = true;
    EnvelopeField pattern = definition.get("pattern");
    String type = pattern.get("type").textOrEmpty();
    boolean isRegex = type.equals("REGULAR_EXPRESSION");
    String source =
        isRegex || type.equals("CUCUMBER_EXPRESSION") ? pattern.get("source").text() : null;
    ids.declare(definition.get("id"), new Definition(definition.line(), source, isRegex));
  }

  void suggestion(EnvelopeField suggestion) {
    ids.declare(suggestion.get("id"), new Declared(Kind.SUGGESTION, suggestion.line()));
    if (ids.resolve(suggestion.get("pickleStepId"), Kind.PICKLE_STEP)
        instanceof KnownPickle.Step step) {
      suggestions.add(new Suggested(suggestion.line(), step));
    }
  }

  /**
   * Checks a test step's definitions and arguments; the pickle step is null where it is in doubt.
   */
  void binding(EnvelopeField testStep, KnownPickle.@Nullable Step step) {
    EnvelopeField definitions = testStep.get("stepDefinitionIds");
    EnvelopeField lists = testStep.get("stepMatchArgumentsLists");
    Integer count = definitions.size();
    Integer listCount = lists.size();
    if (count != null
        && listCount != null
        && !count.equals(listCount)
        && lists.items().stream().allMatch(EnvelopeField::isObject)) {
      faults.report(
          StreamFault.of(
              StreamRule.MATCH_LISTS_COUNT,
              lists,
              "the step has "
                  + Words.count(listCount, "argument list")
                  + " for "
                  + Words.count(count, "definition")));
    }
    for (EnvelopeField id : definitions.items()) {
      if (ids.resolve(id, Kind.STEP_DEFINITION) instanceof Definition definition && step != null) {
        checkPattern(id, definition, step);
      }
    }
    if (step != null) {
      if (count != null && count > 0) {
        step.definedAt = testStep.line();
      } else {
        step.undefinedSomewhere = true;
      }
      checkArguments(lists, step);
    }
  }

  private void checkPattern(EnvelopeField id, Definition definition, KnownPickle.Step step) {
    if (definition.source != null
        && step.text != null
        && patterns.cannotMatch(definition.source, definition.isRegex, step.text)) {
      faults.reportFirstOf(
          definition.line,
          StreamFault.of(
                  StreamRule.DEFINITION_MATCHES_STEP,
                  id,
                  StreamFault.quote(definition.source)
                      + " does not match "
                      + StreamFault.quote(step.text))
              .against(definition.line, "the definition"));
    }
  }

  private void checkArguments(EnvelopeField lists, KnownPickle.Step step) {
    for (EnvelopeField list : lists.items()) {
      for (EnvelopeField argument : list.get("stepMatchArguments").items()) {
        if (step.text == null || !checkGroup(argument.get("group"), step.text, step.line)) {
          return;
        }
      }
    }
  }

  private boolean checkGroup(EnvelopeField group, String text, int pickleLine) {
    String value = group.get("value").text();
    Long start = group.get("start").integer();
    if (value != null && start != null && !standsAt(text, value, start)) {
      String message =
          "%s does not stand at offset %d of %s"
              .formatted(StreamFault.quote(value), start, StreamFault.quote(text));
      faults.report(
          StreamFault.of(StreamRule.MATCH_ARGUMENT_OFFSET, group.get("start"), message)
              .against(pickleLine, "the pickle"));
      return false;
    }
    for (EnvelopeField child : group.get("children").items()) {
      if (!checkGroup(child, text, pickleLine)) {
        return false;
      }
    }
    return true;
  }

  /** Languages count in UTF-16 units or in code points, and either will do. */
  private static boolean standsAt(String text, String value, long start) {
    if (start < 0 || start > text.length()) {
      return false;
    }
    int offset = (int) start;
    return text.startsWith(value, offset)
        || (offset <= text.codePointCount(0, text.length())
            && text.startsWith(value, text.offsetByCodePoints(0, offset)));
  }

  /** Checks a result against the number of definitions, and tells whether it is possible. */
  boolean allows(KnownTestCase.Step step, EnvelopeField status) {
    if (!step.isPickleStep) {
      return true;
    }
    if (firstPickleStepRun == 0 && UnsuccessfulResult.isExecuted(status.textOrEmpty())) {
      firstPickleStepRun = status.line();
    }
    Integer count = step.definitions;
    boolean possible =
        count == null
            || switch (status.textOrEmpty()) {
              case "UNDEFINED" -> count == 0;
              case "AMBIGUOUS" -> count > 1;
              case "PASSED", "PENDING" -> count == 1;
              default -> true;
            };
    if (count != null && !possible) {
      faults.reportOnce(
          step,
          StreamFault.of(
                  StreamRule.STATUS_MATCHES_DEFINITIONS,
                  status,
                  "the step is "
                      + status.text()
                      + ", but lists "
                      + Words.count(count, "definition"))
              .against(step.line, "the test case"));
    }
    return possible;
  }

  void finish() {
    for (Suggested suggested : suggestions) {
      if (suggested.step().definedAt > 0 && !suggested.step().undefinedSomewhere) {
        faults.report(
            StreamFault.of(
                    StreamRule.SUGGESTION_FOR_UNDEFINED,
                    suggested.line(),
                    "$.suggestion.pickleStepId",
                    "a snippet is suggested for a step that has a definition")
                .against(suggested.step().definedAt, "the test case"));
      }
    }
    if (!published) {
      faults.withdraw(StreamRule.MATCH_LISTS_COUNT);
      faults.withdraw(StreamRule.STATUS_MATCHES_DEFINITIONS);
    }
    if (!published && firstPickleStepRun > 0) {
      faults.reportAbsence(
          StreamFault.of(
              StreamRule.DEFINITIONS_PUBLISHED,
              firstPickleStepRun,
              "$.testStepFinished",
              "pickle steps ran, but the stream has no step definition"));
    }
  }
}
