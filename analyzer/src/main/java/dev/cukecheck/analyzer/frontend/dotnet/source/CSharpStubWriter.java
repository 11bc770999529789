package dev.cukecheck.analyzer.frontend.dotnet.source;

import dev.cukecheck.analyzer.frontend.kit.StepDraft;
import dev.cukecheck.analyzer.frontend.kit.StubWriter;
import dev.cukecheck.analyzer.frontend.syntax.SyntaxNode;
import java.util.List;
import java.util.Optional;

/** Writes a pending method after another binding method. */
final class CSharpStubWriter implements StubWriter {

  @Override
  public Optional<Insertion> write(StepDraft draft, Model model) {
    SyntaxNode attribute = model.around("attribute");
    SyntaxNode method = model.around("method_declaration");
    if (attribute == null || method == null) {
      return Optional.empty();
    }
    String keyword = attribute.textOf("name");
    List<SyntaxNode> literals = attribute.outermost(node -> node.type().endsWith("string_literal"));
    if (literals.isEmpty()
        || !List.of("Given", "When", "Then", "StepDefinition").contains(keyword)) {
      return Optional.empty();
    }
    var types = new StepDraft.TypeNames("string", "int", "decimal", "Table", "string");
    boolean isStatic =
        method.children().stream()
            .anyMatch(part -> part.is("modifier") && part.text().equals("static"));
    return model.after(
        method,
        "[" + keyword + "(" + model.literal(draft, literals.getFirst()) + ")]",
        "public %svoid %s(%s)"
            .formatted(
                isStatic ? "static " : "",
                model.freeName(keyword.replace("StepDefinition", "") + draft.capitalizedName()),
                draft.parameters(types, (type, name) -> type + " " + name)),
        "{",
        "\tthrow new PendingStepException();",
        "}");
  }
}
