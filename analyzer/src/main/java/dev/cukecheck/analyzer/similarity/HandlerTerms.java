package dev.cukecheck.analyzer.similarity;

import dev.cukecheck.analyzer.suite.Code;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The names and values that a handler is written with. */
final class HandlerTerms {
  private final Set<String> terms = new HashSet<>();

  HandlerTerms(Code.Lambda handler) {
    handler.walk(code -> terms.add(textOf(code)));
  }

  /** The words in them, in lower case. */
  List<String> words() {
    return Wording.words(Wording.withNamesSplit(String.join(" ", terms)));
  }

  /** The names and values that the other handler does without. */
  List<String> beyond(HandlerTerms other) {
    return terms.stream().filter(term -> !other.terms.contains(term)).toList();
  }

  /** A handler's literals in order: two handlers of one structure have theirs in step. */
  static List<Code.Literal> literals(Code.Lambda handler) {
    var literals = new ArrayList<Code.Literal>();
    handler.walk(
        code -> {
          if (code instanceof Code.Literal literal) {
            literals.add(literal);
          }
        });
    return literals;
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
