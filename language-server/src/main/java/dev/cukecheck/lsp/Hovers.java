package dev.cukecheck.lsp;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import dev.cukecheck.analyzer.query.DefinedStep;
import dev.cukecheck.analyzer.query.StepMatch;
import dev.cukecheck.analyzer.query.StepUse;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.eclipse.lsp4j.Hover;
import org.eclipse.lsp4j.MarkupContent;
import org.eclipse.lsp4j.MarkupKind;

/** What a step runs and with what arguments, and what to do about its problems, in Markdown. */
final class Hovers {
  private static final int MAX_DEFINITIONS = 5;
  private static final int MAX_ROWS = 5;
  private static final int MAX_HANDLER_LINES = 30;
  private static final Pattern BACKTICKS = Pattern.compile("`+");

  private Hovers() {}

  static Optional<Hover> at(View view, String path, int line) {
    var parts = new ArrayList<String>();
    List<StepUse> steps = view.steps().stepsAt(path, line);
    steps.stream()
        .flatMap(step -> step.matches().stream())
        .collect(groupingBy(StepMatch::definition, LinkedHashMap::new, Collectors.toList()))
        .values()
        .stream()
        .limit(MAX_DEFINITIONS)
        .forEach(rows -> parts.add(describe(rows)));
    if (parts.isEmpty()) {
      view.steps().definitionsAt(path, line).stream()
          .limit(MAX_DEFINITIONS)
          .forEach(one -> parts.add(heading(one)));
    }
    view.problemsAt(path, line).forEach(one -> parts.add(plain(one.explained().get().help())));
    if (parts.isEmpty() && !steps.isEmpty()) {
      parts.add("No definition that was read matches this step.");
    }
    String text =
        parts.stream().filter(part -> !part.isEmpty()).distinct().collect(joining("\n\n---\n\n"));
    return text.isEmpty()
        ? Optional.empty()
        : Optional.of(new Hover(new MarkupContent(MarkupKind.MARKDOWN, text)));
  }

  private static String describe(List<StepMatch> rows) {
    DefinedStep definition = rows.getFirst().definition();
    var parts = new ArrayList<String>();
    parts.add((rows.stream().anyMatch(StepMatch::certain) ? "" : "Perhaps ") + heading(definition));
    rows.stream()
        .filter(row -> !row.arguments().isEmpty())
        .limit(MAX_ROWS)
        .map(
            row ->
                row.arguments().stream().map(value -> code(value.display())).collect(joining(", ")))
        .forEach(values -> parts.add("Arguments: " + values));
    definition.handler().ifPresent(source -> parts.add(block(source, definition.span().path())));
    return String.join("\n\n", parts);
  }

  private static String heading(DefinedStep definition) {
    return "%s at %s, %s"
        .formatted(
            code(definition.pattern().display()),
            code(definition.span().place()),
            Navigation.uses(List.of(definition)));
  }

  private static String block(String source, String path) {
    List<String> lines = source.lines().toList();
    // The first line starts in the middle of its own, so the others give the indentation.
    String rest =
        lines.stream().skip(1).limit(MAX_HANDLER_LINES).collect(joining("\n")).stripIndent();
    // A body that no line closes, as in Python, must stay deeper than its head.
    if (lines.size() > 1 && lines.getFirst().stripTrailing().endsWith(":")) {
      rest = rest.indent(4);
    }
    String body =
        (source.lines().findFirst().orElse("") + "\n" + rest).stripTrailing()
            + (lines.size() > MAX_HANDLER_LINES + 1 ? "\n…" : "");
    String fence = "``" + ticksAround(body);
    String language = path.substring(path.lastIndexOf('.') + 1).replaceAll("\\W", "");
    return fence + language + "\n" + body + "\n" + fence;
  }

  private static String code(String text) {
    String ticks = ticksAround(text);
    return ticks + " " + text.replaceAll("\\R", " ") + " " + ticks;
  }

  private static String ticksAround(String text) {
    return "`"
        .repeat(
            1
                + BACKTICKS
                    .matcher(text)
                    .results()
                    .mapToInt(run -> run.group().length())
                    .max()
                    .orElse(0));
  }

  /** A sentence that may quote the user's text, with only its quotes as markup. */
  private static String plain(String text) {
    String[] stretches = text.split("`", -1);
    return IntStream.range(0, stretches.length)
        .mapToObj(
            i ->
                i % 2 == 1
                    ? code(stretches[i])
                    : stretches[i].replaceAll("[\\\\*_<>\\[\\]&#!|~]", "\\\\$0"))
        .collect(joining());
  }
}
