package dev.cukecheck.analyzer.frontend.kit;

import dev.cukecheck.analyzer.suite.StepPattern;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.function.BinaryOperator;
import java.util.function.IntFunction;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/**
 * A definition that is yet to be written.
 *
 * @param words the step's fixed text before, between and after its values
 */
public record StepDraft(
    StepPattern pattern, List<String> words, List<Type> values, Attachment attachment) {

  /** What a value in a step looks like. */
  public enum Type {
    TEXT("{string}", "\"([^\"]*)\"", "text"),
    INTEGER("{int}", "(-?\\d+)", "count"),
    DECIMAL("{float}", "(-?\\d+\\.\\d+)", "number"),
    ANY("{}", "(.*)", "value");

    final String expression;
    private final String regex;
    private final String noun;

    Type(String expression, String regex, String noun) {
      this.expression = expression;
      this.regex = regex;
      this.noun = noun;
    }
  }

  /** What follows the step's line. */
  public enum Attachment {
    NONE,
    TABLE,
    DOC_STRING
  }

  /** A regex that every flavor reads alike. */
  public static String regex(List<String> words, List<Type> values) {
    return "^" + join(words, "\\^$.|?*+()[]{}", i -> values.get(i).regex) + "$";
  }

  /** The words, with a backslash before each special character, around the values by index. */
  public static String join(List<String> words, String special, IntFunction<String> value) {
    var text = new StringBuilder();
    for (int i = 0; i < words.size(); i++) {
      text.append(i == 0 ? "" : value.apply(i - 1))
          .append(Spellings.escaped(words.get(i), special));
    }
    return text.toString();
  }

  public boolean isRegex() {
    return pattern.kind() == StepPattern.Kind.REGEX;
  }

  /** A distinct name for each value. */
  public List<String> valueNames() {
    var seen = new HashMap<Type, Integer>();
    return values.stream()
        .map(
            type -> {
              int number = seen.merge(type, 1, Integer::sum);
              return type.noun + (number == 1 ? "" : number);
            })
        .toList();
  }

  /** The names of all the handler's parameters: the values, and last the attachment. */
  public List<String> parameterNames() {
    var names = new ArrayList<>(valueNames());
    if (attachment != Attachment.NONE) {
      names.add(attachment == Attachment.TABLE ? "table" : "content");
    }
    return names;
  }

  /** What a language calls the types of a handler's parameters. */
  public record TypeNames(
      String text, String integer, String decimal, String table, String docString) {}

  /** The handler's parameters with commas between, each declared by its type and its name. */
  public String parameters(TypeNames types, BinaryOperator<String> declare) {
    var declared = new ArrayList<String>();
    for (String name : parameterNames()) {
      String type =
          declared.size() == values.size()
              ? attachment == Attachment.TABLE ? types.table : types.docString
              : switch (values.get(declared.size())) {
                case INTEGER -> types.integer;
                case DECIMAL -> types.decimal;
                case TEXT, ANY -> types.text;
              };
      declared.add(declare.apply(type, name));
    }
    return String.join(", ", declared);
  }

  /** A name for a method, such as {@code IOpenTheShop}. */
  public String capitalizedName() {
    return String.join("", nameWords().stream().map(StringUtils::capitalize).toList());
  }

  /** The step's words in lower case, for a method's name. The first starts with a letter. */
  public List<String> nameWords() {
    List<String> name =
        Pattern.compile("\\p{L}[\\p{L}\\p{M}\\p{Nd}]*")
            .matcher(String.join(" ", words).toLowerCase(Locale.ROOT))
            .results()
            .map(MatchResult::group)
            .toList();
    // One word alone could be a keyword of the language.
    return name.size() > 1 ? name : Stream.concat(name.stream(), Stream.of("step")).toList();
  }
}
