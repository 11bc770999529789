package dev.cukecheck.analyzer.frontend.ruby.eval;

import static dev.cukecheck.analyzer.frontend.ruby.eval.Value.Special.NIL;
import static dev.cukecheck.analyzer.frontend.ruby.eval.Value.Special.UNKNOWN;

import dev.cukecheck.analyzer.frontend.kit.Holes;
import dev.cukecheck.analyzer.frontend.ruby.eval.Value.Int;
import dev.cukecheck.analyzer.frontend.ruby.eval.Value.Regexp;
import java.util.Arrays;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** The methods of strings that patterns, paths and step texts are made with. */
record Strings(Interpreter interpreter) {
  /** Short regexes, such as one for white space, that mean the same in Java. */
  private static final Pattern PORTABLE = Pattern.compile("(?:(?:[\\w -]|\\\\[sn])[+*]?){1,3}");

  /** The same for a text without holes: characters and plain classes, with few repeats. */
  private static final Pattern PORTABLE_ON_KNOWN =
      Pattern.compile(
          "(?!(?:[^+*]*+[+*]){4})(?:(?:[\\w <>:,'\"-]|\\\\[sdwn\\p{Punct}]"
              + "|\\[\\^?(?:a-z|A-Z|0-9|[\\w <>:,'\"]|\\\\[sdwn\\p{Punct}])++])[+*]?){1,20}");

  @Nullable Value call(String text, Call call) {
    Value first = call.argument(0);
    return switch (call.name()) {
      case "+", "<<", "concat" ->
          call.arguments().count(1)
              ? Value.either(
                  interpreter.spellings(first).stream()
                      .map(end -> interpreter.text(text + end))
                      .toList())
              : UNKNOWN;
      case "%" ->
          interpreter.text(
              Kernel.format(
                  text,
                  first instanceof Text || first instanceof RubyHash
                      ? Arguments.of(first)
                      : first.spread()));
      case "strip" -> Text.of(text.strip());
      case "lstrip" -> Text.of(text.stripLeading());
      case "rstrip" -> Text.of(text.stripTrailing());
      case "chomp" -> first == NIL ? Text.of(text.replaceFirst("\\r?\\n\\z", "")) : UNKNOWN;
      case "strip_heredoc" ->
          Text.of(
              text.endsWith("\n")
                  ? text.substring(0, text.length() - 1).stripIndent() + "\n"
                  : text.stripIndent());
      case "squish" -> Text.of(StringUtils.normalizeSpace(widenHoles(text, "\\s")));
      case "gsub" -> replace(text, call);
      case "downcase" -> Text.of(Holes.blur(text).toLowerCase(Locale.ROOT));
      case "upcase" -> Text.of(Holes.blur(text).toUpperCase(Locale.ROOT));
      default -> Holes.isKnown(text) && call.block() == NIL ? whole(text, call) : null;
    };
  }

  /** What can be said only of a text without holes. */
  private @Nullable Value whole(String text, Call call) {
    Value first = call.argument(0);
    String other = first.spelling();
    if (call.arguments().open()
        || !call.arguments().values().stream().map(Value::spelling).allMatch(Holes::isKnown)) {
      return null;
    }
    boolean oneText = call.arguments().count(1) && first instanceof Text;
    return switch (call.name()) {
      case "empty?" -> Value.of(text.isEmpty());
      case "size", "length" -> new Int(text.codePointCount(0, text.length()));
      case "capitalize" -> Text.of(StringUtils.capitalize(text.toLowerCase(Locale.ROOT)));

      case "include?" -> oneText ? Value.of(text.contains(other)) : null;
      case "start_with?" -> oneText ? Value.of(text.startsWith(other)) : null;
      case "end_with?" -> oneText ? Value.of(text.endsWith(other)) : null;
      case "delete_prefix" ->
          Text.of(text.startsWith(other) ? text.substring(other.length()) : text);
      case "delete_suffix" ->
          Text.of(text.endsWith(other) ? text.substring(0, text.length() - other.length()) : text);
      case "inspect" -> text.matches("[ -~&&[^\"\\\\#]]*") ? Text.of('"' + text + '"') : null;
      case "split" -> split(text, call);
      case "tr" ->
          other.length() == 1 && call.argument(1).spelling().length() == 1
              ? Text.of(text.replace(other, call.argument(1).spelling()))
              : null;
      case "sub" -> replace(text, call);
      default -> null;
    };
  }

  private static @Nullable Value split(String text, Call call) {
    String separator = call.arguments().count(0) ? " " : call.argument(0).spelling();
    if (call.argument(0) instanceof Regexp
        || call.arguments().values().size() > 1
        || separator.isEmpty()) {
      return null;
    }
    String[] pieces =
        separator.equals(" ") || text.isEmpty()
            ? StringUtils.split(text)
            : Pattern.compile(separator, Pattern.LITERAL).split(text, 0);
    return new RubyArray(Arrays.stream(pieces).map(Text::of).toList());
  }

  private @Nullable Value replace(String text, Call call) {
    boolean known = Holes.isKnown(text);
    Pattern portable = known ? PORTABLE_ON_KNOWN : PORTABLE;
    String regex =
        switch (call.argument(0)) {
          case Text(String literal) when Holes.isKnown(literal) -> Regexps.escape(literal);
          case Regexp(String source, String flags)
              when flags.isEmpty() && portable.matcher(source).matches() ->
              source;
          default -> "";
        };
    if (regex.isEmpty()
        || !(call.argument(1) instanceof Text(String replacement))
        || !Holes.isKnown(replacement)
        || replacement.contains("\\")
        || (long) text.length() * replacement.length() > Text.MAX_LENGTH) {
      return null;
    }
    Matcher matcher = Pattern.compile(regex).matcher(known ? text : widenHoles(text, regex));
    String quoted = Matcher.quoteReplacement(replacement);
    return interpreter.text(
        call.name().equals("sub") ? matcher.replaceFirst(quoted) : matcher.replaceAll(quoted));
  }

  /** A match may reach into a hole, so the characters of the regex beside one are unknown too. */
  private static String widenHoles(String text, String regex) {
    String members = regex.replace("&", "\\&").replaceAll("(?<!\\\\)-", "\\\\-");
    return Pattern.compile("[" + members + Holes.ANYTHING + "]++")
        .matcher(Holes.blur(text))
        .replaceAll(run -> Holes.isKnown(run.group()) ? "$0" : Holes.ANYTHING);
  }
}
