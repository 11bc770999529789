package dev.cukecheck.analyzer.frontend.js.handler;

import static dev.cukecheck.analyzer.frontend.kit.CodeBuilder.group;
import static dev.cukecheck.analyzer.frontend.kit.CodeBuilder.syntax;

import dev.cukecheck.analyzer.frontend.js.syntax.JsLiterals;
import dev.cukecheck.analyzer.frontend.js.syntax.Nodes;
import dev.cukecheck.analyzer.frontend.kit.CodeBuilder;
import dev.cukecheck.analyzer.frontend.syntax.SyntaxNode;
import dev.cukecheck.analyzer.suite.Code;
import dev.cukecheck.analyzer.suite.Code.Control.Kind;
import dev.cukecheck.analyzer.suite.Code.Literal;
import dev.cukecheck.analyzer.suite.Handler;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Turns a function, arrow function or method into a {@link Handler}. */
public final class JsHandlers {
  private static final Handler.StubWords STUB_WORDS =
      new Handler.StubWords(
          Set.of("null", "undefined", "skipped"),
          Set.of("log", "warn", "fail", "reject"),
          Set.of("skip", "fixme", "resolve"));

  /** Types, and tokens that a formatter may add or remove. */
  private static final Set<String> IMMATERIAL =
      Set.of(
          "type_annotation",
          "type_arguments",
          "type_parameters",
          "type_alias_declaration",
          "interface_declaration",
          "empty_statement",
          "optional_chain",
          "(",
          ")",
          "[",
          "]",
          "{",
          "}",
          ",",
          ";",
          ":",
          "const",
          "let",
          "var");

  private static final Set<String> MODIFIERS = Set.of("async", "static", "*", "get", "set");

  private final OuterNames outer;
  private final Assertions assertions;
  private final CodeBuilder builder = new CodeBuilder(this::lower);
  private final Hoisting hoisting = new Hoisting(builder);

  private JsHandlers(OuterNames outer, List<String> assertionModules) {
    this.outer = outer;
    assertions = new Assertions(outer, assertionModules);
  }

  /**
   * Lowers a function, unless a syntax error makes its meaning a guess.
   *
   * @param assertionModules further modules whose {@code expect} is trusted
   */
  public static Optional<Handler> lower(
      SyntaxNode function, OuterNames outer, List<String> assertionModules) {
    if (!CodeBuilder.isWhole(function)) {
      return Optional.empty();
    }
    // The runner awaits whatever a plain function returns, so `async` on it changes nothing.
    Code.Lambda code =
        new JsHandlers(outer, assertionModules)
            .function(function, function.is("method_definition"));
    return Optional.of(new Handler(function.span(), function.text(), code, STUB_WORDS));
  }

  private Code lower(SyntaxNode node) {
    return switch (node.type()) {
      case "identifier", "type_identifier", "this", "super" -> name(node);
      case "string" -> new Literal(Literal.Type.STRING, JsLiterals.string(node));
      case "number" -> new Literal(Literal.Type.NUMBER, JsLiterals.number(node.text()));
      case "regex" -> new Literal(Literal.Type.REGEX, node.text());
      case "true", "false", "null", "undefined" -> new Literal(Literal.Type.OTHER, node.type());
      case "meta_property" -> new Code.Name("import.meta", node.file().path());
      case "template_string" -> group("template", pieces(node));
      case "unary_expression" -> unary(node);
      case "member_expression", "subscript_expression" -> member(node);
      case "call_expression" -> call(lower(field(node, "function")), node);
      case "new_expression" -> call(syntax("new", lower(field(node, "constructor"))), node);
      case "await_expression" -> syntax("await", lower(node.children().getFirst()));
      case "expression_statement",
          "parenthesized_expression",
          "as_expression",
          "satisfies_expression",
          "non_null_expression" ->
          lower(node.children().getFirst());
      case "type_assertion" -> lower(node.children().getLast());
      case "pair", "pair_pattern" -> property(field(node, "key"), lower(field(node, "value")));
      case "shorthand_property_identifier", "shorthand_property_identifier_pattern" ->
          property(node, name(node));
      case "lexical_declaration", "variable_declaration" -> new Code.Syntax("declare", parts(node));
      case "arrow_function", "function_expression", "generator_function" -> function(node, true);
      case "function_declaration", "generator_function_declaration", "method_definition" ->
          syntax("define", lower(field(node, "name")), function(node, true));
      case "statement_block" -> group("block", scopedParts(node));
      case "switch_body", "catch_clause" -> new Code.Syntax(node.type(), scopedParts(node));
      case "if_statement" -> new Code.Control(Kind.IF, parts(node));
      case "switch_statement" -> new Code.Control(Kind.SWITCH, parts(node));
      case "for_statement", "for_in_statement", "while_statement", "do_statement" ->
          new Code.Control(Kind.LOOP, scopedParts(node));
      case "return_statement" -> builder.control(Kind.RETURN, node);
      case "throw_statement" -> builder.control(Kind.THROW, node);
      default ->
          node.allChildren().isEmpty()
              ? syntax(node.text())
              : new Code.Syntax(node.type(), parts(node));
    };
  }

  private Code.Lambda function(SyntaxNode function, boolean asyncCounts) {
    Set<String> modifiers =
        MODIFIERS.stream()
            .filter(each -> function.child(each) != null && (asyncCounts || !each.equals("async")))
            .collect(Collectors.toUnmodifiableSet());
    SyntaxNode body = field(function, "body");
    return builder.inBlock(
        () -> {
          List<Code> parameters = parameters(function);
          if (!body.is("statement_block")) {
            Code result = new Code.Control(Kind.RETURN, List.of(lower(body)));
            return new Code.Lambda(modifiers, parameters, List.of(result));
          }
          hoisting.hoistVars(body);
          return new Code.Lambda(modifiers, parameters, scopedParts(body));
        });
  }

  private List<Code> parameters(SyntaxNode function) {
    var parameters = new ArrayList<Code>();
    for (SyntaxNode parameter : Nodes.parameters(function)) {
      SyntaxNode pattern = Nodes.patternOf(parameter);
      SyntaxNode fallback = Nodes.defaultOf(parameter);
      Code lowered;
      if (Hoisting.picksProperties(pattern)) {
        lowered = hoisting.pickedFrom(pattern);
      } else {
        hoisting.declare(pattern);
        lowered = lower(pattern);
      }
      parameters.add(fallback == null ? lowered : syntax("default", lowered, lower(fallback)));
    }
    return List.copyOf(parameters);
  }

  private Code name(SyntaxNode node) {
    String name = node.text();
    Code local = builder.find(name);
    if (local != null) {
      return local;
    }
    return switch (name) {
      case "this" -> outer.identify(name);
      case "super" -> new Code.Name(name, outer.identify("this").origin());
      case "__dirname", "require" -> new Code.Name(name, folder(node));
      case "__filename", "module", "exports" -> new Code.Name(name, node.file().path());
      default ->
          outer
              .constant(List.of(name))
              .map(Code.class::cast)
              .orElseGet(() -> assertions.identify(name));
    };
  }

  private Code member(SyntaxNode node) {
    List<String> path = outerPath(node);
    Code constant = path == null ? null : outer.constant(path).orElse(null);
    if (constant != null) {
      return constant;
    }
    Code object = unlessNull(node, lower(field(node, "object")));
    if (node.is("member_expression")) {
      return assertions.member(object, field(node, "property").text());
    }
    Code index = lower(field(node, "index"));
    return index instanceof Literal(Literal.Type type, String name) && type == Literal.Type.STRING
        ? assertions.member(object, name)
        : syntax("index", object, index);
  }

  /** The names in {@code a.b['c']}, if it is that simple and starts outside the handler. */
  private @Nullable List<String> outerPath(SyntaxNode node) {
    if (node.is("identifier")) {
      return builder.find(node.text()) == null ? new ArrayList<>(List.of(node.text())) : null;
    }
    if (!Nodes.isMember(node)) {
      return null;
    }
    SyntaxNode key = field(node, node.is("member_expression") ? "property" : "index");
    List<String> path =
        key.is("property_identifier") || key.is("string") ? outerPath(field(node, "object")) : null;
    if (path != null) {
      path.add(JsLiterals.string(key));
    }
    return path;
  }

  private Code call(Code callee, SyntaxNode call) {
    SyntaxNode arguments = call.field("arguments");
    if (arguments == null) {
      return new Code.Call(callee, List.of());
    }
    if (arguments.is("template_string")) {
      return new Code.Call(syntax("tagged", callee), pieces(arguments));
    }
    Code target = call.child("import") != null ? new Code.Name("import", folder(call)) : callee;
    return assertions.call(unlessNull(call, target), builder.all(arguments.children()));
  }

  private static Code unlessNull(SyntaxNode link, Code target) {
    return Nodes.isOptional(link) ? syntax("?.", target) : target;
  }

  private Code unary(SyntaxNode node) {
    String operator = field(node, "operator").type();
    Code operand = lower(field(node, "argument"));
    if (operand instanceof Literal(Literal.Type type, String value)
        && type == Literal.Type.NUMBER) {
      if (operator.equals("void")) {
        return new Literal(Literal.Type.OTHER, "undefined");
      }
      if (operator.equals("-") && !value.startsWith("-")) {
        return new Literal(Literal.Type.NUMBER, "-" + value);
      }
    }
    return syntax(operator, operand);
  }

  /** Texts and substitutions in turn, with a text first and last. */
  private List<Code> pieces(SyntaxNode template) {
    var pieces = new ArrayList<Code>();
    var text = new StringBuilder();
    for (SyntaxNode piece : template.children()) {
      if (!piece.is("template_substitution")) {
        text.append(JsLiterals.piece(piece));
        continue;
      }
      Code value = lower(piece.children().getFirst());
      if (value instanceof Literal constant) {
        text.append(constant.value());
      } else {
        pieces.add(new Literal(Literal.Type.STRING, text.toString()));
        pieces.add(value);
        text.setLength(0);
      }
    }
    pieces.add(new Literal(Literal.Type.STRING, text.toString()));
    return List.copyOf(pieces);
  }

  private Code property(SyntaxNode key, Code value) {
    return key.is("computed_property_name")
        ? syntax("property", lower(key), value)
        : syntax("property " + JsLiterals.string(key), value);
  }

  private List<Code> scopedParts(SyntaxNode block) {
    return builder.inBlock(
        () -> {
          hoisting.enter(block);
          return parts(block);
        });
  }

  private List<Code> parts(SyntaxNode node) {
    boolean hasHoles = node.is("array") || node.is("array_pattern");
    var parts = new ArrayList<Code>();
    String previous = "";
    for (SyntaxNode child : node.allChildren()) {
      if (hasHoles && child.is(",") && (previous.equals(",") || previous.equals("["))) {
        parts.add(syntax("hole"));
      } else if (!IMMATERIAL.contains(child.type())) {
        parts.add(lower(child));
      }
      previous = child.type();
    }
    return List.copyOf(parts);
  }

  private static String folder(SyntaxNode node) {
    String path = node.file().path();
    return "./" + path.substring(0, path.lastIndexOf('/') + 1);
  }

  /** A field that the grammar requires; handlers with syntax errors are never lowered. */
  private static SyntaxNode field(SyntaxNode node, String name) {
    return Objects.requireNonNull(node.field(name));
  }
}
