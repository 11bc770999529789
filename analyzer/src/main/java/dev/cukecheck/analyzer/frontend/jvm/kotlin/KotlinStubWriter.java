package dev.cukecheck.analyzer.frontend.jvm.kotlin;

import static java.util.stream.Collectors.joining;

import dev.cukecheck.analyzer.frontend.kit.StepDraft;
import dev.cukecheck.analyzer.frontend.kit.StubWriter;
import dev.cukecheck.analyzer.frontend.syntax.SyntaxNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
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
      String signature = "fun %s(%s) {".formatted(freeName(draft, model), parameters);
      return model.after(whole, head, signature, PENDING, "}");
    }
    // A helper's name starts with a small letter, and a keyword's does not.
    return whole.is("call_expression") && !Character.isLowerCase(callee.charAt(0))
        ? model.after(
            whole, head + (parameters.isEmpty() ? " {" : " { " + parameters + " ->"), PENDING, "}")
        : Optional.empty();
  }

  private static String freeName(StepDraft draft, Model model) {
    String name =
        StringUtils.uncapitalize(
            draft.nameWords().stream().map(StringUtils::capitalize).collect(joining()));
    String free = name;
    for (int number = 2; model.text().contains(" " + free + "("); number++) {
      free = name + number;
    }
    return free;
  }

  private static String parameters(StepDraft draft, Model model) {
    var types = new ArrayList<String>();
    for (StepDraft.Type value : draft.values()) {
      types.add(
          switch (value) {
            case INTEGER -> "Int";
            case DECIMAL -> "Float";
            case TEXT, ANY -> "String";
          });
    }
    String table = "io.cucumber.datatable.DataTable";
    boolean imported = model.text().lines().anyMatch(("import " + table)::equals);
    types.add(
        draft.attachment() != StepDraft.Attachment.TABLE
            ? "String"
            : imported ? "DataTable" : table);
    List<String> names = draft.parameterNames();
    return IntStream.range(0, names.size())
        .mapToObj(i -> names.get(i) + ": " + types.get(i))
        .collect(joining(", "));
  }
}
