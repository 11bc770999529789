package dev.cukecheck.analyzer.frontend.jvm.java.handler;

import dev.cukecheck.analyzer.frontend.syntax.SyntaxNode;
import dev.cukecheck.analyzer.suite.Code;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/** Recognizes the checks of trusted assertion libraries. */
final class Assertions {
  private static final List<String> LIBRARIES =
      List.of(
          "org.junit",
          "kotlin.test",
          "junit.framework",
          "org.testng",
          "org.assertj",
          "org.hamcrest",
          "com.google.common.truth");

  /** These take the message first, and the others last. */
  private static final Set<String> MESSAGE_FIRST =
      Set.of(
          "org.junit.Assert",
          "junit.framework.Assert",
          "junit.framework.TestCase",
          "org.testng.AssertJUnit");

  private static final Set<String> ONE_OPERAND =
      Set.of("assertTrue", "assertFalse", "assertNull", "assertNotNull", "assertDoesNotThrow");

  private final List<String> trusted;

  Assertions(List<String> assertionModules) {
    trusted = Stream.concat(LIBRARIES.stream(), assertionModules.stream()).toList();
  }

  /** The assertion that a whole chain of calls makes, if it starts in a trusted library. */
  Optional<Code> lower(SyntaxNode call, OuterNames names, Function<SyntaxNode, Code> lowering) {
    var chain = new ArrayList<SyntaxNode>();
    for (SyntaxNode link = call;
        link != null && link.is("method_invocation");
        link = link.field("object")) {
      chain.add(link);
    }
    SyntaxNode start = chain.removeLast();
    String method = start.textOf("name");
    List<SyntaxNode> operands = new ArrayList<>(start.childrenOf("arguments"));
    if (operands.isEmpty() || !(method.startsWith("assert") || method.equals("then"))) {
      return Optional.empty();
    }
    Optional<String> library = names.librariesOf(start).stream().filter(this::trusts).findFirst();
    if (library.isEmpty()) {
      return Optional.empty();
    }
    int subjectAt = chain.isEmpty() ? subjectIndex(library.get(), method, operands.size()) : 0;
    Code subject = lowering.apply(operands.remove(subjectAt));
    var check = new ArrayList<>(List.of(method));
    for (SyntaxNode link : chain.reversed()) {
      check.add(link.textOf("name"));
      operands.addAll(link.childrenOf("arguments"));
    }
    return Optional.of(
        new Code.Assertion(subject, check, operands.stream().map(lowering).toList()));
  }

  private boolean trusts(String className) {
    return trusted.stream().anyMatch(library -> (className + ".").startsWith(library + "."));
  }

  /** Where the value under test stands. Messages stay among the expected values. */
  private static int subjectIndex(String library, String method, int operands) {
    if (method.equals("assertThat")) {
      boolean withReasonAndMatcher = operands == 3;
      return withReasonAndMatcher ? 1 : 0;
    }
    if (MESSAGE_FIRST.contains(library)) {
      return Math.min(operands - 1, 2);
    }
    return ONE_OPERAND.contains(method) || library.startsWith("org.testng")
        ? 0
        : Math.min(operands - 1, 1);
  }
}
