package dev.cukecheck.analyzer.frontend.js.eval;

import static dev.cukecheck.analyzer.frontend.js.value.Constant.UNDEFINED;
import static dev.cukecheck.analyzer.frontend.js.value.Unknown.ANY;
import static dev.cukecheck.analyzer.frontend.js.value.Unknown.REST;

import dev.cukecheck.analyzer.frontend.js.builtin.Globals;
import dev.cukecheck.analyzer.frontend.js.builtin.Lodash;
import dev.cukecheck.analyzer.frontend.js.builtin.Members;
import dev.cukecheck.analyzer.frontend.js.framework.Export;
import dev.cukecheck.analyzer.frontend.js.framework.Framework;
import dev.cukecheck.analyzer.frontend.js.resolve.ModuleResolver;
import dev.cukecheck.analyzer.frontend.js.source.RegistrarNames;
import dev.cukecheck.analyzer.frontend.js.syntax.Nodes;
import dev.cukecheck.analyzer.frontend.js.value.Closure;
import dev.cukecheck.analyzer.frontend.js.value.Environment;
import dev.cukecheck.analyzer.frontend.js.value.Flow;
import dev.cukecheck.analyzer.frontend.js.value.FunctionCaller;
import dev.cukecheck.analyzer.frontend.js.value.Invocation;
import dev.cukecheck.analyzer.frontend.js.value.JsObject;
import dev.cukecheck.analyzer.frontend.js.value.Registrar;
import dev.cukecheck.analyzer.frontend.js.value.Text;
import dev.cukecheck.analyzer.frontend.js.value.Truth;
import dev.cukecheck.analyzer.frontend.js.value.Unknown;
import dev.cukecheck.analyzer.frontend.js.value.Value;
import dev.cukecheck.analyzer.frontend.js.value.Values;
import dev.cukecheck.analyzer.frontend.syntax.SyntaxNode;
import dev.cukecheck.analyzer.source.Workspace;
import dev.cukecheck.analyzer.suite.Keyword;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One abstract run of a program: the parts of the evaluator, and the calls between them. */
final class Interpreter implements FunctionCaller {
  /** The budget for a computation that matters only for its result. */
  static final int STEPS_FOR_DATA = 5_000;

  final Flow flow = new Flow();
  final Recorder recorder = new Recorder(flow);
  final UnknownCalls unknownCalls = new UnknownCalls(recorder, flow);
  final JsObject globals = Globals.create(flow);
  final Reassignments reassignments = new Reassignments();

  /** The expressions that stand as statements. */
  final Set<SyntaxNode> statements = new HashSet<>();

  final Classes classes = new Classes(this);
  private final Functions functions = new Functions(this);
  final Workspace workspace;
  final ScriptCache scripts;
  final ModuleResolver resolver;
  final RegistrarNames names;

  /** The files that the {@code definitions} setting names. */
  final Set<String> chosenFiles;

  final Registrars registrars;
  final StepReachability reachability;
  final ModuleLoader modules;
  private final @Nullable ConfigModuleReader configuration;

  /** With a reader, the run is that of a configuration file. */
  @SuppressWarnings("NullAway") // The parts only store the interpreter until it is whole.
  Interpreter(
      Workspace workspace,
      ScriptCache scripts,
      ModuleResolver resolver,
      List<String> registrations,
      Set<String> chosenFiles,
      @Nullable ConfigModuleReader configuration) {
    this.workspace = workspace;
    this.scripts = scripts;
    this.resolver = resolver;
    names = new RegistrarNames(registrations);
    this.chosenFiles = chosenFiles;
    this.configuration = configuration;
    registrars = new Registrars(this);
    reachability = new StepReachability(names);
    modules = new ModuleLoader(this);
  }

  static Registrar ambient(Export export) {
    return new Registrar(Framework.CUCUMBER_JS, export, Registrar.Source.AMBIENT);
  }

  /** The value of an expression; unknown where a syntax error left none. */
  Value evaluate(@Nullable SyntaxNode expression, Environment environment) {
    if (expression == null) {
      return ANY;
    }
    flow.budget().enter();
    Value value = new Expressions(this, environment).valueOf(Nodes.unwrap(expression));
    flow.budget().leave();
    return value;
  }

  /** The outcome of a condition. After load time any state may have changed, so none is sure. */
  Truth test(@Nullable SyntaxNode condition, Environment environment) {
    Truth truth = Truth.of(evaluate(condition, environment));
    return flow.isDeferred() ? Truth.MAYBE : truth;
  }

  Closure closure(SyntaxNode node, Environment environment) {
    var closure = new Closure(node, environment, flow);
    if (node.type().startsWith("function_")) {
      closure.define("prototype", new JsObject(flow));
    }
    recorder.declared(closure);
    return closure;
  }

  @Override
  public Value call(Value callee, Value self, List<Value> arguments, SyntaxNode site) {
    var call = new Invocation(this, self, arguments, site, true);
    boolean named =
        names.isConfigured(Nodes.calleeName(site)) && UnknownCalls.looksLikeRegistration(call);
    if (!named || callee instanceof Registrar) {
      return dispatch(callee, call);
    }
    // A function that the settings name registers, whether or not it can be seen to.
    int before = recorder.registrations();
    flow.withoutRecording(site, () -> callee instanceof Unknown ? ANY : dispatch(callee, call));
    boolean seen = recorder.registrations() > before;
    return dispatch(seen ? callee : ambient(new Export.Step(Keyword.ANY)), call);
  }

  @Override
  public Value callBack(Value callee, Value self, List<Value> arguments, SyntaxNode site) {
    return dispatch(callee, new Invocation(this, self, arguments, site, false));
  }

  private Value dispatch(Value callee, Invocation call) {
    flow.budget().enter();
    Value result =
        switch (callee) {
          case Closure type when type.isClass() ->
              classes.construct(type, call.arguments(), call.site());
          case Closure function -> functions.call(function, call);
          case Registrar registrar -> registrars.call(registrar, call);
          case Value.Native(Function<Invocation, Value> body) -> body.apply(call);
          case Value.Bound bound ->
              dispatch(
                  bound.target(),
                  call.with(bound.self(), Values.concat(bound.arguments(), call.arguments())));
          case JsObject object -> dispatch(Globals.functionOf(object), call);
          case Unknown unknown -> callUnknown(unknown, call);
          default -> callUnknown(ANY, call);
        };
    flow.budget().leave();
    return result.equals(REST) ? ANY : result;
  }

  private Value callUnknown(Unknown callee, Invocation call) {
    // On something unknown, call and apply may still be those of a function such as Given.
    if (call.self() instanceof Unknown function
        && (callee.name().equals("call") || callee.name().equals("apply"))) {
      return dispatch(Members.get(UNDEFINED, callee.name()), call.with(function, call.arguments()));
    }
    Optional<Value> known = Lodash.call(callee, call);
    if (known.isPresent()) {
      return known.get();
    }
    if (configuration != null) {
      return configuration.call(callee, call);
    }
    if (callee.name().equals(RegistrarNames.WORLD_RUNS_STEP)
        && modules.of(call.site()).frameworks.contains(Framework.QAVAJS)) {
      recorder.use(call.site().span(), Text.from(call.argument(0)));
    }
    Export export = Expressions.AMBIENT.get(callee.name());
    if (export != null && isOfUnknownRunner(callee, call)) {
      modules.of(call.site()).frameworks.add(Framework.UNKNOWN);
      return registrars.call(
          new Registrar(Framework.UNKNOWN, export, Registrar.Source.IMPORT), call);
    }
    Value result = unknownCalls.call(callee, call);
    // A module of the project that can't be read most likely passes the framework's function on.
    boolean passedOn = modules.isMissing(callee.module()) && UnknownCalls.isRegistrar(callee, call);
    return export != null && passedOn && !flow.isDeferred()
        ? registrars.call(ambient(export), call)
        : result;
  }

  /** Whether a package's own {@code Given} gets a pattern and a function. */
  private boolean isOfUnknownRunner(Unknown callee, Invocation call) {
    return callee.path().size() == 1
        && modules.packages.isUnread(callee.module())
        && RegistrarNames.registersSteps(callee.name())
        && Patterns.isPattern(call.argument(0))
        && (call.site().is("decorator") || call.arguments().stream().anyMatch(Value::isFunction));
  }

  @Override
  public Value member(Value object, String key, SyntaxNode site) {
    Value found = Members.get(object, key);
    return found instanceof Value.Getter(Value function)
        ? callBack(function, object, List.of(), site)
        : found;
  }

  /** Reads a property whose name may be unknown. */
  Value member(Value object, Optional<String> key, SyntaxNode site) {
    return key.isPresent() ? member(object, key.get(), site) : unknownCalls.anyMember(object, site);
  }

  /** Whether a fallback stands in for this value: configurations are read with nothing set. */
  boolean takesAsUnset(Value value) {
    return configuration != null
        && value instanceof Unknown unknown
        && unknown.path().contains("env");
  }

  @Override
  public boolean isStatement(SyntaxNode call) {
    return statements.contains(call);
  }

  @Override
  public Flow flow() {
    return flow;
  }
}
