package dev.cukecheck.analyzer.frontend.jvm.java.source;

import static java.util.stream.Collectors.groupingBy;

import dev.cukecheck.analyzer.frontend.kit.Reachable;
import dev.cukecheck.analyzer.frontend.syntax.SyntaxNode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A class, interface, enum, record or annotation type, and the names that are visible in it. */
public final class JavaClass {
  private static final Set<String> DECLARATIONS =
      Set.of(
          "class_declaration",
          "interface_declaration",
          "enum_declaration",
          "record_declaration",
          "annotation_type_declaration");
  private static final Set<String> SUPERTYPE_CLAUSES =
      Set.of("superclass", "super_interfaces", "extends_interfaces");

  private final CompilationUnit unit;
  private final SyntaxNode node;
  private final @Nullable JavaClass outer;
  private final String qualifiedName;
  private final List<SyntaxNode> members = new ArrayList<>();
  private final Map<String, Member> fields = new HashMap<>();
  private final Map<String, List<Member>> methods;
  private @Nullable List<JavaClass> lineage;

  @SuppressWarnings("NullAway") // Members only store their class until it is whole.
  JavaClass(CompilationUnit unit, SyntaxNode node, @Nullable JavaClass outer) {
    this.unit = unit;
    this.node = node;
    this.outer = outer;
    qualifiedName =
        CompilationUnit.qualify(
            outer == null ? unit.packageName() : outer.qualifiedName, node.textOf("name"));
    for (SyntaxNode member : node.childrenOf("body")) {
      members.addAll(member.is("enum_body_declarations") ? member.children() : List.of(member));
    }
    for (SyntaxNode member : members) {
      for (SyntaxNode named :
          member.is("enum_constant") ? List.of(member) : member.fields("declarator")) {
        fields.put(named.textOf("name"), new Member(this, named, member));
      }
    }
    methods = members("method_declaration").stream().collect(groupingBy(Member::name));
  }

  public static boolean isDeclaration(SyntaxNode node) {
    return DECLARATIONS.contains(node.type());
  }

  public CompilationUnit unit() {
    return unit;
  }

  public SyntaxNode node() {
    return node;
  }

  public String path() {
    return unit.file().path();
  }

  public String name() {
    return Nodes.simpleName(qualifiedName);
  }

  public String qualifiedName() {
    return qualifiedName;
  }

  /** Whether an instance can be made without one of another class. */
  public boolean isInstantiable() {
    boolean standsAlone = outer == null || Nodes.hasModifier(node, "static");
    return ((node.is("class_declaration") && standsAlone) || node.is("record_declaration"))
        && !Nodes.hasModifier(node, "abstract")
        && !Nodes.hasModifier(node, "private");
  }

  public List<Annotation> annotations() {
    return Annotation.on(node, this);
  }

  /** The declarations in its body. */
  public List<SyntaxNode> members() {
    return members;
  }

  /** The methods, constructors or enum constants, by the type of their node. */
  public List<Member> members(String type) {
    return members.stream().filter(m -> m.is(type)).map(m -> new Member(this, m, m)).toList();
  }

  /** The names, as written, of what it extends and implements. */
  public List<String> supertypeNames() {
    return node.children().stream()
        .filter(clause -> SUPERTYPE_CLAUSES.contains(clause.type()))
        .flatMap(clause -> clause.children().stream())
        .flatMap(type -> type.is("type_list") ? type.children().stream() : Stream.of(type))
        .map(Nodes::dotted)
        .toList();
  }

  public Optional<JavaClass> superclass() {
    return node.field("superclass") == null
        ? Optional.empty()
        : supertypeNames().stream().findFirst().flatMap(this::resolve);
  }

  /** This class and all its supertypes under the root, nearest first. */
  public List<JavaClass> lineage() {
    if (lineage == null) {
      lineage = List.copyOf(Reachable.from(List.of(this), JavaClass::supertypes));
    }
    return lineage;
  }

  private Stream<JavaClass> supertypes() {
    return supertypeNames().stream().flatMap(name -> resolve(name).stream());
  }

  /** The class under the root that a name means here. */
  public Optional<JavaClass> resolve(String name) {
    return enclosing()
        .map(type -> type.qualifiedName + "." + name)
        .flatMap(full -> unit.classes().stream().filter(type -> type.qualifiedName.equals(full)))
        .findFirst()
        .or(() -> unit.resolve(name));
  }

  /** The qualified name of that class; for any other name, those that the imports allow. */
  public List<String> meaningsOf(String name) {
    return resolve(name)
        .map(type -> List.of(type.qualifiedName))
        .orElseGet(() -> unit.meaningsOf(name));
  }

  /**
   * The class that a name means within this one's body, which also sees the member classes that it
   * inherits.
   */
  public Optional<JavaClass> resolveInBody(String name) {
    return resolve(name)
        .or(
            () ->
                enclosing()
                    .flatMap(type -> type.lineage().stream())
                    .flatMap(ancestor -> unit.find(ancestor.qualifiedName + "." + name).stream())
                    .findFirst());
  }

  /** A field of this class, declared or inherited. */
  public Optional<Member> field(String name) {
    Member own = fields.get(name);
    return own != null
        ? Optional.of(own)
        : lineage().stream().map(t -> t.fields.get(name)).filter(Objects::nonNull).findFirst();
  }

  /** The methods of this class, declared or inherited, with overriding ones first. */
  public List<Member> methods(String name) {
    return lineage().stream()
        .flatMap(type -> type.methods.getOrDefault(name, List.of()).stream())
        .toList();
  }

  /** The field that a bare name means here. */
  public Optional<Member> visibleField(String name) {
    return suppliers(name).map(type -> type.field(name)).flatMap(Optional::stream).findFirst();
  }

  /** The methods that a bare name means here. */
  public List<Member> visibleMethods(String name) {
    Stream<List<Member>> groups =
        suppliers(name).map(type -> type.methods(name)).filter(found -> !found.isEmpty());
    // Kotlin's overloads may lie in several files.
    return unit.isKotlin()
        ? groups.flatMap(List::stream).distinct().toList()
        : groups.findFirst().orElse(List.of());
  }

  private Stream<JavaClass> suppliers(String member) {
    Stream<JavaClass> imported =
        unit.staticOwnersOf(member).stream().flatMap(owner -> unit.find(owner).stream());
    return Stream.concat(Stream.concat(enclosing(), imported), unit.fileClassesFor(member));
  }

  private Stream<JavaClass> enclosing() {
    return Stream.iterate(this, Objects::nonNull, type -> type.outer);
  }
}
