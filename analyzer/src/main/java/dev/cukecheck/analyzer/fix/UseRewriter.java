package dev.cukecheck.analyzer.fix;

import static java.util.Objects.requireNonNull;

import dev.cukecheck.analyzer.frontend.kit.SourceSyntax;
import dev.cukecheck.analyzer.frontend.syntax.SyntaxNode;
import dev.cukecheck.analyzer.matching.Outcome;
import dev.cukecheck.analyzer.matching.ScopeMatches;
import dev.cukecheck.analyzer.matching.StepMatcher;
import dev.cukecheck.analyzer.source.SourceText;
import dev.cukecheck.analyzer.suite.FeatureStep;
import dev.cukecheck.analyzer.suite.Gap;
import dev.cukecheck.analyzer.suite.NestedStep;
import dev.cukecheck.analyzer.suite.PartialText;
import dev.cukecheck.analyzer.suite.StepDefinition;
import dev.cukecheck.analyzer.suite.StepPattern;
import dev.cukecheck.diagnostics.Span;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Rewrites the steps and calls that use a definition, around their placeholders. */
final class UseRewriter {
  static final Pattern PLACEHOLDER = Pattern.compile("<[^<>]+>");

  /** What a hole in a call's text is filled with, to see which pattern the call is for. */
  private static final List<String> FILLINGS = List.of(PartialText.HOLE, "1");

  private final Plan plan;
  private final AnalyzedFiles sources;

  UseRewriter(Plan plan) {
    this.plan = plan;
    sources = plan.sources;
  }

  /** Words each use of a definition for another pattern, or refuses. */
  void reword(StepDefinition definition, StepPattern pattern) {
    var done = new HashSet<Span>();
    // Rows with an empty cell don't show where their placeholder is.
    List<Use> uses =
        sources.uses().of(definition).stream()
            .sorted(Comparator.comparing(UseRewriter::hasEmptyCell))
            .toList();
    for (Use use : uses) {
      if (done.add(use.span()) || use.step().isEmpty()) {
        reword(use, definition, pattern);
      }
    }
    for (ScopeMatches scope : sources.matches.scopes()) {
      if (sources.matches.scopesOf(definition).contains(scope.matcher().position())) {
        rewordOpenCalls(scope, definition, pattern, done);
      }
    }
    for (Span use : sources.matches.usage().usesOf(definition)) {
      if (!done.contains(use)) {
        throw new Refusal(use, "this call uses the step, with a text that is not written out here");
      }
    }
  }

  private void reword(Use use, StepDefinition definition, StepPattern pattern) {
    if (!(use.scope().matcherOf(definition) instanceof StepMatcher.Exact from
        && use.scope().matcher().matcherOf(pattern) instanceof StepMatcher.Exact to)) {
      throw new Refusal(use.span(), "it is not certain what the patterns match here");
    }
    for (String filling : FILLINGS) {
      String text = String.join(filling, use.text().fragments());
      Optional<List<Edit>> edits = StepWriter.reword(text, from, to);
      if (edits.isPresent()) {
        use.step()
            .ifPresentOrElse(
                step -> rewrite(step, edits.get()), () -> rewrite(use, filling, edits.get()));
        return;
      }
    }
    throw new Refusal(
        use.span(),
        "`%s` can't be worded for `%s` with the same arguments"
            .formatted(use.text().display(), pattern.display()));
  }

  /** Calls whose text is completed at run time, and gaps, may use the definition too. */
  private void rewordOpenCalls(
      ScopeMatches scope, StepDefinition definition, StepPattern pattern, Set<Span> done) {
    StepMatcher matcher = scope.matcherOf(definition);
    for (NestedStep call : scope.scope().glue().nestedSteps()) {
      PartialText text = call.text();
      if (text.isKnown() || call instanceof NestedStep.Forwarded || !matcher.couldMatch(text)) {
        continue;
      }
      List<StepDefinition> reached =
          FILLINGS.stream()
              .flatMap(
                  filling ->
                      scope
                          .matcher()
                          .match(String.join(filling, text.fragments()))
                          .matching()
                          .stream())
              .toList();
      if (reached.contains(definition)) {
        done.add(call.span());
        var outcome = new Outcome(List.of(definition), List.of());
        reword(new Use(call.span(), text, Optional.empty(), scope, outcome), definition, pattern);
      } else if (reached.isEmpty()) {
        plan.warnings.add(
            "%s: the step `%s` is completed at run time; check that it is not `%s`"
                .formatted(call.span().place(), text.display(), definition.pattern().display()));
      }
    }
    for (Gap gap : scope.scope().missingFeatures()) {
      if (matcher.couldMatch(requireNonNull(gap.hidesUses()))
          && !sources.verdict.acknowledged().containsKey(gap)) {
        String doubt = gap.cause() + ", so a use of the step may be missed";
        if (gap.kind() != Gap.Kind.UNRESOLVED) {
          throw new Refusal(gap.span(), doubt);
        }
        plan.warnings.add(gap.span().place() + ": " + doubt);
      }
    }
  }

  /** Makes the edits of a step's text in its line. */
  void rewrite(FeatureStep step, List<Edit> edits) {
    if (edits.isEmpty()) {
      return;
    }
    Span span = step.span();
    List<String> names =
        PLACEHOLDER.matcher(step.written()).results().map(MatchResult::group).toList();
    String written =
        around(cellsOf(step), step.text(), edits, names, UnaryOperator.identity())
            .orElseThrow(
                () -> new Refusal(span, "the words that would change come from the examples"));
    SourceText file = sources.text(span.path());
    int line = file.offset(span.line(), 1);
    int end = line;
    while (end < file.text().length() && "\r\n".indexOf(file.text().charAt(end)) < 0) {
      end++;
    }
    int at = file.text().substring(line, end).lastIndexOf(step.written());
    if (at < 0) {
      throw new Refusal(span, "the step's text is not found in its line");
    }
    plan.replace(span.path(), new Edit(line + at, line + at + step.written().length(), written));
  }

  private static boolean hasEmptyCell(Use use) {
    return use.step().stream()
        .flatMap(step -> cellsOf(step).stream())
        .anyMatch(cell -> cell.text().isEmpty());
  }

  /** Where the values of the placeholders lie in a step's text. */
  private static List<Edit> cellsOf(FeatureStep step) {
    if (step.text().equals(step.written())) {
      return List.of();
    }
    Matcher row =
        Pattern.compile(
                Stream.of(PLACEHOLDER.split(step.written(), -1))
                    .map(Pattern::quote)
                    .collect(Collectors.joining("(.*?)")),
                Pattern.DOTALL)
            .matcher(step.text());
    if (!row.matches()) {
      throw new Refusal(step.span(), "it is not clear which words come from the examples");
    }
    return IntStream.rangeClosed(1, row.groupCount())
        .mapToObj(i -> new Edit(row.start(i), row.end(i), row.group(i)))
        .toList();
  }

  /** Makes the edits of a call's text in each literal that spells it. */
  private void rewrite(Use call, String filling, List<Edit> edits) {
    String path = call.span().path();
    SourceSyntax syntax = sources.syntax(path);
    List<String> fragments = call.text().fragments();
    var holes = new ArrayList<Edit>();
    for (String fragment : fragments.subList(0, fragments.size() - 1)) {
      int start = (holes.isEmpty() ? 0 : holes.getLast().end()) + fragment.length();
      holes.add(new Edit(start, start + filling.length(), filling));
    }
    Pattern spelling = spellingOf(fragments);
    SyntaxNode site = sources.nodeAt(call.span());
    int end = syntax.endOf(site);
    boolean found = false;
    for (SyntaxNode literal :
        sources
            .tree(path)
            .root()
            .around(site.start(), end)
            .getLast()
            .outermost(
                node ->
                    syntax.nodeTypes().texts().contains(node.type())
                        && node.start() >= site.start()
                        && node.end() <= end)) {
      for (Matcher step = spelling.matcher(literal.text()); step.find(); ) {
        List<String> inserted =
            IntStream.rangeClosed(2, step.groupCount()).mapToObj(step::group).toList();
        String written =
            around(
                    holes,
                    String.join(filling, fragments),
                    edits,
                    inserted,
                    words -> syntax.escape(words, literal))
                .orElseThrow(
                    () -> new Refusal(call.span(), "the words that would change are computed"));
        plan.replace(
            path,
            new Edit(literal.start() + step.start(1), literal.start() + step.end(1), written));
        found = true;
      }
    }
    if (!found) {
      throw new Refusal(
          call.span(), "this call uses the step, with a text that is not written out here");
    }
  }

  /** Finds a text that fills a literal, or a line of one after a keyword. Each hole is a group. */
  private static Pattern spellingOf(List<String> fragments) {
    String text =
        fragments.stream()
            .map(
                fragment ->
                    fragment
                        .codePoints()
                        .mapToObj(c -> "\\\\?" + Pattern.quote(Character.toString(c)))
                        .collect(Collectors.joining()))
            .collect(Collectors.joining("([#$]?\\{[^{}]*})"));
    return Pattern.compile(
        "(?m)(?:\\A%?\\p{L}?\\p{Punct}{1,3}?|^)[ \\t]*(?:[\\p{L}*']+ +)??("
            + text
            + ")(?=[ \\t]*(?:$|\\p{Punct}{1,3}\\z))");
  }

  /** The edited text, with each hole's source in the place of its value; empty if one is lost. */
  private static Optional<String> around(
      List<Edit> holes,
      String text,
      List<Edit> edits,
      List<String> inserted,
      UnaryOperator<String> escape) {
    String edited = Edit.apply(text, edits);
    var written = new StringBuilder();
    int at = 0;
    for (int i = 0; i < holes.size(); i++) {
      String value = holes.get(i).text();
      int start = Edit.shift(holes.get(i).start(), edits);
      if (start < at || !edited.startsWith(value, start)) {
        start = edited.indexOf(value, at);
      }
      if (start < 0) {
        return Optional.empty();
      }
      written.append(escape.apply(edited.substring(at, start))).append(inserted.get(i));
      at = start + value.length();
    }
    return Optional.of(written.append(escape.apply(edited.substring(at))).toString());
  }
}
