package dev.cukecheck.analyzer.frontend.kit;

import dev.cukecheck.analyzer.frontend.syntax.SyntaxNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/**
 * The code that writes a definition. It is worked out from the definition's span when an edit needs
 * it, so that evaluators record nothing for it.
 *
 * @param site the call or annotation that supplies the pattern
 * @param literal the pattern, if it is written out there
 * @param removable the statement or annotation that can be taken out, if it stands alone
 * @param method what an annotation stands on
 */
public record DefinitionSource(
    SyntaxNode site,
    Optional<SyntaxNode> literal,
    Optional<SyntaxNode> removable,
    Optional<Method> method) {

  private static final Pattern FUNCTION =
      Pattern.compile(".*(?:function|lambda).*|func_literal|method_definition|(?:do_)?block");
  private static final Pattern CALL = Pattern.compile("call(?:_expression)?|.*invocation.*");
  private static final Pattern EFFECT =
      Pattern.compile(".*assignment.*|(?:update|await)_expression");
  private static final Pattern PURE_CALL =
      Pattern.compile("\\.bind\\(|\\A(?:lambda|proc|method)\\b");

  /** A function with its annotations, which some grammars put before it rather than inside. */
  public record Method(SyntaxNode declaration, List<SyntaxNode> annotations) {
    public int start() {
      return Math.min(declaration.start(), annotations.getFirst().start());
    }

    /** The identifier that declares it. */
    public Optional<SyntaxNode> name() {
      return declaration
          .outermost(node -> "name".equals(node.fieldName()) || annotations.contains(node))
          .stream()
          .filter(node -> !annotations.contains(node))
          .findFirst()
          // Some grammars have no fields.
          .or(
              () ->
                  declaration.children().stream()
                      .filter(node -> node.type().endsWith("identifier"))
                      .findFirst());
    }
  }

  /**
   * What a registering call runs besides, to work out its options or handler. A call that wraps a
   * function is taken to do no more than that.
   */
  public Optional<SyntaxNode> sideEffect() {
    Predicate<SyntaxNode> isFunction = node -> FUNCTION.matcher(node.type()).matches();
    Predicate<SyntaxNode> acts =
        node ->
            EFFECT.matcher(node.type()).matches()
                || (CALL.matcher(node.type()).matches()
                    && !node.anyMatch(isFunction)
                    && !PURE_CALL.matcher(node.text()).find());
    return site.childrenOf("arguments").stream()
        .skip(1)
        .filter(_ -> method.isEmpty())
        .flatMap(argument -> argument.outermost(isFunction.or(acts)).stream())
        .filter(acts)
        .findFirst();
  }

  /** The definition that the code between two offsets supplies. */
  public static DefinitionSource at(SyntaxNode root, int start, int end, SourceSyntax syntax) {
    SourceSyntax.NodeTypes types = syntax.nodeTypes();
    List<SyntaxNode> outwards = root.around(start, end).reversed();
    SyntaxNode site = outwards.getFirst();
    if (site.start() != start || site.end() != end) {
      return new DefinitionSource(site, Optional.empty(), Optional.empty(), Optional.empty());
    }
    List<SyntaxNode> first =
        site.outermost(node -> isWrittenOut(node, types) || types.blocks().contains(node.type()));
    Optional<SyntaxNode> literal =
        first.stream().findFirst().filter(node -> isWrittenOut(node, types));
    for (int i = 0; i < Math.min(2, outwards.size()); i++) {
      if (types.annotations().contains(outwards.get(i).type())) {
        List<SyntaxNode> rest = outwards.subList(i, outwards.size());
        return new DefinitionSource(
            site, literal, Optional.of(rest.getFirst()), method(rest, types));
      }
    }
    return new DefinitionSource(site, literal, statement(outwards, syntax), Optional.empty());
  }

  private static boolean isWrittenOut(SyntaxNode node, SourceSyntax.NodeTypes types) {
    return types.texts().contains(node.type())
        || (node.child("+") != null
            && node.children().stream().allMatch(part -> isWrittenOut(part, types)));
  }

  /** The statement that holds nothing but the call, or the loop that holds nothing but that. */
  private static Optional<SyntaxNode> statement(List<SyntaxNode> outwards, SourceSyntax syntax) {
    SourceSyntax.NodeTypes types = syntax.nodeTypes();
    int at = 0;
    while (at + 1 < outwards.size() && types.wrappers().contains(outwards.get(at + 1).type())) {
      at++;
    }
    SyntaxNode statement = outwards.get(at);
    boolean inBlock =
        at + 1 < outwards.size() && types.blocks().contains(outwards.get(at + 1).type());
    if (inBlock || "body".equals(statement.fieldName())) {
      for (int i = at + 1; i < outwards.size(); i++) {
        SyntaxNode outer = outwards.get(i);
        if (syntax.isLoop(outer)) {
          Optional<SyntaxNode> loop = statement(outwards.subList(i, outwards.size()), syntax);
          if (loop.isPresent()) {
            return loop;
          }
        }
        if ((types.blocks().contains(outer.type()) && outer.children().size() > 1)
            || outer.field("alternative") != null) {
          break;
        }
      }
    }
    return Optional.of(statement).filter(node -> inBlock && syntax.endOf(node) == node.end());
  }

  private static Optional<Method> method(List<SyntaxNode> outwards, SourceSyntax.NodeTypes types) {
    for (SyntaxNode outer : outwards) {
      if (types.methods().contains(outer.type())) {
        var annotations = new ArrayList<SyntaxNode>();
        outer.descend(
            node -> {
              if (isAnnotation(node, types)) {
                annotations.add(node);
                return false;
              }
              // Those of the parameters and the body are not the method's own.
              return node.equals(outer)
                  || (node.fieldName() == null && !types.blocks().contains(node.type()))
                  || node.encloses(outwards.getFirst());
            });
        return Optional.of(new Method(outer, annotations));
      }
      if (types.blocks().contains(outer.type())) {
        return following(outwards.getFirst(), outer.children(), types);
      }
    }
    return Optional.empty();
  }

  private static Optional<Method> following(
      SyntaxNode annotation, List<SyntaxNode> members, SourceSyntax.NodeTypes types) {
    int first = members.indexOf(annotation);
    if (first < 0) {
      return Optional.empty();
    }
    int next = first;
    while (first > 0 && isAnnotation(members.get(first - 1), types)) {
      first--;
    }
    while (next < members.size() && isAnnotation(members.get(next), types)) {
      next++;
    }
    return next < members.size() && types.methods().contains(members.get(next).type())
        ? Optional.of(new Method(members.get(next), List.copyOf(members.subList(first, next))))
        : Optional.empty();
  }

  private static boolean isAnnotation(SyntaxNode node, SourceSyntax.NodeTypes types) {
    return types.annotations().contains(node.type())
        && node.children().stream().noneMatch(child -> types.annotations().contains(child.type()));
  }
}
