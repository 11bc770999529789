package dev.cukecheck.lsp;

import static java.util.stream.Collectors.joining;

import dev.cukecheck.analyzer.query.DefinedStep;
import dev.cukecheck.analyzer.query.StepLine;
import dev.cukecheck.analyzer.query.StepTemplate;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.eclipse.lsp4j.CompletionItem;
import org.eclipse.lsp4j.CompletionItemKind;
import org.eclipse.lsp4j.CompletionList;
import org.eclipse.lsp4j.InsertTextFormat;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.TextEdit;
import org.eclipse.lsp4j.jsonrpc.messages.Either;

/** Offers the definitions of a feature's scope for the step that is being typed. */
final class Completions {
  /** The editor asks again as the user types, so more would only take time to send. */
  private static final int MAX_ITEMS = 200;

  private Completions() {}

  static CompletionList at(View view, String path, Position position, boolean snippets) {
    Lines lines = view.shown(path);
    String before = lines.text().substring(0, lines.offset(position));
    StepLine typed = view.steps().files().stepBeingTyped(path, before).orElse(null);
    if (typed == null) {
      return new CompletionList(true, List.of());
    }
    var range =
        new Range(
            new Position(position.getLine(), typed.start()),
            new Position(position.getLine(), typed.start() + typed.text().length()));
    var items = new LinkedHashMap<String, CompletionItem>();
    for (DefinedStep definition : view.steps().completions(path, typed)) {
      StepTemplate template = definition.template();
      String label = template.display();
      if (items.size() == MAX_ITEMS) {
        break;
      }
      if (label.isBlank() || items.containsKey(label)) {
        continue;
      }
      var item = new CompletionItem(label);
      item.setKind(CompletionItemKind.Function);
      item.setDetail(Navigation.uses(List.of(definition)));
      item.setDocumentation(definition.pattern().display() + "\n" + definition.span().place());
      // The list is already filtered and in order, and this keeps the editor from redoing either.
      item.setFilterText(typed.text().isEmpty() ? label : typed.text());
      item.setSortText(Integer.toString(1000 + items.size()));
      item.setInsertTextFormat(snippets ? InsertTextFormat.Snippet : InsertTextFormat.PlainText);
      item.setTextEdit(Either.forLeft(new TextEdit(range, snippets ? snippet(template) : label)));
      items.put(label, item);
    }
    return new CompletionList(true, List.copyOf(items.values()));
  }

  private static String snippet(StepTemplate template) {
    var fields = new AtomicInteger();
    return template.parts().stream()
        .map(
            part ->
                switch (part) {
                  case StepTemplate.Fixed(String text) -> escape(text);
                  case StepTemplate.Field(String name) ->
                      "${%s:%s}".formatted(fields.incrementAndGet(), escape(name));
                  case StepTemplate.Choice(List<String> options) ->
                      options.stream()
                          .map(option -> option.replaceAll("[\\\\,|]", "\\\\$0"))
                          .collect(joining(",", "${" + fields.incrementAndGet() + "|", "|}"));
                })
        .collect(joining());
  }

  private static String escape(String text) {
    return text.replaceAll("[\\\\$}]", "\\\\$0");
  }
}
