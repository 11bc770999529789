package dev.cukecheck.analyzer.frontend.ruby.eval;

import static dev.cukecheck.analyzer.frontend.ruby.eval.Value.Special.NIL;
import static dev.cukecheck.analyzer.frontend.ruby.eval.Value.Special.OTHER;
import static dev.cukecheck.analyzer.frontend.ruby.eval.Value.Special.UNKNOWN;

import dev.cukecheck.analyzer.frontend.kit.Holes;
import dev.cukecheck.analyzer.frontend.ruby.eval.Value.BoundMethod;
import dev.cukecheck.analyzer.frontend.ruby.eval.Value.External;
import dev.cukecheck.analyzer.frontend.ruby.eval.Value.Int;
import dev.cukecheck.analyzer.frontend.ruby.eval.Value.Pathname;
import dev.cukecheck.analyzer.frontend.ruby.eval.Value.Symbol;
import dev.cukecheck.analyzer.source.RootPaths;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The methods that every Ruby object has. */
record Kernel(Interpreter interpreter) {
  private static final Pattern DIRECTIVE =
      Pattern.compile("%(?:%|[^a-zA-Z%<{]*+(?:\\{\\w+}|(?:<\\w+>[^a-zA-Z%]*+)?[a-zA-Z]))");
  private static final Pattern NAME = Pattern.compile("[<{](\\w+)[>}]");

  Optional<Value> call(Call call) {
    return Optional.ofNullable(call.isBare() ? function(call) : null)
        .or(() -> Optional.ofNullable(method(call)));
  }

  private @Nullable Value function(Call call) {
    String file = FilePaths.absolute(call.frame().file().path());
    return switch (call.name()) {
      case "__FILE__" -> Text.of(file);
      case "__dir__" -> Text.of(RootPaths.parent(file));
      case "__LINE__" -> new Int(call.node().span().line());
      case "__ENCODING__" -> OTHER;
      case "block_given?" -> Functions.blockOf(call.frame()).truth();
      case "proc" -> call.block();
      case "lambda" ->
          call.block() instanceof Closure block ? block.as(Closure.Kind.LAMBDA) : call.block();
      case "Pathname" -> new Pathname(call.argument(0).spelling());
      case "Array" ->
          call.argument(0) == NIL ? new RubyArray(List.of()) : call.argument(0).spread().toArray();
      case "format", "sprintf" ->
          interpreter.text(format(call.argument(0).spelling(), call.arguments().from(1)));
      default -> null;
    };
  }

  private @Nullable Value method(Call call) {
    Value self = call.receiver();
    Value first = call.argument(0);
    boolean callable = self instanceof Closure || self instanceof BoundMethod;
    return switch (call.name()) {
      case "freeze", "dup", "clone", "itself", "to_proc" -> self;
      case "to_s", "to_str" -> Text.of(self.spelling());
      case "to_sym", "intern" -> new Symbol(self.spelling());
      case "nil?" -> self.truth() == UNKNOWN ? UNKNOWN : Value.of(self == NIL);
      case "==", "!=" ->
          self.isPlain() && first.isPlain()
              ? Value.of(self.equals(first) == call.name().equals("=="))
              : UNKNOWN;
      case "call", "[]", "===", "yield" -> callable ? interpreter.functions.call(self, call) : null;
      case "method", "public_method" ->
          first.isPlain() ? new BoundMethod(self, first.spelling()) : null;
      case "send", "__send__", "public_send" ->
          first.isPlain()
              ? interpreter.calls.dispatch(
                  call.to(self, first.spelling()).with(call.arguments().from(1)))
              : null;
      case "tap" -> {
        interpreter.functions.callBlock(call, Arguments.of(self));
        yield self;
      }
      case "then", "yield_self" -> interpreter.functions.callBlock(call, Arguments.of(self));
      case "instance_eval", "instance_exec" ->
          call.block() instanceof Closure block
              ? interpreter.functions.run(
                  block,
                  self,
                  call.name().equals("instance_eval") ? Arguments.of(self) : call.arguments(),
                  null)
              : null;
      case "new" -> self.equals(new External("Proc")) ? call.block() : null;
      case "receiver", "eval" ->
          self.equals(new External("TOPLEVEL_BINDING"))
                  && (first == NIL || first.equals(Text.of("self")))
              ? interpreter.main
              : null;
      default -> null;
    };
  }

  /** Fills a format's plain {@code %s} and {@code %d}; what other directives give is unknown. */
  static String format(String template, Arguments arguments) {
    if (!Holes.isKnown(template) || template.matches("(?s).*%(?:\\d+\\$|\\W*\\*).*")) {
      return Holes.ANYTHING;
    }
    var filled = new StringBuilder();
    Matcher directive = DIRECTIVE.matcher(template);
    int used = 0;
    while (directive.find() && filled.length() <= Text.MAX_LENGTH) {
      Matcher name = NAME.matcher(directive.group());
      Value argument;
      if (name.find()) {
        argument = arguments.keyword(name.group(1));
      } else {
        argument = directive.group().equals("%%") ? Text.of("%") : arguments.get(used++);
      }
      String kind = name.replaceFirst("");
      boolean plain = kind.matches("%[s%]?") || (kind.equals("%d") && argument instanceof Int);
      directive.appendReplacement(
          filled, Matcher.quoteReplacement(plain ? argument.spelling() : Holes.ANYTHING));
    }
    return directive.appendTail(filled).toString();
  }
}
