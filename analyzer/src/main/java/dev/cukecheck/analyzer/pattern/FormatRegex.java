package dev.cukecheck.analyzer.pattern;

import static dev.cukecheck.analyzer.pattern.regex.PartialRegex.HOLE;
import static java.util.Objects.requireNonNullElse;

import dev.cukecheck.analyzer.pattern.regex.StepRegex;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Turns a format of Python's {@code parse} library, such as {@code {count:d} cats}, into a regex.
 */
public final class FormatRegex {
  /** What a field without a type matches, and one whose converter states no pattern. */
  public static final String ANY_TEXT = ".+?";

  private static final Pattern TOKEN =
      Pattern.compile("(?U)\\{\\{|}}|\\{[\\w-]*+(?:\\.[\\w-]++|\\[[^]]++])*+(?::[^}]++)?}");
  private static final Pattern SPEC =
      Pattern.compile(
          "(?s)(?:(?<fill>.)??(?<align>[<>=^]))?[-+ ]?0?(?<width>\\d*+)(?<grouping>[,_]?)(?:\\.(?<precision>\\d*+))?(?<type>.*)");
  private static final Pattern FIELD_WITH_HOLE =
      Pattern.compile("\\{(?=[^{}]*" + HOLE + ")[^{}]*+}");

  /** Braces are missing, as in the library, so that a stray {@code {2,3}} is a count. */
  private static final Pattern REGEX_SYNTAX = Pattern.compile("[?\\\\.\\[\\]()*+^$!|]");

  private static final Pattern DATE_CODE = Pattern.compile("%[aAwdbBmyYHIpMSfzjUW]");
  private static final String DAY = "(?:Mon|Tue|Wed|Thu|Fri|Sat|Sun)";
  private static final String MONTH = "(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)";
  private static final String LONG_MONTH =
      "(?:January|February|March|April|May|June|July|August|September|October|November|December)";
  private static final String ANY_MONTH = "(?:\\d{1,2}|" + MONTH + "|" + LONG_MONTH + ")";
  private static final String TIME = "(?:\\d{1,2}:\\d{1,2}(?::\\d{1,2}(?:\\.\\d+)?)?)";
  private static final String ZONE = "(?:\\s+[-+]\\d\\d?:?\\d\\d)";
  private static final String TIME_SUFFIX = "(?:\\s+[AP]M)?" + ZONE + "?";
  private static final String NOT_FINITE = "|nan|NAN|[-+]?inf|[-+]?INF";

  private FormatRegex() {}

  /**
   * A field that captures.
   *
   * @param name empty for one that is passed by position
   * @param type without the sign of a cardinality, such as {@code +}; empty for none
   */
  public record Field(String name, String type) {
    public boolean hasBuiltInType() {
      return builtIn(type, spec("")) != null;
    }
  }

  /** The fields in order. A name that is repeated captures only once. */
  public static List<Field> fields(String format) {
    var fields = new ArrayList<Field>();
    translate(format, _ -> ANY_TEXT, fields);
    return fields;
  }

  /**
   * The regex in Python's syntax, anchored, with one outermost group for each field.
   *
   * @param customTypes gives the regex of a type, or null to leave it to the library
   */
  public static String of(String format, Function<Field, @Nullable String> customTypes) {
    return translate(format, customTypes, new ArrayList<>());
  }

  /**
   * The regex for a converter under one of {@code cfparse}'s signs: {@code ?}, {@code *}, {@code
   * +}.
   */
  public static String withCardinality(String regex, String sign, String separator) {
    String one = "(?:" + regex + ")";
    String more = "(?:\\s*" + separator + "\\s*" + one + ")*";
    return one + (sign.equals("+") ? "" : "?") + (sign.equals("?") ? "" : more);
  }

  private static String translate(
      String format, Function<Field, @Nullable String> types, List<Field> fields) {
    var regex = new StringBuilder("\\A");
    for (String part :
        TOKEN.splitWithDelimiters(FIELD_WITH_HOLE.matcher(format).replaceAll(HOLE), -1)) {
      if (part.equals("{{") || part.equals("}}")) {
        regex.append('\\').append(part.charAt(0));
      } else if (part.startsWith("{") && part.endsWith("}")) {
        regex.append(field(part.substring(1, part.length() - 1).split(":", 2), types, fields));
      } else {
        regex.append(REGEX_SYNTAX.matcher(part).replaceAll("\\\\$0"));
      }
    }
    return regex.append("\\Z").toString();
  }

  private static String field(
      String[] parts, Function<Field, @Nullable String> types, List<Field> fields) {
    String name = !parts[0].isEmpty() && Character.isLetter(parts[0].charAt(0)) ? parts[0] : "";
    int earlier = name.isEmpty() ? -1 : fields.stream().map(Field::name).toList().indexOf(name);
    if (earlier >= 0) {
      return "(?P=field" + earlier + ")";
    }
    Matcher spec = spec(parts.length > 1 ? parts[1] : "");
    String type = spec.group("type");
    var field = new Field(name, type.replaceFirst("(?<=\\w)[?*+]$", ""));
    String custom = types.apply(field);
    String body = custom != null ? custom : requireNonNullElse(builtIn(field.type(), spec), HOLE);
    if (!field.type().equals(type)) {
      body = withCardinality(body, type.substring(field.type().length()), ",");
    }
    String align =
        requireNonNullElse(spec.group("align"), spec.group("width").isEmpty() ? "" : ">");
    String padding = requireNonNullElse(spec.group("fill"), align.equals("=") ? "0" : " ");
    String fill = StepRegex.quote(padding) + "*";
    if (type.matches("[n%fFegdobxEGX]")) {
      body = "[-+ ]?" + (align.equals("=") ? fill : "") + body;
    }
    fields.add(field);
    return (align.matches("[>^]") ? fill : "")
        + ("(?P<field" + (fields.size() - 1) + ">" + body + ")")
        + (align.matches("[<^]") ? fill : "");
  }

  private static Matcher spec(String text) {
    Matcher spec = SPEC.matcher(text);
    if (!spec.matches()) {
      throw new IllegalStateException("every text is a spec: " + text);
    }
    return spec;
  }

  private static @Nullable String builtIn(String type, Matcher spec) {
    String width = spec.group("width");
    String precision = requireNonNullElse(spec.group("precision"), "");
    return switch (type) {
      case "" ->
          (width + precision).isEmpty()
              ? ANY_TEXT
              : ".{" + (width.isEmpty() ? "1" : width) + "," + precision + "}?";
      case "w", "W", "s", "S", "D" -> "\\" + type + "+";
      case "l" -> "[A-Za-z]+";
      case "d" -> {
        String end = spec.group("grouping") + (width.isEmpty() ? "]+" : "]{1," + width + "}");
        yield Stream.of("[0-9", "0[xX][0-9a-fA-F", "0[bB][01", "0[oO][0-7")
            .map(digits -> "[-+ ]?" + digits + end)
            .collect(Collectors.joining("|"));
      }
      case "n" -> "\\d{1,3}(?:[,.]\\d{3})*";
      case "b" -> "(?:0[bB])?[01]+";
      case "o" -> "(?:0[oO])?[0-7]+";
      case "x", "X" -> "(?:0[xX])?[0-9a-fA-F]+";
      case "%" -> "\\d+(?:\\.\\d+)?%";
      case "f", "F" -> "(?:" + (precision.equals("0") ? "" : "\\d*\\.") + "\\d+|nan|NAN|inf|INF)";
      case "e", "E" -> "\\d*\\.\\d+[eE][-+]?\\d+" + NOT_FINITE;
      case "g", "G" -> "\\d+(?:\\.\\d+)?(?:[eE][-+]?\\d+)?" + NOT_FINITE;
      case "ti" -> "\\d{4}-\\d\\d-\\d\\d(?:(?:\\s+|T)" + TIME + ")?(?:Z|\\s*[-+]\\d\\d:?\\d\\d)?";
      case "tg" -> "\\d{1,2}[-/]" + ANY_MONTH + "[-/]\\d{4}(?:\\s+" + TIME + ")?" + TIME_SUFFIX;
      case "ta" -> ANY_MONTH + "[-/]\\d{1,2}[-/]\\d{4}(?:\\s+" + TIME + ")?" + TIME_SUFFIX;
      case "te" -> "(?:" + DAY + ",\\s+)?\\d{1,2}\\s+" + MONTH + "\\s+\\d{4}\\s+" + TIME + ZONE;
      case "th" -> "\\d{1,2}[-/]" + MONTH + "[-/]\\d{4}:" + TIME + ZONE;
      case "tc" -> DAY + "\\s+" + MONTH + "\\s+\\d{1,2}\\s+" + TIME + "\\s+\\d{4}";
      case "tt" -> TIME + "?" + TIME_SUFFIX;
      case "ts" -> MONTH + "\\s+\\d+\\s+(?:\\d{1,2}:\\d{1,2}:\\d{1,2})?";
      default ->
          DATE_CODE.matcher(type).find()
              ? DATE_CODE.matcher(type).replaceAll(code -> dateCode(code.group().charAt(1)))
              : null;
    };
  }

  private static String dateCode(char code) {
    return switch (code) {
      case 'a' -> DAY;
      case 'A' -> "(?:Mon|Tues|Wednes|Thurs|Fri|Satur|Sun)day";
      case 'b' -> MONTH;
      case 'B' -> LONG_MONTH;
      case 'p' -> "[AP]M";
      case 'w' -> "[0-6]";
      case 'y', 'M', 'S' -> "[0-9]{2}";
      case 'Y' -> "[0-9]{4}";
      case 'j' -> "[0-9]{1,3}";
      case 'f' -> "[0-9]{1,6}";
      case 'z' -> "[-+|][0-9]{2}(?::?[0-9]{2}){0,2}";
      default -> "[0-9]{1,2}";
    };
  }
}
