package dev.cukecheck.analyzer.query;

import static java.util.stream.Collectors.joining;

import dev.cukecheck.analyzer.matching.StepMatcher;
import dev.cukecheck.analyzer.pattern.regex.CharClass;
import dev.cukecheck.analyzer.pattern.regex.Regex;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** A way to write a step that a pattern matches: fixed words, and fields to fill in. */
public record StepTemplate(List<Part> parts) {
  private static final int MAX_CHOICES = 20;
  private static final String UNNAMED = "value";

  /** A stretch of the step. */
  public sealed interface Part {}

  /** Text to be written as it is. */
  public record Fixed(String text) implements Part {}

  /** A value, named after its parameter type where it has one. */
  public record Field(String name) implements Part {}

  /** One of a few texts. */
  public record Choice(List<String> options) implements Part {}

  static StepTemplate of(StepMatcher matcher) {
    var types =
        new ArrayDeque<>(
            matcher instanceof StepMatcher.Exact exact ? exact.typeNames() : List.<String>of());
    var parts = new ArrayList<Part>();
    add(matcher.structure(), types, parts);
    return new StepTemplate(List.copyOf(parts));
  }

  /** The step with the first of each choice, and each field's name in braces. */
  public String display() {
    return parts.stream()
        .map(
            part ->
                switch (part) {
                  case Fixed(String text) -> text;
                  case Field(String name) -> "{" + name + "}";
                  case Choice(List<String> options) -> options.getFirst();
                })
        .collect(joining());
  }

  private static void add(Regex node, ArrayDeque<String> types, List<Part> parts) {
    switch (node) {
      case Regex.Text text -> parts.add(new Fixed(text.text()));
      case Regex.Sequence _, Regex.Atomic _ -> node.parts().forEach(one -> add(one, types, parts));
      case Regex.Group group -> addParameter(group, Objects.toString(types.poll(), ""), parts);
      case Regex.Choice choice ->
          choiceOf(choice)
              .ifPresentOrElse(parts::add, () -> add(choice.options().getFirst(), types, parts));
      case Regex.Repeat repeat when repeat.min() == 0 && repeat.max() == 1 -> {}
      case Regex.Repeat repeat when repeat.body() instanceof Regex.Text || isSpace(repeat.body()) ->
          add(repeat.body(), types, parts);
      case Regex.Anchor _, Regex.WordBoundary _, Regex.Look _ -> {}
      case Regex.Chars(CharClass members) when !members.contains('_') || members.contains('"') ->
          parts.add(sample(members));
      default -> parts.add(new Field(UNNAMED));
    }
  }

  private static void addParameter(Regex.Group group, String type, List<Part> parts) {
    if (type.equals("string")) {
      parts.addAll(List.of(new Fixed("\""), new Field(type), new Fixed("\"")));
    } else {
      parts.add(choiceOf(group).orElse(new Field(type.isEmpty() ? UNNAMED : type)));
    }
  }

  private static boolean isSpace(Regex node) {
    return node instanceof Regex.Chars(CharClass members)
        && members.contains(' ')
        && !members.contains('e')
        && !members.contains('1');
  }

  /**
   * A class outside any parameter mostly stands for a space, a quote or a letter of either case.
   */
  private static Part sample(CharClass members) {
    boolean anything = members.contains('\u00a7');
    return " \"'.abcdefghijklmnopqrstuvwxyz"
        .chars()
        .filter(c -> anything ? c == '.' : members.contains(c))
        .<Part>mapToObj(c -> new Fixed(Character.toString(c)))
        .findFirst()
        .orElse(new Field(UNNAMED));
  }

  private static Optional<Part> choiceOf(Regex node) {
    List<String> texts = textsOf(node).stream().filter(text -> !text.isEmpty()).toList();
    return texts.isEmpty()
        ? Optional.empty()
        : Optional.of(texts.size() == 1 ? new Fixed(texts.getFirst()) : new Choice(texts));
  }

  /** All the texts that a node matches, if they are few and written out; otherwise none. */
  private static List<String> textsOf(Regex node) {
    List<String> texts =
        switch (node) {
          case Regex.Text text -> List.of(text.text());
          case Regex.Sequence _, Regex.Group _ ->
              node.parts().stream()
                  .map(StepTemplate::textsOf)
                  .reduce(List.of(""), StepTemplate::join);
          case Regex.Choice _ -> {
            List<List<String>> options = node.parts().stream().map(StepTemplate::textsOf).toList();
            yield options.contains(List.<String>of())
                ? List.of()
                : options.stream().flatMap(List::stream).distinct().toList();
          }
          case Regex.Repeat repeat when repeat.min() == 0 && repeat.max() == 1 ->
              textsOf(new Regex.Choice(List.of(Regex.Sequence.EMPTY, repeat.body())));
          default -> List.of();
        };
    return texts.size() > MAX_CHOICES ? List.of() : texts;
  }

  private static List<String> join(List<String> starts, List<String> ends) {
    return starts.size() * ends.size() > MAX_CHOICES
        ? List.of()
        : starts.stream().flatMap(start -> ends.stream().map(start::concat)).toList();
  }
}
