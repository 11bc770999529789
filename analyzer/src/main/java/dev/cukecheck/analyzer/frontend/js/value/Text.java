package dev.cukecheck.analyzer.frontend.js.value;

import static dev.cukecheck.analyzer.frontend.js.value.Unknown.ANY;
import static dev.cukecheck.analyzer.frontend.js.value.Unknown.REST;

import dev.cukecheck.analyzer.frontend.kit.SharedEnds;
import dev.cukecheck.analyzer.suite.PartialText;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.apache.commons.lang3.StringUtils;

/**
 * A string, perhaps with holes.
 *
 * @param arguments for each hole, the {@link Unknown#argument()} that fills it, or -1
 */
public record Text(PartialText text, List<Integer> arguments) implements Value {
  public static final Text EMPTY = of("");
  public static final Text HOLE = of(PartialText.UNKNOWN);

  /** Longer strings are not kept, so that doubling in a loop can't exhaust memory. */
  public static final int MAX_LENGTH = 1 << 20;

  private static final int MAX_HOLES = 200;

  public static Text of(String known) {
    return new Text(PartialText.of(known), List.of());
  }

  /** A text whose holes no argument fills. */
  public static Text of(PartialText text) {
    return new Text(text, Collections.nCopies(text.fragments().size() - 1, -1));
  }

  public static Value orUnknown(Optional<String> known) {
    return known.<Value>map(Text::of).orElse(ANY);
  }

  /** The value as {@code String(value)} gives it. */
  public static Text from(Value value) {
    return switch (value) {
      case Text text -> text;
      // No pattern means to say "undefined": code that was not followed has set the value.
      case Constant constant ->
          constant == Constant.UNDEFINED ? HOLE : of(constant.name().toLowerCase(Locale.ROOT));
      case Value.Num(double number) when isPlain(number) ->
          of(BigDecimal.valueOf(number).stripTrailingZeros().toPlainString());
      case JsRegex regex -> of("/").plus(regex.source()).plus(of("/" + regex.flags()));
      case Unknown unknown ->
          new Text(PartialText.UNKNOWN, List.of(Math.max(-1, unknown.argument())));
      case JsArray array when array.kind() == JsArray.Kind.ARRAY -> join(array.elements(), of(","));
      default -> HOLE;
    };
  }

  /** The elements as {@code Array.prototype.join} gives them. */
  public static Text join(List<? extends Value> elements, Text separator) {
    var pieces = new ArrayList<Text>(List.of(EMPTY));
    int length = 0;
    boolean separate = false;
    for (Value element : elements) {
      boolean rest = element.equals(REST);
      Text piece = rest || element instanceof JsObject ? HOLE : from(element);
      Text before = separate && !rest ? separator : EMPTY;
      pieces.add(before);
      pieces.add(element.isNullish() ? EMPTY : piece);
      separate = !rest;
      length += before.knownLength() + piece.knownLength();
      if (length > MAX_LENGTH) {
        return HOLE;
      }
    }
    return concatenate(pieces);
  }

  /** Works by halves, since adding one piece at a time would copy the start again for each. */
  private static Text concatenate(List<Text> pieces) {
    int half = pieces.size() / 2;
    return half == 0
        ? pieces.getFirst()
        : concatenate(pieces.subList(0, half))
            .plus(concatenate(pieces.subList(half, pieces.size())));
  }

  /** The string that a value is, or converts to, if all of it is known. */
  public static Optional<String> known(Value value) {
    Text text = from(value);
    return text.isKnown() ? Optional.of(text.text.display()) : Optional.empty();
  }

  public boolean isKnown() {
    return text.isKnown();
  }

  public int knownLength() {
    return text.fragments().stream().mapToInt(String::length).sum();
  }

  public Text plus(Text next) {
    if (knownLength() + next.knownLength() > MAX_LENGTH
        || arguments.size() + next.arguments.size() > MAX_HOLES) {
      return HOLE;
    }
    PartialText joined = text.concat(next.text);
    var holes = new ArrayList<>(arguments);
    holes.addAll(next.arguments);
    if (holes.size() == joined.fragments().size()) {
      // The holes at the seam became one, which no single argument fills.
      holes.remove(/* index */ arguments.size());
      holes.set(arguments.size() - 1, -1);
    }
    return new Text(joined, List.copyOf(holes));
  }

  /** This text with each known stretch changed. */
  public Text mapFragments(UnaryOperator<String> change) {
    return new Text(new PartialText(text.fragments().stream().map(change).toList()), arguments);
  }

  /** A text that could be either of the two: their common start and end, around a hole. */
  Text or(Text other) {
    String first = text.fragments().getFirst();
    String last = text.fragments().getLast();
    String start = SharedEnds.start(first, other.text.fragments().getFirst());
    String end = SharedEnds.end(last, other.text.fragments().getLast());
    int room = Math.min(knownLength(), other.knownLength()) - start.length();
    return of(start).plus(HOLE).plus(of(StringUtils.right(end, room)));
  }

  // JavaScript writes other numbers with an exponent, or as a word.
  private static boolean isPlain(double number) {
    return number == 0 || (Math.abs(number) >= 1e-6 && Math.abs(number) < 1e21);
  }
}
