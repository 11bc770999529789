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
import java.util.List;

/** The global object. */
public final class Globals {
  private static final int MAX_NEW_ARRAY = 10_000;

  private static final String CALL = "[[Call]]";

  private Globals() {}

  /** A new global object, open to whatever else the runner may provide. */
  public static JsObject create(Flow flow) {
    JsObject console = JsObject.open(flow);
    List.of("log", "info", "debug", "warn", "error")
        .forEach(name -> console.defineFunction(name, _ -> UNDEFINED));
    JsObject array =
        callable(new Value.Native(Globals::array), flow)
            .openTo(ANY)
            .defineFunction("from", Globals::arrayFrom)
            .defineFunction("of", call -> call.array(call.arguments()))
            .defineFunction("isArray", call -> isArray(call.argument(0)));
    var toText = new Value.Native(call -> Text.from(call.argument(0)));
    var toNumber = new Value.Native(call -> toNumber(call.argument(0)));
    JsObject promise =
        JsObject.open(flow)
            .defineFunction("all", call -> call.argument(0))
            .defineFunction("resolve", call -> call.argument(0));
    JsObject globals =
        JsObject.open(flow)
            .defineFunction("RegExp", Globals::regex)
            .defineFunction("Boolean", call -> Truth.of(call.argument(0)).toValue())
            .defineFunction("isNaN", Globals::isNaN)
            .defineFunction("Set", call -> KeyedCollections.construct(JsArray.Kind.SET, call))
            .defineFunction("Map", call -> KeyedCollections.construct(JsArray.Kind.MAP, call))
            .defineFunction("URL", NodeModules::url)
            // Test frameworks run a describe block at once, while the file loads.
            .defineFunction("describe", call -> call.callBack(call.argument(1)))
            .define("undefined", UNDEFINED)
            .define("Object", ObjectFunctions.create(flow))
            .define("Array", array)
            .define(
                "String", callable(toText, flow).openTo(ANY).defineFunction("raw", Globals::raw))
            .define("Number", callable(toNumber, flow).openTo(ANY))
            .define("JSON", JsObject.open(flow).defineFunction("parse", Globals::parseJson))
            .define("Promise", promise)
            .define("console", console);
    List.of("global", "globalThis", "window").forEach(name -> globals.define(name, globals));
    return globals;
  }

  /** The function behind an object that can be called, such as {@code String}; else unknown. */
  public static Value functionOf(JsObject object) {
    return object.link(CALL).orElse(ANY);
  }

  /** A new object that can also be called. */
  public static JsObject callable(Value function, Flow flow) {
    return new JsObject(flow).define(CALL, function);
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

  public static Value isArray(Value value) {
    return value instanceof Unknown
        ? ANY
        : Constant.of(value instanceof JsArray array && array.kind() == JsArray.Kind.ARRAY);
  }

  private static Value isNaN(Invocation call) {
    return toNumber(call.argument(0)) instanceof Value.Num(double number)
        ? Constant.of(Double.isNaN(number))
        : ANY;
  }

  private static Value raw(Invocation call) {
    List<Value> pieces = JsArray.elementsOf(call.member(call.argument(0), "raw"));
    Text text = Text.EMPTY;
    for (int at = 0; at < pieces.size(); at++) {
      Text before = at == 0 ? Text.EMPTY : Text.from(call.argument(at));
      text = text.plus(before).plus(Text.from(pieces.get(at)));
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
