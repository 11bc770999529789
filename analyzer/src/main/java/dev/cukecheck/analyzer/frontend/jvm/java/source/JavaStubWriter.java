package dev.cukecheck.analyzer.frontend.jvm.java.source;

import dev.cukecheck.analyzer.frontend.kit.StepDraft;
import dev.cukecheck.analyzer.frontend.kit.StubWriter;
import dev.cukecheck.analyzer.frontend.syntax.SyntaxNode;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.apache.commons.lang3.StringUtils;

/** Imitates an annotated method, or a call such as {@code When("…", (Integer count) -> { … });}. */
final class JavaStubWriter implements StubWriter {

  @Override
  public Optional<Insertion> write(StepDraft draft, Model model) {
    Set<String> kinds = Set.of("annotation", "method_declaration", "expression_statement");
    List<SyntaxNode> around = model.around(node -> kinds.contains(node.type()));
    if (around.size() > 1 && around.getFirst().is("annotation")) {
      return method(around.getFirst(), around.get(1), draft, model);
    }
    return around.stream().findFirst().flatMap(statement -> lambda(statement, draft, model));
  }

  private static Optional<Insertion> method(
      SyntaxNode annotation, SyntaxNode method, StepDraft draft, Model model) {
    if (!method.is("method_declaration")) {
      return Optional.empty();
    }
    String name =
        method.textOf("name").contains("_")
            ? String.join("_", draft.nameWords())
            : StringUtils.uncapitalize(draft.capitalizedName());
    return model.after(
        method,
        "@%s(%s)".formatted(annotation.textOf("name"), model.literal(draft, annotation)),
        "public void %s(%s) {".formatted(model.freeName(name), parameters(draft, model)),
        pending("io.cucumber.java", model),
        "}");
  }

  private static Optional<Insertion> lambda(SyntaxNode statement, StepDraft draft, Model model) {
    SyntaxNode call = statement.children().getFirst();
    List<SyntaxNode> arguments = call.childrenOf("arguments");
    if (!statement.is("expression_statement")
        || call.field("object") != null
        || arguments.size() != 2
        || !arguments.getFirst().is("string_literal")) {
      return Optional.empty();
    }
    return model.after(
        statement,
        "%s(%s, (%s) -> {"
            .formatted(
                call.textOf("name"),
                model.literal(draft, arguments.getFirst()),
                parameters(draft, model)),
        pending("io.cucumber.java8", model),
        "});");
  }

  private static String pending(String backend, Model model) {
    String home = model.text().contains("import cucumber.api.") ? "cucumber.api" : backend;
    return "\tthrow new " + typeName(home, "PendingException", model) + "();";
  }

  private static String parameters(StepDraft draft, Model model) {
    String table = typeName("io.cucumber.datatable", "DataTable", model);
    return draft.parameters(
        new StepDraft.TypeNames("String", "Integer", "Float", table, "String"),
        (type, name) -> type + " " + name);
  }

  /** The short name of a class that the file imports, and the full name of any other. */
  private static String typeName(String home, String name, Model model) {
    return model.text().contains("." + name + ";") ? name : home + "." + name;
  }
}
