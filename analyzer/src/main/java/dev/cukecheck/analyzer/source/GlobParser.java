package dev.cukecheck.analyzer.source;

import dev.cukecheck.analyzer.source.GlobPart.Choice;
import dev.cukecheck.analyzer.source.GlobPart.Literal;
import dev.cukecheck.analyzer.source.GlobPart.Not;
import dev.cukecheck.analyzer.source.GlobPart.OneOf;
import dev.cukecheck.analyzer.source.GlobPart.Repeated;
import dev.cukecheck.analyzer.source.GlobPart.Sequence;
import dev.cukecheck.analyzer.source.GlobPart.Star;
import dev.cukecheck.diagnostics.CannotCheckException;
import dev.cukecheck.diagnostics.Words;
import java.util.ArrayList;
import java.util.List;

/** Reads both dialects of glob. What is malformed in a setting is plain text to a runner. */
final class GlobParser {
  private static final int MAX_LENGTH = 4_096;
  private static final int MAX_BRACE_DEPTH = 16;

  /** Each level of extglob multiplies the cost of a match by the length of a name. */
  private static final int MAX_EXTGLOB_DEPTH = 3;

  private static final GlobPart FOLDERS =
      new Choice(List.of(Sequence.EMPTY, new Sequence(List.of(new Star(true), new Literal("/")))));

  private final String pattern;
  private final boolean setting;
  private int at;
  private int braceDepth;
  private int extglobDepth;

  GlobParser(String pattern, boolean setting) {
    this.pattern = pattern;
    this.setting = setting;
  }

  Sequence parse() {
    if (pattern.length() > MAX_LENGTH) {
      throw malformed("it is longer than " + MAX_LENGTH + " characters");
    }
    return sequence(pattern.length(), '\0');
  }

  private Sequence sequence(int end, char separator) {
    var parts = new ArrayList<GlobPart>();
    while (at < end && pattern.charAt(at) != separator) {
      GlobPart part = part(end);
      if (part instanceof Literal(String text)
          && !parts.isEmpty()
          && parts.getLast() instanceof Literal(String before)) {
        parts.set(parts.size() - 1, new Literal(before + text));
      } else {
        parts.add(part);
      }
    }
    return new Sequence(parts);
  }

  private GlobPart part(int end) {
    char first = pattern.charAt(at++);
    if (!setting && "?*+@!".indexOf(first) >= 0 && pattern.startsWith("(", at)) {
      int close = closing(at + 1, end, '(', ')');
      if (close >= 0) {
        return extglob(first, close);
      }
    }
    return switch (first) {
      case '\\' ->
          at < end
              ? new Literal(String.valueOf(pattern.charAt(at++)))
              : plain("\\", "it ends in a backslash");
      case '?' -> new OneOf(character -> setting || character != '/');
      case '*' -> stars(end);
      case '[' -> characterClass(end);
      case '{' -> braces(end);
      case '}' -> plain("}", "a `}` has no `{`");
      default -> new Literal(String.valueOf(first));
    };
  }

  private GlobPart stars(int end) {
    boolean startsName = at == 1 || "/{,".indexOf(pattern.charAt(at - 2)) >= 0;
    int first = at;
    while (at < end && pattern.charAt(at) == '*') {
      at++;
    }
    if (at == first || !startsName) {
      return new Star(setting);
    }
    if (at < end && pattern.charAt(at) == '/') {
      at++;
      return FOLDERS;
    }
    return new Star(setting || at == end || pattern.charAt(at) == ',');
  }

  private GlobPart characterClass(int end) {
    boolean negated = pattern.startsWith("!", at) || pattern.startsWith("^", at);
    int start = negated ? at + 1 : at;
    int close = pattern.indexOf(']', start + 1);
    if (close < 0 || close >= end) {
      return plain("[", "a `[` is not closed");
    }
    int[] members = pattern.substring(start, close).codePoints().toArray();
    at = close + 1;
    return new OneOf(
        character -> (setting || character != '/') && contains(members, character) != negated);
  }

  private static boolean contains(int[] members, int character) {
    int i = 0;
    while (i < members.length) {
      int last = i + 2 < members.length && members[i + 1] == '-' ? i + 2 : i;
      if (character >= members[i] && character <= members[last]) {
        return true;
      }
      i = last + 1;
    }
    return false;
  }

  private GlobPart braces(int end) {
    int close = closing(at, end, '{', '}');
    if (close < 0 || (!setting && !pattern.substring(at, close).contains(","))) {
      return plain("{", "a `{` is not closed");
    }
    if (++braceDepth > MAX_BRACE_DEPTH) {
      throw malformed("its braces are nested more than " + MAX_BRACE_DEPTH + " deep");
    }
    GlobPart choice = choice(close, ',');
    braceDepth--;
    return choice;
  }

  private GlobPart extglob(char kind, int close) {
    if (++extglobDepth > MAX_EXTGLOB_DEPTH) {
      throw malformed("its groups are nested more than " + MAX_EXTGLOB_DEPTH + " deep");
    }
    at++;
    GlobPart choice = choice(close, '|');
    extglobDepth--;
    return switch (kind) {
      case '?' -> new Choice(List.of(Sequence.EMPTY, choice));
      case '*' -> new Choice(List.of(Sequence.EMPTY, new Repeated(choice)));
      case '+' -> new Repeated(choice);
      case '!' -> new Not(choice);
      default -> choice;
    };
  }

  private GlobPart choice(int close, char separator) {
    var alternatives = new ArrayList<GlobPart>();
    while (at <= close) {
      alternatives.add(sequence(close, separator));
      at++;
    }
    return new Choice(alternatives);
  }

  private int closing(int from, int end, char open, char close) {
    int depth = 1;
    for (int i = from; i < end; i += pattern.charAt(i) == '\\' ? 2 : 1) {
      if (pattern.charAt(i) == open) {
        depth++;
      } else if (pattern.charAt(i) == close && --depth == 0) {
        return i;
      }
    }
    return -1;
  }

  private GlobPart plain(String text, String fault) {
    if (setting) {
      throw malformed(fault);
    }
    return new Literal(text);
  }

  private CannotCheckException malformed(String fault) {
    return new CannotCheckException(
        "the glob `" + Words.shorten(pattern, 200) + "` is malformed: " + fault);
  }
}
