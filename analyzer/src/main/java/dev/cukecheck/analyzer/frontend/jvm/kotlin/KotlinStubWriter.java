package dev.cukecheck.analyzer.frontend.jvm.kotlin;

import dev.cukecheck.analyzer.frontend.kit.StepDraft;
import dev.cukecheck.analyzer.frontend.kit.StubWriter;
import dev.cukecheck.analyzer.frontend.syntax.SyntaxNode;
import java.util.List;
import java.util.Optional;
import org.apache.commons.lang3.StringUtils;

/** Imitates an annotated function, or a call such as {@code When("…") { count: Int -> … }}. */
final class KotlinStubWriter implements StubWriter {
  private static final String PENDING = "\tTODO()";

  @Override
  public Optional<Insertion> write(StepDraft draft, Model model) {
    List<SyntaxNode> around =
        model.around(
            node ->
                node.is("function_declaration")
                    || (node.start() == model.start()
                        && (node.is("annotation") || node.is("call_expression"))));
    if (around.size() < 2) {
      return Optional.empty();
    }
    SyntaxNode site = around.getFirst();
    SyntaxNode whole = around.get(1);
    List<SyntaxNode> literals = site.outermost(node -> node.is("string_literal"));
    if (literals.size() != 1 || StringLiterals.dollarsBefore(literals.getFirst()) > 0) {
      return Optional.empty();
    }
    String callee = StringUtils.substringBefore(site.text().replace('<', '('), "(").strip();
    String head = callee + "(" + model.literal(draft, literals.getFirst()) + ")";
    String parameters = parameters(draft, model);
    if (site.is("annotation")) {
      String name = model.freeName(StringUtils.uncapitalize(draft.capitalizedName()));
      return model.after(whole, head, "fun " + name + "(" + parameters + ") {", PENDING, "}");
    }
    // A helper's name starts with a small letter, and a keyword's does not.
    return whole.is("call_expression") && !Character.isLowerCase(callee.charAt(0))
        ? model.after(
            whole, head + (parameters.isEmpty() ? " {" : " { " + parameters + " ->"), PENDING, "}")
        : Optional.empty();
  }

  private static String parameters(StepDraft draft, Model model) {
    String table = "io.cucumber.datatable.DataTable";
    boolean imported = model.text().lines().anyMatch(("import " + table)::equals);
    return draft.parameters(
        new StepDraft.TypeNames("String", "Int", "Float", imported ? "DataTable" : table, "String"),
        (type, name) -> name + ": " + type);
  }
}
