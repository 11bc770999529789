package dev.cukecheck.analyzer.frontend.python.eval;

import static dev.cukecheck.analyzer.suite.PartialText.HOLE;

import dev.cukecheck.analyzer.frontend.kit.Holes;
import dev.cukecheck.analyzer.frontend.kit.SharedEnds;
import dev.cukecheck.analyzer.frontend.kit.Spellings;
import dev.cukecheck.analyzer.frontend.python.eval.Value.Constant;
import dev.cukecheck.analyzer.frontend.python.eval.Value.Int;
import dev.cukecheck.analyzer.frontend.python.eval.Value.Items;
import dev.cukecheck.analyzer.frontend.python.eval.Value.Text;
import dev.cukecheck.analyzer.suite.PartialText;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Python's strings, with a mark for each stretch that is unknown or is one of a step's captures.
 */
public final class Texts {
  private static final Pattern FIELD =
      Pattern.compile("\\{\\{|}}|\\{(\\w*+)((?:[^{}]|\\{[^{}]*+})*+)}");
  private static final Pattern PERCENT =
      Pattern.compile("%(?:\\((\\w++)\\))?([-#0 +\\d.]*+[a-zA-Z%])");

  private Texts() {}

  /** What {@code str} makes of a value. */
  public static String of(@Nullable Value value) {
    return switch (value) {
      case Text text -> text.marked();
      case Int number -> String.valueOf(number.value());
      case null, default -> HOLE;
    };
  }

  public static PartialText partial(String marked) {
    return PartialText.ofMarked(Holes.blur(marked));
  }

  /** What is known of the text of a value. */
  public static PartialText partial(Value value) {
    return partial(of(value));
  }

  public static boolean isKnown(Value value) {
    return Holes.isKnown(of(value));
  }

  /** The members with a separator between them. */
  public static String join(String separator, Items items) {
    String joined = items.members.stream().map(Texts::of).collect(Collectors.joining(separator));
    // Lines that are repeated or left out show no other line.
    return !items.inexact || separator.contains("\n") ? joined : holeFor(joined);
  }

  /** A value that stands for both. */
  static Value either(@Nullable Value a, Value b) {
    if (a == null || a.equals(b)) {
      return b;
    }
    if (!(a instanceof Text(String one) && b instanceof Text(String other))) {
      return Constant.UNKNOWN;
    }
    int start = SharedEnds.start(one, other).length();
    int end = SharedEnds.end(one.substring(start), other.substring(start)).length();
    String differing =
        one.substring(start, one.length() - end) + other.substring(start, other.length() - end);
    return new Text(
        one.substring(0, start) + holeFor(differing) + one.substring(one.length() - end));
  }

  static Value method(String text, String name, Call call) {
    boolean bare = call.arguments().findAny().isEmpty();
    boolean known = isKnown(new Text(text)) && call.arguments().allMatch(Texts::isKnown);
    String first = of(call.first());
    return switch (name) {
      case "format" -> new Text(format(text, call));
      case "join" -> new Text(join(text, Items.of(call.first())));
      case "encode", "decode", "resolve", "absolute", "as_posix" -> new Text(text);
      case "joinpath" -> new Text(text + "/" + join("/", call.positional()));
      case "lower" -> new Text(Holes.blur(text).toLowerCase(Locale.ROOT));
      case "upper" -> new Text(Holes.blur(text).toUpperCase(Locale.ROOT));
      case "strip" -> bare ? new Text(text.strip()) : Constant.UNKNOWN;
      case "lstrip" -> bare ? new Text(text.stripLeading()) : Constant.UNKNOWN;
      case "rstrip" -> bare ? new Text(text.stripTrailing()) : Constant.UNKNOWN;
      case "replace" ->
          isKnown(call.first()) && call.find(2, "count") == null
              ? new Text(Holes.blur(text).replace(first, of(call.get(1, ""))))
              : Constant.UNKNOWN;
      case "split" -> {
        String[] pieces =
            bare ? text.strip().split("\\s++", -1) : text.split(Pattern.quote(first), -1);
        yield known && call.find(1, "maxsplit") == null
            ? new Items(Stream.of(pieces).map(Text::new).toList(), false)
            : Constant.UNKNOWN;
      }
      default -> Constant.UNKNOWN;
    };
  }

  /** Python's {@code text % values}. */
  static String percent(String text, Value values) {
    var pending =
        new ArrayDeque<>(
            values instanceof Items items && !items.inexact ? items.members : List.of(values));
    return Spellings.replace(
        PERCENT,
        text,
        field -> {
          if (field.group(2).equals("%")) {
            return "%";
          }
          Value value =
              field.group(1) == null
                  ? pending.poll()
                  : values instanceof Value.Dict dict ? dict.get(new Text(field.group(1))) : null;
          return field.group(2).matches("[sdi]") ? of(value) : HOLE;
        });
  }

  private static String format(String text, Call call) {
    int[] next = {0};
    return Spellings.replace(
        FIELD,
        text,
        field -> {
          String name = field.group(1);
          if (name == null) {
            return field.group().substring(1);
          }
          int position =
              name.isEmpty() ? next[0]++ : name.matches("\\d{1,4}") ? Integer.parseInt(name) : -1;
          return field.group(2).matches("|!s|:[sd]") ? of(call.find(position, name)) : HOLE;
        });
  }

  /** A hole that hides lines is a line of its own too, since any of them could be a step. */
  private static String holeFor(String hidden) {
    return hidden.contains("\n") ? String.join("\n", HOLE, HOLE, HOLE) : HOLE;
  }
}
