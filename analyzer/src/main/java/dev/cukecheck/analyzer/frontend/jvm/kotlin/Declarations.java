package dev.cukecheck.analyzer.frontend.jvm.kotlin;

import static dev.cukecheck.analyzer.frontend.jvm.kotlin.Shapes.after;
import static dev.cukecheck.analyzer.frontend.jvm.kotlin.Shapes.declarator;
import static dev.cukecheck.analyzer.frontend.jvm.kotlin.Shapes.field;
import static dev.cukecheck.analyzer.frontend.jvm.kotlin.Shapes.hasModifier;
import static dev.cukecheck.analyzer.frontend.jvm.kotlin.Shapes.identifier;
import static dev.cukecheck.analyzer.frontend.jvm.kotlin.Shapes.name;
import static dev.cukecheck.analyzer.frontend.jvm.kotlin.Shapes.nameOf;
import static dev.cukecheck.analyzer.frontend.jvm.kotlin.Shapes.node;
import static dev.cukecheck.analyzer.frontend.jvm.kotlin.Shapes.parts;
import static java.util.stream.Collectors.joining;

import dev.cukecheck.analyzer.frontend.syntax.SourceFile;
import dev.cukecheck.analyzer.frontend.syntax.SyntaxNode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Translates a file's imports, classes and members. */
final class Declarations {
  private final SourceFile file;
  private final Map<String, String> aliases = new HashMap<>();
  private final Expressions expressions = new Expressions(aliases);
  private final Statements statements = expressions.statements;
  private final Signatures signatures = expressions.signatures;

  Declarations(SourceFile file) {
    this.file = file;
  }

  /** Top-level functions and properties become the static members of a class for the file. */
  SyntaxNode program() {
    SyntaxNode root = file.root();
    var program = new ArrayList<SyntaxNode>();
    var members = new ArrayList<SyntaxNode>();
    var detached = new ArrayList<SyntaxNode>();
    for (SyntaxNode node : declarationsIn(root)) {
      switch (node.type()) {
        case "package_header" -> program.add(node(node, "package_declaration", dotted(node)));
        case "import_list" -> parts(node, "import_header").forEach(i -> program.add(imported(i)));
        case "class_declaration", "object_declaration" -> program.add(type(node, detached, true));
        case "function_declaration" -> members.add(function(node, detached, true));
        case "property_declaration" -> members.add(property(node, true));
        case "type_alias" -> alias(node);
        case "shebang_line", "file_annotation", "getter", "setter" -> {}
        default -> {
          if (takeAnnotations(node, detached)) {
            continue;
          }
          // No expression can stand here, so the grammar has misread a declaration.
          program.add(node(node, "ERROR"));
        }
      }
      detached.clear();
    }
    if (!members.isEmpty()) {
      String name = KotlinNames.fileClass(file.path(), file.text());
      program.add(
          node(
              root,
              "class_declaration",
              node(root, "modifiers", root.token("public"), root.token("final")),
              root.token(KotlinNames.FILE_CLASS),
              field("name", identifier(root, name)),
              field("body", root.derive("class_body", members))));
    }
    return root.derive("program", program);
  }

  /** What parsed within a syntax error still counts. */
  private static List<SyntaxNode> declarationsIn(@Nullable SyntaxNode body) {
    return parts(body).stream()
        .flatMap(
            node ->
                node.is("ERROR")
                    ? declarationsIn(node).stream().filter(n -> n.type().endsWith("_declaration"))
                    : Stream.of(node))
        .toList();
  }

  /** At the top level, the grammar may read {@code @A("b")} as an annotated expression. */
  private boolean takeAnnotations(SyntaxNode node, List<SyntaxNode> found) {
    SyntaxNode annotation = node.is("prefix_expression") ? node.child("annotation") : null;
    if (annotation == null) {
      return false;
    }
    SyntaxNode rest = parts(node).getLast();
    SyntaxNode name = annotation.child("user_type");
    if (name != null && rest.is("parenthesized_expression")) {
      found.add(signatures.annotation(node, name, parts(rest)));
      return true;
    }
    found.addAll(signatures.annotations(node));
    return takeAnnotations(rest, found);
  }

  private static SyntaxNode dotted(SyntaxNode header) {
    return identifier(
        header,
        parts(header.child("identifier")).stream()
            .map(Shapes::nameOf)
            .filter(name -> !name.equals("Companion"))
            .collect(joining(".")));
  }

  /** Kotlin imports classes and members alike, as Java's static imports do. */
  private SyntaxNode imported(SyntaxNode header) {
    SyntaxNode name = dotted(header);
    SyntaxNode alias = header.child("import_alias");
    if (alias != null) {
      aliases.put(nameOf(alias.firstChild()), name.text());
    }
    return node(
        header,
        "import_declaration",
        header.token("static"),
        name,
        alias == null ? null : name(alias, "type_identifier").inField("alias"),
        header.child("wildcard_import") == null ? null : node(header, "asterisk"));
  }

  private void alias(SyntaxNode declaration) {
    SyntaxNode meaning = after(declaration, "=");
    if (meaning != null && meaning.is("user_type") && meaning.child("type_arguments") == null) {
      aliases.put(nameOf(declaration.child("type_identifier")), signatures.type(meaning).text());
    }
  }

  private SyntaxNode type(SyntaxNode node, List<SyntaxNode> detached, boolean topLevel) {
    boolean isObject = node.is("object_declaration");
    var words = new ArrayList<String>();
    // A private top-level class is visible in its package, and can be instantiated.
    if (!topLevel || !hasModifier(node, "private")) {
      words.add(visibility(node));
    }
    if (!hasModifier(node, "inner")) {
      words.add("static");
    }
    if (hasModifier(node, "abstract") || hasModifier(node, "sealed")) {
      words.add("abstract");
    } else if (!hasModifier(node, "open") && node.child("interface") == null) {
      words.add("final");
    }
    SyntaxNode body = node.child(node.child("enum") == null ? "class_body" : "enum_class_body");
    List<SyntaxNode> supertypes =
        parts(node, "delegation_specifier").stream().flatMap(s -> parts(s).stream()).toList();
    boolean onlySecondary =
        node.child("primary_constructor") == null
            && !parts(body, "secondary_constructor").isEmpty();
    SyntaxNode parent =
        supertypes.stream()
            .filter(one -> onlySecondary || one.is("constructor_invocation"))
            .findFirst()
            .orElse(null);
    var members = new ArrayList<SyntaxNode>();
    if (!onlySecondary) {
      members.addAll(primaryConstructor(node, parent));
    }
    addMembers(body, isObject, isObject && supertypes.isEmpty(), members);
    List<SyntaxNode> interfaces =
        supertypes.stream().filter(one -> !one.equals(parent)).map(this::supertype).toList();
    return node(
        node,
        kindOf(node),
        modifiers(node, detached, words),
        name(node, "type_identifier"),
        parent == null ? null : field("superclass", node(parent, "superclass", supertype(parent))),
        node.derive("super_interfaces", interfaces),
        field("body", node.derive("class_body", members)));
  }

  private static String kindOf(SyntaxNode type) {
    if (type.child("interface") != null) {
      return "interface_declaration";
    }
    if (type.child("enum") != null) {
      return "enum_declaration";
    }
    return hasModifier(type, "annotation") ? "annotation_type_declaration" : "class_declaration";
  }

  private SyntaxNode supertype(SyntaxNode specifier) {
    return signatures.type(Objects.requireNonNullElse(specifier.child("user_type"), specifier));
  }

  /** The constructor, and a field for each parameter that is a property. */
  private List<SyntaxNode> primaryConstructor(SyntaxNode type, @Nullable SyntaxNode parent) {
    SyntaxNode written = type.child("primary_constructor");
    var members = new ArrayList<SyntaxNode>();
    members.add(
        constructor(Objects.requireNonNullElse(written, type), written, parent).inField("primary"));
    for (SyntaxNode parameter : parts(written, "class_parameter")) {
      if (parameter.child("binding_pattern_kind") != null) {
        SyntaxNode name = name(parameter, "simple_identifier");
        members.add(node(parameter, "field_declaration", declarator(parameter, name, name)));
      }
    }
    return members;
  }

  /** The delegation is a call of another constructor, or the superclass with its arguments. */
  private SyntaxNode constructor(
      SyntaxNode place, @Nullable SyntaxNode parameters, @Nullable SyntaxNode delegation) {
    var body = new ArrayList<>(statements.block(place).children());
    if (delegation != null) {
      String target = delegation.child("this") == null ? "super" : "this";
      SyntaxNode keyword = delegation.spelled(target, target).inField("constructor");
      body.addFirst(
          node(delegation, "explicit_constructor_invocation", keyword, argumentsOf(delegation)));
    }
    return node(
        place,
        "constructor_declaration",
        field("parameters", place.derive("formal_parameters", signatures.parameters(parameters))),
        field("body", place.derive("constructor_body", body)));
  }

  private SyntaxNode argumentsOf(SyntaxNode call) {
    List<SyntaxNode> arguments = expressions.arguments(call.child("value_arguments"));
    return call.derive("argument_list", arguments).inField("arguments");
  }

  private void addMembers(
      @Nullable SyntaxNode body, boolean isStatic, boolean initializesOnce, List<SyntaxNode> into) {
    for (SyntaxNode member : declarationsIn(body)) {
      switch (member.type()) {
        case "class_declaration", "object_declaration" -> into.add(type(member, List.of(), false));
        case "function_declaration" -> into.add(function(member, List.of(), isStatic));
        case "property_declaration" -> into.add(property(member, isStatic));
        case "companion_object" -> addMembers(member.child("class_body"), true, true, into);
        case "anonymous_initializer" -> {
          SyntaxNode block = statements.block(member);
          into.add(initializesOnce ? node(member, "static_initializer", block) : block);
        }
        case "secondary_constructor" ->
            into.add(
                constructor(
                    member,
                    member.child("function_value_parameters"),
                    member.child("constructor_delegation_call")));
        case "enum_entry" -> into.add(enumConstant(member));
        default -> {}
      }
    }
  }

  private SyntaxNode enumConstant(SyntaxNode entry) {
    SyntaxNode body = field("body", entry.child("class_body"));
    return node(entry, "enum_constant", name(entry, "simple_identifier"), argumentsOf(entry), body);
  }

  private SyntaxNode function(SyntaxNode node, List<SyntaxNode> detached, boolean isStatic) {
    SyntaxNode name = name(node, "simple_identifier");
    List<SyntaxNode> parameters = signatures.parameters(node.child("function_value_parameters"));
    SyntaxNode receiver =
        parts(node).stream()
            .filter(part -> part.end() <= name.start() && part.type().endsWith("_type"))
            .findFirst()
            .orElse(null);
    String suspend = hasModifier(node, "suspend") ? "suspend" : "";
    List<String> words = List.of(visibility(node), isStatic ? "static" : "", suspend);
    return node(
        node,
        "method_declaration",
        modifiers(node, detached, words),
        field("receiver", receiver),
        name,
        field("parameters", node.derive("formal_parameters", parameters)),
        field("body", statements.functionBody(node)));
  }

  private SyntaxNode property(SyntaxNode node, boolean isStatic) {
    SyntaxNode variable = Objects.requireNonNullElse(node.child("variable_declaration"), node);
    SyntaxNode written = after(node, "=");
    SyntaxNode getter = node.child("getter");
    if (getter != null) {
      // A getter runs only when it is read, so only one that is a plain string is a value.
      SyntaxNode body = getter.child("function_body");
      written = body == null ? null : body.child("string_literal");
    }
    SyntaxNode value = written == null ? null : expressions.of(written);
    boolean isFinal = nameOf(node.child("binding_pattern_kind")).equals("val");
    boolean isConstant =
        hasModifier(node, "const") || (written != null && written.is("string_literal"));
    List<String> words =
        List.of(visibility(node), isStatic ? "static" : "", isFinal ? "final" : "");
    return node(
        node,
        "field_declaration",
        modifiers(node, List.of(), words),
        // Only whether the type is one of a constant matters.
        isConstant ? field("type", node.spelled("type_identifier", "String")) : null,
        declarator(node, name(variable, "simple_identifier"), value));
  }

  /** What is internal is public to the JVM. */
  private static String visibility(SyntaxNode declaration) {
    return Stream.of("private", "protected")
        .filter(word -> hasModifier(declaration, word))
        .findFirst()
        .orElse("public");
  }

  private SyntaxNode modifiers(SyntaxNode node, List<SyntaxNode> detached, List<String> words) {
    var all = new ArrayList<>(detached);
    all.addAll(signatures.annotations(node.child("modifiers")));
    words.stream().filter(word -> !word.isEmpty()).map(node::token).forEach(all::add);
    return node.derive("modifiers", all);
  }
}
