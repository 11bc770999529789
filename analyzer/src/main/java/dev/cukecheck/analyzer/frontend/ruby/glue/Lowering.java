package dev.cukecheck.analyzer.frontend.ruby.glue;

import static dev.cukecheck.analyzer.frontend.kit.CodeBuilder.group;
import static dev.cukecheck.analyzer.frontend.kit.CodeBuilder.syntax;

import dev.cukecheck.analyzer.frontend.kit.CodeBuilder;
import dev.cukecheck.analyzer.frontend.ruby.eval.Closure;
import dev.cukecheck.analyzer.frontend.ruby.source.Nodes;
import dev.cukecheck.analyzer.frontend.ruby.source.Template;
import dev.cukecheck.analyzer.frontend.syntax.SyntaxNode;
import dev.cukecheck.analyzer.suite.Code;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Lowers one block, lambda or method to {@link Code}. */
final class Lowering {
  /** These reach variables by name, so that renaming one could change what the code does. */
  private static final Set<String> REFLECTIVE =
      Set.of("binding", "eval", "local_variables", "binding_of_caller");

  private static final Set<String> PLACES = Set.of("__FILE__", "__dir__", "__LINE__", "__method__");
  private static final Set<String> LAYOUT =
      Set.of(
          "(",
          ")",
          ",",
          ";",
          "{",
          "}",
          "do",
          "then",
          "end",
          "=>",
          ":",
          "heredoc_body",
          "empty_statement");

  private final OuterNames outer;
  private final CodeBuilder builder = new CodeBuilder(this::lower);
  private boolean comparable = true;

  Lowering(OuterNames outer) {
    this.outer = outer;
  }

  Optional<Code.Lambda> handler() {
    Code.Lambda code = function(outer.handler().node(), outer.handler().kind());
    return comparable ? Optional.of(code) : Optional.empty();
  }

  private Code.Lambda function(SyntaxNode node, Closure.Kind kind) {
    return builder.inBlock(
        () -> {
          var parameters = new ArrayList<Code>();
          Nodes.implicitParameters(node).forEach(name -> parameters.add(builder.declare(name)));
          Nodes.parameters(node).forEach(each -> parameters.add(parameter(each)));
          Nodes.blockLocals(node).forEach(local -> builder.declare(local.text()));
          return new Code.Lambda(
              kind == Closure.Kind.PROC ? Set.of() : Set.of(kind.name().toLowerCase(Locale.ROOT)),
              List.copyOf(parameters),
              statements(Nodes.body(node)));
        });
  }

  private Code parameter(SyntaxNode node) {
    if (node.is("destructured_parameter")) {
      return new Code.Syntax(
          "destructured", Nodes.parts(node).stream().map(this::parameter).toList());
    }
    String name = Nodes.parameterName(node);
    Code local = builder.declare(name);
    if (node.is("identifier")) {
      return local;
    }
    String tokens =
        node.allChildren().stream()
            .filter(part -> !part.isNamed())
            .map(SyntaxNode::type)
            .collect(Collectors.joining());
    return new Code.Syntax(
        node.is("keyword_parameter") ? name + ":" : tokens,
        Stream.concat(Stream.of(local), statements(node.field("value")).stream()).toList());
  }

  private List<Code> statements(@Nullable SyntaxNode body) {
    if (body == null) {
      return List.of();
    }
    return switch (body.type()) {
      case "body_statement", "block_body", "then", "else", "do", "argument_list" ->
          builder.all(Nodes.parts(body));
      default -> List.of(lower(body));
    };
  }

  private Code lower(SyntaxNode node) {
    return switch (node.type()) {
      case "identifier" -> identifier(node.text(), node);
      case "constant" ->
          outer
              .literalOf(node.text())
              .map(this::lower)
              .orElseGet(() -> outer.constant(node.text()));
      case "scope_resolution" ->
          new Code.Member(
              node.field("scope") == null
                  ? new Code.Name("Object", "")
                  : lower(Nodes.required(node, "scope")),
              node.textOf("name"));
      case "instance_variable", "class_variable", "global_variable", "self" ->
          new Code.Name(node.text(), "");
      case "integer", "float" ->
          new Code.Literal(Code.Literal.Type.NUMBER, node.text().replace("_", ""));
      case "hash_key_symbol" -> new Code.Literal(Code.Literal.Type.SYMBOL, ":" + node.text());
      case "simple_symbol" -> new Code.Literal(Code.Literal.Type.SYMBOL, node.text());
      case "nil", "true", "false" -> new Code.Literal(Code.Literal.Type.OTHER, node.text());
      case "string", "chained_string", "character" -> string(node);
      case "heredoc_beginning" -> node.text().endsWith("`") ? incomparable() : string(node);
      case "regex" -> regex(node);
      case "delimited_symbol", "subshell" -> new Code.Syntax(node.type(), List.of(string(node)));
      case "string_array", "symbol_array" -> words(node);
      case "call" -> call(node);
      case "lambda" -> function(node, Closure.Kind.LAMBDA);
      case "binary" -> binary(node);
      case "pair" -> pair(node);
      case "assignment", "operator_assignment", "exception_variable" -> assignment(node);
      case "parenthesized_statements", "interpolation" ->
          Nodes.parts(node).size() == 1 ? lower(Nodes.parts(node).getFirst()) : other(node);
      case "if", "elsif", "unless", "conditional", "if_modifier", "unless_modifier" ->
          conditional(node);
      case "case" -> new Code.Control(Code.Control.Kind.SWITCH, List.of(other(node)));
      case "while", "until", "while_modifier", "until_modifier" ->
          new Code.Control(Code.Control.Kind.LOOP, List.of(other(node)));
      case "for" -> new Code.Control(Code.Control.Kind.LOOP, List.of(assignment(node)));
      case "return", "next" ->
          new Code.Control(Code.Control.Kind.RETURN, statements(node.child("argument_list")));
      case "method",
          "singleton_method",
          "class",
          "module",
          "singleton_class",
          "case_match",
          "match_pattern",
          "test_pattern",
          "super",
          "ERROR" ->
          incomparable();
      default -> other(node);
    };
  }

  private Code incomparable() {
    comparable = false;
    return syntax("unknown");
  }

  private Code identifier(String name, SyntaxNode node) {
    Code local = builder.find(name);
    if (local != null) {
      return local;
    }
    if (outer.captures(name)) {
      return outer.captured(name).orElseGet(this::incomparable);
    }
    if (PLACES.contains(name)) {
      return new Code.Name(
          name, name.equals("__LINE__") ? node.span().place() : outer.file().path());
    }
    return bareCall(name, List.of());
  }

  private Code bareCall(String name, List<Code> arguments) {
    if (name.equals("raise") || name.equals("fail")) {
      return new Code.Control(Code.Control.Kind.THROW, arguments);
    }
    return REFLECTIVE.contains(name)
        ? incomparable()
        : Assertions.recognize(new Code.Call(new Code.Name(name, ""), arguments));
  }

  private Code call(SyntaxNode node) {
    SyntaxNode written = node.field("receiver");
    Code receiver = written == null ? null : asRoot(lower(written));
    var arguments = new ArrayList<>(statements(node.field("arguments")));
    SyntaxNode block = node.field("block");
    if (block != null) {
      arguments.add(function(block, Closure.Kind.PROC));
    }
    String name = Nodes.methodName(node);
    if (written == null || receiver == null) {
      return bareCall(name, List.copyOf(arguments));
    }
    if (receiver instanceof Code.Assertion
        || (outer.isTrusted(written) && !(receiver instanceof Code.Local))) {
      return Assertions.chain(receiver, name, arguments);
    }
    Code object = node.textOf("operator").equals("&.") ? syntax("&.", receiver) : receiver;
    return Assertions.recognize(
        new Code.Call(new Code.Member(object, name), List.copyOf(arguments)));
  }

  /** A helper that only supplies a receiver, such as {@code page}, is no action of its own. */
  private static Code asRoot(Code receiver) {
    return receiver instanceof Code.Call(Code.Name helper, List<Code> arguments)
            && arguments.isEmpty()
        ? helper
        : receiver;
  }

  private Code binary(SyntaxNode node) {
    Code left = lower(Nodes.required(node, "left"));
    Code right = lower(Nodes.required(node, "right"));
    String operator = node.textOf("operator");
    return Assertions.withOperator(left, operator, right)
        .orElseGet(() -> syntax(operator, left, right));
  }

  private Code pair(SyntaxNode node) {
    SyntaxNode key = Nodes.required(node, "key");
    SyntaxNode value = node.field("value");
    Code name =
        key.is("string") && node.child("=>") == null ? syntax("symbol", lower(key)) : lower(key);
    return syntax("pair", name, value == null ? identifier(key.text(), key) : lower(value));
  }

  private Code assignment(SyntaxNode node) {
    declare(node.children().getFirst());
    return other(node);
  }

  private void declare(SyntaxNode target) {
    if (target.is("identifier")) {
      if (builder.find(target.text()) == null && !outer.captures(target.text())) {
        builder.declare(target.text());
      }
    } else if (target.type().contains("assignment")) {
      target.children().forEach(this::declare);
    }
  }

  /** A modifier is lowered body first, since the body may declare what the condition reads. */
  private Code conditional(SyntaxNode node) {
    boolean modifier = node.type().endsWith("_modifier");
    List<Code> body = modifier ? statements(node.field("body")) : List.of();
    Code condition = lower(Nodes.required(node, "condition"));
    return new Code.Control(
        Code.Control.Kind.IF,
        List.of(
            node.type().startsWith("unless") ? syntax("!", condition) : condition,
            new Code.Syntax("then", modifier ? body : statements(node.field("consequence"))),
            new Code.Syntax("else", statements(node.field("alternative")))));
  }

  private Code string(SyntaxNode node) {
    return template(Template.of(node, outer.file()), Code.Literal.Type.STRING, "template");
  }

  private Code regex(SyntaxNode node) {
    Template template = Template.of(node, outer.file());
    String flags = Template.flagsOf(node);
    return template.interpolations().isEmpty()
        ? new Code.Literal(Code.Literal.Type.REGEX, "/" + template.texts().getFirst() + "/" + flags)
        : template(template, Code.Literal.Type.REGEX, "regex " + flags);
  }

  private Code words(SyntaxNode list) {
    var words = new ArrayList<Code>();
    for (SyntaxNode word : Nodes.parts(list)) {
      words.add(template(Template.ofWord(word, list), Code.Literal.Type.STRING, "template"));
    }
    return new Code.Syntax(list.type(), List.copyOf(words));
  }

  private Code template(Template template, Code.Literal.Type type, String kind) {
    var parts = new ArrayList<Code>(List.of(new Code.Literal(type, template.texts().getFirst())));
    for (int i = 0; i < template.interpolations().size(); i++) {
      parts.add(lower(template.interpolations().get(i)));
      parts.add(new Code.Literal(type, template.texts().get(i + 1)));
    }
    return group(kind, parts);
  }

  /** Any other construct, named by its tokens with a mark for each operand between them. */
  private Code other(SyntaxNode node) {
    return node.allChildren().isEmpty()
        ? syntax(node.text())
        : builder.construct(node, part -> LAYOUT.contains(part.type()), Nodes.parts(node));
  }
}
