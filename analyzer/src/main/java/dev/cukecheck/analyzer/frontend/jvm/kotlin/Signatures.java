package dev.cukecheck.analyzer.frontend.jvm.kotlin;

import static dev.cukecheck.analyzer.frontend.jvm.kotlin.Shapes.after;
import static dev.cukecheck.analyzer.frontend.jvm.kotlin.Shapes.field;
import static dev.cukecheck.analyzer.frontend.jvm.kotlin.Shapes.name;
import static dev.cukecheck.analyzer.frontend.jvm.kotlin.Shapes.nameOf;
import static dev.cukecheck.analyzer.frontend.jvm.kotlin.Shapes.node;
import static dev.cukecheck.analyzer.frontend.jvm.kotlin.Shapes.parts;

import dev.cukecheck.analyzer.frontend.syntax.SyntaxNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Translates types, annotations and parameters.
 *
 * @param aliases the qualified names that the file's imports and type aliases give other names
 */
record Signatures(Map<String, String> aliases, UnaryOperator<SyntaxNode> expression) {
  private static final String ARRAY = "element_value_array_initializer";

  SyntaxNode type(SyntaxNode written) {
    if (!written.is("user_type")) {
      return expression.apply(written);
    }
    var names = new ArrayList<String>();
    for (SyntaxNode one : parts(written, "type_identifier")) {
      names.add(names.isEmpty() ? aliases.getOrDefault(nameOf(one), nameOf(one)) : nameOf(one));
    }
    SyntaxNode plain = written.spelled("type_identifier", String.join(".", names));
    SyntaxNode arguments = written.child("type_arguments");
    return arguments == null
        ? plain
        : node(written, "generic_type", plain, expression.apply(arguments));
  }

  /** The type after a declaration's colon. */
  @Nullable SyntaxNode declaredType(SyntaxNode declaration) {
    SyntaxNode written = after(declaration, ":");
    return written == null ? null : type(written).inField("type");
  }

  /** The annotations among some modifiers; {@code @[A B]} holds several. */
  List<SyntaxNode> annotations(@Nullable SyntaxNode modifiers) {
    var found = new ArrayList<SyntaxNode>();
    for (SyntaxNode written : parts(modifiers, "annotation")) {
      for (SyntaxNode one : parts(written)) {
        if (!one.is("use_site_target")) {
          found.add(
              annotation(
                  written.child("[") == null ? written : one,
                  Objects.requireNonNullElse(one.child("user_type"), one),
                  parts(one.child("value_arguments"))));
        }
      }
    }
    return found;
  }

  SyntaxNode annotation(SyntaxNode place, SyntaxNode name, List<SyntaxNode> arguments) {
    var elements = new ArrayList<SyntaxNode>();
    var unnamed = new ArrayList<SyntaxNode>();
    for (SyntaxNode argument : arguments) {
      List<SyntaxNode> parts = argument.is("value_argument") ? parts(argument) : List.of(argument);
      if (parts.isEmpty()) {
        continue;
      }
      SyntaxNode value = element(parts.getLast());
      if (argument.is("value_argument") && argument.child("=") != null) {
        SyntaxNode key = name(argument, "simple_identifier").inField("key");
        elements.add(node(argument, "element_value_pair", key, field("value", value)));
      } else {
        unnamed.add(value);
      }
    }
    elements.addAll(unnamed.size() > 1 ? List.of(place.derive(ARRAY, unnamed)) : unnamed);
    return node(
        place,
        "annotation",
        field("name", type(name)),
        field("arguments", place.derive("annotation_argument_list", elements)));
  }

  /** Within an annotation, another is written as a call. */
  private SyntaxNode element(SyntaxNode value) {
    List<SyntaxNode> parts = parts(value);
    if (value.is("spread_expression") && !parts.isEmpty()) {
      return element(parts.getFirst());
    }
    if (value.is("collection_literal")) {
      return value.derive(ARRAY, parts.stream().map(this::element).toList());
    }
    if (value.is("call_expression") && Character.isUpperCase(nameOf(parts.getFirst()).charAt(0))) {
      return annotation(value, parts.getFirst(), parts(parts.getLast().child("value_arguments")));
    }
    return expression.apply(value);
  }

  /** The parameters of a function or constructor. A default value is the field {@code value}. */
  List<SyntaxNode> parameters(@Nullable SyntaxNode list) {
    var found = new ArrayList<SyntaxNode>();
    List<SyntaxNode> all = list == null ? List.of() : list.allChildren();
    for (int i = 0; i < all.size(); i++) {
      SyntaxNode one = all.get(i);
      if (one.is("class_parameter")) {
        found.add(parameter(one, one.child("modifiers"), after(one, "=")));
      } else if (one.is("parameter")) {
        boolean modified = i > 0 && all.get(i - 1).is("parameter_modifiers");
        boolean optional = i + 2 < all.size() && all.get(i + 1).is("=");
        found.add(
            parameter(one, modified ? all.get(i - 1) : null, optional ? all.get(i + 2) : null));
      }
    }
    return found;
  }

  SyntaxNode parameter(
      SyntaxNode written, @Nullable SyntaxNode modifiers, @Nullable SyntaxNode fallback) {
    boolean variadic = parts(modifiers).stream().anyMatch(word -> word.text().equals("vararg"));
    return node(
        written,
        variadic ? "spread_parameter" : "formal_parameter",
        written.derive("modifiers", annotations(modifiers)),
        declaredType(written),
        name(written, "simple_identifier"),
        fallback == null ? null : field("value", expression.apply(fallback)));
  }
}
