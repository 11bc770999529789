package dev.cukecheck.analyzer.frontend.kit;

import dev.cukecheck.analyzer.frontend.syntax.SourceFile;
import dev.cukecheck.analyzer.frontend.syntax.SyntaxNode;
import dev.cukecheck.analyzer.source.SourceText;
import dev.cukecheck.analyzer.source.Workspace;
import dev.cukecheck.analyzer.suite.StepPattern;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/** What editing a language's step files takes. The rest is shared, in {@link DefinitionSource}. */
public abstract class SourceSyntax {
  /**
   * The grammar's node types.
   *
   * @param blocks those whose children are statements or members, the root included
   * @param wrappers what stands between a call and its block, such as an expression statement
   * @param annotations an annotation, decorator or attribute, and a bracket that holds several
   * @param methods what holds a function together with its annotations
   * @param texts string and regex literals
   */
  public record NodeTypes(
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
  public record Import(String name, SyntaxNode statement, SyntaxNode item) {}

  /** A local variable's declaration, and the identifiers that read it. */
  public record Variable(SyntaxNode name, List<SyntaxNode> reads) {}

  /** A handler's new parameter, as the text to insert at an offset. */
  public record Parameter(int offset, String text) {}

  private final Predicate<String> isOwn;
  private final NodeTypes nodeTypes;
  private final StubWriter stubWriter;

  /** For the files whose paths pass a test. */
  protected SourceSyntax(Predicate<String> isOwn, NodeTypes nodeTypes, StubWriter stubWriter) {
    this.isOwn = isOwn;
    this.nodeTypes = nodeTypes;
    this.stubWriter = stubWriter;
  }

  public final boolean reads(String path) {
    return isOwn.test(path);
  }

  /** The file's tree, from the workspace's cache. Its offsets must be those of {@link #decode}. */
  public abstract SourceFile parse(Workspace workspace, String path);

  public final NodeTypes nodeTypes() {
    return nodeTypes;
  }

  /** How to write a new definition, for an editor's "Define this step". */
  public final StubWriter stubWriter() {
    return stubWriter;
  }

  /**
   * The imports that can go once nothing names them. Those with wildcards can't, nor can those that
   * bring in a whole file or namespace, as Ruby's {@code require} and C#'s {@code using} do.
   */
  public List<Import> imports(SyntaxNode root) {
    return List.of();
  }

  /** What must stay of an import whose names all go, if loading its module has an effect. */
  public Optional<String> importForEffect(Workspace workspace, SyntaxNode statement) {
    return Optional.empty();
  }

  /** Whether a file with an unused import fails to compile. */
  public boolean rejectsUnusedImports() {
    return false;
  }

  /** The variables that the file must read in order to compile. */
  public List<Variable> variablesToRead(SyntaxNode root) {
    return List.of();
  }

  /** A text as it must be written between the delimiters of this string literal. */
  public abstract String escape(String text, SyntaxNode literal);

  /** A whole literal for a pattern, in the style of the one that it replaces. */
  public abstract String spell(StepPattern pattern, SyntaxNode replaced);

  /** Whether a literal shows the kind of its pattern, so that rewriting it can change that kind. */
  public boolean literalsShowKind() {
    return true;
  }

  /** The names of a pattern's captures, where a handler takes them by name. */
  public List<String> captureNames(StepPattern pattern) {
    return List.of();
  }

  public SourceText decode(byte[] bytes) {
    return SourceText.decode(bytes);
  }

  /** Whether this runs its body for each of some values, and so can go with its only statement. */
  public boolean isLoop(SyntaxNode node) {
    return false;
  }

  /** Whether a file that holds only such top-level statements, and imports, does nothing. */
  public boolean isInert(SyntaxNode statement) {
    return false;
  }

  /** What must stand in a block without statements, such as {@code pass}. */
  public String emptyBlock() {
    return "";
  }

  /** Where a node ends, counting what belongs to it and follows it, such as a heredoc. */
  public int endOf(SyntaxNode node) {
    return node.end();
  }

  /**
   * How to give a handler one more parameter; empty if values are never made parameters.
   *
   * @param position how many of the step's arguments come before it
   * @param number whether it takes an integer rather than a text
   */
  public Optional<Parameter> parameter(
      SyntaxNode handler, int position, String name, boolean number) {
    return Optional.empty();
  }

  /** An expression for a text with a variable's value between each two of its parts. */
  public Optional<String> interpolate(List<String> parts, String variable) {
    return Optional.empty();
  }
}
