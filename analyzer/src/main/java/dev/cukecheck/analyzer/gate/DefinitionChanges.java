package dev.cukecheck.analyzer.gate;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toCollection;

import dev.cukecheck.analyzer.suite.Code;
import dev.cukecheck.analyzer.suite.Handler;
import dev.cukecheck.analyzer.suite.StepDefinition;
import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;

/** Tells a definition that was moved, edited or reworded from another that took its place. */
final class DefinitionChanges {
  private static final Pattern LAYOUT = Pattern.compile("[\\s;,'\"`]+");
  private static final Pattern PARAMETER_OR_SYNTAX =
      Pattern.compile("\\{[^}]*+}|\\([^()]*+\\)|\\[[^]]*+]|\\\\.|[^\\p{L}\\p{N}]");

  private final Map<StepDefinition, StepDefinition> successors = new HashMap<>();
  private final IdentityHashMap<StepDefinition, String> codes = new IdentityHashMap<>();
  private final Set<StepDefinition> descended = new HashSet<>();

  DefinitionChanges(List<StepDefinition> then, List<StepDefinition> now) {
    pair(then, now, one -> List.of(one.pattern(), code(one), one.span().path()));
    pair(then, now, one -> List.of(one.pattern(), code(one)));
    pair(then, now, one -> List.of(one.pattern(), one.span().path()));
    pair(then, now, one -> List.of(one.pattern()));
    pair(
        then.stream().filter(one -> !code(one).isEmpty()).toList(), now, one -> List.of(code(one)));
  }

  /** What the old definition has become, unless it was removed. */
  Optional<StepDefinition> successor(StepDefinition old) {
    return Optional.ofNullable(successors.get(old));
  }

  /** Whether a step that went from one to the other still runs what it ran. In doubt, it does. */
  boolean continues(StepDefinition old, StepDefinition current) {
    if (current.equals(successors.get(old))
        || (!code(old).isEmpty() && code(old).equals(code(current)))) {
      return true;
    }
    if (successors.containsKey(old) || descended.contains(current)) {
      return false;
    }
    // One pattern went and another came. A rewording keeps its words, or most of its handler.
    return fixedWords(old).equals(fixedWords(current))
        || old.handler().isEmpty()
        || current.handler().isEmpty()
        || SetSimilarity.of(names(old), names(current)) > SetSimilarity.HALF;
  }

  private void pair(
      List<StepDefinition> then, List<StepDefinition> now, Function<StepDefinition, List<?>> key) {
    Map<List<?>, ArrayDeque<StepDefinition>> free =
        now.stream()
            .filter(one -> !descended.contains(one))
            .collect(groupingBy(key, toCollection(ArrayDeque::new)));
    for (StepDefinition old : then) {
      var candidates = successors.containsKey(old) ? null : free.get(key.apply(old));
      if (candidates != null && !candidates.isEmpty()) {
        StepDefinition successor = candidates.removeFirst();
        successors.put(old, successor);
        descended.add(successor);
      }
    }
  }

  private static String fixedWords(StepDefinition definition) {
    return PARAMETER_OR_SYNTAX.matcher(definition.pattern().text().display()).replaceAll("");
  }

  /** The handler without its layout; empty where it is unknown or does nothing. */
  private String code(StepDefinition definition) {
    return codes.computeIfAbsent(definition, DefinitionChanges::withoutLayout);
  }

  private static String withoutLayout(StepDefinition definition) {
    return definition
        .handler()
        .filter(handler -> !handler.code().body().isEmpty())
        .map(handler -> LAYOUT.matcher(handler.source()).replaceAll(""))
        .orElse("");
  }

  private static Set<String> names(StepDefinition definition) {
    var names = new HashSet<String>();
    var pending = new ArrayDeque<Code>();
    definition.handler().map(Handler::code).ifPresent(pending::add);
    while (!pending.isEmpty()) {
      Code code = pending.removeFirst();
      switch (code) {
        case Code.Member member -> names.add(member.name());
        case Code.Call(Code.Name function, List<Code> _) -> names.add(function.name());
        case Code.Assertion assertion -> names.addAll(assertion.check());
        default -> {}
      }
      pending.addAll(code.children());
    }
    return names;
  }
}
