package dev.cukecheck.analyzer.frontend.jvm.java.source;

import static java.util.stream.Collectors.joining;

import dev.cukecheck.analyzer.frontend.kit.StepDraft;
import dev.cukecheck.analyzer.frontend.kit.StubWriter;
import dev.cukecheck.analyzer.frontend.syntax.SyntaxNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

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
    String name = String.join("_", draft.nameWords());
    if (!method.textOf("name").contains("_")) {
      name =
          Pattern.compile("_(.)")
              .matcher(name)
              .replaceAll(letter -> letter.group(1).toUpperCase(Locale.ROOT));
    }
    String free = name;
    for (int number = 2; model.text().contains(" " + free + "("); number++) {
      free = name + number;
    }
    return model.after(
        method,
        "@%s(%s)".formatted(annotation.textOf("name"), model.literal(draft, annotation)),
        "public void %s(%s) {".formatted(free, parameters(draft, model)),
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
    var types = new ArrayList<String>();
    for (StepDraft.Type value : draft.values()) {
      types.add(
          switch (value) {
            case INTEGER -> "Integer";
            case DECIMAL -> "Float";
            case TEXT, ANY -> "String";
          });
    }
    types.add(
        draft.attachment() == StepDraft.Attachment.TABLE
            ? typeName("io.cucumber.datatable", "DataTable", model)
            : "String");
    List<String> names = draft.parameterNames();
    return IntStream.range(0, names.size())
        .mapToObj(i -> types.get(i) + " " + names.get(i))
        .collect(joining(", "));
  }

  /** The short name of a class that the file imports, and the full name of any other. */
  private static String typeName(String home, String name, Model model) {
    return model.text().contains("." + name + ";") ? name : home + "." + name;
  }
}
