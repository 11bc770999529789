package dev.cukecheck.analyzer.fix;

import dev.cukecheck.analyzer.frontend.kit.SourceSyntax;
import dev.cukecheck.analyzer.matching.ScopeMatches;
import dev.cukecheck.analyzer.matching.StepMatcher;
import dev.cukecheck.analyzer.suite.PartialText;
import dev.cukecheck.analyzer.suite.StepDefinition;
import dev.cukecheck.analyzer.suite.StepPattern;
import dev.cukecheck.diagnostics.Span;
import dev.cukecheck.diagnostics.Words;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the request to reword a definition. */
final class Renaming {
  private static final Pattern SLASHED = Pattern.compile("/(.+)/([a-z]*)");
  private static final Pattern REGEX_SIGN =
      Pattern.compile("^\\^|\\$$|\\\\[dwsSAz]|\\((?:\\?:|\\[|\\.[*+])");

  private Renaming() {}

  static Repair of(AnalyzedFiles sources, String path, int line, String wanted) {
    StepDefinition definition =
        definitionAt(sources, sources.workspace.realPath(path).orElse(path), line);
    if (wanted.isBlank() || wanted.lines().count() > 1 || wanted.endsWith("\n")) {
      throw new Refusal("the new pattern must be one line of text");
    }
    SourceSyntax syntax = sources.syntax(definition.span().path());
    StepPattern pattern = read(wanted, definition.pattern(), syntax);
    List<String> names = syntax.captureNames(definition.pattern());
    if (!names.equals(syntax.captureNames(pattern))) {
      throw new Refusal(
          "the handler takes its arguments by name, so the new pattern must have the same ones in order: "
              + names);
    }
    ScopeMatches scope = sources.matches.scopes().get(sources.matches.scopesOf(definition).first());
    requireSameArguments(scope.matcherOf(definition), scope.matcher().matcherOf(pattern), pattern);
    return new Repair(
        "rename",
        false,
        "Rename " + Repairs.quoted(definition) + " to `" + pattern.display() + "`",
        definition.span(),
        List.of(),
        List.of(definition),
        List.of(),
        plan -> {
          plan.reword(definition, pattern);
          new UseRewriter(plan).reword(definition, pattern);
          if (definition.isPublished()) {
            plan.warnings.add("the step is published; its uses in other projects are not renamed");
          }
        });
  }

  private static StepDefinition definitionAt(AnalyzedFiles sources, String path, int line) {
    String real = sources.realPath(path);
    List<StepDefinition> inFile =
        sources.suite.definitions().stream()
            .filter(one -> sources.realPath(one.span().path()).equals(real))
            .toList();
    int start =
        inFile.stream()
            .map(StepDefinition::span)
            .filter(span -> span.line() <= line && line <= span.endLine())
            .mapToInt(Span::line)
            .max()
            .orElse(0);
    List<StepDefinition> found = inFile.stream().filter(one -> one.span().line() == start).toList();
    if (found.size() != 1) {
      throw new Refusal(
          Span.ofLine(path, line),
          found.isEmpty()
              ? "no definition is registered here; `cukecheck steps` lists their places"
              : found.size() + " definitions are registered here, and only one can be renamed");
    }
    return found.getFirst();
  }

  private static StepPattern read(String wanted, StepPattern old, SourceSyntax syntax) {
    Matcher slashed = SLASHED.matcher(wanted);
    if (slashed.matches() && (syntax.literalsShowKind() || old.kind() == StepPattern.Kind.REGEX)) {
      return StepPattern.regex(
          slashed.group(1), syntax.literalsShowKind() ? slashed.group(2) : old.flags());
    }
    if (old.kind() == StepPattern.Kind.LITERAL || !syntax.literalsShowKind()) {
      return new StepPattern(old.kind(), PartialText.of(wanted), old.flags(), old.types());
    }
    boolean regex =
        old.kind() == StepPattern.Kind.REGEX
            ? REGEX_SIGN.matcher(wanted).find()
            : wanted.startsWith("^");
    return regex ? StepPattern.regex(wanted, old.flags()) : StepPattern.expression(wanted);
  }

  private static void requireSameArguments(StepMatcher old, StepMatcher now, StepPattern pattern) {
    String problem =
        switch (now) {
          case StepMatcher.Invalid invalid -> "is not valid: " + invalid.reason();
          case StepMatcher.Approximate approximate -> "can't be checked: " + approximate.cause();
          case StepMatcher.UndefinedTypes types ->
              "names the undefined parameter type {" + types.names().getFirst() + "}";
          case StepMatcher.Exact exact ->
              old instanceof StepMatcher.Exact was
                      && !was.argumentCount().equals(exact.argumentCount())
                  ? "has %s, and the old pattern has %d"
                      .formatted(
                          Words.count(exact.argumentCount().orElse(0), "parameter"),
                          was.argumentCount().orElse(0))
                  : "";
        };
    if (!problem.isEmpty()) {
      throw new Refusal("`" + pattern.display() + "` " + problem);
    }
  }
}
