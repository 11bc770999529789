package dev.cukecheck.analyzer.matching;

import dev.cukecheck.analyzer.pattern.regex.Regex;
import dev.cukecheck.analyzer.pattern.regex.RequiredLiterals;
import dev.cukecheck.analyzer.suite.Keyword;
import dev.cukecheck.analyzer.suite.NestedStep;
import dev.cukecheck.analyzer.suite.PartialText;
import dev.cukecheck.analyzer.suite.Scope;
import dev.cukecheck.analyzer.suite.StepDefinition;
import dev.cukecheck.diagnostics.Span;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Follows the steps that code calls in one scope, through wrappers that pass their captures on. */
final class NestedCalls {

  /** Shorter words, such as "the", say nothing about which pattern a text is for. */
  private static final int TELLING_WORD = 4;

  private static final int MAX_DEPTH = 20;
  private static final int MAX_CALLS = 200_000;

  /** A call and its text, as far as that is known. */
  record Call(Span span, PartialText text, Keyword keyword) {
    static Call of(NestedStep step) {
      return new Call(step.span(), step.text(), step.keyword());
    }
  }

  /** The definitions that each call is sure to reach. */
  final Map<Call, Outcome> resolved;

  /** The calls whose holes leave open what they reach. */
  final Set<Call> partial;

  /** The calls that are sure to run a step, as {@link ScopeMatches#nestedCalls()} gives them. */
  final Map<NestedStep, Outcome> sureCalls;

  private final ScopeMatcher matcher;
  private final Map<StepDefinition, List<NestedStep.Forwarded>> wrappers = new LinkedHashMap<>();
  private final Set<StepDefinition> reachedWrappers = new HashSet<>();

  /** The texts of features that may run a wrapper. Nothing else of the features matters here. */
  private final Set<String> wrapperTexts;

  /** A definition that could take each written text with holes and keyword. */
  private final Map<List<?>, Outcome> possible;

  /** The wrappers that could take each text with holes. */
  private final Map<PartialText, List<StepDefinition>> takers;

  private final Map<PartialText, List<StepDefinition>> earlierTakers;

  /**
   * @param featureTexts those that may run a wrapper
   * @param alike those of this scope in a version with the same glue, which matches as this does
   */
  NestedCalls(
      ScopeMatcher matcher, Map<String, Outcome> featureTexts, @Nullable NestedCalls alike) {
    this.matcher = matcher;
    var written = new ArrayList<Call>();
    for (NestedStep step : matcher.scope().glue().nestedSteps()) {
      switch (step) {
        case NestedStep.Written _, NestedStep.Possible _ -> written.add(Call.of(step));
        case NestedStep.Template _ -> {}
        case NestedStep.Forwarded forwarded ->
            wrappers.computeIfAbsent(forwarded.caller(), _ -> new ArrayList<>()).add(forwarded);
      }
    }
    wrapperTexts = featureTexts.keySet();

    possible = alike == null ? new HashMap<>() : new HashMap<>(alike.possible);
    earlierTakers = alike == null ? Map.of() : alike.takers;
    if (alike != null && alike.wrapperTexts.equals(wrapperTexts)) {
      resolved = alike.resolved;
      partial = alike.partial;
      sureCalls = alike.sureCalls;
      takers = alike.takers;
      return;
    }
    resolved = new LinkedHashMap<>();
    partial = new LinkedHashSet<>();
    takers = new HashMap<>();
    written.forEach(call -> follow(call, 0));
    wrapperTexts.stream()
        .sorted()
        .forEach(text -> forward(text, Objects.requireNonNull(featureTexts.get(text)), 0));
    followUnreachedWrappers();
    sureCalls = findSureCalls();
  }

  private Map<NestedStep, Outcome> findSureCalls() {
    var calls = new LinkedHashMap<NestedStep, Outcome>();
    for (NestedStep step : matcher.scope().glue().nestedSteps()) {
      if (step instanceof NestedStep.Written || step instanceof NestedStep.Template) {
        Outcome reached = resolved.get(Call.of(step));
        calls.put(
            step,
            reached != null
                ? reached
                : possible.computeIfAbsent(
                    List.of(step.text(), step.keyword()),
                    _ -> PartialMatches.possible(step.text(), step.keyword(), matcher)));
      }
    }
    return calls;
  }

  /** A wrapper is a definition that passes its captures on to a step. */
  static Predicate<Outcome> mayRunWrapper(Scope scope) {
    var callers = new HashSet<StepDefinition>();
    for (NestedStep step : scope.glue().nestedSteps()) {
      if (step instanceof NestedStep.Forwarded forwarded) {
        callers.add(forwarded.caller());
      }
    }
    return outcome ->
        !callers.isEmpty()
            && !(Collections.disjoint(callers, outcome.matching())
                && Collections.disjoint(callers, outcome.possible()));
  }

  /** A written call counts as a use even where nothing reaches it, so these do as well. */
  private void followUnreachedWrappers() {
    wrappers.forEach(
        (caller, calls) -> {
          for (NestedStep.Forwarded call : calls) {
            if (!reachedWrappers.contains(caller)
                && !call.text().fragments().getFirst().isEmpty()) {
              settle(Call.of(call));
            }
          }
        });
  }

  private void follow(Call call, int depth) {
    if (!call.text().isKnown()) {
      followPartial(call, depth);
    } else if (!resolved.containsKey(call)) {
      Outcome outcome =
          Candidates.choose(matcher.match(call.text().display()), call.keyword(), matcher);
      resolved.put(call, outcome);
      forward(call.text().display(), outcome, depth);
    }
  }

  private void forward(String text, Outcome outcome, int depth) {
    outcome.matching().forEach(one -> callFrom(one, () -> argumentsOf(one, text), depth));
    outcome.possible().forEach(one -> callFrom(one, () -> leadingArgument(one, text), depth));
  }

  private void followPartial(Call call, int depth) {
    if (partial.contains(call) || resolved.containsKey(call)) {
      return;
    }
    List<StepDefinition> sure = settle(call);
    for (StepDefinition caller : takers.computeIfAbsent(call.text(), text -> take(text, sure))) {
      forwardPartial(call.text(), caller, depth);
    }
  }

  private List<StepDefinition> take(PartialText text, List<StepDefinition> sure) {
    List<StepDefinition> known = earlierTakers.get(text);
    if (known != null) {
      return known;
    }
    Collection<StepDefinition> reached = sure.isEmpty() ? wrappers.keySet() : sure;
    return reached.stream()
        .filter(one -> wrappers.containsKey(one) && matcher.matcherOf(one).couldMatch(text))
        .toList();
  }

  /** Notes a call with holes, and gives the definitions that it is sure to reach. */
  private List<StepDefinition> settle(Call call) {
    List<StepDefinition> sure = PartialMatches.sure(call.text(), matcher);
    if (sure.isEmpty()) {
      partial.add(call);
    } else {
      resolved.put(call, new Outcome(sure, List.of()));
    }
    return sure;
  }

  /**
   * A hole is taken to hold a value, not a wrapper's own words. Otherwise one text that opens with
   * a hole, passed on by {@code (.*) within (.*)}, would put every definition in doubt.
   */
  private void forwardPartial(PartialText text, StepDefinition caller, int depth) {
    String filled = text.marked();
    if (matcher.match(filled).matching().contains(caller)) {
      callFrom(caller, () -> argumentsOf(caller, filled), depth);
    } else if (!passesWholeStep(caller) || sharesWord(caller, filled)) {
      callFrom(caller, () -> leadingArgument(caller, text.fragments().getFirst()), depth);
    }
  }

  private boolean passesWholeStep(StepDefinition caller) {
    return wrappers.getOrDefault(caller, List.of()).stream()
        .allMatch(call -> call.text().equals(PartialText.UNKNOWN));
  }

  private boolean sharesWord(StepDefinition caller, String text) {
    return RequiredLiterals.of(matcher.matcherOf(caller).structure()).stream()
        .flatMap(literal -> Arrays.stream(literal.split(" ")))
        .anyMatch(
            word -> word.length() >= TELLING_WORD && RequiredLiterals.fold(text).contains(word));
  }

  private void callFrom(StepDefinition caller, Supplier<List<PartialText>> arguments, int depth) {
    List<NestedStep.Forwarded> calls = wrappers.get(caller);
    if (calls == null) {
      return;
    }
    reachedWrappers.add(caller);
    // Wrappers that call each other can grow their texts without end; unknown arguments can't grow.
    boolean exhausted = depth >= MAX_DEPTH || resolved.size() + partial.size() >= MAX_CALLS;
    List<PartialText> values = exhausted ? List.of() : arguments.get();
    // A wrapper may trim what it passes on.
    List<PartialText> trimmed =
        values.stream()
            .map(value -> value.isKnown() ? PartialText.of(value.display().strip()) : value)
            .toList();
    for (NestedStep.Forwarded call : calls) {
      follow(new Call(call.span(), fill(call, values), call.keyword()), depth + 1);
      if (!trimmed.equals(values)) {
        follow(new Call(call.span(), fill(call, trimmed), call.keyword()), depth + 1);
      }
    }
  }

  private static PartialText fill(NestedStep.Forwarded call, List<PartialText> arguments) {
    List<String> fragments = call.text().fragments();
    PartialText text = PartialText.of(fragments.getFirst());
    for (int hole = 0; hole < fragments.size() - 1; hole++) {
      int argument = call.captures().get(hole);
      boolean known = argument >= 0 && argument < arguments.size();
      text =
          text.concat(known ? arguments.get(argument) : PartialText.UNKNOWN)
              .concat(PartialText.of(fragments.get(hole + 1)));
    }
    return text;
  }

  private List<PartialText> argumentsOf(StepDefinition definition, String text) {
    var exact = (StepMatcher.Exact) matcher.matcherOf(definition);
    List<Argument> arguments = matcher.arguments(exact, text);
    var values = new ArrayList<PartialText>();
    for (int i = 0; i < arguments.size(); i++) {
      String type = i < exact.typeNames().size() ? exact.typeNames().get(i) : "";
      values.add(valueOf(Objects.requireNonNullElse(arguments.get(i).value(), ""), type));
    }
    return values;
  }

  /** What the handler receives; other types transform the text in ways that we don't follow. */
  private static PartialText valueOf(String captured, String type) {
    return switch (type) {
      case "", "word", "int" -> PartialText.ofMarked(captured);
      case "string" -> {
        String quoted = captured.substring(1, captured.length() - 1);
        yield PartialText.ofMarked(quoted.replace("\\\"", "\"").replace("\\'", "'"));
      }
      default -> PartialText.UNKNOWN;
    };
  }

  /** A capture that opens the pattern starts as the text does, however the match goes on. */
  private List<PartialText> leadingArgument(StepDefinition definition, String opening) {
    List<Regex> items = matcher.matcherOf(definition).structure().parts();
    boolean opensWithWildcard =
        items.stream()
            .dropWhile(Regex.Anchor.class::isInstance)
            .limit(1)
            .anyMatch(first -> first instanceof Regex.Group(_, Regex.Repeat _));
    if (!opensWithWildcard) {
      return List.of();
    }
    // The capture ends where the pattern's own words begin, which may be inside the known opening.
    String words = RequiredLiterals.of(new Regex.Sequence(items)).stream().findFirst().orElse("");
    int end = words.isEmpty() ? 0 : opening.toLowerCase(Locale.ROOT).indexOf(words);
    return List.of(
        PartialText.of(end < 0 ? opening.stripTrailing() : opening.substring(0, end))
            .concat(PartialText.UNKNOWN));
  }
}
