package dev.cukecheck.analyzer.frontend.dotnet.source;

import dev.cukecheck.analyzer.frontend.syntax.SyntaxNode;
import dev.cukecheck.analyzer.suite.PartialText;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.commons.lang3.StringUtils;

/** A node, with the type and the declaration that give its names their meaning. */
public record Located(CSharpType owner, CSharpFile.Declaration part, SyntaxNode node) {

  /** Another node of the same declaration. */
  public Located at(SyntaxNode other) {
    return new Located(owner, part, other);
  }

  public CSharpFile file() {
    return part.file();
  }

  public String name() {
    return StringUtils.removeStart(node.textOf("name"), '@');
  }

  public Optional<Located> field(String name) {
    return Optional.ofNullable(node.field(name)).map(this::at);
  }

  /** What the first child of a type holds. */
  public List<Located> childrenOf(String type) {
    SyntaxNode child = node.child(type);
    return child == null ? List.of() : child.children().stream().map(this::at).toList();
  }

  public boolean has(String modifier) {
    return node.children().stream()
        .anyMatch(child -> child.is("modifier") && child.text().equals(modifier));
  }

  public List<Attribute> attributes() {
    return node.children().stream()
        .filter(child -> child.is("attribute_list"))
        .flatMap(list -> list.children().stream())
        .filter(child -> child.is("attribute"))
        .map(child -> new Attribute(at(child)))
        .toList();
  }

  /** A method's parameter. */
  public record Parameter(String name, Located type) {}

  public List<Parameter> parameters() {
    var parameters = new ArrayList<Parameter>();
    SyntaxNode previous = node;
    for (Located each : childrenOf("parameter_list")) {
      // The grammar gives a `params` array no node of its own.
      if ("name".equals(each.node.fieldName())) {
        parameters.add(new Parameter(each.node.text(), at(previous)));
      }
      each.field("type")
          .filter(_ -> each.node.is("parameter"))
          .ifPresent(type -> parameters.add(new Parameter(each.name(), type)));
      previous = each.node;
    }
    return parameters;
  }

  /** For a type as it is written, its name without namespace and type arguments. */
  public String typeName() {
    String name = CSharpSources.withoutArguments(node.text());
    return name.substring(name.lastIndexOf('.') + 1);
  }

  /** The type that this node names, if its source is here. */
  public Optional<CSharpType> resolve() {
    return owner.sources.resolve(node.text(), this);
  }

  /** The text that this expression stands for, with holes for what is known only at run time. */
  public PartialText text() {
    return owner.sources.texts.of(this, Map.of());
  }

  /** The same, where some parameters have these values. */
  public PartialText text(Map<String, PartialText> arguments) {
    return owner.sources.texts.of(this, arguments);
  }

  /** The field, property or method that this name or member access refers to. */
  public Optional<Located> referent() {
    return owner.sources.memberFor(this);
  }
}
