package dev.cukecheck.analyzer.frontend.go;

import static dev.cukecheck.analyzer.frontend.go.eval.Value.Plain.NIL;
import static dev.cukecheck.analyzer.frontend.go.eval.Value.Plain.UNKNOWN;

import dev.cukecheck.analyzer.frontend.go.eval.Environment;
import dev.cukecheck.analyzer.frontend.go.eval.Host;
import dev.cukecheck.analyzer.frontend.go.eval.Interpreter;
import dev.cukecheck.analyzer.frontend.go.eval.Struct;
import dev.cukecheck.analyzer.frontend.go.eval.Value;
import dev.cukecheck.analyzer.frontend.go.eval.Value.Func;
import dev.cukecheck.analyzer.frontend.go.source.GoPackages;
import dev.cukecheck.analyzer.frontend.go.source.GoPackages.Declaration;
import dev.cukecheck.analyzer.frontend.go.source.Nodes;
import dev.cukecheck.analyzer.frontend.kit.Conventions;
import dev.cukecheck.analyzer.frontend.syntax.SyntaxNode;
import dev.cukecheck.analyzer.source.RootPaths;
import dev.cukecheck.analyzer.suite.Gap;
import dev.cukecheck.analyzer.suite.Hook;
import dev.cukecheck.analyzer.suite.Keyword;
import dev.cukecheck.analyzer.suite.NestedStep;
import dev.cukecheck.analyzer.suite.PartialText;
import dev.cukecheck.analyzer.suite.StepDefinition;
import dev.cukecheck.diagnostics.Span;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Plays godog's part while the tests or the command of one folder are evaluated. */
final class GodogProgram implements Host {
  private static final Map<String, Hook.Type> HOOKS =
      Map.of(
          "BeforeSuite", Hook.Type.BEFORE_TEST_RUN,
          "AfterSuite", Hook.Type.AFTER_TEST_RUN,
          "BeforeScenario", Hook.Type.BEFORE_TEST_CASE,
          "AfterScenario", Hook.Type.AFTER_TEST_CASE,
          "BeforeStep", Hook.Type.BEFORE_TEST_STEP,
          "AfterStep", Hook.Type.AFTER_TEST_STEP);

  final List<Launch> launches = new ArrayList<>();

  private final GoPackages packages;
  private final Definitions definitions;
  private final Set<SyntaxNode> onTheWay;
  private final String folder;
  private final Interpreter go;
  private final Map<SyntaxNode, Boolean> needed = new HashMap<>();
  private final Set<Span> cutShort = new LinkedHashSet<>();
  private final Set<Span> notRun = new LinkedHashSet<>();

  /** The suite whose initializers, or else whose hooks, are being evaluated. */
  private @Nullable Registry registering;

  private @Nullable Registry hooking;

  GodogProgram(
      GoPackages packages, Definitions definitions, Set<SyntaxNode> onTheWay, String folder) {
    this.packages = packages;
    this.definitions = definitions;
    this.onTheWay = onTheWay;
    this.folder = folder;
    go = new Interpreter(packages, this, folder);
  }

  /** Evaluates a function without arguments, or the value of a variable. */
  void start(Declaration entry) {
    SyntaxNode node = entry.node();
    var scope = new Environment(entry.file());
    Supplier<Value> task =
        node.is("var_spec")
            ? () -> go.evaluate(node.childrenOf("value").stream().findFirst().orElse(null), scope)
            : () -> go.call(new Func(entry, NIL), List.of(), node, scope);
    if (go.run(task).isEmpty() && onTheWay.contains(node)) {
      cutShort.add(node.span());
    }
  }

  /** The entry points that were not followed to their end, and the suites that were not run. */
  Stream<Span> unfinished() {
    return Stream.concat(cutShort.stream(), notRun.stream()).distinct();
  }

  /** The suite that the {@code godog} command makes of some initializers. */
  Launch command(List<Declaration> initializers) {
    return Launch.of(
        initializers.getFirst().node().span(), folder, load(new Registry(), initializers), NIL, go);
  }

  /** What some initializers register when nothing says which run, or in what order. */
  Registry unordered(List<Declaration> initializers) {
    record Tried(Declaration initializer, List<Span> sites) {}
    var tried = new ArrayList<Tried>();
    for (Declaration one : initializers) {
      Set<StepDefinition> defined = load(new Registry(), List.of(one)).handlers.keySet();
      tried.add(new Tried(one, defined.stream().map(StepDefinition::span).toList()));
    }
    tried.sort(Comparator.comparingInt(one -> -one.sites().size()));
    // One that another calls adds nothing to it.
    var seen = new HashSet<Span>();
    List<Declaration> outermost =
        tried.stream()
            .filter(one -> one.sites().isEmpty() || seen.addAll(one.sites()))
            .map(Tried::initializer)
            .toList();
    var registry = new Registry();
    for (Declaration one : outermost) {
      registry.condition = outermost.size() > 1 ? one.node().span().place() : "";
      load(registry, List.of(one));
    }
    return registry;
  }

  /** Whether a function is given a context to register on. */
  boolean isInitializer(Declaration function) {
    return go.run(() -> parameterTypes(new Func(function, NIL)).anyMatch(Godog.CONTEXTS::contains))
        .orElse(false);
  }

  /** For each parameter, the name of its type if that is godog's. */
  private Stream<String> parameterTypes(Func function) {
    return function.parameters().stream()
        .map(one -> Godog.nameOf(go.typeOf(one.type(), function.scope())));
  }

  @Override
  public boolean owns(String path) {
    return Godog.PATHS.contains(path);
  }

  @Override
  public boolean needs(SyntaxNode function) {
    return onTheWay.contains(function)
        || needed.computeIfAbsent(
            function,
            _ ->
                Godog.REGISTERS.matcher(function.text()).find()
                    || Godog.LAUNCHES.matcher(function.text()).find());
  }

  @Override
  public @Nullable Value call(Value callee, Call call) {
    if (callee instanceof Value.External(String path, String name) && owns(path)) {
      return function(name, call);
    }
    if (!(callee instanceof Value.Method(Value receiver, String name))) {
      return null;
    }
    String type = Godog.typeOf(receiver);
    Struct suite = receiver.struct();
    if (suite != null && type.equals("TestSuite")) {
      if (name.equals("Run")) {
        launch(
            List.of(suite.get("TestSuiteInitializer"), suite.get("ScenarioInitializer")),
            suite.get("Options"),
            call);
      }
      return UNKNOWN;
    }
    // Only one suite is being set up, so a context that was lost sight of is still its own.
    boolean looksAlike =
        suite == null
            && call.arguments().size() == 2
            && call.argument(0) instanceof Value.Text
            && call.argument(1) instanceof Func;
    Keyword keyword = name.equals("Step") ? Keyword.ANY : Conventions.KEYWORDS.get(name);
    if (registering != null && keyword != null && (looksAlike || !type.isEmpty())) {
      definitions.register(call, keyword, registering, go);
      return UNKNOWN;
    }
    return type.isEmpty() ? null : contextMethod(type, name, call);
  }

  private @Nullable Value function(String name, Call call) {
    switch (name) {
      case "Steps" -> {
        return call.argument(0);
      }
      case "Run", "RunWithOptions" ->
          launch(List.of(call.argument(1)), name.equals("Run") ? NIL : call.argument(2), call);
      case "BindFlags", "BindCommandLineFlags", "FlagSet" -> {
        Struct options = call.arguments().isEmpty() ? null : call.arguments().getLast().struct();
        if (options != null) {
          go.maySet(options, "Paths");
        }
      }
      default -> {
        return null;
      }
    }
    return UNKNOWN;
  }

  private Value contextMethod(String type, String name, Call call) {
    if (name.endsWith("Context")) {
      return context(name);
    }
    Hook.Type hook = HOOKS.getOrDefault(name, HOOKS.get(name + type.replace("Context", "")));
    if (hook != null && registering != null) {
      registering.glue.add(new Hook(call.node().span(), hook, "", PartialText.of("")));
      if (hook == Hook.Type.BEFORE_TEST_STEP || hook == Hook.Type.BEFORE_TEST_CASE) {
        registering.earlyHooks.addAll(call.argument(0).alternatives());
      } else if (hook == Hook.Type.BEFORE_TEST_RUN) {
        go.call(call.argument(0), List.of(), call.node(), call.scope());
      }
    }
    return UNKNOWN;
  }

  private Value context(String type) {
    return new Value.Pointer(go.object(Godog.PATH, type));
  }

  private void launch(List<Value> initializers, Value options, Call call) {
    // A suite that a step starts tests a formatter or a library of steps, on features of its own.
    if (registering == null && hooking == null) {
      notRun.clear();
      var registry = new Registry();
      Launch launch = Launch.of(call.node().span(), folder, registry, options, go);
      fill(registry, initializers, call);
      launches.add(launch);
    }
  }

  private Registry load(Registry registry, List<Declaration> initializers) {
    Declaration first = initializers.getFirst();
    fill(
        registry,
        initializers.stream().<Value>map(one -> new Func(one, NIL)).toList(),
        new Call(first.node(), List.of(), new Environment(first.file())));
    return registry;
  }

  private void fill(Registry registry, List<Value> initializers, Call call) {
    registering = registry;
    for (Value initializer : initializers) {
      List<Value> known =
          initializer.alternatives().stream().filter(Func.class::isInstance).toList();
      registry.isUnknown |=
          initializer.alternatives().stream().anyMatch(one -> one != NIL && !known.contains(one));
      if (known.isEmpty()) {
        continue;
      }
      Value any = Value.oneOf(known.stream());
      Func first = (Func) known.getFirst();
      if (go.run(() -> go.call(any, argumentsFor(first), call.node(), call.scope())).isEmpty()) {
        registry.glue.mayDefineOrCall(
            Gap.Kind.LIMIT,
            call.node().span(),
            "evaluating this suite's initializer is past the limit",
            "Register the steps with less computation.");
      }
    }
    registering = null;
    hooking = registry;
    go.run(() -> followLaterCode(registry));
    hooking = null;
    go.reached().forEach(registry::addReached);
  }

  /** A context for each parameter that is one. Any other is known by its type alone. */
  private List<Value> argumentsFor(Func initializer) {
    return parameterTypes(initializer)
        .map(type -> Godog.CONTEXTS.contains(type) ? context(type) : UNKNOWN)
        .toList();
  }

  private Registry followLaterCode(Registry registry) {
    registry.handlers.forEach(
        (definition, handlers) -> {
          for (Value handler : handlers.alternatives()) {
            if (handler instanceof Func function) {
              NestedSteps.collect(definition, function, registry.glue, go);
            } else if (packages
                .mentioning(RootPaths.parent(definition.span().path()), "godog.Steps")
                .findAny()
                .isPresent()) {
              registry.glue.add(new NestedStep.Possible(definition.span(), PartialText.UNKNOWN));
            }
          }
        });
    for (Value hook : registry.earlyHooks) {
      if (hook instanceof Func function) {
        go.callLater(
            function,
            function.parameters().stream()
                .map(
                    one -> Nodes.typeName(one.type()).equals("Context") ? UNKNOWN : context("Step"))
                .toList());
      }
    }
    return registry;
  }

  @Override
  public void escaped(Struct object, Call call) {
    if (registering != null && Godog.CONTEXTS.contains(Godog.typeOf(object))) {
      registering.files.add(call.scope().file().path());
      registering.glue.mayDefineOrCall(
          call.node().span(),
          "`"
              + call.node().textOf("function")
              + "` is given the scenario context, and its code was not found",
          "If it belongs to another module, run `go mod vendor` first. Otherwise call the function that registers the steps by its name.");
    }
  }

  @Override
  public void created(Struct object, SyntaxNode at) {
    if (Godog.typeOf(object).equals("TestSuite") && hooking == null) {
      notRun.add(at.span());
    }
  }

  @Override
  public void assigned(Value owner, String field, SyntaxNode at) {
    Value whole = owner;
    while (whole instanceof Value.Method part) {
      whole = part.receiver();
    }
    if (hooking != null
        && Godog.typeOf(whole).equals("Step")
        && (field.equals("Text") || field.equals("Steps"))) {
      hooking.rewriting = at.span();
    }
  }
}
