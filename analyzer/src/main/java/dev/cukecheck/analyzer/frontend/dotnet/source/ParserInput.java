package dev.cukecheck.analyzer.frontend.dotnet.source;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What the parser is given for a C# file: a text with the same offsets, without the forms that the
 * grammar misreads. Directives are blanked, and so can the bodies of members be.
 */
final class ParserInput {
  private static final Pattern DIRECTIVE = Pattern.compile("#\\s*+(\\w*+)\\s*+([^/]*+)");
  private static final Pattern CHARACTER = Pattern.compile("'(?:\\\\.\\w{0,8}|[^'\\\\\\n])'");
  private static final Pattern STRING_START = Pattern.compile("([$@]{0,9})(\"{3,}+|\")");
  private static final Pattern EMPTY_COLLECTION =
      Pattern.compile("(?:[=(,:]|=>|\\?[?\\s]|\\breturn)\\s*+\\[]");
  private static final Pattern OPENS_TYPE =
      Pattern.compile("\\b(?:class|struct|interface|record|namespace)\\s++(?!where\\b)[@\\p{L}_]");
  private static final Pattern TYPE_WITHOUT_BODY =
      Pattern.compile("(?<![@\\w])(?:class|struct|interface)\\s++(?!where\\b)[@\\p{L}_][^{};]*+;");
  private static final Pattern CONSTANTS = Pattern.compile("\\b(?:const|using|enum)\\b");

  /** A stretch of the text, with the condition under which it is compiled, if that is its point. */
  record Range(int start, int end, String condition) {}

  /** The branches of {@code #if}, inner ones first. */
  final List<Range> branches = new ArrayList<>();

  private final String text;
  private final char[] input;

  /** The input without its comments and the contents of its literals. */
  private final char[] code;

  private final Deque<Range> open = new ArrayDeque<>();

  ParserInput(String text) {
    this.text = text;
    input = (text.endsWith(";") ? text + " " : text).toCharArray();
    code = text.toCharArray();
    for (int at = 0; at < code.length; ) {
      int end = code[at] == '#' ? directive(at) : endOfProse(at);
      Arrays.fill(code, at, end, ' ');
      at = Math.max(end, at + 1);
    }
    // As a name, an empty collection parses, and still has its own text.
    EMPTY_COLLECTION
        .matcher(code())
        .results()
        .filter(found -> text.substring(found.start(), found.end()).indexOf('"') < 0)
        .forEach(found -> Arrays.fill(input, found.end() - 2, found.end(), '_'));
    // The grammar wants braces for the semicolon, and the second takes the blank after it.
    for (Matcher type = TYPE_WITHOUT_BODY.matcher(code()); type.find(); ) {
      if (type.end() < input.length && Character.isWhitespace(input[type.end()])) {
        "{}".getChars(0, 2, input, type.end() - 1);
      }
    }
  }

  String input() {
    return new String(input);
  }

  String code() {
    return new String(code);
  }

  /** The input with nothing in these bodies. */
  String without(List<Range> bodies) {
    char[] emptied = input.clone();
    for (Range body : bodies) {
      Arrays.fill(emptied, body.start(), body.end(), ' ');
      if (code[body.start() - 1] != '{') {
        emptied[body.start()] = '0';
      }
    }
    return new String(emptied);
  }

  /** The insides of the members' braces, and the values after their {@code =} or {@code =>}. */
  List<Range> bodies() {
    var bodies = new ArrayList<Range>();
    var header = new StringBuilder();
    for (int at = 0; at < code.length; at++) {
      char c = code[at];
      if (c == '(' || c == '[') {
        at = closing(at + 1, c == '(' ? ')' : ']');
      } else if ((c == '{' && !OPENS_TYPE.matcher(header).find())
          || (c == '=' && !text.startsWith("operator", Math.max(0, at - 9)))) {
        int start = at + (text.startsWith("=>", at) ? 2 : 1);
        at = closing(start, c == '{' ? '}' : ';');
        if (start < at && at < code.length && !CONSTANTS.matcher(header).find()) {
          bodies.add(new Range(start, at, ""));
        }
        header.setLength(0);
      } else if (c == '{' || c == '}' || c == ';') {
        header.setLength(0);
      } else {
        header.append(c);
      }
    }
    return bodies;
  }

  private int closing(int from, char closer) {
    int at = from;
    for (int depth = 0; at < code.length && (depth > 0 || code[at] != closer); at++) {
      depth += "([{".indexOf(code[at]) >= 0 ? 1 : ")]}".indexOf(code[at]) >= 0 ? -1 : 0;
    }
    return at;
  }

  private int directive(int start) {
    int end = endOf("\n", start, 0);
    Matcher words = DIRECTIVE.matcher(text.substring(start, end));
    String name = words.lookingAt() ? words.group(1) : "";
    String condition = name.isEmpty() ? "" : words.group(2).strip();
    if (List.of("elif", "else", "endif").contains(name) && !open.isEmpty()) {
      Range branch = open.pop();
      branches.add(new Range(branch.start(), start, branch.condition()));
      if (branch.condition().equals("false") || branch.condition().equals("!true")) {
        Arrays.fill(input, branch.start(), start, ' ');
        Arrays.fill(code, branch.start(), start, ' ');
      }
      condition = name.equals("else") ? "!" + branch.condition() : condition;
    }
    if (List.of("if", "elif", "else").contains(name)) {
      open.push(new Range(end, end, condition));
    }
    Arrays.fill(input, start, end, ' ');
    return end;
  }

  /** The end of the comment or literal that starts here; the same offset if none does. */
  private int endOfProse(int at) {
    return switch (text.charAt(at)) {
      case '/' ->
          text.startsWith("//", at)
              ? endOf("\n", at, 0)
              : text.startsWith("/*", at) ? endOf("*/", at + 2, 2) : at;
      case '\'' -> {
        Matcher character = CHARACTER.matcher(text).region(at, text.length());
        yield character.lookingAt() ? character.end() : at;
      }
      case '"', '$', '@' -> {
        Matcher start = STRING_START.matcher(text).region(at, text.length());
        yield start.lookingAt()
            ? endOfString(at + start.group(1).length(), start.group(1), start.group(2))
            : at;
      }
      default -> at;
    };
  }

  private int endOfString(int quote, String prefix, String quotes) {
    boolean verbatim = prefix.contains("@");
    if (quotes.length() > 1 && !verbatim) {
      return endOf(quotes, quote + quotes.length(), quotes.length());
    }
    int holes = 0;
    int at = quote + 1;
    while (at < text.length()) {
      char c = text.charAt(at);
      if (holes > 0) {
        holes += c == '{' ? 1 : c == '}' ? -1 : 0;
        at = Math.max(at + 1, c == '/' ? at : endOfProse(at));
      } else if ((verbatim ? text.startsWith("\"\"", at) : c == '\\')
          || text.startsWith("{{", at)) {
        at += 2;
      } else if (c == '"' || (c == '\n' && !verbatim)) {
        return at + 1;
      } else {
        holes = c == '{' && prefix.contains("$") ? 1 : 0;
        at++;
      }
    }
    return text.length();
  }

  private int endOf(String mark, int from, int included) {
    int found = text.indexOf(mark, from);
    return found < 0 ? text.length() : found + included;
  }
}
