package dev.cukecheck.analyzer.report;

import static dev.cukecheck.diagnostics.Words.count;
import static dev.cukecheck.diagnostics.render.Json.object;

import dev.cukecheck.analyzer.matching.Matches;
import dev.cukecheck.analyzer.suite.StepDefinition;
import dev.cukecheck.diagnostics.Span;
import dev.cukecheck.diagnostics.TerminalText;
import dev.cukecheck.diagnostics.render.Json;
import dev.cukecheck.diagnostics.render.SourceLines;
import dev.cukecheck.diagnostics.render.TextFrames;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;

/** Every definition of a suite, where it is and how often it is used. */
public final class Inventory {
  private static final int MAX_PLACE_WIDTH = 60;

  private final Path root;
  private final Matches matches;
  private final List<StepDefinition> definitions;

  public Inventory(Path root, Matches matches) {
    this.root = root;
    this.matches = matches;
    definitions = matches.suite().definitions();
  }

  public List<String> warnings() {
    return matches.suite().warnings();
  }

  /** Why the list can't be trusted; empty if it can. */
  public List<String> errors() {
    return matches.suite().isAbsent() && matches.suite().errors().isEmpty()
        ? List.of(
            matches
                .suite()
                .whyUnread()
                .orElse("no step definitions were found under " + root + "; try --definitions"))
        : matches.suite().errors();
  }

  public void printText(PrintWriter out, boolean colour) {
    int width =
        definitions.stream()
            .mapToInt(one -> Math.min(MAX_PLACE_WIDTH, one.span().place().length()))
            .reduce("place".length(), Math::max);
    String row = "%5s  %-" + width + "s  %s";
    out.println(row.formatted("uses", "place", "pattern"));
    for (StepDefinition definition : definitions) {
      int uses = matches.usage().usesOf(definition).size();
      out.println(
          TerminalText.line(
              row.formatted(
                  uses == 0 && !matches.usage().isUnused(definition) ? "?" : uses,
                  definition.span().place(),
                  definition.pattern().display())));
    }
    out.println();
    var frames = new TextFrames(SourceLines.NONE, colour);
    matches.gaps().forEach(gap -> out.println(Gaps.frame(gap, frames)));
    out.println(
        "%s, %s unused; %s."
            .formatted(
                count(definitions.size(), "definition"),
                definitions.stream().filter(matches.usage()::isUnused).count(),
                count(matches.gaps().size(), "gap")));
  }

  public void printJson(PrintWriter out) {
    Json.pretty(
        object()
            .put("definitions", definitions.stream().map(this::json).toList())
            .put("gaps", matches.gaps().stream().map(Gaps::json).toList()),
        out);
    out.println();
  }

  private Json.Members json(StepDefinition definition) {
    List<Span> uses = matches.usage().usesOf(definition);
    return object()
        .put("path", definition.span().path())
        .put("line", definition.span().line())
        .put("pattern", definition.pattern().display())
        .put("kind", definition.pattern().kind().name().toLowerCase(Locale.ROOT))
        .put("partial", !definition.pattern().isKnown())
        .put("uses", uses.size())
        .put("unused", matches.usage().isUnused(definition))
        .put("usedAt", uses.stream().map(Span::place).toList());
  }
}
