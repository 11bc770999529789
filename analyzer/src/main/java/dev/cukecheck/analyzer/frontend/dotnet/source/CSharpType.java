package dev.cukecheck.analyzer.frontend.dotnet.source;

import dev.cukecheck.analyzer.frontend.dotnet.project.DotNetProject;
import dev.cukecheck.analyzer.frontend.dotnet.source.CSharpFile.Declaration;
import dev.cukecheck.analyzer.frontend.kit.Reachable;
import dev.cukecheck.analyzer.frontend.syntax.SyntaxNode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A type of one project, with all its partial declarations. Each has one instance. */
public final class CSharpType {
  private static final Pattern INTERFACE_NAME = Pattern.compile("I\\p{Lu}.*");

  final CSharpSources sources;
  final DotNetProject project;
  final List<Declaration> parts;
  private final Map<String, List<Located>> membersByName = new HashMap<>();
  private @Nullable List<CSharpType> lineage;

  CSharpType(CSharpSources sources, DotNetProject project, List<Declaration> parts) {
    this.sources = sources;
    this.project = project;
    this.parts = parts;
    for (Located member : members()) {
      SyntaxNode variables = member.node().child("variable_declaration");
      for (SyntaxNode named : variables == null ? List.of(member.node()) : variables.children()) {
        membersByName.computeIfAbsent(named.textOf("name"), _ -> new ArrayList<>(1)).add(member);
      }
    }
  }

  public String name() {
    return parts.getFirst().name();
  }

  public String fullName() {
    return parts.getFirst().fullName();
  }

  public List<Located> declarations() {
    return parts.stream().map(part -> new Located(this, part, part.node())).toList();
  }

  public boolean is(String nodeType) {
    return parts.getFirst().node().is(nodeType);
  }

  public boolean has(String modifier) {
    return declarations().stream().anyMatch(part -> part.has(modifier));
  }

  public boolean isPublished() {
    return project.isPublished() && project.features().files().isEmpty();
  }

  public boolean usesPackage(Pattern name) {
    return project.usesPackage(name);
  }

  public boolean isGeneric() {
    return parts.getFirst().typeParameters() > 0;
  }

  /** Its own members, the parameters of a primary constructor included. */
  public List<Located> members() {
    return declarations().stream()
        .flatMap(
            part ->
                Stream.concat(
                    part.childrenOf("parameter_list").stream(),
                    part.node().childrenOf("body").stream().map(part::at)))
        .toList();
  }

  /** The nearest member of a name, be it inherited. */
  public Optional<Located> member(String name) {
    return lineage().stream()
        .flatMap(type -> type.membersByName.getOrDefault(name, List.of()).stream())
        .findFirst();
  }

  /** This type, and then its base classes as far as their sources are here. */
  public List<CSharpType> lineage() {
    if (lineage == null) {
      lineage = List.copyOf(Reachable.from(List.of(this), CSharpType::baseClass));
    }
    return lineage;
  }

  /** The base class at the end of its lineage, if that has no source here. */
  public Optional<Located> foreignBase() {
    return lineage()
        .getLast()
        .bases()
        .filter(
            base -> base.resolve().isEmpty() && !INTERFACE_NAME.matcher(base.typeName()).matches())
        .findFirst();
  }

  private Stream<CSharpType> baseClass() {
    return bases()
        .flatMap(base -> base.resolve().stream())
        .filter(base -> !base.is("interface_declaration"))
        .limit(1);
  }

  /** Only the first type after a colon can be a class. */
  private Stream<Located> bases() {
    return declarations().stream()
        .flatMap(part -> part.childrenOf("base_list").stream().limit(1))
        .map(
            base ->
                base.node().is("primary_constructor_base_type")
                    ? base.field("type").orElse(base)
                    : base);
  }
}
