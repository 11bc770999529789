package dev.cukecheck.analyzer.frontend.js.eval;

import static dev.cukecheck.analyzer.frontend.js.value.Constant.UNDEFINED;

import dev.cukecheck.analyzer.frontend.js.handler.JsHandlers;
import dev.cukecheck.analyzer.frontend.js.source.PublishedFiles;
import dev.cukecheck.analyzer.frontend.js.value.Closure;
import dev.cukecheck.analyzer.frontend.js.value.Text;
import dev.cukecheck.analyzer.frontend.js.value.UndecidedBranch;
import dev.cukecheck.analyzer.frontend.js.value.Unknown;
import dev.cukecheck.analyzer.frontend.js.value.Value;
import dev.cukecheck.analyzer.source.RootPaths;
import dev.cukecheck.analyzer.suite.Handler;
import dev.cukecheck.analyzer.suite.StepDefinition;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Makes each registration a definition once, so that all scopes share the instance. */
final class DefinitionFactory {
  /** No tag expression, so that matching takes the definition for one that may or may not apply. */
  private static final String UNKNOWN_TAGS = "unknown until run time";

  private final List<String> assertionModules;
  private final Reassignments reassignments;
  private final PublishedFiles published;
  private final Map<Key, StepDefinition> made = new HashMap<>();

  private record Key(long registration, String condition) {}

  DefinitionFactory(
      List<String> assertionModules, Reassignments reassignments, PublishedFiles published) {
    this.published = published;
    this.assertionModules = assertionModules;
    this.reassignments = reassignments;
  }

  StepDefinition of(Registration registration, @Nullable UndecidedBranch branch) {
    String condition =
        registration.alias()
            ? "#" + registration.moment()
            : branch == null ? "" : "#" + branch.since();
    return made.computeIfAbsent(
        new Key(registration.moment(), condition), _ -> make(registration, condition));
  }

  private StepDefinition make(Registration registration, String condition) {
    return StepDefinition.builder(registration.span(), registration.pattern())
        .keyword(registration.keyword())
        .tagExpression(Text.known(registration.tags()).orElse(UNKNOWN_TAGS))
        .handler(handler(registration.handler()).orElse(null))
        .arity(registration.arity())
        .priority(registration.priority())
        .fromLibrary(RootPaths.isInstalled(registration.span().path()))
        .published(published.contains(registration.span().path()))
        .condition(condition)
        .build();
  }

  private Optional<Handler> handler(Value code) {
    return switch (code) {
      case Closure function -> lower(function, UNDEFINED);
      case Value.Bound(Closure function, Value self, List<Value> arguments)
          when arguments.isEmpty() && !(self instanceof Unknown) ->
          lower(function, self);
      default -> Optional.empty();
    };
  }

  private Optional<Handler> lower(Closure function, Value self) {
    return function.isClass()
        ? Optional.empty()
        : JsHandlers.lower(
            function.node(), new HandlerNames(function, self, reassignments), assertionModules);
  }
}
