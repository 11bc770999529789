package dev.cukecheck.analyzer.query;

import dev.cukecheck.analyzer.frontend.Frontends;
import dev.cukecheck.analyzer.frontend.kit.SourceSyntax;
import dev.cukecheck.analyzer.frontend.kit.StepDraft;
import dev.cukecheck.analyzer.frontend.kit.StubWriter;
import dev.cukecheck.analyzer.frontend.syntax.SourceFile;
import dev.cukecheck.analyzer.matching.Binding;
import dev.cukecheck.analyzer.matching.ScopeMatches;
import dev.cukecheck.analyzer.matching.StepMatcher;
import dev.cukecheck.analyzer.source.SourceText;
import dev.cukecheck.analyzer.suite.FeatureStep;
import dev.cukecheck.analyzer.suite.Keyword;
import dev.cukecheck.analyzer.suite.MatchPolicy;
import dev.cukecheck.analyzer.suite.StepDefinition;
import dev.cukecheck.analyzer.suite.StepPattern;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Chooses the pattern for an undefined step, and the definition that its stub is modelled on. */
final class StubPlanner {
  private static final int MAX_MODELS = 12;

  private static final Pattern VALUE =
      Pattern.compile(
          "(?<TEXT>\"[^\"]*\")|(?<ANY><[^<>]+>)"
              + "|(?<![^\\s(])-?(?:(?<DECIMAL>\\d+\\.\\d+)|(?<INTEGER>\\d+))(?![^\\s),])");

  private final ScopeMatches scope;
  private final SuiteFiles files;
  private final List<Binding> inFeature;
  private final int line;

  StubPlanner(ScopeMatches scope, SuiteFiles files, String feature, int line) {
    this.scope = scope;
    this.files = files;
    this.line = line;
    inFeature =
        scope.bindings().stream().filter(one -> one.step().span().path().equals(feature)).toList();
  }

  Optional<Stub> plan() {
    List<Binding> rows =
        inFeature.stream().filter(one -> one.step().span().line() == line).toList();
    List<FeatureStep> undefined =
        rows.stream()
            .filter(one -> scope.lacksDefinition(one.outcome()))
            .map(Binding::step)
            .toList();
    if (undefined.isEmpty() || scope.scope().runner().policy().isInline()) {
      return Optional.empty();
    }
    FeatureStep first = undefined.getFirst();
    // A pattern for a whole outline would make the rows that have a definition ambiguous.
    List<FeatureStep> steps = undefined.size() == rows.size() ? undefined : List.of(first);
    String written = steps.size() == rows.size() ? first.written() : first.text();
    return models(first.keyword())
        .flatMap(model -> like(model, written, steps).stream())
        .findFirst();
  }

  /** The user's own definitions: those of the same keyword, and of the nearest steps, first. */
  private Stream<StepDefinition> models(Keyword keyword) {
    Stream<StepDefinition> nearby =
        inFeature.stream()
            .sorted(Comparator.comparingInt(one -> Math.abs(one.step().span().line() - line)))
            .flatMap(one -> one.outcome().matching().stream());
    MatchPolicy policy = scope.scope().runner().policy();
    return Stream.concat(nearby, scope.scope().glue().definitions().stream())
        .distinct()
        .filter(one -> !one.fromLibrary() && !one.isConditional() && one.tagExpression().isEmpty())
        .filter(one -> one.pattern().isKnown() && policy.keywordsFit(one.keyword(), keyword))
        .sorted(Comparator.comparing(one -> one.keyword() != keyword))
        .limit(MAX_MODELS);
  }

  private Optional<Stub> like(StepDefinition model, String written, List<FeatureStep> steps) {
    String path = model.span().path();
    SourceSyntax syntax = Frontends.syntaxOf(path).orElse(null);
    if (syntax == null) {
      return Optional.empty();
    }
    StubWriter writer = syntax.stubWriter();
    SourceFile file = syntax.parse(files.workspace, path);
    int start = SourceText.of(file.text()).offset(model.span().line(), model.span().column());
    var example = new StubWriter.Model(syntax, file, start, argumentCount(model));
    return drafts(model, writer, written, steps)
        .flatMap(draft -> writer.write(draft, example).stream())
        .findFirst()
        .map(
            insertion ->
                new Stub(
                    file.span(insertion.offset(), insertion.offset()),
                    files.text(path).orElse("").contains("\r\n")
                        ? insertion.text().replace("\n", "\r\n")
                        : insertion.text()));
  }

  /** Patterns of the model's kind, or else regexes, that this runner matches with every row. */
  private Stream<StepDraft> drafts(
      StepDefinition model, StubWriter writer, String written, List<FeatureStep> steps) {
    var drafts = new ArrayList<StepDraft>();
    for (boolean regex : List.of(model.pattern().kind() == StepPattern.Kind.REGEX, true)) {
      for (StepDraft.Type placeholder : List.of(StepDraft.Type.INTEGER, StepDraft.Type.ANY)) {
        var words = new ArrayList<String>();
        var types = new ArrayList<StepDraft.Type>();
        split(written, placeholder, words, types);
        StepPattern pattern =
            regex
                ? StepPattern.regex(StepDraft.regex(words, types), "")
                : StepPattern.expression(writer.expression(words, types));
        var draft = new StepDraft(pattern, words, types, attachment(steps.getFirst()));
        drafts.add(
            writer
                .patternLike(draft, model.pattern())
                .map(own -> new StepDraft(own, words, types, draft.attachment()))
                .orElse(draft));
      }
    }
    return drafts.stream()
        .distinct()
        .filter(
            draft ->
                scope.matcher().matcherOf(draft.pattern()) instanceof StepMatcher.Exact exact
                    && steps.stream().allMatch(step -> exact.matches(step.text())));
  }

  private static void split(
      String written, StepDraft.Type placeholder, List<String> words, List<StepDraft.Type> types) {
    int end = 0;
    for (MatchResult value : VALUE.matcher(written).results().toList()) {
      words.add(written.substring(end, value.start()));
      StepDraft.Type type =
          Stream.of(StepDraft.Type.values())
              .filter(one -> value.group(one.name()) != null)
              .findFirst()
              .orElseThrow();
      types.add(type == StepDraft.Type.ANY ? placeholder : type);
      end = value.end();
    }
    words.add(written.substring(end));
  }

  private StepDraft.Attachment attachment(FeatureStep step) {
    if (step.attachedArguments() == 0) {
      return StepDraft.Attachment.NONE;
    }
    boolean table =
        files
            .text(step.span().path())
            .orElse("")
            .lines()
            .skip(line)
            .map(String::strip)
            .filter(next -> !next.isEmpty() && !next.startsWith("#"))
            .findFirst()
            .filter(next -> next.startsWith("|"))
            .isPresent();
    return table ? StepDraft.Attachment.TABLE : StepDraft.Attachment.DOC_STRING;
  }

  /** How many arguments the model's steps pass it. */
  private int argumentCount(StepDefinition model) {
    int attached =
        scope.bindings().stream()
            .filter(one -> one.outcome().matching().contains(model))
            .mapToInt(one -> one.step().attachedArguments())
            .max()
            .orElse(1);
    return scope.matcherOf(model) instanceof StepMatcher.Exact exact
        ? exact.argumentCount().orElse(Short.MAX_VALUE) + attached
        : Short.MAX_VALUE;
  }
}
