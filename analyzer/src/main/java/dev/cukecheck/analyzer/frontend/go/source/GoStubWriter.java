package dev.cukecheck.analyzer.frontend.go.source;

import dev.cukecheck.analyzer.frontend.kit.StepDraft;
import dev.cukecheck.analyzer.frontend.kit.StubWriter;
import dev.cukecheck.analyzer.frontend.syntax.SyntaxNode;
import java.util.List;
import java.util.Optional;

/** Imitates a call such as {@code ctx.Step(`…`, handler)}, with a function that is pending. */
final class GoStubWriter implements StubWriter {

  @Override
  public Optional<Insertion> write(StepDraft draft, Model model) {
    Optional<String> godog =
        model.file().root().outermost(node -> node.is("import_spec")).stream()
            .map(GoFile.Import::of)
            .filter(one -> one.path().endsWith("/godog"))
            .map(one -> one.alias().equals(".") ? "" : one.usualName() + ".")
            .findFirst();
    return Optional.ofNullable(model.around("expression_statement"))
        .map(SyntaxNode::firstChild)
        .flatMap(call -> godog.flatMap(prefix -> like(call, prefix, draft, model)));
  }

  private static Optional<Insertion> like(
      SyntaxNode call, String godog, StepDraft draft, Model model) {
    List<SyntaxNode> arguments = call.childrenOf("arguments");
    if (arguments.size() != 2
        || !call.textOf("function").matches("[\\w.]+\\.(Step|Given|When|Then)")) {
      return Optional.empty();
    }
    var types =
        new StepDraft.TypeNames(
            "string", "int", "float64", "*" + godog + "Table", "*" + godog + "DocString");
    return model
        .after(
            call,
            "%s(%s, func(%s) error {"
                .formatted(
                    call.textOf("function"),
                    model.literal(draft, arguments.getFirst()),
                    draft.parameters(types, (type, name) -> name + " " + type)),
            "\treturn " + godog + "ErrPending",
            "})")
        // A model of one line shows no indentation, and Go's is always a tab.
        .map(
            stub ->
                new Insertion(
                    stub.offset(), stub.text().replaceFirst("(?m)^(\t*) +return ", "$1\treturn ")));
  }
}
