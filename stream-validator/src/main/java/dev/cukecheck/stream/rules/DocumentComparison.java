package dev.cukecheck.stream.rules;

import static dev.cukecheck.stream.rules.Mismatch.same;
import static dev.cukecheck.stream.rules.Mismatch.sameIfAny;
import static dev.cukecheck.stream.rules.Mismatch.sameItems;

import io.cucumber.gherkin.GherkinDialects;
import io.cucumber.messages.types.Background;
import io.cucumber.messages.types.DocString;
import io.cucumber.messages.types.Examples;
import io.cucumber.messages.types.Feature;
import io.cucumber.messages.types.GherkinDocument;
import io.cucumber.messages.types.Location;
import io.cucumber.messages.types.Rule;
import io.cucumber.messages.types.Scenario;
import io.cucumber.messages.types.Step;
import io.cucumber.messages.types.TableRow;
import io.cucumber.messages.types.Tag;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Compares a document message with a fresh parse of its source. Columns, descriptions and comments
 * are left out: parsers have rightly differed on them.
 */
final class DocumentComparison {
  private static final List<String> ENGLISH_STEP_KEYWORDS =
      GherkinDialects.getDialect("en").orElseThrow().getStepKeywords();

  private final Set<Integer> respelledLines;

  /**
   * On the given lines, the document's keyword was found in the source and replaced with today's.
   */
  DocumentComparison(Set<Integer> respelledLines) {
    this.respelledLines = respelledLines;
  }

  void compare(GherkinDocument expected, EnvelopeField actual) throws Mismatch {
    sameIfAny(expected.getFeature(), actual.get("feature"), this::feature);
  }

  private void feature(Feature feature, EnvelopeField actual) throws Mismatch {
    heading(
        feature.getLocation(), feature.getKeyword(), feature.getName(), feature.getTags(), actual);
    same(feature.getLanguage(), actual.get("language"));
    sameItems(
        feature.getChildren(),
        actual.get("children"),
        (child, field) -> {
          sameIfAny(child.getRule(), field.get("rule"), this::rule);
          child(child.getBackground(), child.getScenario(), field);
        });
  }

  private void rule(Rule rule, EnvelopeField actual) throws Mismatch {
    heading(rule.getLocation(), rule.getKeyword(), rule.getName(), rule.getTags(), actual);
    sameItems(
        rule.getChildren(),
        actual.get("children"),
        (child, field) -> child(child.getBackground(), child.getScenario(), field));
  }

  private void child(
      Optional<Background> background, Optional<Scenario> scenario, EnvelopeField actual)
      throws Mismatch {
    sameIfAny(background, actual.get("background"), this::background);
    sameIfAny(scenario, actual.get("scenario"), this::scenario);
  }

  private void background(Background background, EnvelopeField actual) throws Mismatch {
    heading(
        background.getLocation(), background.getKeyword(), background.getName(), List.of(), actual);
    sameItems(background.getSteps(), actual.get("steps"), this::step);
  }

  private void scenario(Scenario scenario, EnvelopeField actual) throws Mismatch {
    heading(
        scenario.getLocation(),
        scenario.getKeyword(),
        scenario.getName(),
        scenario.getTags(),
        actual);
    sameItems(scenario.getSteps(), actual.get("steps"), this::step);
    sameItems(scenario.getExamples(), actual.get("examples"), this::examples);
  }

  private void examples(Examples examples, EnvelopeField actual) throws Mismatch {
    heading(
        examples.getLocation(),
        examples.getKeyword(),
        examples.getName(),
        examples.getTags(),
        actual);
    sameIfAny(examples.getTableHeader(), actual.get("tableHeader"), DocumentComparison::row);
    sameItems(examples.getTableBody(), actual.get("tableBody"), DocumentComparison::row);
  }

  private void step(Step step, EnvelopeField actual) throws Mismatch {
    line(step.getLocation(), actual);
    EnvelopeField keyword = actual.get("keyword");
    EnvelopeField text = actual.get("text");
    if (!endsKeywordElsewhere(step, keyword.textOrEmpty(), text.textOrEmpty())) {
      keyword(step.getKeyword(), step.getLocation(), actual);
      same(step.getText(), text);
      Mismatch.sameIfGiven(step.getKeywordType().orElseThrow().value(), actual.get("keywordType"));
    }
    sameIfAny(step.getDocString(), actual.get("docString"), DocumentComparison::docString);
    sameIfAny(
        step.getDataTable(),
        actual.get("dataTable"),
        (table, field) -> sameItems(table.getRows(), field.get("rows"), DocumentComparison::row));
  }

  /**
   * Older parsers took the first keyword that fits, not the longest, and some lacked its space.
   * Neither was ever so in English.
   */
  private static boolean endsKeywordElsewhere(Step step, String keyword, String text) {
    if (keyword.equals(step.getKeyword())
        || keyword.isBlank()
        || ENGLISH_STEP_KEYWORDS.contains(step.getKeyword())) {
      return false;
    }
    String line = step.getKeyword() + step.getText();
    return step.getKeyword().startsWith(keyword)
        && line.substring(keyword.length()).strip().equals(text);
  }

  private static void docString(DocString docString, EnvelopeField actual) throws Mismatch {
    line(docString.getLocation(), actual);
    same(docString.getMediaType().orElse(""), actual.get("mediaType"));
    same(docString.getContent(), actual.get("content"));
    Mismatch.sameIfGiven(docString.getDelimiter(), actual.get("delimiter"));
  }

  private static void row(TableRow row, EnvelopeField actual) throws Mismatch {
    line(row.getLocation(), actual);
    sameItems(
        row.getCells(),
        actual.get("cells"),
        (cell, field) -> {
          same(cell.getValue(), field.get("value"));
          line(cell.getLocation(), field);
        });
  }

  private void heading(
      Location location, String keyword, String name, List<Tag> tags, EnvelopeField actual)
      throws Mismatch {
    keyword(keyword, location, actual);
    same(name, actual.get("name"));
    line(location, actual);
    sameItems(
        tags,
        actual.get("tags"),
        (tag, field) -> {
          same(tag.getName(), field.get("name"));
          line(tag.getLocation(), field);
        });
  }

  private void keyword(String keyword, Location location, EnvelopeField node) throws Mismatch {
    if (!respelledLines.contains(location.getLine())) {
      same(keyword, node.get("keyword"));
    }
  }

  private static void line(Location location, EnvelopeField node) throws Mismatch {
    same(location.getLine(), node.get("location").get("line"));
  }
}
