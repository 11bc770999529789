package dev.cukecheck.analyzer.similarity;

import dev.cukecheck.analyzer.suite.Code;
import java.util.List;

/** The names and values that a handler is written with. */
final class HandlerTerms {
  private HandlerTerms() {}

  static List<String> of(Code.Lambda handler) {
    return handler.flattened().stream().map(HandlerTerms::textOf).distinct().toList();
  }

  /** A handler's literals in order: two handlers of one structure have theirs in step. */
  static List<Code.Literal> literals(Code.Lambda handler) {
    return handler.flattened().stream()
        .filter(Code.Literal.class::isInstance)
        .map(Code.Literal.class::cast)
        .toList();
  }

  static String textOf(Code code) {
    return switch (code) {
      case Code.Name name -> name.name();
      case Code.Member member -> member.name();
      case Code.Literal literal -> literal.value();
      case Code.Assertion assertion -> String.join(".", assertion.check());
      default -> "";
    };
  }
}
