package dev.cukecheck.analyzer.frontend.kit;

import static java.util.stream.Collectors.joining;

import dev.cukecheck.analyzer.frontend.syntax.SourceFile;
import dev.cukecheck.analyzer.frontend.syntax.SyntaxNode;
import dev.cukecheck.analyzer.suite.StepPattern;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Writes a definition that is yet to be implemented, in the style of one that exists. */
public interface StubWriter {

  /**
   * The definition to imitate.
   *
   * @param start the offset of its span in the file's text
   * @param arguments how many its steps pass it, at most
   */
  record Model(SourceSyntax syntax, SourceFile file, int start, int arguments) {

    public String text() {
      return file.text();
    }

    /** The draft's pattern in the source, written like another literal. */
    public String literal(StepDraft draft, SyntaxNode like) {
      return syntax.spell(draft.pattern(), like);
    }

    /** A method's name, with a number after it if the file has that name already. */
    public String freeName(String name) {
      String free = name;
      for (int number = 2; text().contains(" " + free + "("); number++) {
        free = name + number;
      }
      return free;
    }

    /** The innermost node of a type around the definition's start. */
    public @Nullable SyntaxNode around(String type) {
      return around(node -> node.is(type)).stream().findFirst().orElse(null);
    }

    /** The nodes around the definition's start that pass a test, the innermost first. */
    public List<SyntaxNode> around(Predicate<SyntaxNode> test) {
      var found = new ArrayList<SyntaxNode>();
      file.root()
          .descend(
              node -> {
                boolean holds = node.start() <= start && start < node.end();
                if (holds && test.test(node)) {
                  found.add(node);
                }
                return holds;
              });
      return found.reversed();
    }

    /**
     * Puts lines after a statement, with its indentation and a blank line between. Empty if other
     * code shares its first line.
     *
     * @param lines in which a leading tab stands for one level of the statement's own indentation
     */
    public Optional<Insertion> after(SyntaxNode statement, String... lines) {
      String text = text();
      String indent =
          text.substring(text.lastIndexOf('\n', statement.start() - 1) + 1, statement.start());
      String level =
          statement
              .text()
              .lines()
              .skip(1)
              .filter(line -> !line.isBlank())
              .map(line -> line.substring(0, line.length() - line.stripLeading().length()))
              .filter(margin -> margin.length() > indent.length())
              .min(Comparator.comparingInt(String::length))
              .map(margin -> margin.substring(indent.length()))
              .orElse(indent.endsWith("\t") ? "\t" : "  ");
      String added =
          Stream.of(lines)
              .map(
                  line ->
                      "\n" + indent + (line.startsWith("\t") ? level + line.substring(1) : line))
              .collect(joining("", "\n", ""));
      // A comment at the end of the line stays with its statement.
      Matcher comment = Pattern.compile("[ \\t]*(?://|#)[^\\r\\n]*").matcher(text);
      int last = syntax.endOf(statement);
      int end = comment.region(last, text.length()).lookingAt() ? comment.end() : last;
      return indent.isBlank() ? Optional.of(new Insertion(end, added)) : Optional.empty();
    }
  }

  /** Text for an offset of the model's file, with {@code \n} as its line end. */
  record Insertion(int offset, String text) {}

  /**
   * Empty if the model is not one to imitate, such as a call of a helper. Another is then tried.
   */
  Optional<Insertion> write(StepDraft draft, Model model);

  /** The draft's pattern, where a runner demands one of the model's kind; else empty. */
  default Optional<StepPattern> patternLike(StepDraft draft, StepPattern model) {
    return Optional.empty();
  }

  /** The runner's own kind of pattern for a step. By default, a Cucumber Expression. */
  default String expression(List<String> words, List<StepDraft.Type> values) {
    return StepDraft.join(words, "\\({/", i -> values.get(i).expression);
  }
}
