package dev.cukecheck.analyzer.fix;

import dev.cukecheck.analyzer.frontend.kit.SourceSyntax;
import dev.cukecheck.analyzer.frontend.syntax.SyntaxNode;
import dev.cukecheck.analyzer.suite.Code;
import dev.cukecheck.analyzer.suite.PartialText;
import dev.cukecheck.analyzer.suite.StepDefinition;
import dev.cukecheck.analyzer.suite.StepPattern;
import dev.cukecheck.diagnostics.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Turns a value that a pattern and its handler both spell out into a parameter. */
final class Parameterization {
  private static final Pattern PLAIN_STRING = Pattern.compile("([\"'`])([^\\\\{\\n]*)\\1");

  private Parameterization() {}

  /** Edits one definition. Another of its family shows which literals hold the value. */
  static void plan(StepDefinition kept, StepDefinition other, StepPattern merged, Plan plan) {
    AnalyzedFiles sources = plan.sources;
    Span span = kept.handler().orElseThrow().span();
    Supplier<Refusal> refusal = () -> new Refusal(span, "the handler can't be given the parameter");
    Use use = sources.uses().of(kept).stream().findFirst().orElseThrow(refusal);
    List<Use.Value> before = use.valuesFor(kept.pattern()).orElseThrow(refusal);
    List<Use.Value> after = use.valuesFor(merged).orElseThrow(refusal);
    int position = positions(before, after).findFirst().orElseThrow(refusal);
    String value = String.valueOf(after.get(position).text());

    requireUnshared(kept, span, sources);
    SourceSyntax syntax = sources.syntax(span.path());
    SyntaxNode handler = sources.nodeAt(span);
    String name = "value";
    for (int i = 2; Pattern.compile("\\b" + name + "\\b").matcher(handler.text()).find(); i++) {
      name = "value" + i;
    }
    SourceSyntax.Parameter parameter =
        syntax
            .parameter(handler, position, name, isNumber(after.get(position)))
            .orElseThrow(refusal);
    plan.replace(span.path(), new Edit(parameter.offset(), parameter.offset(), parameter.text()));

    List<SyntaxNode> own = atoms(handler, syntax);
    List<SyntaxNode> others = atoms(sources.nodeAt(other.handler().orElseThrow().span()), syntax);
    if (own.size() != others.size()) {
      throw refusal.get();
    }
    boolean replaced = false;
    for (int i = 0; i < own.size(); i++) {
      SyntaxNode atom = own.get(i);
      Matcher string = PLAIN_STRING.matcher(atom.text());
      String content = string.matches() ? string.group(2) : "";
      if (!atom.text().equals(others.get(i).text())
          && (atom.text().equals(value) || content.contains(value))) {
        boolean whole = isNumber(after.get(position)) ? content.isEmpty() : content.equals(value);
        String code =
            whole
                ? name
                : syntax
                    .interpolate(List.of(content.split(Pattern.quote(value), -1)), name)
                    .orElseThrow(refusal);
        plan.replace(span.path(), new Edit(atom.start(), atom.end(), code));
        replaced = true;
      }
    }
    if (!replaced) {
      throw new Refusal(span, "the handler spells the value otherwise than the step does");
    }
    plan.reword(kept, merged);
  }

  /** Other callers would not pass the new argument. */
  private static void requireUnshared(StepDefinition kept, Span handler, AnalyzedFiles sources) {
    boolean shared =
        sources
            .of(kept)
            .method()
            .map(
                method ->
                    method.annotations().stream()
                                .filter(one -> !sources.writtenIn(one.span()).isEmpty())
                                .count()
                            > 1
                        || method.name().stream()
                            .anyMatch(
                                name ->
                                    sources.mentions.anywhere(
                                        name.text(),
                                        sources.syntax(handler.path()),
                                        other ->
                                            Mentions.isIdentifier(other) && !other.equals(name))))
            .orElse(!kept.span().contains(handler));
    if (shared) {
      throw new Refusal(handler, "other code may call the handler");
    }
  }

  private static List<SyntaxNode> atoms(SyntaxNode handler, SourceSyntax syntax) {
    SyntaxNode body = Objects.requireNonNullElse(handler.field("body"), handler);
    return body.outermost(
        node -> syntax.nodeTypes().texts().contains(node.type()) || node.children().isEmpty());
  }

  private static boolean isNumber(Use.Value value) {
    return value.type().equals("int");
  }

  /** Where one more argument could have been put among the others. */
  private static IntStream positions(List<Use.Value> before, List<Use.Value> after) {
    return IntStream.range(0, after.size()).filter(i -> without(after, i).equals(before));
  }

  private static <T> List<T> without(List<T> list, int index) {
    var rest = new ArrayList<>(list);
    rest.remove(index);
    return rest;
  }

  /** Whether the general handler, with its one more argument filled in, is the specific one. */
  static boolean specializes(
      Code.Lambda general, List<Use.Value> after, Code.Lambda specific, List<Use.Value> before) {
    List<Code> parameters = general.parameters();
    // A handler's first parameter may be the test's context rather than an argument.
    return positions(before, after)
        .anyMatch(
            position ->
                IntStream.rangeClosed(position, Math.min(position + 1, parameters.size() - 1))
                    .anyMatch(
                        index -> {
                          var rest =
                              new Code.Lambda(
                                  general.modifiers(), without(parameters, index), general.body());
                          return localIn(parameters.get(index))
                              .filter(
                                  local ->
                                      new Filling(local, after.get(position)).gives(rest, specific))
                              .isPresent();
                        }));
  }

  private static Optional<Code.Local> localIn(Code code) {
    return code instanceof Code.Local local
        ? Optional.of(local)
        : code.children().stream().flatMap(child -> localIn(child).stream()).findFirst();
  }

  /** A parameter with its value. */
  private record Filling(Code.Local parameter, Use.Value value) {
    boolean gives(Code general, Code specific) {
      if (general.equals(parameter)) {
        var type = isNumber(value) ? Code.Literal.Type.NUMBER : Code.Literal.Type.STRING;
        return specific.equals(new Code.Literal(type, String.valueOf(value.text())));
      }
      if (general instanceof Code.Local(int index)) {
        return specific.equals(new Code.Local(index > parameter.index() ? index - 1 : index));
      }
      if (general instanceof Code.Syntax
          && general.mentions(parameter)
          && specific instanceof Code.Literal(var type, String text)) {
        return type == Code.Literal.Type.STRING && joined(general).equals(text);
      }
      List<Code> left = general.children();
      List<Code> right = specific.children();
      return shell(general).equals(shell(specific))
          && left.size() == right.size()
          && IntStream.range(0, left.size()).allMatch(i -> gives(left.get(i), right.get(i)));
    }

    /** The text that an interpolation makes. */
    private String joined(Code code) {
      return switch (code) {
        case Code.Literal literal -> literal.value();
        case Code.Syntax syntax ->
            syntax.parts().stream().map(this::joined).collect(Collectors.joining());
        default -> code.equals(parameter) ? asPrinted() : PartialText.HOLE;
      };
    }

    private String asPrinted() {
      String text = String.valueOf(value.text());
      return isNumber(value) ? text.replaceFirst("^0+(?=\\d)", "") : text;
    }

    /** All of a node but its children. */
    private static Object shell(Code code) {
      return switch (code) {
        case Code.Member member -> List.of(Code.Member.class, member.name());
        case Code.Call _ -> Code.Call.class;
        case Code.Assertion assertion -> assertion.check();
        case Code.Control control -> control.kind();
        case Code.Lambda lambda -> List.of(lambda.modifiers(), lambda.parameters().size());
        case Code.Syntax syntax -> syntax.kind();
        // Origins differ between analyses. Those of a family were compared when it was found.
        case Code.Name name -> new Code.Name(name.name(), "");
        case Code.Local _, Code.Literal _ -> code;
      };
    }
  }
}
