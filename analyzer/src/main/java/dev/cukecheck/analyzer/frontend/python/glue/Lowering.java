package dev.cukecheck.analyzer.frontend.python.glue;

import static dev.cukecheck.analyzer.frontend.kit.CodeBuilder.syntax;

import dev.cukecheck.analyzer.frontend.kit.CodeBuilder;
import dev.cukecheck.analyzer.frontend.python.eval.Frame;
import dev.cukecheck.analyzer.frontend.python.eval.Texts;
import dev.cukecheck.analyzer.frontend.python.eval.Value;
import dev.cukecheck.analyzer.frontend.python.source.Nodes;
import dev.cukecheck.analyzer.frontend.python.source.StringLiterals;
import dev.cukecheck.analyzer.frontend.syntax.SyntaxNode;
import dev.cukecheck.analyzer.source.RootPaths;
import dev.cukecheck.analyzer.suite.Code;
import dev.cukecheck.analyzer.suite.Code.Control;
import dev.cukecheck.analyzer.suite.Code.Literal;
import dev.cukecheck.analyzer.suite.Handler;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Lowers one handler. */
final class Lowering {
  private static final Handler.StubWords STUB_WORDS =
      new Handler.StubWords(Set.of("None"), Set.of("print", "fail"), Set.of("skip", "xfail"));
  private static final Set<String> LAYOUT = Set.of("(", ")", ",", "line_continuation");
  private static final Pattern STEP_DECORATOR =
      Pattern.compile("(?is)@(?:\\w+\\.)?(?:given|when|then|step)\\b.*");

  private final Frame outer;
  private final CodeBuilder builder = new CodeBuilder(this::lower);

  private Lowering(Frame outer) {
    this.outer = outer;
  }

  /** Null where the function is unknown, or its meaning depends on the call that made it. */
  static @Nullable Handler handlerOf(Registration step, boolean takesFixtures) {
    SyntaxNode function = step.function();
    if (function == null
        || step.frame().kind() == Frame.Kind.FUNCTION
        || !CodeBuilder.isWhole(function)) {
      return null;
    }
    List<String> captures = Registration.captureNames(step.pattern());
    Code.Lambda code =
        new Lowering(step.frame())
            .function(
                function, modifiers(function), name -> takesFixtures && !captures.contains(name));
    return new Handler(function.span(), function.text(), code, STUB_WORDS);
  }

  /** Other decorators, and options such as {@code target_fixture}, change what a step does. */
  private static Set<String> modifiers(SyntaxNode function) {
    var modifiers = new TreeSet<String>();
    List<SyntaxNode> around = function.file().root().around(function.start(), function.end());
    for (SyntaxNode decorator : around.get(Math.max(0, around.indexOf(function) - 1)).children()) {
      SyntaxNode call = decorator.is("decorator") ? Nodes.first(decorator) : null;
      if (call != null && STEP_DECORATOR.matcher(decorator.text()).matches()) {
        call.childrenOf("arguments").stream()
            .skip(1)
            .forEach(option -> modifiers.add(option.text()));
      } else if (call != null) {
        modifiers.add(call.text());
      }
    }
    if (function.child("async") != null) {
      modifiers.add("async");
    }
    return modifiers;
  }

  private Code.Lambda function(
      SyntaxNode node, Set<String> modifiers, Predicate<String> isFixture) {
    return builder.inBlock(
        () -> {
          var parameters = new ArrayList<Code>();
          for (SyntaxNode parameter : Nodes.parts(node.field("parameters"))) {
            String name = Nodes.parameterName(parameter).replace("*", "");
            if (isFixture.test(name)) {
              builder.alias(name, new Code.Name(name, "fixture"));
            }
            Code local = builder.declare(name);
            parameters.add(
                parameter.field("value") == null
                    ? local
                    : syntax("default", local, builder.of(parameter.field("value"))));
          }
          SyntaxNode body = node.field("body");
          declareLocals(body);
          return new Code.Lambda(
              modifiers,
              parameters,
              node.is("lambda") ? List.of(builder.of(body)) : statements(body));
        });
  }

  /** A name that is bound anywhere in a function is local in all of it. */
  private void declareLocals(@Nullable SyntaxNode body) {
    if (body == null || body.anyMatch(node -> node.is("global_statement"))) {
      return;
    }
    body.walk(
        node -> {
          SyntaxNode target =
              switch (node.type()) {
                case "assignment", "for_statement", "for_in_clause" -> node.field("left");
                case "named_expression", "function_definition" -> node.field("name");
                case "as_pattern" -> node.field("alias");
                default -> null;
              };
          if (target != null) {
            target.outermost(part -> part.type().matches("identifier|attribute|subscript")).stream()
                .filter(part -> part.is("identifier"))
                .forEach(name -> builder.declare(name.text()));
          }
        });
  }

  /** A docstring, {@code pass} and {@code ...} do nothing. */
  private List<Code> statements(@Nullable SyntaxNode block) {
    return builder.all(
        Nodes.parts(block).stream()
            .map(
                node ->
                    node.is("expression_statement") && node.children().size() == 1
                        ? node.children().getFirst()
                        : node)
            .filter(node -> !node.type().matches("string|pass_statement|ellipsis"))
            .toList());
  }

  private Code lower(SyntaxNode node) {
    return switch (node.type()) {
      case "string", "concatenated_string" -> string(node);
      case "integer", "float" -> new Literal(Literal.Type.NUMBER, node.text());
      case "true", "false", "none" -> new Literal(Literal.Type.OTHER, node.text());
      case "identifier" ->
          Objects.requireNonNullElseGet(builder.find(node.text()), () -> outerName(node.text()));
      case "attribute" ->
          new Code.Member(builder.of(node.field("object")), node.textOf("attribute"));
      case "keyword_argument" -> syntax(node.textOf("name") + "=", builder.of(node.field("value")));
      case "call" -> call(node);
      case "assert_statement" -> assertion(node.children().getFirst());
      case "await" -> syntax("await", builder.of(Nodes.first(node)));
      case "lambda", "function_definition" -> function(node, Set.of(), _ -> false);
      case "parenthesized_expression" -> builder.of(Nodes.first(node));
      case "block" -> CodeBuilder.group("block", statements(node));
      case "if_statement", "conditional_expression" -> control(Control.Kind.IF, node);
      case "match_statement" -> control(Control.Kind.SWITCH, node);
      case "for_statement", "while_statement" -> control(Control.Kind.LOOP, node);
      case "return_statement" -> control(Control.Kind.RETURN, node);
      case "raise_statement" -> control(Control.Kind.THROW, node);
      default ->
          node.allChildren().isEmpty()
              ? syntax(node.text())
              : builder.construct(node, part -> LAYOUT.contains(part.type()), Nodes.parts(node));
    };
  }

  private Code control(Control.Kind kind, SyntaxNode node) {
    return new Control(kind, builder.all(Nodes.parts(node)));
  }

  private Code string(SyntaxNode node) {
    var parts = new ArrayList<Code>();
    var text = new StringBuilder();
    for (SyntaxNode string : node.outermost(part -> part.is("string"))) {
      text.append(
          StringLiterals.text(
              string,
              hole -> {
                parts.add(builder.of(hole.field("expression")));
                return "{" + hole.textOf("type_conversion") + hole.textOf("format_specifier") + "}";
              }));
    }
    parts.addFirst(new Literal(Literal.Type.STRING, text.toString()));
    return CodeBuilder.group("template", parts);
  }

  private Code call(SyntaxNode node) {
    SyntaxNode list = node.field("arguments");
    Code callee = builder.of(node.field("function"));
    List<Code> arguments =
        list != null && list.is("argument_list")
            ? builder.all(Nodes.parts(list))
            : List.of(builder.of(list));
    if (callee instanceof Code.Member(Code.Assertion start, String link)) {
      return CodeBuilder.extend(start, List.of(link), arguments);
    }
    return callee instanceof Code.Name(String name, String origin)
            && name.matches("assert_that|expect")
            && origin.matches("hamcrest.*|assertpy.*|playwright.*")
            && !arguments.isEmpty()
        ? new Code.Assertion(
            arguments.getFirst(), List.of(), arguments.subList(1, arguments.size()))
        : new Code.Call(callee, arguments);
  }

  /** The message of an {@code assert} does not change what it checks. */
  private Code assertion(SyntaxNode check) {
    List<SyntaxNode> parts = Nodes.parts(check);
    return switch (check.type()) {
      case "parenthesized_expression" -> assertion(parts.getFirst());
      case "not_operator" -> new Code.Assertion(lower(parts.getFirst()), List.of("not"), List.of());
      case "comparison_operator" ->
          new Code.Assertion(
              lower(parts.getFirst()),
              check.fields("operators").stream().map(SyntaxNode::type).toList(),
              builder.all(parts.subList(1, parts.size())));
      default -> new Code.Assertion(lower(check), List.of(), List.of());
    };
  }

  private Code outerName(String name) {
    Value value = outer.ownerOf(name).variables().get(name);
    boolean isConstant =
        value != null && name.equals(name.toUpperCase(Locale.ROOT)) && Texts.isKnown(value);
    return switch (value) {
      case null ->
          new Code.Name(
              name,
              outer.file().text().contains("import *") && !isBuiltIn(name)
                  ? outer.file().path()
                  : "");
      case Value.Text text when isConstant -> new Literal(Literal.Type.STRING, text.marked());
      case Value.Int _ when isConstant -> new Literal(Literal.Type.NUMBER, Texts.of(value));
      case Value.External external -> new Code.Name(external.lastName(), external.name());
      case Value.Imported imported ->
          new Code.Name(imported.name(), imported.module().path() + ".py");
      case Value.LocalModule module -> new Code.Name(RootPaths.name(module.path()), module.path());
      case Value.Closure closure -> new Code.Name(name, closure.node().file().path());
      default -> new Code.Name(name, outer.file().path());
    };
  }

  private static boolean isBuiltIn(String name) {
    return name.matches(
        "len|str|int|float|list|dict|set|range|print|any|all|isinstance|getattr|hasattr");
  }
}
