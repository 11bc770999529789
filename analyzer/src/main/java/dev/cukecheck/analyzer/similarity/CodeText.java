package dev.cukecheck.analyzer.similarity;

import dev.cukecheck.analyzer.suite.Code;
import java.util.List;
import java.util.TreeSet;

/** Spells code as a text that is equal exactly when the details that count are equal. */
final class CodeText {
  private final StringBuilder text = new StringBuilder();
  private final boolean withOrigins;

  private CodeText(boolean withOrigins) {
    this.withOrigins = withOrigins;
  }

  /** All but the origins of names, which hold paths. Baselines depend on this spelling. */
  static String portable(Code code) {
    return new CodeText(false).write(code, true).toString();
  }

  /** All but values that could be parameters. What an assertion expects still counts. */
  static String structure(Code code) {
    return new CodeText(true).write(code, false).toString();
  }

  private StringBuilder write(Code code, boolean withValues) {
    switch (code) {
      case Code.Local local -> text.append('$').append(local.index());
      case Code.Name(String name, String origin) -> {
        label('n', name);
        label('@', withOrigins ? origin : "");
      }
      case Code.Literal(Code.Literal.Type type, String value) ->
          label(type.name().charAt(0), withValues || type == Code.Literal.Type.OTHER ? value : "");
      case Code.Member(Code object, String name) -> {
        label('.', name);
        write(object, withValues);
      }
      case Code.Call call -> write('c', "", call.children(), withValues);
      case Code.Assertion(Code subject, List<String> check, List<Code> expected) -> {
        write('a', String.join(".", check), List.of(subject), withValues);
        write('=', "", expected, true);
      }
      case Code.Control(Code.Control.Kind kind, List<Code> parts) ->
          write('k', kind.name(), parts, withValues);
      case Code.Lambda lambda -> {
        String modifiers = String.join(" ", new TreeSet<>(lambda.modifiers()));
        write('f', modifiers, lambda.parameters(), withValues);
        write('>', "", lambda.body(), withValues);
      }
      case Code.Syntax(String kind, List<Code> parts) -> write('x', kind, parts, withValues);
    }
    return text;
  }

  private void write(char mark, String label, List<Code> parts, boolean withValues) {
    label(mark, label);
    for (int i = 0; i < parts.size(); i++) {
      write(parts.get(i), withValues);
    }
    text.append(')');
  }

  // With its length in front, no label can pass for structure.
  private void label(char mark, String label) {
    text.append(mark).append(label.length()).append(':').append(label);
  }
}
