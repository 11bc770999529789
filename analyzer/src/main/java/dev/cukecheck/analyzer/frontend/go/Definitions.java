package dev.cukecheck.analyzer.frontend.go;

import dev.cukecheck.analyzer.frontend.go.eval.Host;
import dev.cukecheck.analyzer.frontend.go.eval.Interpreter;
import dev.cukecheck.analyzer.frontend.go.eval.Type;
import dev.cukecheck.analyzer.frontend.go.eval.Value;
import dev.cukecheck.analyzer.frontend.go.eval.Value.Func;
import dev.cukecheck.analyzer.frontend.go.source.GoPackages;
import dev.cukecheck.analyzer.frontend.go.source.Nodes;
import dev.cukecheck.analyzer.frontend.syntax.SyntaxNode;
import dev.cukecheck.analyzer.suite.Arity;
import dev.cukecheck.analyzer.suite.Keyword;
import dev.cukecheck.analyzer.suite.PartialText;
import dev.cukecheck.analyzer.suite.StepDefinition;
import dev.cukecheck.analyzer.suite.StepPattern;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Makes the definitions of a root. Suites that make the same registration share one. */
final class Definitions {
  private record Registration(SyntaxNode site, String pattern, Keyword keyword, String condition) {}

  private final Map<Map.Entry<Registration, Integer>, StepDefinition> made = new HashMap<>();

  /** Registers what a call of {@code Step}, {@code Given}, {@code When} or {@code Then} defines. */
  void register(Host.Call call, Keyword keyword, Registry registry, Interpreter go) {
    // An empty alternative is a variable that some branch is sure to assign.
    List<Value> all = call.argument(0).alternatives();
    List<Value> patterns =
        all.stream().filter(one -> all.size() == 1 || !one.marked().isEmpty()).toList();
    for (Value pattern : patterns) {
      String condition =
          registry.condition
              + go.condition()
              + (patterns.size() > 1 ? " pattern " + patterns.indexOf(pattern) : "");
      var registration =
          new Registration(supplier(pattern, call, go), pattern.marked(), keyword, condition);
      var key = Map.entry(registration, registry.counts.merge(registration, 1, Integer::sum));
      StepDefinition definition = made.computeIfAbsent(key, _ -> define(registration, call, go));
      registry.glue.add(definition);
      registry.handlers.put(definition, call.argument(1));
      registry.files.add(definition.span().path());
    }
  }

  /** The call of godog, or else that of a wrapper, in which the pattern is written. */
  private static SyntaxNode supplier(Value pattern, Host.Call call, Interpreter go) {
    SyntaxNode origin = pattern instanceof Value.Text text ? text.origin() : null;
    return Stream.concat(Stream.of(call.node()), go.activeCalls().stream())
        .filter(site -> origin != null && Nodes.supplies(site, origin))
        .findFirst()
        .orElse(call.node());
  }

  private static StepDefinition define(Registration registration, Host.Call call, Interpreter go) {
    SyntaxNode site = registration.site();
    var pattern =
        new StepPattern(StepPattern.Kind.REGEX, PartialText.ofMarked(registration.pattern()), "");
    StepDefinition.Builder builder =
        StepDefinition.builder(site.span(), pattern)
            .keyword(registration.keyword())
            .condition(registration.condition())
            .fromLibrary(GoPackages.isVendored(site.file().path()));
    if (call.argument(1) instanceof Func function) {
      String receiver =
          site.childrenOf("arguments").stream()
              .skip(1)
              .map(handler -> handler.textOf("operand"))
              .findFirst()
              .orElse("");
      // godog drops the arguments for which a handler has no parameter.
      builder
          .arity(new Arity(argumentsOf(function, go).size(), Integer.MAX_VALUE))
          .handler(GoHandlers.of(function, receiver, go).orElse(null));
    }
    return builder.build();
  }

  /** The parameters that a step fills: all but a first one that may be a context. */
  static List<Nodes.Parameter> argumentsOf(Func function, Interpreter go) {
    List<Nodes.Parameter> all = function.parameters();
    if (all.isEmpty()) {
      return all;
    }
    boolean isArgument =
        switch (go.typeOf(all.getFirst().type(), function.scope())) {
          case Type.Foreign(String path, String name) ->
              path.isEmpty()
                  ? name.matches("string|bool|u?int\\d*|float\\d+")
                  : name.matches(".*(Table|DocString)");
          case Type.Declared declared -> declared.shape().is("slice_type");
        };
    return isArgument ? all : all.subList(1, all.size());
  }
}
