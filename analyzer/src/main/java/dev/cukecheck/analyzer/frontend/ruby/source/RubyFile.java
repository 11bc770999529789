package dev.cukecheck.analyzer.frontend.ruby.source;

import static java.util.Objects.requireNonNullElse;

import dev.cukecheck.analyzer.frontend.syntax.Grammar;
import dev.cukecheck.analyzer.frontend.syntax.SourceFile;
import dev.cukecheck.analyzer.frontend.syntax.SyntaxNode;
import dev.cukecheck.analyzer.source.SourceText;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** A parsed Ruby file, with the answers that need the whole of its tree. */
public final class RubyFile {
  /** Stands for NUL, which the parser takes for the end of the file even inside a string. */
  static final char NUL = '\uFFFF';

  private static final Pattern ENCODING =
      Pattern.compile(
          "(?:#![^\\n]*\\n)?[ \\t]*#[^\\n]*?coding\\s*[:=]\\s*([\\w-]+)", Pattern.CASE_INSENSITIVE);
  private static final Pattern FROZEN_STRINGS =
      Pattern.compile(
          "(?:\\s*+#[^\\n]*+\\n){0,50}?\\s*+#[^\\n]*frozen[_-]string[_-]literal:\\s*true");

  private final SourceFile syntax;
  private final Map<SyntaxNode, SyntaxNode> heredocBodies = new HashMap<>();
  private final Map<String, List<SyntaxNode>> assignments = new HashMap<>();

  private RubyFile(SourceFile syntax) {
    this.syntax = syntax;
    var open = new ArrayDeque<SyntaxNode>();
    syntax.root().walk(node -> index(node, open));
  }

  /** A file's text, in the encoding that it declares. */
  static SourceText decode(byte[] bytes) {
    return SourceText.decode(bytes, ENCODING);
  }

  public static RubyFile parse(String path, String source) {
    String text = source.replace("\r\n", "\n").replace('\0', NUL);
    SourceFile syntax = SourceFile.parse(path, text, Grammar.RUBY);
    int end = text.indexOf(NUL);
    while (end >= 0 && !isCode(syntax.root(), end)) {
      end = text.indexOf(NUL, end + 1);
    }
    return new RubyFile(
        end < 0 ? syntax : SourceFile.parse(path, text.substring(0, end), Grammar.RUBY));
  }

  /** Whether an offset lies outside literals and comments, where a NUL ends the program. */
  private static boolean isCode(SyntaxNode node, int offset) {
    for (SyntaxNode child : node.allChildren()) {
      if (child.start() <= offset && offset < child.end()) {
        return isCode(child, offset);
      }
    }
    return node.allChildren().isEmpty()
        && !node.type().endsWith("_content")
        && !node.is("escape_sequence");
  }

  private void index(SyntaxNode node, Deque<SyntaxNode> openHeredocs) {
    switch (node.type()) {
      case "heredoc_beginning" -> openHeredocs.add(node);
      case "heredoc_body" -> heredocBodies.put(requireNonNullElse(openHeredocs.poll(), node), node);
      case "assignment", "operator_assignment" -> {
        Predicate<SyntaxNode> isName = part -> part.is("identifier") || part.is("constant");
        for (SyntaxNode target : Nodes.required(node, "left").outermost(isName)) {
          assignments.computeIfAbsent(target.text(), _ -> new ArrayList<>()).add(node);
        }
      }
      default -> {}
    }
  }

  public String path() {
    return syntax.path();
  }

  public String text() {
    return syntax.text();
  }

  public SyntaxNode root() {
    return syntax.root();
  }

  /** The body of a heredoc, which stands after the line that opens it. */
  SyntaxNode heredocBody(SyntaxNode beginning) {
    return heredocBodies.getOrDefault(beginning, beginning);
  }

  /** Every assignment in the file whose target mentions a name, in whatever scope. */
  public List<SyntaxNode> assignmentsTo(String name) {
    return assignments.getOrDefault(name, List.of());
  }

  /** Whether the file's magic comment freezes its string literals. */
  public boolean freezesStrings() {
    return FROZEN_STRINGS.matcher(text()).lookingAt();
  }
}
