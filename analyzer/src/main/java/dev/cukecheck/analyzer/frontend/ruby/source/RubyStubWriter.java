package dev.cukecheck.analyzer.frontend.ruby.source;

import dev.cukecheck.analyzer.frontend.kit.StepDraft;
import dev.cukecheck.analyzer.frontend.kit.StubWriter;
import dev.cukecheck.analyzer.frontend.syntax.SyntaxNode;
import java.util.List;
import java.util.Optional;

/** Imitates a call such as {@code When('…') do |count| … end}. */
final class RubyStubWriter implements StubWriter {

  @Override
  public Optional<Insertion> write(StepDraft draft, Model model) {
    return model.around(node -> node.is("call") && node.field("block") != null).stream()
        .findFirst()
        .flatMap(call -> like(call, draft, model));
  }

  private static Optional<Insertion> like(SyntaxNode call, StepDraft draft, Model model) {
    List<SyntaxNode> arguments = call.childrenOf("arguments");
    if (call.field("receiver") != null
        || arguments.size() != 1
        || !(arguments.getFirst().is("string") || arguments.getFirst().is("regex"))) {
      return Optional.empty();
    }
    String pattern = model.literal(draft, arguments.getFirst());
    List<String> names = draft.parameterNames();
    return model.after(
        call,
        call.textOf("method")
            + (call.textOf("arguments").startsWith("(") ? "(" + pattern + ")" : " " + pattern)
            + (names.isEmpty() ? " do" : " do |" + String.join(", ", names) + "|"),
        "\tpending",
        "end");
  }
}
