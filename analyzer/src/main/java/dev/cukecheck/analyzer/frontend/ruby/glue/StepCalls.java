package dev.cukecheck.analyzer.frontend.ruby.glue;

import static dev.cukecheck.analyzer.frontend.ruby.eval.Value.Special.UNKNOWN;

import dev.cukecheck.analyzer.frontend.kit.GlueBuilder;
import dev.cukecheck.analyzer.frontend.kit.Holes;
import dev.cukecheck.analyzer.frontend.ruby.eval.Call;
import dev.cukecheck.analyzer.frontend.ruby.eval.EvaluationListener;
import dev.cukecheck.analyzer.frontend.ruby.eval.Interpreter;
import dev.cukecheck.analyzer.frontend.ruby.eval.Mode;
import dev.cukecheck.analyzer.frontend.ruby.eval.RubyObject;
import dev.cukecheck.analyzer.frontend.ruby.eval.Text;
import dev.cukecheck.analyzer.frontend.ruby.eval.Value;
import dev.cukecheck.analyzer.frontend.ruby.source.Nodes;
import dev.cukecheck.analyzer.frontend.ruby.source.RubyFile;
import dev.cukecheck.analyzer.frontend.syntax.SyntaxNode;
import dev.cukecheck.analyzer.suite.NestedStep;
import dev.cukecheck.analyzer.suite.PartialText;
import dev.cukecheck.diagnostics.Span;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The places in a program that call {@code step} or {@code steps}, each looked at by itself. */
final class StepCalls implements EvaluationListener {
  private static final Pattern WRITTEN_CALL =
      Pattern.compile("(?m)(?:^[ \\t]*+|\\.)steps?[ (]++(?:[\"']|%\\S|<<\\S|(?<name>[a-z]))");
  private static final Set<String> OLD_CALLERS = Set.of("Given", "When", "Then", "And", "But");
  static final Set<String> SENDERS = Set.of("send", "__send__", "public_send");

  /** The calls whose texts need their context, with what is known of them without it. */
  final Map<SyntaxNode, List<String>> open = new LinkedHashMap<>();

  /** The names that are written as symbols, by which unseen code may call a method. */
  final Set<String> symbols = new HashSet<>();

  private final Interpreter interpreter;
  private final GlueBuilder glue;

  /** The names of {@code step} and {@code steps}, each with the one that it stands for. */
  private final Map<String, String> names = new HashMap<>(Map.of("step", "step", "steps", "steps"));

  private final Map<SyntaxNode, Call> evaluated = new HashMap<>();
  private boolean shadowed;

  /** Adds the steps to the glue as they are written at their calls. */
  StepCalls(Interpreter interpreter, GlueBuilder glue) {
    this.glue = glue;
    this.interpreter = interpreter;
  }

  /** Whether a text seems to call a step. */
  static boolean appearIn(String text) {
    return WRITTEN_CALL.matcher(text).find();
  }

  /** Applications have methods named {@code step} too, but seldom give them a written text. */
  static boolean appearWithTextIn(String text) {
    return text.contains("step")
        && WRITTEN_CALL.matcher(text).results().anyMatch(call -> call.group("name") == null);
  }

  void scan(List<RubyFile> files, Predicate<SyntaxNode> isGlue) {
    interpreter.use(Mode.ISOLATED, this);
    files.forEach(file -> file.root().walk(this::learnNames));
    files.forEach(
        file -> visit(file.root(), new Place(file, isGlue.test(file.root()), false, false)));
  }

  private void learnNames(SyntaxNode node) {
    if (node.is("simple_symbol")) {
      symbols.add(nameOf(node));
    } else if (node.is("method")) {
      shadowed |= names.containsKey(node.textOf("name"));
    } else if (node.is("alias")
        || (node.is("call") && Nodes.methodName(node).equals("alias_method"))) {
      List<SyntaxNode> both =
          node.is("alias") ? node.children() : Nodes.childrenOf(node, "arguments");
      String original = both.size() == 2 ? names.get(nameOf(both.getLast())) : null;
      if (original != null) {
        names.put(nameOf(both.getFirst()), original);
      }
    }
  }

  private static String nameOf(SyntaxNode symbol) {
    return symbol.text().replace(":", "").replace("'", "").replace("\"", "");
  }

  /**
   * Where a node stands.
   *
   * @param inBlock in a block or method, and so perhaps run by a scenario
   * @param inClass in a class, whose {@code step} need not be Cucumber's
   */
  private record Place(RubyFile file, boolean inGlue, boolean inBlock, boolean inClass) {}

  private void visit(SyntaxNode node, Place place) {
    if (place.inBlock && node.is("call")) {
      look(node, place);
    }
    Place inside =
        switch (node.type()) {
          case "block", "do_block", "method", "singleton_method" ->
              new Place(place.file, place.inGlue, true, place.inClass);
          case "class" -> new Place(place.file, place.inGlue, place.inBlock, true);
          default -> place;
        };
    node.allChildren().forEach(child -> visit(child, inside));
  }

  private void look(SyntaxNode node, Place place) {
    String name = Nodes.methodName(node);
    List<SyntaxNode> arguments = Nodes.childrenOf(node, "arguments");
    if (arguments.isEmpty()
        || node.field("block") != null
        || arguments.getLast().is("block_argument")) {
      return;
    }
    boolean namesStep =
        names.containsKey(nameOf(arguments.getFirst())) && !arguments.getFirst().is("identifier");
    if (namesStep && name.equals("method")) {
      open.put(node, List.of(Holes.ANYTHING));
    } else if (names.containsKey(name)
        || (namesStep && SENDERS.contains(name))
        || isOldStyle(node)) {
      interpreter.runIsolated(node, place.file);
      Call call = evaluated.remove(node);
      if (call != null) {
        boolean isCucumbers =
            call.isBare() && !place.inClass && names.containsKey(name) && !shadowed;
        if (place.inGlue || isCucumbers || call.argument(0) instanceof Text) {
          add(call, isCucumbers && place.inGlue);
        }
      }
    }
  }

  /** Before {@code step} was there, a keyword without a block called one. */
  private static boolean isOldStyle(SyntaxNode call) {
    List<SyntaxNode> arguments = Nodes.childrenOf(call, "arguments");
    return call.field("receiver") == null
        && OLD_CALLERS.contains(Nodes.methodName(call))
        && (arguments.size() == 1 || arguments.getFirst().is("string"))
        && arguments.stream().noneMatch(each -> each.type().matches("simple_symbol|\\w+_argument"));
  }

  private void add(Call call, boolean isCucumbers) {
    List<String> texts = textsOf(call);
    Span span = call.node().span();
    boolean certain = isCucumbers && call.argument(0).options().size() == 1;
    for (String text : texts.stream().filter(Holes::isKnown).toList()) {
      glue.add(
          certain
              ? new NestedStep.Written(span, PartialText.of(text))
              : new NestedStep.Possible(span, PartialText.of(text)));
    }
    if (!texts.stream().allMatch(Holes::isKnown)) {
      texts.stream()
          .filter(text -> certain && !Holes.isKnown(text))
          .forEach(text -> glue.addTemplate(span, Holes.partial(text)));
      open.put(call.node(), texts);
    }
  }

  @Override
  public Optional<Value> intercept(Call call) {
    if (!isStepCall(call)) {
      return Optional.empty();
    }
    evaluated.put(call.node(), call);
    return Optional.of(UNKNOWN);
  }

  /** Numbers and ranges have a {@code step} of their own. */
  boolean isStepCall(Call call) {
    return (names.containsKey(call.name()) || (call.isBare() && Keywords.isRegistrar(call.name())))
        && (call.receiver() instanceof RubyObject || call.receiver().truth() == UNKNOWN);
  }

  /** The step texts that a call may run. */
  List<String> textsOf(Call call) {
    boolean isGherkin = "steps".equals(names.get(call.name()));
    return call.argument(0).options().stream()
        .filter(option -> option instanceof Text || option.truth() == UNKNOWN)
        .map(Value::spelling)
        .flatMap(text -> isGherkin ? StepsText.stepsOf(text).stream() : Stream.of(text))
        .toList();
  }
}
