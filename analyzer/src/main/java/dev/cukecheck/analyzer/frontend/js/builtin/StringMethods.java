package dev.cukecheck.analyzer.frontend.js.builtin;

import static dev.cukecheck.analyzer.frontend.js.value.Unknown.ANY;

import dev.cukecheck.analyzer.frontend.js.value.Constant;
import dev.cukecheck.analyzer.frontend.js.value.Invocation;
import dev.cukecheck.analyzer.frontend.js.value.JsArray;
import dev.cukecheck.analyzer.frontend.js.value.Text;
import dev.cukecheck.analyzer.frontend.js.value.Value;
import java.text.Collator;
import java.util.Locale;
import java.util.Optional;
import org.apache.commons.lang3.StringUtils;

/** The methods of strings. */
final class StringMethods {
  static final int CHARACTERS_PER_STEP = 64;

  private StringMethods() {}

  static Value call(Text text, String name, Invocation call) {
    call.flow().budget().spend(text.knownLength() / CHARACTERS_PER_STEP);
    return switch (name) {
      case "toString", "valueOf" -> text;
      case "concat" -> text.plus(Text.join(call.arguments(), Text.EMPTY));
      case "toLowerCase" ->
          Text.of(text.mapFragments(part -> part.toLowerCase(Locale.ROOT)).text());
      case "toUpperCase" ->
          Text.of(text.mapFragments(part -> part.toUpperCase(Locale.ROOT)).text());
      default -> Text.known(text).flatMap(known -> onKnown(known, name, call)).orElse(ANY);
    };
  }

  private static Optional<Value> onKnown(String text, String name, Invocation call) {
    return switch (name) {
      case "includes" -> sought(call).map(part -> Constant.of(text.contains(part)));
      case "startsWith" -> sought(call).map(part -> Constant.of(text.startsWith(part)));
      case "endsWith" -> sought(call).map(part -> Constant.of(text.endsWith(part)));
      case "indexOf" -> sought(call).map(part -> new Value.Num(text.indexOf(part)));
      case "lastIndexOf" -> sought(call).map(part -> new Value.Num(text.lastIndexOf(part)));
      case "replace", "replaceAll" ->
          new RegexSearch(text, call).replace(name.equals("replaceAll"));
      case "localeCompare" ->
          sought(call)
              .map(other -> new Value.Num(Collator.getInstance(Locale.ROOT).compare(text, other)));
      case "split" -> split(text, call);
      case "match" -> new RegexSearch(text, call).match();
      default -> derived(text, name, call).map(Text::of);
    };
  }

  private static Optional<String> sought(Invocation call) {
    return call.arguments().size() == 1 ? call.string(0) : Optional.empty();
  }

  private static Optional<String> derived(String text, String name, Invocation call) {
    int length = text.length();
    return switch (name) {
      case "trim" -> Optional.of(text.strip());
      case "trimStart" -> Optional.of(text.stripLeading());
      case "trimEnd" -> Optional.of(text.stripTrailing());
      case "charAt" ->
          call.integer(0, 0).map(at -> at < 0 || at >= length ? "" : text.substring(at, at + 1));
      case "slice" -> call.slice(length, text::substring);
      case "substring" ->
          call.integer(0, 0)
              .flatMap(from -> call.integer(1, length).map(to -> between(text, from, to)));
      case "substr" ->
          call.position(0, 0, length)
              .flatMap(
                  from -> call.integer(1, length).map(count -> StringUtils.mid(text, from, count)));
      case "repeat" ->
          call.integer(0, 0)
              .filter(count -> count >= 0 && (long) count * length <= Text.MAX_LENGTH)
              .map(text::repeat);
      default -> Optional.empty();
    };
  }

  private static String between(String text, int one, int other) {
    return text.substring(
        Math.clamp(Math.min(one, other), 0, text.length()),
        Math.clamp(Math.max(one, other), 0, text.length()));
  }

  private static Optional<Value> split(String text, Invocation call) {
    if (call.arguments().size() != 1) {
      return Optional.empty();
    }
    return call.argument(0).equals(Text.EMPTY)
        ? Optional.of(call.array(JsArray.elementsOf(Text.of(text))))
        : new RegexSearch(text, call).split();
  }
}
