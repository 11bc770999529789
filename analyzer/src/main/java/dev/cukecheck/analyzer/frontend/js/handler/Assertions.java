package dev.cukecheck.analyzer.frontend.js.handler;

import dev.cukecheck.analyzer.frontend.kit.CodeBuilder;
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
    if (object instanceof Code.Assertion start) {
      return CodeBuilder.extend(start, List.of(name), List.of());
    }
    return name.equals("expect") && object instanceof Code.Name && namespaces.contains(object)
        ? EXPECT
        : new Code.Member(object, name);
  }

  Code call(Code callee, List<Code> arguments) {
    return switch (callee) {
      case Code.Assertion start -> CodeBuilder.extend(start, List.of(), arguments);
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
    return new Code.Assertion(CodeBuilder.group("described", arguments), check, List.of());
  }

  // In Cypress's should('not.exist') the string names the check: it is no value to parameterize.
  private static List<Code> withChainer(List<Code> arguments) {
    var marked = new ArrayList<>(arguments);
    if (!marked.isEmpty() && marked.getFirst() instanceof Code.Literal chainer) {
      marked.set(0, new Code.Literal(Code.Literal.Type.OTHER, chainer.value()));
    }
    return List.copyOf(marked);
  }
}
