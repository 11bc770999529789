package dev.cukecheck.analyzer.runs.dryrun;

import static io.cucumber.messages.types.StepDefinitionPatternType.CUCUMBER_EXPRESSION;
import static io.cucumber.messages.types.StepDefinitionPatternType.REGULAR_EXPRESSION;

import dev.cukecheck.analyzer.matching.ScopeMatches;
import dev.cukecheck.analyzer.matching.StepMatcher;
import dev.cukecheck.analyzer.matching.TagFilter;
import dev.cukecheck.analyzer.pattern.FormatRegex;
import dev.cukecheck.analyzer.suite.Glue;
import dev.cukecheck.analyzer.suite.Hook;
import dev.cukecheck.analyzer.suite.ParameterType;
import dev.cukecheck.analyzer.suite.PartialText;
import dev.cukecheck.analyzer.suite.StepDefinition;
import dev.cukecheck.analyzer.suite.StepPattern;
import dev.cukecheck.diagnostics.Span;
import io.cucumber.messages.types.Envelope;
import io.cucumber.messages.types.HookType;
import io.cucumber.messages.types.Location;
import io.cucumber.messages.types.SourceReference;
import io.cucumber.messages.types.StepDefinitionPattern;
import io.cucumber.messages.types.UndefinedParameterType;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Publishes parameter types, definitions and hooks, each once however many scopes load it. */
final class GlueMessages {
  /** Hooks are values, and a loop may register equal ones: the number tells them apart. */
  private record Registration(Hook hook, int number) {}

  private final Supplier<String> ids;
  private final Map<StepDefinition, String> definitionIds = new HashMap<>();
  private final Set<StepDefinition> seen = new HashSet<>();
  private final Set<ParameterType> parameterTypes = new HashSet<>();
  private final Map<Registration, String> hookIds = new HashMap<>();
  private final IdentityHashMap<ScopeMatches, List<Registration>> hooks = new IdentityHashMap<>();
  private final Set<String> omissions = new LinkedHashSet<>();
  private final List<String> refusals = new ArrayList<>();

  GlueMessages(Supplier<String> ids) {
    this.ids = ids;
  }

  void publish(ScopeMatches scope, Consumer<Envelope> sink) {
    Glue glue = scope.scope().glue();
    for (ParameterType type : glue.parameterTypes()) {
      if (type.isKnown() && parameterTypes.add(type)) {
        sink.accept(parameterType(type));
      }
    }
    for (StepDefinition definition : glue.definitions()) {
      if (seen.add(definition)) {
        publish(definition, scope.matcherOf(definition), sink);
      }
    }
    var counts = new HashMap<Hook, Integer>();
    var published = new ArrayList<Registration>();
    for (Hook hook : glue.hooks()) {
      if (hook.tagExpression().isKnown()) {
        var registration = new Registration(hook, counts.merge(hook, 1, Integer::sum));
        hookIds.computeIfAbsent(registration, _ -> publish(hook, sink));
        published.add(registration);
      } else {
        omissions.add(
            hook.span().place()
                + ": this hook is left out, since its tags are known only at run time");
      }
    }
    hooks.put(scope, published);
  }

  /** Empty for a definition whose pattern is not known. */
  Optional<String> idOf(StepDefinition definition) {
    return Optional.ofNullable(definitionIds.get(definition));
  }

  /** The hooks of one type that a scope runs for a scenario with these tags. */
  List<String> hookIds(ScopeMatches scope, Hook.Type type, List<String> tags) {
    return hooks.getOrDefault(scope, List.of()).stream()
        .filter(one -> one.hook().type() == type && selects(one.hook(), tags))
        .map(hookIds::get)
        .toList();
  }

  private static boolean selects(Hook hook, List<String> tags) {
    return TagFilter.parse(hook.tagExpression().display())
        .filter(one -> one.evaluate(tags))
        .isPresent();
  }

  Set<String> omissions() {
    return omissions;
  }

  /** The patterns that the runner would not load. */
  List<String> refusals() {
    return refusals;
  }

  private void publish(StepDefinition definition, StepMatcher matcher, Consumer<Envelope> sink) {
    StepPattern pattern = definition.pattern();
    String source = pattern.text().display();
    if (matcher instanceof StepMatcher.UndefinedTypes undefined) {
      // A runner stops at the first.
      sink.accept(Envelope.of(new UndefinedParameterType(source, undefined.names().getFirst())));
    } else if (matcher instanceof StepMatcher.Invalid invalid) {
      refusals.add(
          definition.span().place() + ": the runner refuses this pattern: " + invalid.reason());
    } else if (pattern.isKnown()) {
      String id = ids.get();
      definitionIds.put(definition, id);
      sink.accept(
          Envelope.of(
              new io.cucumber.messages.types.StepDefinition(
                  id, pattern(pattern), reference(definition.span()))));
    }
  }

  private static StepDefinitionPattern pattern(StepPattern pattern) {
    String text = pattern.text().display();
    return switch (pattern.kind()) {
      case EXPRESSION -> new StepDefinitionPattern(text, CUCUMBER_EXPRESSION);
      case REGEX -> new StepDefinitionPattern(text, REGULAR_EXPRESSION);
      case FORMAT ->
          new StepDefinitionPattern(
              FormatRegex.of(text, field -> pattern.types().get(field.type())), REGULAR_EXPRESSION);
      case LITERAL ->
          new StepDefinitionPattern(text.replaceAll("[\\\\({/]", "\\\\$0"), CUCUMBER_EXPRESSION);
    };
  }

  private Envelope parameterType(ParameterType type) {
    return Envelope.of(
        new io.cucumber.messages.types.ParameterType(
            type.name().display(),
            type.regexes().stream().map(PartialText::display).toList(),
            type.preferForRegexMatch(),
            type.useForSnippets(),
            ids.get(),
            reference(type.span())));
  }

  private String publish(Hook hook, Consumer<Envelope> sink) {
    String id = ids.get();
    String tags = hook.tagExpression().display();
    sink.accept(
        Envelope.of(
            new io.cucumber.messages.types.Hook(
                id,
                hook.name().isEmpty() ? null : hook.name(),
                reference(hook.span()),
                tags.isEmpty() ? null : tags,
                HookType.valueOf(hook.type().name()))));
    return id;
  }

  private static SourceReference reference(Span span) {
    return new SourceReference(span.path(), null, null, new Location(span.line(), null));
  }
}
