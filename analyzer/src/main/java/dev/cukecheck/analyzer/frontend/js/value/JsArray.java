package dev.cukecheck.analyzer.frontend.js.value;

import static dev.cukecheck.analyzer.frontend.js.value.Constant.UNDEFINED;
import static dev.cukecheck.analyzer.frontend.js.value.Unknown.ANY;
import static dev.cukecheck.analyzer.frontend.js.value.Unknown.REST;

import java.util.ArrayList;
import java.util.List;

/** An array, a set, or a map as its pairs. {@link Unknown#REST} may stand among the elements. */
public final class JsArray extends JsObject {
  private static final int MAX_LENGTH = 100_000;

  private final Kind kind;
  private final List<Value> elements = new ArrayList<>();
  private boolean whole = true;

  /** Which built-in collection this is. */
  public enum Kind {
    ARRAY,
    SET,
    MAP
  }

  public JsArray(List<? extends Value> elements, Flow flow) {
    this(Kind.ARRAY, elements, flow);
  }

  public JsArray(Kind kind, List<? extends Value> elements, Flow flow) {
    super(flow);
    this.kind = kind;
    flow.budget().spend(elements.size());
    elements.forEach(this::add);
  }

  /** What iterating over any value gives. */
  public static List<Value> elementsOf(Value iterable) {
    return switch (iterable) {
      case JsArray array -> array.elements();
      case Text text when text.isKnown() ->
          text.text()
              .display()
              .codePoints()
              .<Value>mapToObj(c -> Text.of(Character.toString(c)))
              .toList();
      default -> List.of(REST);
    };
  }

  /** The elements of a list, or else the one value that is given in its place. */
  public static List<Value> oneOrMany(Value given) {
    return given instanceof JsArray list ? list.elements() : List.of(given);
  }

  /** The value at a position of a list in which {@link Unknown#REST} may stand. */
  public static Value at(List<Value> values, int index) {
    if (values.subList(0, Math.clamp(index + 1L, 0, values.size())).contains(REST)) {
      return ANY;
    }
    return index >= 0 && index < values.size() ? values.get(index) : UNDEFINED;
  }

  /** The values from a position on, in a list in which {@link Unknown#REST} may stand. */
  public static List<Value> from(List<Value> values, int index) {
    int start = Math.min(index, values.size());
    return values.subList(0, start).contains(REST)
        ? List.of(REST)
        : values.subList(start, values.size());
  }

  public Value at(int index) {
    return whole && index >= 0 && index < elements.size()
        ? elements.get(index)
        : at(elements, index);
  }

  public Kind kind() {
    return kind;
  }

  public List<Value> elements() {
    return List.copyOf(elements);
  }

  /** Whether the number of elements is known. */
  public boolean isWhole() {
    return whole;
  }

  public Value length() {
    return whole ? new Num(elements.size()) : ANY;
  }

  public void push(Value element) {
    if (flow.isSureSince(born())) {
      add(element);
    } else if (flow.mayChange(born())) {
      Values.markEscaped(element);
      add(REST);
    }
  }

  /** Replaces the elements, as far as that is sure to happen. */
  public void replace(List<Value> replacement) {
    if (flow.isSureSince(born())) {
      flow.budget().spend(replacement.size());
      elements.clear();
      whole = true;
      replacement.forEach(this::add);
    } else {
      Values.markAllEscaped(replacement);
      forget();
    }
  }

  @Override
  public List<Value> contents() {
    return Values.concat(elements, super.contents());
  }

  @Override
  public void forget() {
    if (flow.mayChange(born())) {
      Values.markAllEscaped(elements);
      elements.clear();
      whole = true;
      add(REST);
    }
  }

  private void add(Value element) {
    if (!element.equals(REST) && elements.size() < MAX_LENGTH) {
      elements.add(element);
    } else if (whole || !elements.getLast().equals(REST)) {
      elements.add(REST);
      whole = false;
    }
  }
}
