package dev.cukecheck.analyzer.frontend.js.eval;

import static dev.cukecheck.analyzer.frontend.js.value.Unknown.ANY;
import static dev.cukecheck.analyzer.frontend.js.value.Unknown.REST;

import dev.cukecheck.analyzer.frontend.js.framework.Export;
import dev.cukecheck.analyzer.frontend.js.framework.Framework;
import dev.cukecheck.analyzer.frontend.js.framework.StepPackages;
import dev.cukecheck.analyzer.frontend.js.source.RegistrarNames;
import dev.cukecheck.analyzer.frontend.js.value.Closure;
import dev.cukecheck.analyzer.frontend.js.value.Flow;
import dev.cukecheck.analyzer.frontend.js.value.Invocation;
import dev.cukecheck.analyzer.frontend.js.value.JsObject;
import dev.cukecheck.analyzer.frontend.js.value.JsRegex;
import dev.cukecheck.analyzer.frontend.js.value.Registrar;
import dev.cukecheck.analyzer.frontend.js.value.Text;
import dev.cukecheck.analyzer.frontend.js.value.Unknown;
import dev.cukecheck.analyzer.frontend.js.value.Value;
import dev.cukecheck.analyzer.frontend.js.value.Values;
import dev.cukecheck.analyzer.frontend.syntax.SyntaxNode;
import dev.cukecheck.analyzer.suite.Gap;
import dev.cukecheck.analyzer.suite.Keyword;
import dev.cukecheck.analyzer.suite.ParameterType;
import dev.cukecheck.analyzer.suite.PartialText;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** Deals with code that evaluation can't follow, so that no step goes missing there unnoticed. */
record UnknownCalls(Recorder recorder, Flow flow) {

  private static final Pattern LOADS_STEPS = Pattern.compile("(?i)steps$|step_?def");

  private static final Pattern PARAMETER = Pattern.compile("\\{(?:string|int|word|float)}");
  private static final Set<String> INSTALLS = Set.of("install", "register");
  private static final Set<String> FOLDER_LOADERS = Set.of("require.context", "import.meta.glob");

  /** Whether the arguments are those of a registration: a pattern, and then some code. */
  static boolean looksLikeRegistration(Invocation call) {
    if (call.site().is("decorator")) {
      return Patterns.isPattern(call.argument(0));
    }
    if (call.arguments().size() < 2) {
      return false;
    }
    Value last = call.arguments().getLast();
    return Patterns.isPattern(call.argument(0))
        ? last instanceof Unknown || call.arguments().stream().anyMatch(Value::isFunction)
        : call.argument(0) instanceof Unknown && (last.isFunction() || last instanceof Unknown);
  }

  /** Calls something unknown, which may call the functions that it is given. */
  Value call(Unknown callee, Invocation call) {
    if (isRegistrar(callee, call)) {
      recorder.add(unresolvedRegistrar(callee, call));
      return ANY;
    }
    if (callee.name().equals("Step")
        && call.arguments().size() > 1
        && !callee.module().isEmpty()
        && !call.argument(1).isFunction()) {
      recorder.add(
          Gap.unresolved(
                  call.site().span(),
                  "`Step` comes from `" + callee.module() + "`, which is not read",
                  "Import it from the framework, or from a file under the root.")
              .hidingUses(Text.from(call.argument(1)).text()));
    }
    if (callee.name().equals("defineParameterType")) {
      PartialText name = Text.from(call.member(call.argument(0), "name")).text();
      var type =
          new ParameterType(call.site().span(), name, List.of(PartialText.UNKNOWN), true, false);
      if (name.isKnown()) {
        recorder.add(new Effect.Type(type, false));
      }
    }
    boolean forEffect = call.isStatement();
    if (forEffect && mayInstallSteps(callee, call)) {
      recorder.loadTimeGap(
          hidingAnyDefinition(
              call.site(),
              "this call leads into `%s`, which is not read, and may register steps"
                  .formatted(callee.module()),
              "Install the package, name its files in `definitions`, or analyze a root that holds them."));
    }
    SyntaxNode function = call.site().field("function");
    if (StepPackages.loadsFolders(callee.module())
        || (function != null
            && function.is("member_expression")
            && FOLDER_LOADERS.contains(function.text()))) {
      recorder.loadTimeGap(chosenAtRunTime(call.site()));
    }
    for (Value argument : call.arguments()) {
      handOver(argument, call);
      if (forEffect && argument instanceof JsObject object && !argument.isFunction()) {
        object.forget();
      }
    }
    return ANY;
  }

  /** Notes that a value goes where evaluation can't follow it. */
  void escape(Value value, SyntaxNode site) {
    Values.markEscaped(value);
    List<Export> exports = exportsIn(value);
    if (exports.stream().anyMatch(UnknownCalls::registersSteps)) {
      recorder.add(
          hidingAnyDefinition(
              site,
              "a step registrar is handed to code that can't be followed",
              "Register the steps in a file under the root, or add the name of the registering function to `registrations`."));
    } else if (exports.contains(Export.Special.RUN_STEP)) {
      recorder.add(
          Gap.unresolved(
                  site.span(),
                  "`Step` is handed to code that can't be followed",
                  "Call `Step` in a file under the root.")
              .hidingUses(PartialText.UNKNOWN));
    }
  }

  /** Reads a property whose name is unknown. Among a framework's exports, a registrar is meant. */
  Value anyMember(Value object, SyntaxNode site) {
    for (Value member : Values.contents(object)) {
      if (member instanceof Registrar found && found.export() instanceof Export.Step) {
        return found.with(new Export.Step(Keyword.ANY));
      }
    }
    escape(object, site);
    return ANY;
  }

  /** The gap for code that loads modules which it does not name. */
  static Gap chosenAtRunTime(SyntaxNode site) {
    return hidingAnyDefinition(
        site,
        "what is loaded here is chosen at run time, and may register steps",
        "Import step files by their names, or let the runner's configuration load them.");
  }

  /** A gap behind which any step could be defined. */
  static Gap hidingAnyDefinition(SyntaxNode site, String cause, String remedy) {
    return Gap.unresolved(site.span(), cause, remedy).hidingDefinitionsOf(PartialText.UNKNOWN);
  }

  private void handOver(Value argument, Invocation call) {
    boolean isCallback =
        argument instanceof Closure function
            ? !function.isClass()
            : argument instanceof Value.Bound;
    if (isCallback && (argument instanceof Closure || exportsIn(argument).isEmpty())) {
      recorder.handedOver(argument);
      Value result =
          flow.repeatedly(call.site(), () -> call.callBackOn(ANY, argument, List.of(REST)));
      escape(result, call.site());
    } else {
      escape(argument, call.site());
    }
  }

  private List<Export> exportsIn(Value value) {
    List<Value> within = Values.within(value);
    flow.budget().spend(within.size() / 4);
    return within.stream()
        .filter(Registrar.class::isInstance)
        .map(registrar -> ((Registrar) registrar).export())
        .toList();
  }

  /** Libraries of steps are often switched on by a call, such as {@code httpApi.install()}. */
  private static boolean mayInstallSteps(Unknown callee, Invocation call) {
    String module = callee.module();
    if (module.isEmpty() || Framework.isModule(module)) {
      return false;
    }
    return LOADS_STEPS.matcher(callee.name()).find()
        || (call.arguments().isEmpty()
            && StepPackages.mayRegisterSteps(module)
            && (INSTALLS.contains(callee.name()) || StepPackages.isAboutCucumber(module)));
  }

  private static boolean registersSteps(Export export) {
    return export instanceof Export.Step
        || export instanceof Export.StepDecorator
        || export == Export.Special.CREATE_REGISTRARS
        || export == Export.Special.WITH_REGISTRARS
        || export == Export.Special.BIND_SCENARIO
        || export == Export.Special.OVERRIDE_STEP
        || export == Export.Special.BIND_BACKGROUND
        || export == Export.Special.SHARE_STEPS
        || export == Export.Special.BIND_BY_TEXT;
  }

  /** Whether an unknown function is named and called like a registrar. */
  static boolean isRegistrar(Unknown callee, Invocation call) {
    boolean imported = callee.path().size() == 1 && !callee.module().isEmpty();
    return looksLikeRegistration(call)
        && (RegistrarNames.registersSteps(callee.name())
            || hasOnlyTheLooksOfAStep(callee, call)
            || (imported
                && RegistrarNames.registersStepsIfImported(callee.name())
                && Patterns.isPattern(call.argument(0))));
  }

  /** Whatever its name, hardly another function is given such a pattern and a callback. */
  private static boolean hasOnlyTheLooksOfAStep(Unknown callee, Invocation call) {
    SyntaxNode function = call.site().field("function");
    return function != null
        && function.is("identifier")
        && !callee.name().isEmpty()
        && !call.flow().isDeferred()
        && call.isStatement()
        && call.arguments().getLast().isFunction()
        && (call.argument(0) instanceof JsRegex
            || call.string(0).filter(PARAMETER.asPredicate()).isPresent());
  }

  private static Gap unresolvedRegistrar(Unknown callee, Invocation call) {
    String origin =
        callee.module().isEmpty()
            ? "it is not known where `" + callee.name() + "` comes from"
            : "`%s` of `%s` is no registrar that is known"
                .formatted(String.join(".", callee.path()), callee.module());
    return Gap.unresolved(
            PatternSite.of(call.argument(0), call).site().span(),
            "this looks like a step definition, but " + origin,
            "Import `%s` by name from the framework, or add it to `registrations`."
                .formatted(callee.name()))
        .hidingDefinitionsOf(Patterns.texts(call.argument(0)));
  }
}
