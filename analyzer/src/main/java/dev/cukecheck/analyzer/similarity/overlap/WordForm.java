package dev.cukecheck.analyzer.similarity.overlap;

import dev.cukecheck.analyzer.pattern.regex.CharClass;
import dev.cukecheck.analyzer.pattern.regex.Regex;
import dev.cukecheck.analyzer.pattern.regex.RequiredLiterals;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What is certain of one word of a reading, in folded case.
 *
 * @param start the whole word, or what comes before its first wildcard
 * @param next the characters with which that wildcard can start; null if there is none
 * @param end the whole word, or what comes after its last wildcard
 */
record WordForm(String start, @Nullable CharClass next, String end) {
  static List<WordForm> of(List<Readings.Piece> reading) {
    var words = new ArrayList<WordForm>();
    var word = new WordForm("", null, "");
    for (Readings.Piece piece : reading) {
      if (piece.first() == null) {
        String[] parts = RequiredLiterals.fold(piece.sample()).split(" ", -1);
        word = word.followedBy(parts[0]);
        for (int i = 1; i < parts.length; i++) {
          words.add(word);
          word = new WordForm(parts[i], null, parts[i]);
        }
      } else {
        word = new WordForm(word.start, word.isLiteral() ? piece.first() : word.next, "");
      }
    }
    words.add(word);
    return words;
  }

  boolean isLiteral() {
    return next == null;
  }

  /** False only if no word has both forms. */
  boolean couldEqual(WordForm other) {
    return (mayStartWith(other.start) || other.mayStartWith(start))
        && (end.endsWith(other.end) || other.end.endsWith(end));
  }

  private boolean mayStartWith(String longer) {
    if (longer.length() == start.length() || !longer.startsWith(start)) {
      return longer.equals(start);
    }
    int c = longer.codePointAt(start.length());
    return next != null
        && (c > 127
            || next.contains(Character.toLowerCase(c))
            || next.contains(Character.toUpperCase(c)));
  }

  private WordForm followedBy(String text) {
    return new WordForm(isLiteral() ? start + text : start, next, end + text);
  }

  /** The first characters of the node, where those of what follows it are given. */
  static CharClass firstOf(Regex node, CharClass following) {
    return switch (node) {
      case Regex.Text text -> new CharClass.Range(text.text().charAt(0), text.text().charAt(0));
      case Regex.Chars(CharClass members) -> members;
      case Regex.Choice(List<Regex> options) ->
          new CharClass.Union(options.stream().map(option -> firstOf(option, following)).toList());
      case Regex.Repeat repeat when repeat.min() > 0 -> firstOf(repeat.body(), following);
      case Regex.Repeat repeat ->
          new CharClass.Union(List.of(firstOf(repeat.body(), CharClass.ANY), following));
      default -> {
        CharClass first = following;
        for (Regex item : node.parts().reversed()) {
          first = firstOf(item, first);
        }
        yield first;
      }
    };
  }
}
