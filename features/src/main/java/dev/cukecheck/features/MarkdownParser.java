package dev.cukecheck.features;

import dev.cukecheck.features.MarkdownLine.Title;
import io.cucumber.gherkin.GherkinDialect;
import io.cucumber.messages.types.Background;
import io.cucumber.messages.types.DataTable;
import io.cucumber.messages.types.DocString;
import io.cucumber.messages.types.Examples;
import io.cucumber.messages.types.Feature;
import io.cucumber.messages.types.FeatureChild;
import io.cucumber.messages.types.GherkinDocument;
import io.cucumber.messages.types.Rule;
import io.cucumber.messages.types.RuleChild;
import io.cucumber.messages.types.Scenario;
import io.cucumber.messages.types.Step;
import io.cucumber.messages.types.StepKeywordType;
import io.cucumber.messages.types.TableRow;
import io.cucumber.messages.types.Tag;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Gherkin Markdown, which the Java library lacks, read as Cucumber's JavaScript parser reads it.
 */
final class MarkdownParser {
  private final String uri;
  private final GherkinDialect dialect;
  private final Supplier<String> ids;
  private final MarkdownReader reader;

  MarkdownParser(String uri, String text, GherkinDialect dialect, Supplier<String> ids) {
    this.uri = uri;
    this.dialect = dialect;
    this.ids = ids;
    this.reader = new MarkdownReader(uri, text, dialect);
  }

  GherkinDocument document() throws BrokenGherkinException {
    return new GherkinDocument(uri, reader.atEnd() ? null : feature(), List.of());
  }

  private Feature feature() throws BrokenGherkinException {
    var tagLines = new ArrayList<MarkdownLine>();
    while (reader.sees(MarkdownReader::hasTags)) {
      tagLines.add(reader.take());
    }
    if (reader.atEnd()) {
      throw reader.unexpected("a feature");
    }
    // The first line names the feature, whatever it holds.
    MarkdownLine line = reader.take();
    Title title =
        line.heading(dialect.getFeatureKeywords())
            .orElseGet(() -> new Title(line.location(), "", line.content()));
    String description = reader.description(this::isBackground);
    var children = new ArrayList<FeatureChild>();
    for (RuleChild child : backgroundAndScenarios()) {
      children.add(
          new FeatureChild(
              null, child.getBackground().orElse(null), child.getScenario().orElse(null)));
    }
    while (reader.reaches(_ -> true)) {
      children.add(FeatureChild.of(rule()));
    }
    return new Feature(
        title.location(),
        tags(tagLines),
        dialect.getLanguage(),
        title.keyword(),
        title.text(),
        description,
        children);
  }

  private Rule rule() throws BrokenGherkinException {
    List<MarkdownLine> tagLines = tagLines();
    if (!reader.sees(line -> reader.rule(line).isPresent())) {
      throw reader.unexpected(
          tagLines.isEmpty() ? "a step, a scenario or a rule" : "a heading after the tags");
    }
    Title title = reader.rule(reader.take()).orElseThrow();
    String description = reader.description(this::isBackground);
    List<RuleChild> children = backgroundAndScenarios();
    return new Rule(
        title.location(),
        tags(tagLines),
        title.keyword(),
        title.text(),
        description,
        children,
        ids.get());
  }

  private List<RuleChild> backgroundAndScenarios() throws BrokenGherkinException {
    var children = new ArrayList<RuleChild>();
    if (reader.sees(this::isBackground)) {
      Title title = reader.background(reader.take()).orElseThrow();
      String description = reader.description(this::isStep);
      children.add(
          RuleChild.of(
              new Background(
                  title.location(),
                  title.keyword(),
                  title.text(),
                  description,
                  steps(),
                  ids.get())));
    }
    while (reader.reachesHeading(this::isScenario)) {
      children.add(RuleChild.of(scenario()));
    }
    return children;
  }

  private Scenario scenario() throws BrokenGherkinException {
    List<MarkdownLine> tagLines = tagLines();
    if (!reader.sees(this::isScenario)) {
      throw reader.unexpected("a scenario after the tags");
    }
    Title title = reader.scenario(reader.take()).orElseThrow();
    String description = reader.description(line -> isStep(line) || isExamples(line));
    List<Step> steps = steps();
    var examples = new ArrayList<Examples>();
    while (reader.reachesHeading(this::isExamples)) {
      examples.add(examples());
    }
    return new Scenario(
        title.location(),
        tags(tagLines),
        title.keyword(),
        title.text(),
        description,
        steps,
        examples,
        ids.get());
  }

  private Examples examples() throws BrokenGherkinException {
    List<MarkdownLine> tagLines = tagLines();
    if (!reader.sees(this::isExamples)) {
      throw reader.unexpected("examples after the tags");
    }
    Title title = reader.examples(reader.take()).orElseThrow();
    String description = reader.description(line -> line.isTableRow() || isExamples(line));
    List<TableRow> rows = rows();
    return new Examples(
        title.location(),
        tags(tagLines),
        title.keyword(),
        title.text(),
        description,
        rows.isEmpty() ? null : rows.getFirst(),
        rows.stream().skip(1).toList(),
        ids.get());
  }

  private List<Step> steps() throws BrokenGherkinException {
    var steps = new ArrayList<Step>();
    while (reader.reaches(this::isStep)) {
      Title title = reader.step(reader.take()).orElseThrow();
      DataTable table = table();
      DocString docString = reader.reaches(reader::isFence) ? reader.docString() : null;
      if (table == null) {
        table = table();
      }
      Set<StepKeywordType> types = dialect.getStepKeywordTypesSet(title.keyword());
      StepKeywordType type = types.size() == 1 ? types.iterator().next() : StepKeywordType.UNKNOWN;
      steps.add(
          new Step(
              title.location(), title.keyword(), type, title.text(), docString, table, ids.get()));
    }
    return steps;
  }

  private @Nullable DataTable table() throws BrokenGherkinException {
    List<TableRow> rows = rows();
    return rows.isEmpty() ? null : new DataTable(rows.getFirst().getLocation(), rows);
  }

  private List<TableRow> rows() throws BrokenGherkinException {
    var rows = new ArrayList<TableRow>();
    while (reader.reaches(MarkdownLine::isTableRow)) {
      MarkdownLine line = reader.take();
      rows.add(new TableRow(line.location(), line.cells(), ids.get()));
      if (rows.getLast().getCells().size() != rows.getFirst().getCells().size()) {
        throw reader.broken(line.location(), "inconsistent cell count within the table");
      }
    }
    return rows;
  }

  private List<MarkdownLine> tagLines() {
    var lines = new ArrayList<MarkdownLine>();
    while (reader.reaches(MarkdownReader::hasTags)) {
      lines.add(reader.take());
    }
    return lines;
  }

  private List<Tag> tags(List<MarkdownLine> lines) {
    var tags = new ArrayList<Tag>();
    for (MarkdownLine line : lines) {
      line.tags().forEach(tag -> tags.add(new Tag(line.at(tag.start(1)), tag.group(1), ids.get())));
    }
    return tags;
  }

  private boolean isBackground(MarkdownLine line) {
    return reader.background(line).isPresent();
  }

  private boolean isScenario(MarkdownLine line) {
    return reader.scenario(line).isPresent();
  }

  private boolean isExamples(MarkdownLine line) {
    return reader.examples(line).isPresent();
  }

  private boolean isStep(MarkdownLine line) {
    return reader.step(line).isPresent();
  }
}
