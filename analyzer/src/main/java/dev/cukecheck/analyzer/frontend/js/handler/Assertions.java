package dev.cukecheck.analyzer.frontend.js.handler;

import dev.cukecheck.analyzer.suite.Code;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Folds each chain that starts at a trusted {@code expect} into one {@link Code.Assertion}. */
final class Assertions {
  private static final List<String> TRUSTED_MODULES =
      List.of(
          "@playwright/test",
          "playwright/test",
          "@jest/globals",
          "expect",
          "vitest",
          "chai",
          "bun:test");
  private static final Code EXPECT = new Code.Name("expect", "");

  private final OuterNames outer;
  private final List<String> modules;
  private final Set<Code> namespaces = new HashSet<>();

  Assertions(OuterNames outer, List<String> assertionModules) {
    this.outer = outer;
    this.modules = Stream.concat(TRUSTED_MODULES.stream(), assertionModules.stream()).toList();
  }

  /** Identifies an outer name; every trusted {@code expect} is the same one. */
  Code identify(String name) {
    Code.Name thing = outer.identify(name);
    if (!outer.isImportedFrom(name, modules)) {
      return thing;
    }
    namespaces.add(thing);
    return name.equals("expect") || thing.name().equals("expect") ? EXPECT : thing;
  }

  Code member(Code object, String name) {
    if (object instanceof Code.Assertion(Code subject, List<String> check, List<Code> expected)) {
      return new Code.Assertion(subject, concat(check, List.of(name)), expected);
    }
    return name.equals("expect") && object instanceof Code.Name && namespaces.contains(object)
        ? EXPECT
        : new Code.Member(object, name);
  }

  Code call(Code callee, List<Code> arguments) {
    return switch (callee) {
      case Code.Assertion(Code subject, List<String> check, List<Code> expected) ->
          new Code.Assertion(subject, check, concat(expected, arguments));
      case Code.Name _ when callee.equals(EXPECT) -> start(List.of(), arguments);
      case Code.Member(Code object, String mode)
          when object.equals(EXPECT) && (mode.equals("soft") || mode.equals("poll")) ->
          start(List.of(mode), arguments);
      case Code.Member(Code _, String name) when name.equals("should") || name.equals("and") ->
          new Code.Call(callee, withChainer(arguments));
      default -> new Code.Call(callee, arguments);
    };
  }

  private static Code start(List<String> check, List<Code> arguments) {
    Code subject =
        arguments.size() == 1 ? arguments.getFirst() : new Code.Syntax("described", arguments);
    return new Code.Assertion(subject, check, List.of());
  }

  // In Cypress's should('not.exist') the string names the check: it is no value to parameterize.
  private static List<Code> withChainer(List<Code> arguments) {
    if (!arguments.isEmpty() && arguments.getFirst() instanceof Code.Literal chainer) {
      return concat(
          List.of(new Code.Literal(Code.Literal.Type.OTHER, chainer.value())),
          arguments.subList(1, arguments.size()));
    }
    return arguments;
  }

  private static <T> List<T> concat(List<T> first, List<T> second) {
    var both = new ArrayList<>(first);
    both.addAll(second);
    return List.copyOf(both);
  }
}
