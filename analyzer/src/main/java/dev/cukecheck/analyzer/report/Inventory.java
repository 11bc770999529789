package dev.cukecheck.analyzer.report;

import static dev.cukecheck.diagnostics.Words.count;
import static dev.cukecheck.diagnostics.render.Json.object;

import dev.cukecheck.analyzer.matching.Matches;
import dev.cukecheck.analyzer.query.DefinedStep;
import dev.cukecheck.analyzer.query.StepFilter;
import dev.cukecheck.analyzer.query.StepIndex;
import dev.cukecheck.analyzer.source.Workspace;
import dev.cukecheck.analyzer.suite.StepDefinition;
import dev.cukecheck.diagnostics.Span;
import dev.cukecheck.diagnostics.TerminalText;
import dev.cukecheck.diagnostics.render.Json;
import dev.cukecheck.diagnostics.render.SourceLines;
import dev.cukecheck.diagnostics.render.TextFrames;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;

/** The definitions of a suite that pass a filter, where they are and how often they are used. */
public final class Inventory {
  private static final int MAX_PLACE_WIDTH = 60;
  private static final String HELPERS_NOT_FOLLOWED =
      "Only patterns and handlers were compared; changes to the helpers that they call are not followed.";

  private final Path root;
  private final Matches matches;
  private final StepIndex index;
  private final List<DefinedStep> definitions;
  private final boolean ofChanges;

  public Inventory(
      Workspace workspace, Matches matches, StepFilter filter, Predicate<StepDefinition> changed) {
    this.matches = matches;
    root = workspace.root();
    index = new StepIndex(workspace, matches);
    definitions = filter.select(index, changed);
    ofChanges = filter.changedSince() != null;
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

  /** What a sentence runs, among all definitions. */
  public MatchReport match(String sentence) {
    return new MatchReport(sentence.strip(), index, matches.gaps());
  }

  public void printText(PrintWriter out, boolean colour, boolean withUses) {
    int width =
        definitions.stream()
            .mapToInt(one -> Math.min(MAX_PLACE_WIDTH, one.span().place().length()))
            .reduce("place".length(), Math::max);
    String row = "%5s  %-" + width + "s  %s";
    out.println(row.formatted("uses", "place", "pattern"));
    for (DefinedStep definition : definitions) {
      int uses = definition.useCount();
      out.println(
          TerminalText.line(
              row.formatted(
                  uses == 0 && !definition.isUnused() ? "?" : uses,
                  definition.span().place(),
                  definition.pattern().display())));
      details(definition, withUses)
          .forEach(line -> out.println(TerminalText.line("         " + line)));
    }
    out.println();
    var frames = new TextFrames(SourceLines.NONE, colour);
    matches.gaps().forEach(gap -> out.println(Gaps.frame(gap, frames)));
    int all = index.definitions().size();
    out.println(
        "%s%s, %s unused; %s."
            .formatted(
                definitions.size() == all ? "" : definitions.size() + " of ",
                count(all, "definition"),
                definitions.stream().filter(DefinedStep::isUnused).count(),
                count(matches.gaps().size(), "gap")));
    if (ofChanges) {
      out.println(HELPERS_NOT_FOLLOWED);
    }
  }

  public void printJson(PrintWriter out) {
    Json.Members json =
        object()
            .put(
                "definitions",
                definitions.stream()
                    .map(one -> ofChanges ? json(one).put("scenarios", scenarios(one)) : json(one))
                    .toList())
            .put("gaps", matches.gaps().stream().map(Gaps::json).toList());
    Json.pretty(ofChanges ? json.put("note", HELPERS_NOT_FOLLOWED) : json, out);
    out.println();
  }

  static Json.Members json(DefinedStep definition) {
    List<Span> uses = definition.uses();
    return object()
        .put("path", definition.span().path())
        .put("line", definition.span().line())
        .put("pattern", definition.pattern().display())
        .put("kind", definition.pattern().kind().name().toLowerCase(Locale.ROOT))
        .put("partial", !definition.pattern().isKnown())
        .put("uses", uses.size())
        .put("unused", definition.isUnused())
        .put("usedAt", uses.stream().map(Span::place).toList());
  }

  private List<String> details(DefinedStep definition, boolean withUses) {
    var lines = new ArrayList<String>();
    if (withUses) {
      definition.uses().forEach(use -> lines.add("used at " + use.place()));
    }
    if (ofChanges) {
      index
          .scenariosRunning(definition)
          .forEach(
              one -> lines.add("run by %s:%s  %s".formatted(one.path(), one.line(), one.title())));
    }
    return lines;
  }

  private List<Json.Members> scenarios(DefinedStep definition) {
    return index.scenariosRunning(definition).stream()
        .map(
            one ->
                object().put("path", one.path()).put("line", one.line()).put("title", one.title()))
        .toList();
  }
}
