package dev.cukecheck.analyzer.pattern.regex;

import static dev.cukecheck.analyzer.pattern.regex.RegexFlavor.Capability.ATOMIC_GROUPS;
import static dev.cukecheck.analyzer.pattern.regex.RegexFlavor.Capability.DOTNET_SYNTAX;
import static dev.cukecheck.analyzer.pattern.regex.RegexFlavor.Capability.LINE_ANCHORS;
import static dev.cukecheck.analyzer.pattern.regex.RegexFlavor.Capability.LOOSE_COUNTS;
import static dev.cukecheck.analyzer.pattern.regex.RegexFlavor.Capability.MODE_SWITCHES;
import static dev.cukecheck.analyzer.pattern.regex.RegexFlavor.Capability.NAMES_SILENCE_GROUPS;
import static dev.cukecheck.analyzer.pattern.regex.RegexFlavor.Capability.NEWLINE_ONLY_DOT;
import static dev.cukecheck.analyzer.pattern.regex.RegexFlavor.Capability.SWITCH_OPENS_GROUP;
import static dev.cukecheck.analyzer.pattern.regex.RegexFlavor.Capability.TEXT_ANCHORS;
import static dev.cukecheck.analyzer.pattern.regex.RegexFlavor.Capability.UNICODE_BY_FLAG;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Reads the structure of a regex. JavaScript's and .NET's syntax is read exactly. For Ruby and
 * Java, whose real engines do the matching, whatever is unusual makes the regex {@link
 * Regex.Opaque}.
 */
final class RegexParser {
  private static final int MAX_DEPTH = 500;
  private static final Pattern BOUNDS = Pattern.compile("\\{(\\d*)(,(\\d*))?}");
  private static final Pattern NAME = Pattern.compile("<([\\p{L}_$][\\p{L}\\p{N}\\p{M}_$]*)>");
  private static final Pattern MODES = Pattern.compile("([imsx]*)(?:-([imsx]*))?([:)])");
  private static final Pattern NUMBER = Pattern.compile("[1-9]\\d{0,8}");
  private static final Pattern FREE_SPACE = Pattern.compile("(?:[ \\t\\n\\r\\f]|#[^\\n]*+)++");
  private static final Pattern JAVASCRIPT_FLAGS =
      Pattern.compile("(?!.*(.).*\\1|.*u.*v|.*v.*u)[dgimsuvy]*");

  private static final int MAX_KNOWN_GROUPS = 1_000;

  /**
   * Outermost groups that were read before, by their modes, number and opening. A few parameter
   * types make up most of a suite's regexes, which so share their nodes and all work that is done
   * on them.
   */
  private static final Map<String, KnownGroup> KNOWN_GROUPS = new ConcurrentHashMap<>();

  private record KnownGroup(RegexFlavor flavor, String source, Regex group, int lastNumber) {}

  private final Cursor in;
  private final @Nullable RegexParser firstPass;
  private final Map<String, Integer> groupNames = new HashMap<>();
  private int groups;
  private boolean hasReferences;
  private int depth;

  private RegexParser(Cursor in, @Nullable RegexParser firstPass) {
    this.in = in;
    this.firstPass = firstPass;
  }

  /** The structure, or {@link Regex.Opaque} for a regex that is invalid or beyond the model. */
  static Regex parse(String source, String flags, RegexFlavor flavor) {
    try {
      return parseOrThrow(source, flags, flavor);
    } catch (InvalidRegexException | UndecidedException e) {
      return new Regex.Opaque();
    }
  }

  static Regex parseOrThrow(String source, String flags, RegexFlavor flavor) {
    if (flavor.has(UNICODE_BY_FLAG)
        && !flags.isEmpty()
        && !JAVASCRIPT_FLAGS.matcher(flags).matches()) {
      throw new InvalidRegexException("the flags '" + flags + "' are not valid");
    }
    var first = new RegexParser(new Cursor(source, flags, flavor), null);
    Regex regex = first.whole();
    // What "\2" means depends on groups that may come after it; in Ruby, so does what captures.
    boolean again = first.hasReferences || !first.groupNames.isEmpty();
    return again ? new RegexParser(new Cursor(source, flags, flavor), first).whole() : regex;
  }

  private Regex whole() {
    Regex regex = choice();
    if (!in.atEnd()) {
      throw in.invalid("a ')' closes no group");
    }
    return regex;
  }

  private Regex choice() {
    var options = new ArrayList<Regex>();
    do {
      options.add(sequence());
    } while (in.take("|"));
    return options.size() == 1 ? options.getFirst() : new Regex.Choice(options);
  }

  private Regex sequence() {
    var items = new ArrayList<Regex>();
    var run = new StringBuilder();
    Folding runFolding = in.folding();
    for (skipFreeSpace(); !in.atEnd() && !in.seesOneOf("|)"); skipFreeSpace()) {
      if (!in.modes.contains("x") && in.folding() == runFolding) {
        run.append(in.takePlain(Escapes.SYNTAX));
      }
      boolean grouped = in.sees("(");
      Regex item = repeated(atom(), grouped);
      if (item instanceof Regex.Text(String text, Folding folding) && folding == runFolding) {
        run.append(text);
      } else {
        endRun(run, runFolding, items);
        items.add(item);
        runFolding = in.folding();
      }
    }
    endRun(run, runFolding, items);
    return items.size() == 1 ? items.getFirst() : new Regex.Sequence(List.copyOf(items));
  }

  private static void endRun(StringBuilder run, Folding folding, List<Regex> items) {
    if (!run.isEmpty()) {
      items.add(new Regex.Text(run.toString(), folding));
      run.setLength(0);
    }
  }

  private void skipFreeSpace() {
    if (in.modes.contains("x")) {
      in.take(FREE_SPACE);
    }
  }

  private Regex repeated(Regex atom, boolean grouped) {
    skipFreeSpace();
    boolean braces = in.sees("{");
    int[] bounds = bounds();
    if (bounds == null) {
      return atom;
    }
    if (!grouped
        && !in.has(DOTNET_SYNTAX)
        && (atom instanceof Regex.Anchor || atom instanceof Regex.WordBoundary)) {
      throw in.invalid("a quantifier has nothing to repeat");
    }
    if (in.has(LOOSE_COUNTS) && braces && in.seesOneOf(bounds[0] == bounds[1] ? "?+" : "+")) {
      throw in.unmodelled("a quantifier after a count");
    }
    var repeat = new Regex.Repeat(atom, bounds[0], bounds[1], !in.take("?"));
    return repeat.greedy() && in.has(ATOMIC_GROUPS) && in.take("+")
        ? new Regex.Atomic(repeat)
        : repeat;
  }

  private int @Nullable [] bounds() {
    if (in.seesOneOf("*+?")) {
      int sign = in.next();
      return new int[] {sign == '+' ? 1 : 0, sign == '?' ? 1 : Regex.UNBOUNDED};
    }
    int start = in.at;
    Matcher braces = in.sees("{") ? in.take(BOUNDS) : null;
    if (braces == null) {
      return null;
    }
    String least = braces.group(1);
    String most = braces.group(2) == null ? least : braces.group(3);
    if (least.isEmpty() && (most.isEmpty() || !in.has(LOOSE_COUNTS))) {
      in.at = start;
      return null;
    }
    int[] bounds = {count(least, 0), count(most, Regex.UNBOUNDED)};
    if (bounds[0] > bounds[1]) {
      throw in.invalid("the numbers in " + braces.group() + " are out of order");
    }
    return bounds;
  }

  private static int count(String digits, int absent) {
    return digits.isEmpty() ? absent : (int) Double.parseDouble(digits);
  }

  private Regex atom() {
    if (bounds() != null) {
      throw in.invalid("a quantifier has nothing to repeat");
    }
    int c = in.next();
    if (in.strict && (c == '{' || c == '}' || c == ']')) {
      throw in.invalid("'" + (char) c + "' must be escaped under the u or v flag");
    }
    return switch (c) {
      case '^', '$' -> new Regex.Anchor(c == '^', in.has(LINE_ANCHORS) || in.modes.contains("m"));
      case '.' -> new Regex.Chars(dot());
      case '[' ->
          new Regex.Chars(
              in.has(DOTNET_SYNTAX) ? DotNetEscapes.bracket(in, 0) : BracketClass.read(in));
      case '(' -> depth == 0 && firstPass == null && !in.sees("?") ? outermostGroup() : group();
      case '\\' -> escape();
      default -> literal(c);
    };
  }

  private Regex literal(int c) {
    return new Regex.Text(Character.toString(c), in.folding());
  }

  private CharClass dot() {
    if (in.modes.contains(in.has(LINE_ANCHORS) ? "m" : "s")) {
      return CharClass.ANY;
    }
    return new CharClass.Not(
        in.has(NEWLINE_ONLY_DOT) ? new CharClass.Range('\n', '\n') : Escapes.LINE_BREAK);
  }

  private Regex outermostGroup() {
    String key = in.modes + groups + '(' + in.upTo(')');
    KnownGroup known = KNOWN_GROUPS.get(key);
    if (known != null && known.flavor.equals(in.flavor) && in.take(known.source)) {
      groups = known.lastNumber;
      return known.group;
    }
    int start = in.at;
    Regex group = group();
    if (KNOWN_GROUPS.size() > MAX_KNOWN_GROUPS) {
      KNOWN_GROUPS.clear();
    }
    if (!hasReferences && groupNames.isEmpty()) {
      KNOWN_GROUPS.put(key, new KnownGroup(in.flavor, in.since(start), group, groups));
    }
    return group;
  }

  private Regex group() {
    if (!in.take("?")) {
      boolean namedOnly =
          in.has(NAMES_SILENCE_GROUPS) && firstPass != null && !firstPass.groupNames.isEmpty();
      return namedOnly ? body() : new Regex.Group(++groups, body());
    }
    boolean behind = in.sees("<=") || in.sees("<!");
    if (behind || in.seesOneOf("=!")) {
      in.take("<");
      boolean negated = in.next() == '!';
      var look = new Regex.Look(body(), behind, negated);
      if ((behind || in.strict) && !in.has(DOTNET_SYNTAX) && bounds() != null) {
        throw in.invalid("a lookaround cannot be repeated");
      }
      return look;
    }
    if ((in.has(ATOMIC_GROUPS) || in.has(DOTNET_SYNTAX)) && in.take(">")) {
      return new Regex.Atomic(body());
    }
    if (in.has(RegexFlavor.Capability.P_NAMES) && in.sees("P<")) {
      in.at++;
    }
    Matcher name = in.sees("<") ? in.take(NAME) : null;
    if (name == null) {
      return withModes();
    }
    if (in.has(DOTNET_SYNTAX)) {
      int position = groupNames.computeIfAbsent(name.group(1), _ -> groupNames.size() + 1);
      return new Regex.Group(position + plainGroups(), body());
    }
    if (groupNames.put(name.group(1), ++groups) != null) {
      throw in.unmodelled("one name for two groups");
    }
    return new Regex.Group(groups, body());
  }

  /** How many numbers come before those of the named groups. */
  private int plainGroups() {
    return in.has(DOTNET_SYNTAX) && firstPass != null ? firstPass.groups : 0;
  }

  private Regex withModes() {
    if (in.take(":")) {
      return body();
    }
    Matcher change = in.take(MODES);
    if (in.has(DOTNET_SYNTAX) && change == null && !in.sees("P")) {
      throw in.unmodelled("this kind of group");
    }
    if (change == null
        || (!in.has(MODE_SWITCHES)
            && (change.group().endsWith(")") || change.group().contains("x")))) {
      throw in.invalid("'(?' starts no known kind of group");
    }
    String outer = in.modes;
    String off = Objects.requireNonNullElse(change.group(2), "");
    in.modes = (outer + change.group(1)).replaceAll("[-" + off + "]", "");
    if (change.group().endsWith(")")) {
      skipFreeSpace();
      if (in.has(DOTNET_SYNTAX) && bounds() != null) {
        throw in.invalid("a quantifier has nothing to repeat");
      }
      return in.has(SWITCH_OPENS_GROUP) ? nested() : Regex.Sequence.EMPTY;
    }
    Regex body = body();
    in.modes = outer;
    return body;
  }

  private Regex body() {
    String outer = in.modes;
    Regex body = nested();
    if (!in.take(")")) {
      throw in.invalid("a group is not closed");
    }
    in.modes = outer;
    return body;
  }

  private Regex nested() {
    if (++depth > MAX_DEPTH) {
      throw in.unmodelled("groups nested over " + MAX_DEPTH + " deep");
    }
    Regex body = choice();
    depth--;
    return body;
  }

  private Regex escape() {
    if (in.seesOneOf("bB")) {
      boolean negated = in.next() == 'B';
      return new Regex.WordBoundary(
          in.has(DOTNET_SYNTAX) ? DotNetEscapes.BOUNDARY_WORD : Escapes.boundaryWord(in), negated);
    }
    if (in.has(TEXT_ANCHORS) && in.seesOneOf("AzZ")) {
      return new Regex.Anchor(in.next() == 'A', false);
    }
    if (in.has(DOTNET_SYNTAX)) {
      return in.seesOneOf("123456789") || in.sees("k<")
          ? dotNetReference()
          : DotNetEscapes.atom(in);
    }
    Regex reference = in.seesOneOf("123456789k") ? backreference() : null;
    if (reference != null) {
      return reference;
    }
    CharClass named = Escapes.namedClass(in);
    if (named == null) {
      return literal(Escapes.character(in, false));
    }
    return new Regex.Chars(
        in.strict && in.folding() != Folding.NONE
            ? new CharClass.Folded(named, in.folding())
            : named);
  }

  private Regex dotNetReference() {
    hasReferences = true;
    int start = in.at;
    Matcher name = in.take("k") ? in.take(NAME) : null;
    Matcher digits = in.at == start ? in.take(NUMBER) : null;
    if (name == null && digits == null) {
      throw in.unmodelled("this form of \\k");
    }
    if (firstPass == null) {
      return Regex.Sequence.EMPTY;
    }
    int last = firstPass.groups + firstPass.groupNames.size();
    int number =
        name == null
            ? Integer.parseInt(Objects.requireNonNull(digits).group())
            : firstPass.groups + firstPass.groupNames.getOrDefault(name.group(1), last + 1);
    if (number <= last) {
      return new Regex.Backreference(number, in.folding());
    }
    if (name != null || number <= 9) {
      throw in.invalid("a backreference names no group");
    }
    in.at = start;
    return DotNetEscapes.atom(in);
  }

  private @Nullable Regex backreference() {
    hasReferences = true;
    if (firstPass == null) {
      in.at++;
      return Regex.Sequence.EMPTY;
    }
    int start = in.at;
    Integer number = null;
    Matcher digits = in.take(NUMBER);
    if (digits != null) {
      number = Integer.valueOf(digits.group());
    } else if (in.strict || !firstPass.groupNames.isEmpty()) {
      in.take("k");
      Matcher name = in.take(NAME);
      number = name == null ? null : firstPass.groupNames.get(name.group(1));
      if (number == null) {
        throw in.invalid("\\k names no group");
      }
    }
    if (number != null && number <= firstPass.groups) {
      return new Regex.Backreference(number, in.folding());
    }
    in.at = start;
    return null;
  }
}
