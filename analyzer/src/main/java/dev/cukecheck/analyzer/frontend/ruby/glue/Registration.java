package dev.cukecheck.analyzer.frontend.ruby.glue;

import static dev.cukecheck.analyzer.frontend.ruby.eval.Value.Special.FALSE;
import static dev.cukecheck.analyzer.frontend.ruby.eval.Value.Special.NIL;
import static dev.cukecheck.analyzer.frontend.ruby.eval.Value.Special.UNKNOWN;

import dev.cukecheck.analyzer.frontend.kit.Holes;
import dev.cukecheck.analyzer.frontend.ruby.eval.Call;
import dev.cukecheck.analyzer.frontend.ruby.eval.Closure;
import dev.cukecheck.analyzer.frontend.ruby.eval.Frame;
import dev.cukecheck.analyzer.frontend.ruby.eval.Regexps;
import dev.cukecheck.analyzer.frontend.ruby.eval.Text;
import dev.cukecheck.analyzer.frontend.ruby.eval.Value;
import dev.cukecheck.analyzer.frontend.ruby.eval.Value.BoundMethod;
import dev.cukecheck.analyzer.frontend.ruby.eval.Value.Regexp;
import dev.cukecheck.analyzer.frontend.ruby.eval.Value.Symbol;
import dev.cukecheck.analyzer.frontend.ruby.source.Nodes;
import dev.cukecheck.analyzer.frontend.syntax.SyntaxNode;
import dev.cukecheck.analyzer.suite.Arity;
import dev.cukecheck.analyzer.suite.PartialText;
import dev.cukecheck.analyzer.suite.StepPattern;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A call that registers a step definition.
 *
 * @param condition the undecided branch in which it is made; empty outside any
 */
record Registration(Call call, String condition) {
  private static final Pattern DOLLAR_ARGUMENT = Pattern.compile("\\$\\w");

  /** Whether Cucumber's registrar could accept a call's arguments, rather than raise. */
  static boolean isPossible(Call call) {
    return call.arguments().values().size() <= 3
        && call.argument(0).options().stream().anyMatch(Registration::mayBePattern)
        && call.argument(1).options().stream()
            .anyMatch(
                second -> second.truth() == FALSE ? call.block() != NIL : mayBeHandler(second));
  }

  private static boolean mayBePattern(Value value) {
    return value instanceof Text || value instanceof Regexp || value.truth() == UNKNOWN;
  }

  private static boolean mayBeHandler(Value value) {
    return value instanceof Symbol
        || value instanceof Closure
        || value instanceof BoundMethod
        || value.truth() == UNKNOWN;
  }

  StepPattern pattern(Bundle bundle) {
    return switch (call.argument(0)) {
      case Regexp(String source, String flags) ->
          new StepPattern(StepPattern.Kind.REGEX, Holes.partial(source), flags);
      case Text(String text) when !bundle.hasPlainStrings() && !hasDollarArguments(text) ->
          new StepPattern(StepPattern.Kind.EXPRESSION, Holes.partial(text), "");
      case Text(String text) when !DOLLAR_ARGUMENT.matcher(text).find() ->
          new StepPattern(StepPattern.Kind.LITERAL, Holes.partial(text), "");
      case Text(String text) ->
          new StepPattern(
              StepPattern.Kind.REGEX,
              Holes.partial("^" + Regexps.escape(text).replaceAll("\\\\\\$\\w+", "(.*)") + "$"),
              "");
      default -> StepPattern.UNKNOWN;
    };
  }

  /** A block that takes an argument for each {@code $name} fits no later Cucumber. */
  private boolean hasDollarArguments(String text) {
    long names = DOLLAR_ARGUMENT.matcher(text).results().count();
    return names > 0 && !text.contains("{") && arity().equals(new Arity((int) names, (int) names));
  }

  /** The texts that the pattern might match, judged by the plain words that it opens with. */
  PartialText texts() {
    String words = "([\\p{L}\\p{N} ]* )[\\p{L}\\p{N}]*+(?![/?*]|\\{[\\d,])";
    String opening =
        switch (call.argument(0)) {
          case Text(String text) -> firstGroup(words, text);
          case Regexp(String source, String flags) when flags.isEmpty() && !source.contains("|") ->
              firstGroup("\\^" + words, source);
          default -> "";
        };
    return PartialText.of(opening).concat(PartialText.UNKNOWN);
  }

  private static String firstGroup(String regex, String text) {
    Matcher matcher = Pattern.compile(regex).matcher(text);
    return matcher.lookingAt() ? matcher.group(1) : "";
  }

  /** What runs for the step. */
  Value handler() {
    return call.argument(1).truth() == FALSE ? call.block() : call.argument(1);
  }

  /** Cucumber fails a step whose arguments are not as many as its block's {@code arity} says. */
  Arity arity() {
    if (!(handler() instanceof Closure closure)) {
      return Arity.ANY;
    }
    List<String> implicit = Nodes.implicitParameters(closure.node());
    int required = implicit.size();
    int optional = 0;
    boolean rest = false;
    for (SyntaxNode parameter : Nodes.parameters(closure.node())) {
      switch (parameter.type()) {
        case "identifier", "destructured_parameter" -> required++;
        case "optional_parameter" -> optional++;
        case "splat_parameter" -> rest = true;
        case "block_parameter" -> {}
        default -> {
          return Arity.ANY;
        }
      }
    }
    // `it` is a parameter only since Ruby 3.4.
    if (implicit.contains("it")) {
      return new Arity(0, 1);
    }
    if (rest) {
      return new Arity(required, Integer.MAX_VALUE);
    }
    // The arity of a proc leaves its optional parameters out.
    return new Arity(
        required, closure.kind() == Closure.Kind.PROC ? required : required + optional);
  }

  /**
   * The call that supplies the pattern, which for a forwarding helper is the call of the helper.
   */
  SyntaxNode site() {
    Call site = call;
    Call outer = site.frame().invocation();
    while (outer != null && forwards(site, outer)) {
      site = outer;
      outer = site.frame().invocation();
    }
    return site.node();
  }

  private static boolean forwards(Call call, Call outer) {
    List<SyntaxNode> arguments = Nodes.childrenOf(call.node(), "arguments");
    if (arguments.isEmpty() || outer.arguments().count(0)) {
      return false;
    }
    if (call.node().field("block") != null) {
      // A helper with a block of its own is a template, unless it is given the pattern or a block.
      return outer.block() == NIL
          ? outer.arguments().values().contains(call.argument(0))
          : arguments.getFirst().anyMatch(node -> isPassedOn(node, call.frame()));
    }
    return arguments.stream()
        .filter(argument -> !argument.is("block_argument"))
        .anyMatch(argument -> argument.anyMatch(node -> isPassedOn(node, call.frame())));
  }

  private static boolean isPassedOn(SyntaxNode node, Frame frame) {
    Frame owner = node.is("identifier") ? frame.ownerOf(node.text()) : null;
    return node.is("forward_argument")
        || node.is("splat_argument")
        || (owner != null && owner.invocation() != null);
  }
}
