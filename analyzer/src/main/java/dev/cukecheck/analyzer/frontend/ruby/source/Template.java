package dev.cukecheck.analyzer.frontend.ruby.source;

import dev.cukecheck.analyzer.frontend.kit.Holes;
import dev.cukecheck.analyzer.frontend.syntax.SyntaxNode;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A string, symbol, heredoc or regex literal as Ruby reads it: texts with their escapes resolved,
 * and an interpolation between each two.
 */
public record Template(List<String> texts, List<SyntaxNode> interpolations) {
  private static final int TAB_WIDTH = 8;
  private static final Pattern INDENT = Pattern.compile("\\n([ \\t]*+)(?!\\n)");

  public static Template of(SyntaxNode node, RubyFile file) {
    return switch (node.type()) {
      case "chained_string" ->
          Nodes.parts(node).stream()
              .map(part -> of(part, file))
              .reduce(Template::concat)
              .orElseThrow();
      case "character" -> plain(StringEscapes.doubleQuoted(node.text().substring(1)));
      case "heredoc_beginning" -> heredoc(node.text(), file.heredocBody(node));
      default -> delimited(node);
    };
  }

  /** One word of a {@code %w} or {@code %i} list. */
  public static Template ofWord(SyntaxNode word, SyntaxNode list) {
    String opener = list.allChildren().getFirst().text();
    String escapable = " \t\n" + delimiters(opener);
    return between(word, word.start(), word.end())
        .map(
            Character.isUpperCase(opener.charAt(1))
                ? text -> StringEscapes.doubleQuoted(text.replace("\\\n", "\n"))
                : text -> StringEscapes.singleQuoted(text, escapable));
  }

  /** The letters after a regex literal, without the one that only asks to interpolate once. */
  public static String flagsOf(SyntaxNode regex) {
    String closer = regex.allChildren().getLast().text();
    return closer.replaceAll("[^imxnesu]", "");
  }

  private static Template plain(String text) {
    return new Template(List.of(text), List.of());
  }

  private static Template delimited(SyntaxNode node) {
    SyntaxNode first = node.allChildren().getFirst();
    String opener = first.text();
    Template raw = between(node, first.end(), node.allChildren().getLast().start());
    String delimiters = delimiters(opener);
    if (node.is("regex")) {
      return raw.map(text -> StringEscapes.regex(text, delimiters.charAt(1)));
    }
    boolean single =
        opener.equals("'")
            || opener.equals(":'")
            || opener.startsWith("%q")
            || opener.startsWith("%s");
    return raw.map(
        single
            ? text -> StringEscapes.singleQuoted(text, delimiters)
            : StringEscapes::doubleQuoted);
  }

  /** The opening and the closing delimiter. */
  private static String delimiters(String opener) {
    char open = opener.charAt(opener.length() - 1);
    int bracket = "([{<".indexOf(open);
    return "" + open + (bracket < 0 ? open : ")]}>".charAt(bracket));
  }

  private static Template between(SyntaxNode node, int after, int before) {
    String source = node.file().text();
    var texts = new ArrayList<String>();
    var interpolations = new ArrayList<SyntaxNode>();
    int from = after;
    for (SyntaxNode child : node.allChildren()) {
      if (child.is("interpolation")) {
        texts.add(source.substring(from, child.start()));
        interpolations.add(child);
        from = child.end();
      }
    }
    texts.add(source.substring(from, Math.max(from, before)));
    // What a byte that does not fit the file's encoding was meant to be is unknown.
    return new Template(texts, interpolations)
        .map(text -> text.replace(RubyFile.NUL, '\0').replace("\uFFFD", Holes.ANYTHING));
  }

  private static Template heredoc(String opener, SyntaxNode body) {
    SyntaxNode terminator = body.child("heredoc_end");
    if (terminator == null) {
      return plain("");
    }
    String source = body.file().text();
    // With the line break before it, the first line is found like any other.
    int start = Math.max(0, source.indexOf('\n', body.start()));
    Template raw = between(body, start, source.lastIndexOf('\n', terminator.start()) + 1);
    var texts = new ArrayList<>((opener.startsWith("<<~") ? raw.dedented() : raw).texts);
    texts.set(0, texts.getFirst().replaceFirst("^\\n", ""));
    return new Template(texts, raw.interpolations)
        .map(opener.endsWith("'") ? text -> text : StringEscapes::doubleQuoted);
  }

  private Template dedented() {
    // The added line break keeps the end of the body from counting as a line without indentation.
    int indent =
        INDENT.matcher(String.join("#", texts) + "\n").results().toList().reversed().stream()
            .skip(1)
            .mapToInt(line -> width(line.group(1)))
            .min()
            .orElse(0);
    return map(
        text ->
            Pattern.compile("\\n([ \\t]*)")
                .matcher(text)
                .replaceAll(line -> "\n" + without(indent, line.group(1))));
  }

  private static String without(int indent, String blanks) {
    int cut = 0;
    while (cut < blanks.length() && width(blanks.substring(0, cut + 1)) <= indent) {
      cut++;
    }
    return blanks.substring(cut);
  }

  private static int width(String blanks) {
    return blanks
        .chars()
        .reduce(0, (at, c) -> c == '\t' ? (at / TAB_WIDTH + 1) * TAB_WIDTH : at + 1);
  }

  private Template map(UnaryOperator<String> change) {
    return new Template(texts.stream().map(change).toList(), interpolations);
  }

  private Template concat(Template next) {
    var joined = new ArrayList<>(texts);
    joined.add(joined.removeLast() + next.texts.getFirst());
    joined.addAll(next.texts.subList(1, next.texts.size()));
    return new Template(
        joined, Stream.concat(interpolations.stream(), next.interpolations.stream()).toList());
  }
}
