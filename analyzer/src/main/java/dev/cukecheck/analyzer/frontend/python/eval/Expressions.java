package dev.cukecheck.analyzer.frontend.python.eval;

import static dev.cukecheck.analyzer.frontend.python.eval.Value.Constant.FALSE;
import static dev.cukecheck.analyzer.frontend.python.eval.Value.Constant.NONE;
import static dev.cukecheck.analyzer.frontend.python.eval.Value.Constant.TRUE;
import static dev.cukecheck.analyzer.frontend.python.eval.Value.Constant.UNKNOWN;

import dev.cukecheck.analyzer.frontend.python.eval.Value.Constant;
import dev.cukecheck.analyzer.frontend.python.eval.Value.Dict;
import dev.cukecheck.analyzer.frontend.python.eval.Value.External;
import dev.cukecheck.analyzer.frontend.python.eval.Value.Int;
import dev.cukecheck.analyzer.frontend.python.eval.Value.Items;
import dev.cukecheck.analyzer.frontend.python.eval.Value.Text;
import dev.cukecheck.analyzer.frontend.python.source.Nodes;
import dev.cukecheck.analyzer.frontend.python.source.StringLiterals;
import dev.cukecheck.analyzer.frontend.syntax.SyntaxNode;
import dev.cukecheck.analyzer.source.RootPaths;
import dev.cukecheck.analyzer.suite.PartialText;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Evaluates expressions. */
record Expressions(Interpreter interpreter) {

  static Constant truth(Value value) {
    return switch (value) {
      case Constant constant -> constant == NONE ? FALSE : constant;
      case Text text when Texts.isKnown(text) -> of(!text.marked().isEmpty());
      case Int number -> of(number.value() != 0);
      case Items items when !items.inexact -> of(!items.members.isEmpty());
      case External external when external.lastName().equals("TYPE_CHECKING") -> FALSE;
      default -> UNKNOWN;
    };
  }

  Value value(@Nullable SyntaxNode node, Frame frame) {
    if (node == null) {
      return UNKNOWN;
    }
    interpreter.budget.enter();
    Value value = evaluate(node, frame);
    if (value instanceof Text text) {
      interpreter.budget.spend(text.marked().length() / 16);
    }
    interpreter.budget.leave();
    return value;
  }

  Value attribute(Value owner, String name) {
    Frame attributes = attributesOf(owner);
    return switch (owner) {
      case External external -> new External(external.name() + "." + name);
      case Value.LocalModule module -> interpreter.modules().attribute(module, name);
      case Text _ when name.equals("parent") -> StandardLibrary.parent(owner);
      case Text(String path) when name.equals("parents") && Texts.isKnown(owner) ->
          new Items(
              RootPaths.upFrom(RootPaths.parent(path)).stream().map(Text::new).toList(), false);
      default ->
          attributes == null
              ? UNKNOWN
              : interpreter.resolve(attributes.variables.getOrDefault(name, UNKNOWN));
    };
  }

  @Nullable Frame attributesOf(Value owner) {
    return switch (owner) {
      case Value.Closure closure -> closure.attributes();
      case Value.Namespace namespace -> namespace.frame();
      default -> null;
    };
  }

  private Value evaluate(SyntaxNode node, Frame frame) {
    return switch (node.type()) {
      case "identifier" -> {
        String name = node.text();
        yield interpreter.resolve(
            frame.ownerOf(name).variables.getOrDefault(name, new External(name)));
      }
      case "string" -> new Text(StringLiterals.text(node, part -> interpolate(part, frame)));
      case "concatenated_string" -> new Text(Texts.join("", items(Nodes.parts(node), frame)));
      case "integer" ->
          node.text().matches("\\d{1,9}") ? new Int(Integer.parseInt(node.text())) : UNKNOWN;
      case "true" -> TRUE;
      case "false" -> FALSE;
      case "none" -> NONE;
      case "parenthesized_expression", "await" -> value(Nodes.first(node), frame);
      case "list", "tuple", "set", "expression_list" -> items(Nodes.parts(node), frame);
      case "dictionary" -> dictionary(Nodes.parts(node), frame);
      case "list_comprehension",
          "set_comprehension",
          "generator_expression",
          "dictionary_comprehension" ->
          comprehension(node, frame);
      case "lambda" -> interpreter.closure(node, frame);
      case "attribute" -> attribute(value(node.field("object"), frame), node.textOf("attribute"));
      case "subscript" ->
          subscript(value(node.field("value"), frame), value(node.field("subscript"), frame));
      case "call" -> call(node, frame);
      case "binary_operator" -> operate(node, frame);
      case "assignment" ->
          node.field("right") == null
              ? UNKNOWN
              : assign(node.field("left"), value(node.field("right"), frame), frame);
      case "augmented_assignment" -> assign(node.field("left"), operate(node, frame), frame);
      case "named_expression" ->
          assign(node.field("name"), value(node.field("value"), frame), frame);
      case "as_pattern" -> {
        value(Nodes.first(node), frame);
        yield assign(node.field("alias"), UNKNOWN, frame);
      }
      case "not_operator" -> not(truth(value(node.field("argument"), frame)));
      case "comparison_operator" -> compare(node, items(Nodes.parts(node), frame).members);
      case "boolean_operator" -> {
        Value left = value(node.field("left"), frame);
        Constant settled = of(node.textOf("operator").equals("or"));
        yield choose(
            settled == TRUE ? truth(left) : not(truth(left)),
            node,
            () -> left,
            () -> value(node.field("right"), frame));
      }
      case "conditional_expression" -> {
        List<SyntaxNode> parts = Nodes.parts(node);
        yield choose(
            truth(value(parts.get(1), frame)),
            node,
            () -> value(parts.getFirst(), frame),
            () -> value(parts.getLast(), frame));
      }
      default -> {
        Nodes.parts(node).forEach(part -> value(part, frame));
        yield UNKNOWN;
      }
    };
  }

  private static Constant of(boolean truth) {
    return truth ? TRUE : FALSE;
  }

  private static Constant not(Constant truth) {
    return truth == UNKNOWN ? UNKNOWN : of(truth == FALSE);
  }

  private Value choose(Constant truth, SyntaxNode node, Supplier<Value> yes, Supplier<Value> no) {
    return truth == UNKNOWN
        ? interpreter.perhaps(node, () -> Texts.either(yes.get(), no.get()))
        : (truth == TRUE ? yes : no).get();
  }

  private Value assign(@Nullable SyntaxNode target, Value value, Frame frame) {
    interpreter.assign(target, value, frame);
    return value;
  }

  private String interpolate(SyntaxNode part, Frame frame) {
    String text = Texts.of(value(part.field("expression"), frame));
    return Nodes.parts(part).size() == 1 && part.child("=") == null ? text : PartialText.HOLE;
  }

  private Items items(List<SyntaxNode> nodes, Frame frame) {
    var items = new Items(List.of(), false);
    for (SyntaxNode node : nodes) {
      if (node.is("list_splat")) {
        items = concat(items, Items.of(value(Nodes.first(node), frame)));
      } else {
        items.members.add(value(node, frame));
      }
    }
    return items;
  }

  private Items concat(Items first, Items second) {
    interpreter.budget.spend(first.members.size() + second.members.size());
    return new Items(
        Stream.concat(first.members.stream(), second.members.stream()).toList(),
        first.inexact || second.inexact);
  }

  private Dict dictionary(List<SyntaxNode> entries, Frame frame) {
    var dict = new Dict();
    for (SyntaxNode entry : entries) {
      if (entry.is("dictionary_splat")) {
        dict.putAll(value(Nodes.first(entry), frame));
      } else {
        Value key =
            entry.is("pair") ? value(entry.field("key"), frame) : new Text(entry.textOf("name"));
        dict.put(key, value(entry.field("value"), frame));
      }
    }
    return dict;
  }

  private Value comprehension(SyntaxNode node, Frame frame) {
    var results = new Items(List.of(), false);
    List<SyntaxNode> parts = Nodes.parts(node);
    collect(parts, 1, frame.inner(Frame.Kind.FUNCTION, frame), results);
    if (!node.is("dictionary_comprehension")) {
      return results;
    }
    var dict = new Dict();
    results.members.forEach(dict::putAll);
    dict.inexact |= results.inexact;
    return dict;
  }

  private void collect(List<SyntaxNode> parts, int next, Frame frame, Items results) {
    if (next == parts.size()) {
      SyntaxNode body = parts.getFirst();
      Supplier<Value> member =
          () -> body.is("pair") ? dictionary(List.of(body), frame) : value(body, frame);
      results.members.add(results.inexact ? interpreter.perhaps(body, member) : member.get());
    } else if (parts.get(next).is("if_clause")) {
      Constant truth = truth(value(Nodes.first(parts.get(next)), frame));
      results.inexact |= truth == UNKNOWN;
      if (truth != FALSE) {
        collect(parts, next + 1, frame, results);
      }
    } else {
      Items items = Items.of(value(parts.get(next).field("right"), frame));
      results.inexact |= items.inexact;
      for (Value item : items.members()) {
        interpreter.assign(parts.get(next).field("left"), item, frame);
        collect(parts, next + 1, frame, results);
      }
    }
  }

  private static Value subscript(Value owner, Value key) {
    if (owner instanceof Items items
        && !items.inexact
        && key instanceof Int(int index)
        && index < items.members.size()) {
      return items.members.get(index);
    }
    return Objects.requireNonNullElse(owner instanceof Dict dict ? dict.get(key) : null, UNKNOWN);
  }

  private Value call(SyntaxNode node, Frame frame) {
    SyntaxNode function = node.field("function");
    boolean isMethod = function != null && function.is("attribute");
    Value target = value(function != null && isMethod ? function.field("object") : function, frame);
    SyntaxNode list = node.field("arguments");
    List<SyntaxNode> written =
        list != null && list.is("generator_expression") ? List.of(list) : Nodes.parts(list);
    Predicate<SyntaxNode> isNamed =
        each -> each.is("keyword_argument") || each.is("dictionary_splat");
    Items positional = items(written.stream().filter(isNamed.negate()).toList(), frame);
    var call =
        new Call(
            node, frame, positional, dictionary(written.stream().filter(isNamed).toList(), frame));
    if (!isMethod) {
      return interpreter.call(target, call);
    }
    String name = Nodes.calledName(node);
    Value result = interpreter.library.method(target, name, call);
    return result != null ? result : interpreter.call(attribute(target, name), call);
  }

  private Value operate(SyntaxNode node, Frame frame) {
    Value left = value(node.field("left"), frame);
    Value right = value(node.field("right"), frame);
    return switch (node.textOf("operator").replace("=", "")) {
      case "+" ->
          left instanceof Text || right instanceof Text
              ? new Text(Texts.of(left) + Texts.of(right))
              : left instanceof Items || right instanceof Items
                  ? concat(Items.of(left), Items.of(right))
                  : UNKNOWN;
      case "%" ->
          left instanceof Text text ? new Text(Texts.percent(text.marked(), right)) : UNKNOWN;
      case "/" ->
          right instanceof Text path
              ? new Text(StandardLibrary.joinPaths(Texts.of(left), path.marked()))
              : UNKNOWN;
      // The flags of a regex.
      case "|" ->
          left instanceof External(String a)
                  && right instanceof External(String b)
                  && a.length() + b.length() < 200
              ? new External(a + "|" + b)
              : UNKNOWN;
      default -> UNKNOWN;
    };
  }

  private static Value compare(SyntaxNode node, List<Value> operands) {
    if (operands.size() != 2
        || !operands.stream()
            .allMatch(
                each -> each != UNKNOWN && (each instanceof Constant || Texts.isKnown(each)))) {
      return UNKNOWN;
    }
    Constant equal = of(operands.getFirst().equals(operands.getLast()));
    return switch (node.textOf("operators")) {
      case "==", "is" -> equal;
      case "!=", "is not" -> not(equal);
      default -> UNKNOWN;
    };
  }
}
