package dev.cukecheck.analyzer.frontend.kit;

import dev.cukecheck.analyzer.frontend.syntax.SourceFile;
import dev.cukecheck.analyzer.frontend.syntax.SyntaxNode;
import dev.cukecheck.analyzer.source.SourceText;
import dev.cukecheck.analyzer.source.Workspace;
import dev.cukecheck.analyzer.suite.StepPattern;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** What editing a language's step files takes. The rest is shared, in {@link DefinitionSource}. */
public interface SourceSyntax {
  /**
   * The grammar's node types.
   *
   * @param blocks those whose children are statements or members, the root included
   * @param wrappers what stands between a call and its block, such as an expression statement
   * @param annotations an annotation, decorator or attribute, and a bracket that holds several
   * @param methods what holds a function together with its annotations
   * @param texts string and regex literals
   */
  record NodeTypes(
      Set<String> blocks,
      Set<String> wrappers,
      Set<String> annotations,
      Set<String> methods,
      Set<String> texts) {}

  /**
   * A name that an import brings in.
   *
   * @param statement what goes once all its names do
   * @param item what goes with this name alone: one of a list with commas, or the statement
   */
  record Import(String name, SyntaxNode statement, SyntaxNode item) {}

  /** A local variable's declaration, and the identifiers that read it. */
  record Variable(SyntaxNode name, List<SyntaxNode> reads) {}

  /** A handler's new parameter, as the text to insert at an offset. */
  record Parameter(int offset, String text) {}

  boolean reads(String path);

  /** The file's tree, from the workspace's cache. Its offsets must be those of {@link #decode}. */
  SourceFile parse(Workspace workspace, String path);

  NodeTypes nodeTypes();

  /** The imports that can go once nothing names them. Those with wildcards can't. */
  List<Import> imports(SyntaxNode root);

  /** What must stay of an import whose names all go, if loading its module has an effect. */
  default Optional<String> importForEffect(Workspace workspace, SyntaxNode statement) {
    return Optional.empty();
  }

  /** Whether a file with an unused import fails to compile. */
  default boolean rejectsUnusedImports() {
    return false;
  }

  /** The variables that the file must read in order to compile. */
  default List<Variable> variablesToRead(SyntaxNode root) {
    return List.of();
  }

  /** A text as it must be written between the delimiters of this string literal. */
  String escape(String text, SyntaxNode literal);

  /** A whole literal for a pattern, in the style of the one that it replaces. */
  String spell(StepPattern pattern, SyntaxNode replaced);

  /** Whether a literal shows the kind of its pattern, so that rewriting it can change that kind. */
  default boolean literalsShowKind() {
    return true;
  }

  /** The names of a pattern's captures, where a handler takes them by name. */
  default List<String> captureNames(StepPattern pattern) {
    return List.of();
  }

  default SourceText decode(byte[] bytes) {
    return SourceText.decode(bytes);
  }

  /** Whether this runs its body for each of some values, and so can go with its only statement. */
  default boolean isLoop(SyntaxNode node) {
    return false;
  }

  /** Whether a file that holds only such top-level statements, and imports, does nothing. */
  default boolean isInert(SyntaxNode statement) {
    return false;
  }

  /** What must stand in a block without statements, such as {@code pass}. */
  default String emptyBlock() {
    return "";
  }

  /** Where a node ends, counting what belongs to it and follows it, such as a heredoc. */
  default int endOf(SyntaxNode node) {
    return node.end();
  }

  /**
   * How to give a handler one more parameter; empty if values are never made parameters.
   *
   * @param position how many of the step's arguments come before it
   * @param number whether it takes an integer rather than a text
   */
  default Optional<Parameter> parameter(
      SyntaxNode handler, int position, String name, boolean number) {
    return Optional.empty();
  }

  /** An expression for a text with a variable's value between each two of its parts. */
  default Optional<String> interpolate(List<String> parts, String variable) {
    return Optional.empty();
  }

  /**
   * How to write a new definition, for an editor's "Define this step"; empty if none is offered.
   */
  default Optional<StubWriter> stubWriter() {
    return Optional.empty();
  }
}
