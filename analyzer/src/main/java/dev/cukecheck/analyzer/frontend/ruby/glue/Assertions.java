package dev.cukecheck.analyzer.frontend.ruby.glue;

import dev.cukecheck.analyzer.frontend.kit.CodeBuilder;
import dev.cukecheck.analyzer.suite.Code;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** Recognizes whole checks among lowered calls, so that what they expect is never a parameter. */
final class Assertions {
  private static final Set<String> RSPEC_VERBS = Set.of("to", "not_to", "to_not");
  private static final Pattern MINITEST = Pattern.compile("(?:assert|refute)(?:_\\w+)?");

  private Assertions() {}

  /** A check in the style of RSpec or Minitest, or else the call as it is. */
  static Code recognize(Code.Call call) {
    return switch (call.callee()) {
      case Code.Member(Code.Call(Code.Name root, List<Code> subject), String verb)
          when root.name().equals("expect") && RSPEC_VERBS.contains(verb) ->
          new Code.Assertion(
              oneOf(subject), List.of(verb.equals("to") ? "to" : "not_to"), call.arguments());
      case Code.Member(Code subject, String verb)
          when verb.equals("should") || verb.equals("should_not") ->
          new Code.Assertion(subject, List.of(verb), call.arguments());
      case Code.Name name when MINITEST.matcher(name.name()).matches() ->
          new Code.Assertion(oneOf(List.of()), List.of(name.name()), call.arguments());
      default -> call;
    };
  }

  /** The right side of {@code x.should == 1} is what the check expects. */
  static Optional<Code> withOperator(Code left, String operator, Code right) {
    return left instanceof Code.Assertion(Code subject, List<String> check, List<Code> expected)
            && expected.isEmpty()
        ? Optional.of(
            new Code.Assertion(subject, List.of(check.getFirst(), operator), List.of(right)))
        : Optional.empty();
  }

  /** A further call in a chain that starts at a trusted module; the first one takes the subject. */
  static Code chain(Code receiver, String method, List<Code> arguments) {
    if (receiver instanceof Code.Assertion start) {
      return CodeBuilder.extend(start, List.of(method), arguments);
    }
    return new Code.Assertion(
        oneOf(arguments.stream().limit(1).toList()),
        List.of(method),
        arguments.stream().skip(1).toList());
  }

  private static Code oneOf(List<Code> operands) {
    return CodeBuilder.group("arguments", operands);
  }
}
