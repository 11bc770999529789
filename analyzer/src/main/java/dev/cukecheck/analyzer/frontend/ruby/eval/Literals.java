package dev.cukecheck.analyzer.frontend.ruby.eval;

import static dev.cukecheck.analyzer.frontend.ruby.eval.Value.Special.FALSE;
import static dev.cukecheck.analyzer.frontend.ruby.eval.Value.Special.NIL;
import static dev.cukecheck.analyzer.frontend.ruby.eval.Value.Special.OTHER;
import static dev.cukecheck.analyzer.frontend.ruby.eval.Value.Special.TRUE;
import static dev.cukecheck.analyzer.frontend.ruby.eval.Value.Special.UNKNOWN;

import dev.cukecheck.analyzer.frontend.kit.Holes;
import dev.cukecheck.analyzer.frontend.ruby.eval.Value.Int;
import dev.cukecheck.analyzer.frontend.ruby.eval.Value.Regexp;
import dev.cukecheck.analyzer.frontend.ruby.eval.Value.Symbol;
import dev.cukecheck.analyzer.frontend.ruby.source.Nodes;
import dev.cukecheck.analyzer.frontend.ruby.source.Template;
import dev.cukecheck.analyzer.frontend.syntax.SyntaxNode;
import java.util.List;
import java.util.function.Function;
import java.util.stream.LongStream;

/** Evaluates what is written out: strings, regexes, numbers and collections. */
record Literals(Interpreter interpreter) {

  /** The value of a literal. Any other node is unknown, once its parts have had their effects. */
  Value evaluate(SyntaxNode node, Frame frame) {
    return switch (node.type()) {
      case "heredoc_beginning" -> node.text().endsWith("`") ? UNKNOWN : fill(node, frame, Text::of);
      case "string", "chained_string", "character" -> fill(node, frame, Text::of);
      case "regex" -> fill(node, frame, source -> new Regexp(source, Template.flagsOf(node)));
      case "delimited_symbol" -> fill(node, frame, Symbol::new);
      case "simple_symbol" -> new Symbol(node.text().substring(1));
      case "hash_key_symbol" -> new Symbol(node.text());
      case "integer" -> integer(node.text().replace("_", ""));
      case "float", "rational", "complex" -> OTHER;
      case "string_array" -> words(node, frame, Text::of);
      case "symbol_array" -> words(node, frame, Symbol::new);
      case "array", "right_assignment_list" ->
          interpreter.calls.arguments(Nodes.parts(node), frame).toArray();
      case "hash" -> hash(Nodes.parts(node), frame);
      case "range" ->
          range(
              interpreter.evaluate(node.field("begin"), frame),
              interpreter.evaluate(node.field("end"), frame),
              node.textOf("operator").equals(".."));
      case "match_pattern", "test_pattern" -> {
        interpreter.evaluate(node.field("value"), frame);
        interpreter.variables.bindUnknown(Nodes.required(node, "pattern"), frame);
        yield node.is("test_pattern") ? Value.either(List.of(TRUE, FALSE)) : NIL;
      }
      default -> {
        interpreter.sequence(Nodes.parts(node), frame);
        yield UNKNOWN;
      }
    };
  }

  private static Value integer(String digits) {
    return digits.matches("0|[1-9]\\d{0,15}") ? new Int(Long.parseLong(digits)) : OTHER;
  }

  /** A short range of integers, as the array of its members. */
  static Value range(Value first, Value last, boolean inclusive) {
    return first instanceof Int(long from)
            && last instanceof Int(long to)
            && to - from < RubyArray.MAX_ITEMS
        ? new RubyArray(LongStream.range(from, inclusive ? to + 1 : to).mapToObj(Int::new).toList())
        : RubyArray.unknown();
  }

  private Value words(SyntaxNode list, Frame frame, Function<String, Value> kind) {
    return new RubyArray(
        Nodes.parts(list).stream()
            .map(word -> fill(Template.ofWord(word, list), frame, kind))
            .toList());
  }

  RubyHash hash(List<SyntaxNode> members, Frame frame) {
    var hash = new RubyHash();
    for (SyntaxNode member : members) {
      if (member.is("pair")) {
        Value key = interpreter.evaluate(member.field("key"), frame);
        hash.put(
            member.child("=>") == null ? new Symbol(key.spelling()) : key,
            member.field("value") == null
                ? interpreter.variables.named(key.spelling(), member, frame)
                : interpreter.evaluate(member.field("value"), frame));
      } else {
        hash.putAll(interpreter.calls.operand(member, frame));
      }
    }
    return hash;
  }

  private Value fill(SyntaxNode node, Frame frame, Function<String, Value> kind) {
    return fill(Template.of(node, frame.file()), frame, kind);
  }

  private Value fill(Template template, Frame frame, Function<String, Value> kind) {
    List<String> texts = List.of(template.texts().getFirst());
    for (int i = 0; i < template.interpolations().size(); i++) {
      List<String> spellings =
          interpreter.spellings(interpreter.evaluate(template.interpolations().get(i), frame));
      List<String> middles =
          texts.size() * spellings.size() > Value.MAX_OPTIONS ? List.of(Holes.ANYTHING) : spellings;
      String end = template.texts().get(i + 1);
      texts =
          texts.stream()
              .flatMap(
                  start ->
                      middles.stream().map(middle -> interpreter.text(start + middle + end).text()))
              .toList();
    }
    return Value.either(texts.stream().map(kind).toList());
  }
}
