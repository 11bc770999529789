package dev.cukecheck.analyzer.frontend.ruby.glue;

import static dev.cukecheck.analyzer.frontend.ruby.eval.Value.Special.NIL;
import static dev.cukecheck.analyzer.frontend.ruby.eval.Value.Special.UNKNOWN;

import dev.cukecheck.analyzer.frontend.kit.GlueBuilder;
import dev.cukecheck.analyzer.frontend.kit.Holes;
import dev.cukecheck.analyzer.frontend.ruby.eval.Call;
import dev.cukecheck.analyzer.frontend.ruby.eval.Closure;
import dev.cukecheck.analyzer.frontend.ruby.eval.EvaluationListener;
import dev.cukecheck.analyzer.frontend.ruby.eval.Interpreter;
import dev.cukecheck.analyzer.frontend.ruby.eval.RubyObject;
import dev.cukecheck.analyzer.frontend.ruby.eval.Value;
import dev.cukecheck.analyzer.frontend.ruby.eval.Value.External;
import dev.cukecheck.analyzer.frontend.syntax.SyntaxNode;
import dev.cukecheck.analyzer.suite.Gap;
import dev.cukecheck.analyzer.suite.PartialText;
import dev.cukecheck.diagnostics.Span;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Watches files load: passes calls on to the loader and the DSL, and notes what escapes them. */
final class LoadListener implements EvaluationListener {
  private static final Pattern REGISTRY =
      Pattern.compile(
          "Cucumber::(?:Glue|RbSupport)::(?:Rb)?(?:Dsl|Language|Registry\\w*|StepDefinition)\\b.*");

  /** It calls a handler that has been matched, so a patch can only change the arguments. */
  private static final String INVOKER = "Cucumber::Glue::InvokeInWorld";

  private static final Set<String> EVALUATORS = Set.of("eval", "instance_eval");

  /** These wrap a method in a patch, where {@code self} is the patched object. */
  private static final Set<String> BINDERS = Set.of("bind", "bind_call");

  private static final Set<String> SENDERS =
      Set.of("send", "__send__", "public_send", "method", "public_method");

  /** Every method, block and lambda. */
  final Set<Closure> functions = new LinkedHashSet<>();

  /** The functions that have run with all their arguments in sight, and will not run again. */
  final Set<Closure> finished = new HashSet<>();

  /** Whether the code that matches steps and calls their handlers may not be Cucumber's own. */
  boolean registryChanged;

  /** Whether handlers may be given other arguments than their patterns captured. */
  boolean argumentsChanged;

  private final Interpreter interpreter;
  private final FileLoader loader;
  private final Dsl dsl;
  private final GlueBuilder glue;
  private final Set<SyntaxNode> entered = new HashSet<>();
  private final Set<Value> escaped = new HashSet<>();
  private final Map<String, Span> unresolvedCalls = new HashMap<>();
  private boolean sawOtherRunner;

  LoadListener(Interpreter interpreter, FileLoader loader, Dsl dsl, GlueBuilder glue) {
    this.interpreter = interpreter;
    this.loader = loader;
    this.dsl = dsl;
    this.glue = glue;
  }

  @Override
  public Optional<Value> intercept(Call call) {
    if (isOfAnotherRunner(call)) {
      if (!sawOtherRunner) {
        sawOtherRunner = true;
        glue.mayDefineOrCall(
            call.node().span(),
            "these steps are written for Spinach or Turnip, not for Cucumber",
            "Exclude them and their features.");
      }
      return Optional.of(UNKNOWN);
    }

    return loader.handle(call) ? Optional.of(UNKNOWN) : dsl.answer(call);
  }

  private boolean isOfAnotherRunner(Call call) {
    if (!call.isBare() || call.block() == NIL || !(call.receiver() instanceof RubyObject self)) {
      return false;
    }
    if (call.name().equals("step")) {
      return loader.isGlue(call.node())
          && !call.hasOwnMethod()
          && interpreter.object.instanceMethod("step") == null;
    }
    return Keywords.isRegistrar(call.name())
        && self.inherits(
            ancestor -> ancestor instanceof External(String name) && name.startsWith("Spinach"));
  }

  @Override
  public void unresolved(Call call) {
    Span span = call.node().span();
    unresolvedCalls.putIfAbsent(call.name(), span);
    List<Value> passed =
        Stream.concat(call.arguments().values().stream(), Stream.of(call.block())).toList();
    passed.stream().filter(Closure.class::isInstance).forEach(escaped::add);
    boolean onMain =
        dsl.isOn(call.receiver()) || call.receiver().equals(new External("TOPLEVEL_BINDING"));
    if (onMain && EVALUATORS.contains(call.name())) {
      glue.mayDefineOrCall(
          span,
          "`" + call.name() + "` runs code that is made at load time",
          "Write the code out, or use a loop with a block.");
    } else if (onMain && SENDERS.contains(call.name())) {
      picksMethod(call);
    } else if (call.receiver() instanceof External(String name)
        && REGISTRY.matcher(name).matches()) {
      touchesRegistry(name, span);
    } else if (call.receiver().equals(new External(INVOKER))) {
      argumentsChanged = true;
    } else if (passed.contains(interpreter.main)
        && !BINDERS.contains(call.name())
        && loader.isGlue(call.node())) {
      glue.mayDefine(
          span,
          "`" + call.name() + "` is given the top-level object, and may register steps on it",
          "Add the folder that holds its code to `rubyLoadPaths`.");
    }
  }

  private void picksMethod(Call call) {
    PartialText name = Holes.partial(call.argument(0).spelling());
    if (registeringMethods().anyMatch(name::couldBe)
        || functions.stream()
            .anyMatch(
                function ->
                    function.name().equals("method_missing")
                        && function.node().anyMatch(Keywords::isRegistration))) {
      glue.mayDefineOrCall(
          call.node().span(),
          "`" + call.name() + "` picks a top-level method at load time, which may register steps",
          "Call the method by its name.");
    } else {
      interpreter.invokeAny(name::couldBe, call);
    }
  }

  /** The methods that register, or that run code which the call does not show. */
  private Stream<String> registeringMethods() {
    return Stream.of(Dsl.METHODS, dsl.furtherRegistrars, FileLoader.METHODS, EVALUATORS, SENDERS)
        .flatMap(Set::stream);
  }

  /** Whether {@code overridable} of the cucumber_priority gem is called. */
  boolean ranksDefinitions() {
    return unresolvedCalls.containsKey("overridable");
  }

  @Override
  public void created(Closure closure) {
    functions.add(closure);
  }

  @Override
  public void entered(Closure closure) {
    entered.add(closure.node());
    if (closure.kind() == Closure.Kind.PROC && !escaped.contains(closure)) {
      finished.add(closure);
    }
  }

  @Override
  public void redefined(RubyObject module, String name, SyntaxNode node) {
    // Many keywords of other dialects are ordinary short words, such as `a` and `an`.
    boolean replaces =
        module == interpreter.main.singleton()
            || (module == interpreter.object && name.matches("[A-Z]\\w\\w+|" + Keywords.REGISTRAR));
    if (replaces && Dsl.METHODS.contains(name)) {
      glue.mayDefineOrCall(
          node.span(),
          "Cucumber's `" + name + "` is redefined",
          "Give the method a name of its own.");
    }
  }

  @Override
  public void opened(RubyObject module, SyntaxNode node) {
    argumentsChanged |= module.name().equals(INVOKER);
    if (REGISTRY.matcher(module.name()).matches()) {
      touchesRegistry(module.name(), node.span());
    }
  }

  private void touchesRegistry(String module, Span span) {
    registryChanged = true;
    glue.mayDefineOrCall(
        span,
        "`" + module + "`, which registers and runs steps, is changed",
        "Put helpers in a module of your own, and pass that to `World`.");
  }

  @Override
  public void missing(String constant) {
    loader.autoload(constant);
  }

  @Override
  public void recursed(Closure function) {
    if (function.node().anyMatch(Keywords::isRegistration)) {
      abandoned(function.node());
    }
  }

  @Override
  public void abandoned(SyntaxNode node) {
    if (loader.isGlue(node) || node.anyMatch(Keywords::isRegistration)) {
      glue.mayDefineOrCall(
          Gap.Kind.LIMIT,
          node.span(),
          "this code loops or recurses past what is evaluated",
          "Register the steps in a plainer way.");
    }
  }

  /**
   * Makes a gap of each method that registers, did not run, and shares a name with an unknown call.
   */
  void finish() {
    for (Closure function : functions) {
      Span span = unresolvedCalls.get(function.name());
      if (span != null
          && !entered.contains(function.node())
          && function.node().anyMatch(Keywords::isRegistration)) {
        String method = "`" + function.name() + "` at " + function.node().span().place();
        glue.mayDefine(
            span,
            "this may call the " + method + ", which registers steps",
            "Call it on its class or module by name.");
      }
    }
  }
}
