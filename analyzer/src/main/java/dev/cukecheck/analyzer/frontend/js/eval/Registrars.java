package dev.cukecheck.analyzer.frontend.js.eval;

import static dev.cukecheck.analyzer.frontend.js.value.Constant.FALSE;
import static dev.cukecheck.analyzer.frontend.js.value.Constant.TRUE;
import static dev.cukecheck.analyzer.frontend.js.value.Constant.UNDEFINED;
import static dev.cukecheck.analyzer.frontend.js.value.Unknown.ANY;
import static dev.cukecheck.analyzer.frontend.js.value.Unknown.REST;

import dev.cukecheck.analyzer.frontend.js.framework.Export;
import dev.cukecheck.analyzer.frontend.js.framework.Framework;
import dev.cukecheck.analyzer.frontend.js.framework.Parameters;
import dev.cukecheck.analyzer.frontend.js.framework.PathTags;
import dev.cukecheck.analyzer.frontend.js.resolve.DataFiles;
import dev.cukecheck.analyzer.frontend.js.value.Closure;
import dev.cukecheck.analyzer.frontend.js.value.Flow;
import dev.cukecheck.analyzer.frontend.js.value.Invocation;
import dev.cukecheck.analyzer.frontend.js.value.JsArray;
import dev.cukecheck.analyzer.frontend.js.value.JsObject;
import dev.cukecheck.analyzer.frontend.js.value.JsRegex;
import dev.cukecheck.analyzer.frontend.js.value.Registrar;
import dev.cukecheck.analyzer.frontend.js.value.Text;
import dev.cukecheck.analyzer.frontend.js.value.Unknown;
import dev.cukecheck.analyzer.frontend.js.value.Value;
import dev.cukecheck.analyzer.frontend.syntax.SyntaxNode;
import dev.cukecheck.analyzer.source.RootPaths;
import dev.cukecheck.analyzer.suite.Arity;
import dev.cukecheck.analyzer.suite.BoundFeature;
import dev.cukecheck.analyzer.suite.Gap;
import dev.cukecheck.analyzer.suite.Hook;
import dev.cukecheck.analyzer.suite.Keyword;
import dev.cukecheck.analyzer.suite.ParameterType;
import dev.cukecheck.analyzer.suite.PartialText;
import java.util.ArrayList;
import java.util.List;

/** Carries out the calls of a framework's functions. */
final class Registrars {

  private final Recorder recorder;
  private final UnknownCalls unknownCalls;
  private final DataFiles data;
  private final InlineTests inlineTests;
  private final Arities arities;
  private Text classTags = Text.EMPTY;

  Registrars(Interpreter interpreter) {
    recorder = interpreter.recorder;
    unknownCalls = interpreter.unknownCalls;
    data = interpreter.resolver.data();
    inlineTests = new InlineTests(recorder, interpreter.workspace);
    arities = new Arities(interpreter.workspace, data);
  }

  Value call(Registrar registrar, Invocation call) {
    boolean guessed = registrar.source() == Registrar.Source.AMBIENT;
    return switch (registrar.export()) {
      case Export.Step(Keyword keyword) when call.site().is("decorator") ->
          stepDecorator(registrar, keyword, call);
      case Export.Step _ when guessed && !UnknownCalls.looksLikeRegistration(call) ->
          unknownCalls.call(ANY, call);
      case Export.Step(Keyword keyword) -> step(registrar, keyword, call);
      case Export.StepDecorator(Keyword keyword) -> stepDecorator(registrar, keyword, call);
      case Export.DefineHook(Hook.Type type) -> hook(registrar, type, call);
      case Export.Special special -> special(registrar, special, call);
    };
  }

  /** Ends the reach of the tags that a class decorator gave. */
  void endClass() {
    classTags = Text.EMPTY;
  }

  private Value special(Registrar registrar, Export.Special special, Invocation call) {
    return switch (special) {
      case PARAMETER_TYPE -> parameterType(call);
      case OVERRIDE_STEP -> step(registrar, Keyword.ANY, call);
      case STEP_TEMPLATE -> template(call);
      case RUN_STEP -> {
        Value text = call.argument(1);
        recorder.use(PatternSite.of(text, call).site().span(), Text.from(text));
        yield ANY;
      }
      case CREATE_REGISTRARS -> created(registrar, call);
      case WITH_REGISTRARS -> callBackWith(handedOut(registrar, call), call);
      case LOAD_FEATURE -> inlineTests.loadFeature(call);
      case LOAD_FEATURES -> inlineTests.loadFeatures(call);
      case CONFIGURE -> inlineTests.configure(call);
      case BIND_FEATURE -> inlineTests.bindFeature(registrar, call, BoundFeature.Style.BY_POSITION);
      case DESCRIBE_FEATURE -> inlineTests.bindFeature(registrar, call, BoundFeature.Style.BY_TEXT);
      case DESCRIBE_RULE -> InlineTests.describeRule(registrar, call);
      case BIND_SCENARIO -> inlineTests.bindScenario(registrar, call);
      case BIND_BACKGROUND -> inlineTests.bindBackground(registrar, call);
      case SHARE_STEPS -> inlineTests.share(registrar, call);
      case BIND_BY_TEXT -> inlineTests.bindByText(registrar, call);
      case CLASS_DECORATOR -> {
        classTags = option(call, call.argument(0), "tags");
        yield new Value.Native(_ -> UNDEFINED);
      }
    };
  }

  private Value step(Registrar registrar, Keyword keyword, Invocation call) {
    // QuickPickle takes a priority after the handler, where others take options before it.
    boolean trailing =
        call.arguments().size() > 2
            && (registrar.framework() == Framework.QUICKPICKLE
                || (call.argument(1).isFunction() && !call.arguments().getLast().isFunction()));
    Value code =
        call.arguments().size() < 2
            ? ANY
            : trailing ? call.argument(1) : call.arguments().getLast();
    Value options = call.arguments().size() > 2 ? call.argument(trailing ? 2 : 1) : UNDEFINED;
    Invocation supplier = PatternSite.of(call.argument(0), call);
    // The function that a wrapper makes is the same code for all of its callers.
    boolean own = supplier.arguments().contains(code);
    register(registrar, keyword, call, supplier.site(), options, code, own);
    return code;
  }

  private Value stepDecorator(Registrar registrar, Keyword keyword, Invocation call) {
    SyntaxNode site = PatternSite.of(call.argument(0), call).site();
    return new Value.Native(
        use -> {
          Value method =
              use.argument(1) instanceof Text key
                  ? use.member(use.argument(0), key.text().display())
                  : use.argument(0);
          register(registrar, keyword, call, site, call.argument(1), method, true);
          return UNDEFINED;
        });
  }

  private void register(
      Registrar registrar,
      Keyword keyword,
      Invocation call,
      SyntaxNode site,
      Value options,
      Value code,
      boolean comparable) {
    // Playwright-BDD takes a list of patterns for one handler.
    List<Value> patterns = JsArray.oneOrMany(call.argument(0));
    if (call.flow().isDeferred()) {
      patterns.forEach(pattern -> unreached(pattern, site, call.flow()));
      return;
    }
    boolean ranked = registrar.framework() == Framework.QUICKPICKLE && options != UNDEFINED;
    int priority =
        ranked && options instanceof Value.Num(double number)
            ? (int) number
            : registrar.export() == Export.Special.OVERRIDE_STEP ? 1 : 0;
    for (Value pattern : patterns) {
      var registration =
          new Registration(
              call.flow().tick(),
              site.span(),
              Patterns.of(pattern, registrar),
              keyword,
              registrar,
              stepTags(registrar, options, call),
              comparable && pattern.equals(patterns.getFirst()) ? code : ANY,
              // An empty pattern matches no step: it marks a template, from which step files are
              // generated.
              pattern.equals(Text.EMPTY) ? Arity.ANY : arities.of(registrar, call, options, code),
              priority,
              patterns.size() > 1 || (ranked && !(options instanceof Value.Num)),
              call.flow().branch());
      recorder.register(registration, code);
      RunnerTypes.namedBy(registration).forEach(type -> recorder.add(new Effect.Type(type, false)));
      if (!call.flow().isUnrecorded()) {
        inlineTests.add(registration);
      }
    }
  }

  private void unreached(Value pattern, SyntaxNode site, Flow flow) {
    boolean forwarded = pattern instanceof Unknown unknown && unknown.argument() >= 0;
    boolean escaped =
        flow.frames().stream()
            .anyMatch(frame -> frame.callee() instanceof Closure function && function.hasEscaped());
    // A wrapper that nothing calls, and that nothing unseen could call, has no pattern to register.
    if (!forwarded || escaped) {
      recorder.add(
          Gap.unresolved(
                  site.span(),
                  "this step is registered in a function that is not seen to run while the step files load",
                  "Register the step at the top level, or call the function from a step file.")
              .hidingDefinitionsOf(Patterns.texts(pattern)));
    }
  }

  private Text stepTags(Registrar registrar, Value options, Invocation call) {
    return switch (registrar.framework()) {
      case PLAYWRIGHT_BDD -> {
        String file = call.site().file().path();
        var pathTags = new PathTags(data.packageOf(RootPaths.parent(file)));
        var tags = new ArrayList<>(pathTags.apply(file).stream().map(Text::of).toList());
        tags.addAll(List.of(registrar.tags(), classTags, option(call, options, "tags")));
        yield allOf(tags);
      }
      // From version 4 on, a step's tag is accepted and ignored.
      case TSFLOW ->
          data.majorVersion(call.folder(), "cucumber-tsflow").orElse(0) < 4
              ? tsflowTag(call, options)
              : Text.EMPTY;
      default -> Text.EMPTY;
    };
  }

  private Value hook(Registrar registrar, Hook.Type type, Invocation call) {
    Value first = call.argument(0);
    boolean isCode =
        first.isFunction() || (first instanceof Unknown && call.arguments().size() == 1);
    Value options = isCode ? UNDEFINED : first;
    Text tags =
        registrar.framework() == Framework.TSFLOW
            ? tsflowTag(call, options)
            : options instanceof Text text ? text : option(call, options, "tags");
    String name = Text.known(option(call, options, "name")).orElse("");
    if (!call.flow().isDeferred()) {
      PartialText allTags = allOf(List.of(registrar.tags(), tags)).text();
      boolean skips =
          type == Hook.Type.BEFORE_TEST_CASE
              && call.flow().branch() == null
              && standsAlone(call.site())
              && skips(registrar.framework(), call);
      recorder.add(new Effect.Hooked(new Hook(call.site().span(), type, name, allTags), skips));
    }
    return new Value.Native(_ -> UNDEFINED);
  }

  /** Whether a call is at the top level with literal options, which no other file can change. */
  private static boolean standsAlone(SyntaxNode site) {
    List<SyntaxNode> arguments = site.childrenOf("arguments");
    return site.file().root().children().stream()
            .anyMatch(each -> each.is("expression_statement") && each.children().contains(site))
        && arguments.stream()
            .limit(Math.max(1, arguments.size() - 1))
            .noneMatch(
                options ->
                    options.anyMatch(
                        node -> node.is("identifier") || node.is("shorthand_property_identifier")));
  }

  /** Before version 13, Cucumber.js fails a skipped scenario for its undefined steps. */
  private boolean skips(Framework framework, Invocation call) {
    if (!(call.argument(call.arguments().size() > 1 ? 1 : 0) instanceof Closure code)) {
      return false;
    }
    boolean isCypress = framework == Framework.CYPRESS || framework == Framework.CYPRESS_LEGACY;
    int version =
        framework.modules().stream()
            .flatMap(module -> data.majorVersion(call.folder(), module).stream())
            .findFirst()
            .orElse(0);
    boolean heedsResult =
        (framework == Framework.CYPRESS && version >= 20)
            || (framework == Framework.CUCUMBER_JS && version >= 13);
    SyntaxNode body = code.node().field("body");
    boolean isBlock = body != null && body.is("statement_block");
    for (SyntaxNode part : isBlock ? code.node().childrenOf("body") : code.node().fields("body")) {
      String statement = isBlock ? part.text() : "return " + part.text();
      if ((heedsResult && statement.matches("return ['\"`]skipped['\"`];?"))
          || (isCypress
              && !code.isArrow()
              && statement.matches("(?:return )?this\\.skip\\(\\);?"))) {
        return true;
      }
      if (part.anyMatch(node -> node.is("return_statement"))) {
        break;
      }
    }
    return false;
  }

  private Value parameterType(Invocation call) {
    Value options = call.argument(0);
    Value name = call.member(options, "name");
    if (name == UNDEFINED) {
      name = call.member(options, "typeName");
    }
    List<Value> regexes = JsArray.oneOrMany(call.member(options, "regexp"));
    boolean reached = !call.flow().isDeferred();
    var type =
        new ParameterType(
            PatternSite.of(name, call).site().span(),
            name.isNullish() ? PartialText.of("") : Text.from(name).text(),
            reached
                ? regexes.stream().map(Registrars::source).toList()
                : List.of(PartialText.UNKNOWN),
            call.member(options, "useForSnippets") != FALSE,
            call.member(options, "preferForRegexpMatch") == TRUE);
    if (reached || type.name().isKnown()) {
      recorder.add(new Effect.Type(type, reached && call.flow().branch() == null));
    }
    return UNDEFINED;
  }

  private static PartialText source(Value regexp) {
    return switch (regexp) {
      case JsRegex regex -> regex.source().text();
      case Text text -> text.text();
      default -> PartialText.UNKNOWN;
    };
  }

  /** The handler that qavajs makes of a function which gives steps, a line each. */
  private Value template(Invocation call) {
    String steps = Text.from(call.callBack(call.argument(0), REST)).text().marked();
    for (String line : steps.lines().filter(each -> !each.isBlank()).toList()) {
      Text text = Text.of(PartialText.ofMarked(line.strip()));
      recorder.add(new Effect.Use(call.site().span(), text, null));
    }
    return ANY;
  }

  /** With a world, Playwright-BDD passes a handler no fixtures. */
  private static JsObject created(Registrar from, Invocation call) {
    Value options = call.argument(1);
    Value world = call.option(options, "worldFixture");
    Parameters parameters =
        world.isNullish()
            ? Parameters.AFTER_FIXTURES
            : world instanceof Text ? Parameters.EXACT : Parameters.UNCOUNTED;
    Text tags = option(call, options, "tags");
    return handedOut(
        new Registrar(from.framework(), from.export(), from.source(), tags, parameters), call);
  }

  static JsObject handedOut(Registrar from, Invocation call) {
    JsObject registrars = from.siblings(from.framework().handedOut(), call.flow());
    if (from.framework() == Framework.VITEST_CUCUMBER) {
      registrars.define("context", ANY);
    }
    return registrars;
  }

  /** Calls the callback, or list of callbacks, among the arguments. */
  static Value callBackWith(Value registrars, Invocation call) {
    Value callbacks = call.argument(call.arguments().size() > 1 ? 1 : 0);
    for (Value callback : JsArray.oneOrMany(callbacks)) {
      call.callBackOn(registrars, callback, List.of(registrars, REST));
    }
    return UNDEFINED;
  }

  private static Text option(Invocation call, Value options, String key) {
    Value value =
        options instanceof JsObject || options instanceof Unknown
            ? call.member(options, key)
            : UNDEFINED;
    return value.isNullish() || options instanceof JsArray ? Text.EMPTY : Text.from(value);
  }

  private static Text tsflowTag(Invocation call, Value options) {
    Text tag = options instanceof Text text ? text : option(call, options, "tag");
    String name = Text.known(tag).orElse("");
    if (name.isEmpty() || name.contains("@")) {
      return tag;
    }
    return name.equals("*") ? Text.EMPTY : Text.of("@" + name);
  }

  private static Text allOf(List<Text> expressions) {
    List<Text> given =
        expressions.stream().filter(each -> !each.equals(Text.EMPTY)).distinct().toList();
    Text joined = Text.join(given, Text.of(") and ("));
    return given.size() < 2 ? joined : Text.of("(").plus(joined).plus(Text.of(")"));
  }
}
