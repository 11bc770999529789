package dev.cukecheck.approval.profile;

import dev.cukecheck.diagnostics.CannotCheckException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A command's arguments and environment, with placeholders such as {@code {output}}. */
public record CommandTemplate(List<String> arguments, Map<String, String> environment) {
  /** Leaves a shell's {@code ${name}} alone; {@code {{name}}} stands for {@code {name}} itself. */
  private static final Pattern PLACEHOLDER =
      Pattern.compile("\\{(\\{[A-Za-z]+})}|(?<!\\$)\\{([A-Za-z]+)}");

  /** What a placeholder stands for. */
  public enum Placeholder {
    SAMPLE,
    FOLDER,
    FEATURES,
    OUTPUT,
    ARGUMENTS,
    HERE;

    @Override
    public String toString() {
      return "{" + name().toLowerCase(Locale.ROOT) + "}";
    }

    private static Placeholder of(String text) {
      return Stream.of(values())
          .filter(each -> each.toString().equals(text))
          .findFirst()
          .orElseThrow(
              () ->
                  new CannotCheckException(
                      "%s is none of the placeholders %s; write {%s} to keep it as it is"
                          .formatted(text, List.of(values()), text)));
    }
  }

  public CommandTemplate {
    arguments = List.copyOf(arguments);
    environment = Map.copyOf(environment);
    if (Stream.concat(texts(arguments, environment), environment.keySet().stream())
        .anyMatch(text -> text.contains("\0"))) {
      throw new CannotCheckException("a command cannot hold a NUL character");
    }
    // Fails on an unknown placeholder now, before anything has run.
    texts(arguments, environment).forEach(text -> fill(text, _ -> List.of()));
  }

  public boolean uses(Placeholder placeholder) {
    return texts(arguments, environment)
        .flatMap(text -> PLACEHOLDER.matcher(text).results())
        .anyMatch(found -> found.group().equals(placeholder.toString()));
  }

  /** A placeholder that is a whole argument gives one argument for each of its values. */
  public List<String> arguments(Function<Placeholder, List<String>> values) {
    var filled = new ArrayList<String>();
    for (String argument : arguments) {
      Matcher whole = PLACEHOLDER.matcher(argument);
      if (whole.matches() && whole.group(2) != null) {
        filled.addAll(values.apply(Placeholder.of(argument)));
      } else {
        filled.add(fill(argument, values));
      }
    }
    return filled;
  }

  public Map<String, String> environment(Function<Placeholder, List<String>> values) {
    var filled = new HashMap<String, String>();
    environment.forEach((name, text) -> filled.put(name, fill(text, values)));
    return filled;
  }

  private static Stream<String> texts(List<String> arguments, Map<String, String> environment) {
    return Stream.concat(arguments.stream(), environment.values().stream());
  }

  private static String fill(String text, Function<Placeholder, List<String>> values) {
    return PLACEHOLDER
        .matcher(text)
        .replaceAll(
            found ->
                Matcher.quoteReplacement(
                    found.group(1) != null
                        ? found.group(1)
                        : String.join(" ", values.apply(Placeholder.of(found.group())))));
  }
}
