package dev.cukecheck.analyzer.frontend.ruby.glue;

import static dev.cukecheck.analyzer.frontend.ruby.eval.Value.Special.UNKNOWN;
import static java.util.Objects.requireNonNullElse;

import dev.cukecheck.analyzer.frontend.ruby.eval.Closure;
import dev.cukecheck.analyzer.frontend.ruby.eval.Frame;
import dev.cukecheck.analyzer.frontend.ruby.eval.RubyObject;
import dev.cukecheck.analyzer.frontend.ruby.eval.Value;
import dev.cukecheck.analyzer.frontend.ruby.eval.Value.BoundMethod;
import dev.cukecheck.analyzer.frontend.ruby.source.Nodes;
import dev.cukecheck.analyzer.frontend.ruby.source.RubyFile;
import dev.cukecheck.analyzer.frontend.syntax.SyntaxNode;
import dev.cukecheck.analyzer.suite.Code;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** What the names that a handler does not declare stand for. */
record OuterNames(Closure handler, Set<String> assertionFiles) {
  private static final Set<String> IMMUTABLE =
      Set.of("integer", "float", "simple_symbol", "true", "false", "nil");

  RubyFile file() {
    return handler.frame().file();
  }

  /** Whether the handler sees a variable of this name from where it is written. */
  boolean captures(String name) {
    return handler.kind() != Closure.Kind.METHOD && handler.frame().ownerOf(name) != null;
  }

  /** A captured variable; empty for one of a helper or loop, which differs with each run. */
  Optional<Code> captured(String name) {
    Frame owner = handler.frame().ownerOf(name);
    return owner != null && owner.isTopLevel()
        ? Optional.of(new Code.Name(name, file().path()))
        : Optional.empty();
  }

  /** A constant, with the module that holds it as its origin. */
  Code constant(String name) {
    return new Code.Name(name, holderOf(name).map(RubyObject::name).orElse(""));
  }

  /** The literal that a top-level constant of this file is sure to hold. */
  Optional<SyntaxNode> literalOf(String name) {
    List<SyntaxNode> assignments = file().assignmentsTo(name);
    if (assignments.size() != 1
        || !assignments.getFirst().is("assignment")
        || !assignments.getFirst().textOf("left").equals(name)
        || !file().root().allChildren().contains(assignments.getFirst())
        || holderOf(name).filter(holder -> holder.name().isEmpty()).isEmpty()
        || Stream.of("const_set", "remove_const", "const_missing")
            .anyMatch(file().text()::contains)) {
      return Optional.empty();
    }
    SyntaxNode value = Nodes.required(assignments.getFirst(), "right");
    boolean frozen =
        value.is("call")
            && Nodes.methodName(value).equals("freeze")
            && value.field("receiver") != null;
    SyntaxNode literal = frozen ? Nodes.required(value, "receiver") : value;
    boolean frozenString =
        literal.is("string")
            && literal.child("interpolation") == null
            && (frozen || file().freezesStrings());
    return IMMUTABLE.contains(literal.type()) || frozenString
        ? Optional.of(literal)
        : Optional.empty();
  }

  private Optional<RubyObject> holderOf(String constant) {
    return handler.frame().nesting().stream()
        .filter(module -> module.constant(constant) != null)
        .findFirst();
  }

  /** Whether a name from outside stands for a trusted assertion module, or for a method of one. */
  boolean isTrusted(SyntaxNode name) {
    Value value = valueOf(name);
    Value module = value instanceof BoundMethod method ? method.receiver() : value;
    return module instanceof RubyObject declared && assertionFiles.contains(declared.file());
  }

  private Value valueOf(SyntaxNode node) {
    String name = node.is("scope_resolution") ? node.textOf("name") : node.text();
    SyntaxNode scope = node.field("scope");
    if (scope != null) {
      return valueOf(scope) instanceof RubyObject module
          ? requireNonNullElse(module.constant(name), UNKNOWN)
          : UNKNOWN;
    }
    if (node.is("identifier") && captures(name) && file().assignmentsTo(name).size() == 1) {
      return handler.frame().valueOf(name);
    }
    return holderOf(name).map(module -> module.constant(name)).orElse(UNKNOWN);
  }
}
