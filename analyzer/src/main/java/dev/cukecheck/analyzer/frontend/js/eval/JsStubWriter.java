package dev.cukecheck.analyzer.frontend.js.eval;

import dev.cukecheck.analyzer.frontend.js.resolve.Scripts;
import dev.cukecheck.analyzer.frontend.kit.StepDraft;
import dev.cukecheck.analyzer.frontend.kit.StubWriter;
import dev.cukecheck.analyzer.frontend.syntax.SyntaxNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Imitates a call such as {@code When('…', async function (count) { … });}. */
final class JsStubWriter implements StubWriter {
  private static final Set<String> FUNCTIONS = Set.of("arrow_function", "function_expression");

  @Override
  public Optional<Insertion> write(StepDraft draft, Model model) {

    return model.around(node -> node.is("expression_statement")).stream()
        .findFirst()
        .flatMap(statement -> like(statement, draft, model));
  }

  private static Optional<Insertion> like(SyntaxNode statement, StepDraft draft, Model model) {
    SyntaxNode call = statement.children().getFirst();
    List<SyntaxNode> arguments = call.childrenOf("arguments");
    if (arguments.size() < 2
        || !Set.of("string", "template_string", "regex").contains(arguments.getFirst().type())
        || !FUNCTIONS.contains(arguments.getLast().type())
        || call.textOf("function").contains("(")) {
      return Optional.empty();
    }
    SyntaxNode handler = arguments.getLast();
    char quote = quote(call.file().root());
    var parameters = new ArrayList<>(leading(handler, model));
    boolean typed = Scripts.isTypeScript(model.file().path());
    String number = draft.isRegex() ? "string" : "number";
    var types =
        new StepDraft.TypeNames("string", number, number, "{ raw(): string[][] }", "string");
    parameters.add(draft.parameters(types, (type, name) -> typed ? name + ": " + type : name));
    parameters.remove("");
    String end = statement.text().endsWith(";") ? ";" : "";
    return model.after(
        statement,
        "%s(%s, %s%s {"
            .formatted(
                call.textOf("function"),
                model.literal(draft, arguments.getFirst()),
                handler.text().startsWith("async") ? "async " : "",
                (handler.is("arrow_function") ? "(%s) =>" : "function (%s)")
                    .formatted(String.join(", ", parameters))),
        // Not every runner knows a pending step, and none may pass this one.
        "\tthrow new Error(" + quote + "Not implemented" + quote + ")" + end,
        "})" + end);
  }

  /** The parameter that comes before the arguments: the world, fixtures or TypeScript's this. */
  private static List<String> leading(SyntaxNode handler, Model model) {
    SyntaxNode only = handler.field("parameter");
    List<SyntaxNode> parameters = only == null ? handler.childrenOf("parameters") : List.of(only);
    if (parameters.isEmpty()) {
      return List.of();
    }
    String first = parameters.getFirst().text();
    boolean takesCallback = parameters.getLast().text().matches("(?s)(callback|cb|done|next)\\b.*");
    boolean leads =
        first.matches("(?s)(\\{|this\\b).*")
            || (parameters.size() > model.arguments() && !takesCallback);
    return leads ? List.of(first.replaceAll("\\s+", " ")) : List.of();
  }

  private static char quote(SyntaxNode file) {
    List<SyntaxNode> strings = file.outermost(node -> node.is("string"));
    long doubled = strings.stream().filter(one -> one.text().startsWith("\"")).count();
    return doubled * 2 > strings.size() ? '"' : '\'';
  }
}
