package dev.cukecheck.analyzer.frontend.dotnet.source;

import dev.cukecheck.analyzer.frontend.kit.StepDraft;
import dev.cukecheck.analyzer.frontend.kit.StubWriter;
import dev.cukecheck.analyzer.frontend.syntax.SyntaxNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;

/** Writes a pending method after another binding method. */
final class CSharpStubWriter implements StubWriter {

  @Override
  public Optional<Insertion> write(StepDraft draft, Model model) {
    List<SyntaxNode> attributes = model.around(node -> node.is("attribute"));
    List<SyntaxNode> methods = model.around(node -> node.is("method_declaration"));
    if (attributes.isEmpty() || methods.isEmpty()) {
      return Optional.empty();
    }
    String keyword = attributes.getFirst().textOf("name");
    List<SyntaxNode> literals =
        attributes.getFirst().outermost(node -> node.type().endsWith("string_literal"));
    if (literals.isEmpty()
        || !List.of("Given", "When", "Then", "StepDefinition").contains(keyword)) {
      return Optional.empty();
    }
    var parameters = new ArrayList<String>();
    for (String name : draft.parameterNames()) {
      parameters.add(typeOf(draft, parameters.size()) + " " + name);
    }
    SyntaxNode method = methods.getFirst();
    boolean isStatic =
        method.children().stream()
            .anyMatch(part -> part.is("modifier") && part.text().equals("static"));
    return model.after(
        method,
        "[" + keyword + "(" + model.literal(draft, literals.getFirst()) + ")]",
        "public %svoid %s(%s)"
            .formatted(
                isStatic ? "static " : "",
                unusedName(keyword, draft, model),
                String.join(", ", parameters)),
        "{",
        "\tthrow new PendingStepException();",
        "}");
  }

  private static String unusedName(String keyword, StepDraft draft, Model model) {
    String name =
        keyword.replace("StepDefinition", "")
            + draft.nameWords().stream().map(StringUtils::capitalize).collect(Collectors.joining());
    String unused = name;
    for (int number = 2; model.text().contains(" " + unused + "("); number++) {
      unused = name + number;
    }
    return unused;
  }

  private static String typeOf(StepDraft draft, int parameter) {
    if (parameter == draft.values().size()) {
      return draft.attachment() == StepDraft.Attachment.TABLE ? "Table" : "string";
    }
    return switch (draft.values().get(parameter)) {
      case INTEGER -> "int";
      case DECIMAL -> "decimal";
      case TEXT, ANY -> "string";
    };
  }
}
