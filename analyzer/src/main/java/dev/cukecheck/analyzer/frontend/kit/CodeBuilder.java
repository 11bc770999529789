package dev.cukecheck.analyzer.frontend.kit;

import dev.cukecheck.analyzer.frontend.syntax.SyntaxNode;
import dev.cukecheck.analyzer.suite.Code;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Builds the {@link Code} of one handler: keeps the parameters and variables in sight, and gives
 * the constructs that all languages share one form.
 */
public final class CodeBuilder {
  private final Function<SyntaxNode, Code> lowering;
  private final Deque<Map<String, Code>> blocks = new ArrayDeque<>();
  private int declared;

  /** A builder for a frontend, which lowers any one node with this function. */
  public CodeBuilder(Function<SyntaxNode, Code> lowering) {
    this.lowering = lowering;
  }

  /** Whether a function has a body, and no syntax error that makes its meaning a guess. */
  public static boolean isWhole(SyntaxNode function) {
    return function.field("body") != null
        && function.file().errors().stream()
            .noneMatch(error -> error.start() <= function.end() && function.start() <= error.end());
  }

  /** Lowers a function or block, whose declarations end with it. */
  public <T> T inBlock(Supplier<T> inside) {
    blocks.push(new HashMap<>());
    T lowered = inside.get();
    blocks.pop();
    return lowered;
  }

  /** Declares a name in the innermost block, where it hides any outer one. Twice is once. */
  public Code declare(String name) {
    return blocks.element().computeIfAbsent(name, _ -> unnamed());
  }

  /** A local that the source gives no name, such as a parameter that is destructured. */
  public Code.Local unnamed() {
    return new Code.Local(declared++);
  }

  /** Lets a name in the innermost block stand for other code. */
  public void alias(String name, Code meaning) {
    blocks.element().put(name, meaning);
  }

  /** What a name stands for, or null for one from outside the handler. */
  public @Nullable Code find(String name) {
    for (Map<String, Code> block : blocks) {
      Code meaning = block.get(name);
      if (meaning != null) {
        return meaning;
      }
    }
    return null;
  }

  /** Lowers nodes in order, so that earlier ones may declare what later ones use. */
  public List<Code> all(List<SyntaxNode> nodes) {
    return nodes.stream().map(lowering).toList();
  }

  /** Lowers a node that may be absent. */
  public Code of(@Nullable SyntaxNode node) {
    return node == null ? syntax("nothing") : lowering.apply(node);
  }

  /** A construct that steers execution, with all its named children. */
  public Code control(Code.Control.Kind kind, SyntaxNode node) {
    return new Code.Control(kind, all(node.children()));
  }

  /** Any construct, named by its type and its tokens with a mark for each operand between them. */
  public Code construct(
      SyntaxNode node, Predicate<SyntaxNode> isLayout, List<SyntaxNode> operands) {
    String tokens =
        node.allChildren().stream()
            .filter(isLayout.negate())
            .map(part -> part.isNamed() ? "_" : part.type())
            .collect(Collectors.joining(" "));
    return new Code.Syntax(node.type() + " " + tokens, all(operands));
  }

  public static Code syntax(String kind, Code... parts) {
    return new Code.Syntax(kind, List.of(parts));
  }

  /** One part stands for itself, so that braces around one statement change nothing. */
  public static Code group(String kind, List<Code> parts) {
    return parts.size() == 1 ? parts.getFirst() : new Code.Syntax(kind, List.copyOf(parts));
  }

  /** An assertion after further links of its chain, such as {@code .not} or {@code .toBe(1)}. */
  public static Code.Assertion extend(
      Code.Assertion start, List<String> check, List<Code> expected) {
    return new Code.Assertion(
        start.subject(),
        Stream.concat(start.check().stream(), check.stream()).toList(),
        Stream.concat(start.expected().stream(), expected.stream()).toList());
  }
}
