package dev.cukecheck.analyzer.frontend.js.builtin;

import static dev.cukecheck.analyzer.frontend.js.value.Constant.UNDEFINED;
import static dev.cukecheck.analyzer.frontend.js.value.Unknown.ANY;
import static dev.cukecheck.analyzer.frontend.js.value.Unknown.REST;

import dev.cukecheck.analyzer.frontend.js.value.Constant;
import dev.cukecheck.analyzer.frontend.js.value.Flow;
import dev.cukecheck.analyzer.frontend.js.value.Invocation;
import dev.cukecheck.analyzer.frontend.js.value.JsArray;
import dev.cukecheck.analyzer.frontend.js.value.JsObject;
import dev.cukecheck.analyzer.frontend.js.value.JsRegex;
import dev.cukecheck.analyzer.frontend.js.value.Text;
import dev.cukecheck.analyzer.frontend.js.value.Truth;
import dev.cukecheck.analyzer.frontend.js.value.Unknown;
import dev.cukecheck.analyzer.frontend.js.value.Value;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeSet;
import java.util.function.Function;

/** The global object. */
public final class Globals {
  private static final int MAX_NEW_ARRAY = 10_000;

  private static final String CALL = "[[Call]]";

  private Globals() {}

  /** A new global object, open to whatever else the runner may provide. */
  public static JsObject create(Flow flow) {
    JsObject globals =
        namespace(
            flow,
            Map.of(
                "RegExp",
                Globals::regex,
                "Boolean",
                call -> Truth.of(call.argument(0)).toValue(),
                "isNaN",
                call ->
                    toNumber(call.argument(0)) instanceof Value.Num(double number)
                        ? Constant.of(Double.isNaN(number))
                        : ANY,
                "Set",
                call -> KeyedCollections.construct(JsArray.Kind.SET, call),
                "Map",
                call -> KeyedCollections.construct(JsArray.Kind.MAP, call),
                "URL",
                NodeModules::url,
                // Test frameworks run a describe block at once, while the file loads.
                "describe",
                call -> call.callBack(call.argument(1))));
    globals.define("undefined", UNDEFINED);
    globals.define("Object", namespace(flow, ObjectFunctions.all()));
    globals.define(
        "Array",
        callable(
            new Value.Native(Globals::array),
            namespace(
                flow,
                Map.of(
                    "from",
                    Globals::arrayFrom,
                    "of",
                    call -> call.array(call.arguments()),
                    "isArray",
                    Globals::isArray))));
    globals.define(
        "String",
        callable(
            new Value.Native(call -> Text.from(call.argument(0))),
            namespace(flow, Map.of("raw", Globals::raw))));
    globals.define(
        "Number",
        callable(new Value.Native(call -> toNumber(call.argument(0))), namespace(flow, Map.of())));
    globals.define("JSON", namespace(flow, Map.of("parse", Globals::parseJson)));
    globals.define(
        "Promise",
        namespace(
            flow, Map.of("all", call -> call.argument(0), "resolve", call -> call.argument(0))));
    var console = new HashMap<String, Function<Invocation, Value>>();
    List.of("log", "info", "debug", "warn", "error")
        .forEach(name -> console.put(name, _ -> UNDEFINED));
    globals.define("console", namespace(flow, console));
    List.of("global", "globalThis", "window").forEach(name -> globals.define(name, globals));
    return globals;
  }

  /** The function behind an object that can also be called, such as {@code String}. */
  public static Optional<Value> functionOf(JsObject object) {
    return object.hasOwn(CALL) ? Optional.of(object.get(CALL)) : Optional.empty();
  }

  /** An open object of built-in functions. */
  static JsObject namespace(Flow flow, Map<String, Function<Invocation, Value>> functions) {
    var namespace = new JsObject(flow);
    new TreeSet<>(functions.keySet())
        .forEach(
            name ->
                namespace.define(
                    name, new Value.Native(Objects.requireNonNull(functions.get(name)))));
    return namespace.openTo(ANY);
  }

  /** Makes an object one that can also be called. */
  public static JsObject callable(Value function, JsObject members) {
    members.define(CALL, function);
    return members;
  }

  private static Value regex(Invocation call) {
    JsRegex regex =
        call.argument(0) instanceof JsRegex given
            ? given
            : JsRegex.construct(Text.from(call.argument(0)), "");
    if (call.argument(1) == UNDEFINED) {
      return regex;
    }
    // Unknown flags could change what every letter matches.
    return call.string(1)
        .map(flags -> new JsRegex(regex.source(), flags))
        .orElse(new JsRegex(Text.HOLE, ""));
  }

  /** Enough to tell the names of a numeric enum from its numbers. */
  private static Value toNumber(Value value) {
    if (!(value instanceof Text text && text.isKnown())) {
      return value instanceof Value.Num ? value : ANY;
    }
    String written = text.text().display();
    if (written.matches("-?\\d+(\\.\\d+)?")) {
      return new Value.Num(Double.parseDouble(written));
    }
    return written.matches("(?!Infinity$)[\\p{L}_]\\w*") ? new Value.Num(Double.NaN) : ANY;
  }

  private static Value array(Invocation call) {
    boolean sized = call.arguments().size() == 1 && !(call.argument(0) instanceof Text);
    return call.array(sized ? blanks(call.argument(0)) : call.arguments());
  }

  private static List<Value> blanks(Value length) {
    return length instanceof Value.Num(double count) && count >= 0 && count <= MAX_NEW_ARRAY
        ? Collections.nCopies((int) count, UNDEFINED)
        : List.of(REST);
  }

  private static Value arrayFrom(Invocation call) {
    Value source = call.argument(0);
    JsArray copy =
        call.array(
            source instanceof JsObject object && object.hasOwn("length")
                ? blanks(object.get("length"))
                : JsArray.elementsOf(source));
    return call.argument(1) == UNDEFINED
        ? copy
        : call.caller().call(Members.get(copy, "map"), copy, call.argumentsFrom(1), call.site());
  }

  private static Value isArray(Invocation call) {
    return call.argument(0) instanceof Unknown
        ? ANY
        : Constant.of(
            call.argument(0) instanceof JsArray array && array.kind() == JsArray.Kind.ARRAY);
  }

  private static Value raw(Invocation call) {
    List<Value> pieces = JsArray.elementsOf(call.member(call.argument(0), "raw"));
    Text text = Text.EMPTY;
    for (int at = 0; at < pieces.size(); at++) {
      text =
          (at == 0 ? text : text.plus(Text.from(call.argument(at))))
              .plus(Text.from(pieces.get(at)));
    }
    return text;
  }

  private static Value parseJson(Invocation call) {
    return call.string(0)
        .filter(_ -> call.arguments().size() == 1)
        .map(json -> JsonValues.parse(json, call.flow()))
        .orElse(ANY);
  }
}
