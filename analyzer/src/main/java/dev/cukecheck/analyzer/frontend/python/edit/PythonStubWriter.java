package dev.cukecheck.analyzer.frontend.python.edit;

import dev.cukecheck.analyzer.frontend.kit.StepDraft;
import dev.cukecheck.analyzer.frontend.kit.StubWriter;
import dev.cukecheck.analyzer.frontend.python.source.Nodes;
import dev.cukecheck.analyzer.frontend.syntax.SyntaxNode;
import dev.cukecheck.analyzer.suite.PartialText;
import dev.cukecheck.analyzer.suite.StepPattern;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Imitates a function under a decorator such as {@code @when(parsers.parse("..."))}. */
final class PythonStubWriter implements StubWriter {
  /** The matcher is set for the whole file or by the parser's call, so the kind must stay. */
  @Override
  public Optional<StepPattern> patternLike(StepDraft draft, StepPattern model) {
    List<String> names = draft.valueNames();
    List<StepDraft.Type> values = draft.values();
    String text =
        switch (model.kind()) {
          case FORMAT ->
              StepDraft.join(
                  draft.words().stream()
                      .map(word -> word.replace("{", "{{").replace("}", "}}"))
                      .toList(),
                  "",
                  i -> field(values.get(i), names.get(i)));
          case REGEX ->
              StepDraft.join(
                  draft.words(), "\\^$.|?*+()[]{}", i -> group(values.get(i), names.get(i)));
          case LITERAL -> String.join("", draft.words());
          case EXPRESSION -> expression(draft.words(), values);
        };
    return Optional.of(new StepPattern(model.kind(), PartialText.of(text), ""));
  }

  @Override
  public Optional<Insertion> write(StepDraft draft, Model model) {
    SyntaxNode whole = model.around("decorated_definition");
    SyntaxNode call = model.around("call");
    SyntaxNode given = call == null ? null : Nodes.first(call.field("arguments"));
    SyntaxNode literal =
        given != null && given.is("call") ? Nodes.first(given.field("arguments")) : given;
    if (whole == null
        || call == null
        || given == null
        || literal == null
        || !literal.type().endsWith("string")
        || !Nodes.calledName(call).matches("(?i)given|when|then|step")) {
      return Optional.empty();
    }
    String pattern = model.literal(draft, literal);
    var parameters = new ArrayList<>(draft.valueNames());
    if (!model.text().contains("pytest_bdd")) {
      parameters.addFirst("context");
    } else if (draft.attachment() != StepDraft.Attachment.NONE) {
      parameters.add(draft.attachment() == StepDraft.Attachment.TABLE ? "datatable" : "docstring");
    }
    String name = String.join("_", draft.nameWords());
    while (model.text().contains("def " + name + "(")) {
      name += "_";
    }
    return model.after(
        whole,
        "",
        "@"
            + call.textOf("function")
            + "("
            + (given.is("call") ? given.textOf("function") + "(" + pattern + ")" : pattern)
            + ")",
        "def " + name + "(" + String.join(", ", parameters) + "):",
        "\traise NotImplementedError");
  }

  private static String field(StepDraft.Type type, String name) {
    return switch (type) {
      case TEXT -> "\"{" + name + "}\"";
      case INTEGER -> "{" + name + ":d}";
      case DECIMAL -> "{" + name + ":f}";
      case ANY -> "{" + name + "}";
    };
  }

  private static String group(StepDraft.Type type, String name) {
    return StepDraft.regex(List.of("", ""), List.of(type))
        .replaceAll("^\\^|\\$$", "")
        .replace("(", "(?P<" + name + ">");
  }
}
