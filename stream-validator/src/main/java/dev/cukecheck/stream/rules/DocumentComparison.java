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

/**
 * Compares a document message with a fresh parse of its source. Columns, descriptions and comments
 * are left out: parsers have rightly differed on them.
 */
final class DocumentComparison {
  private static final List<String> ENGLISH_STEP_KEYWORDS =
      GherkinDialects.getDialect("en").orElseThrow().getStepKeywords();

  private DocumentComparison() {}

  static void compare(GherkinDocument expected, Field actual) throws Mismatch {
    sameIfAny(expected.getFeature(), actual.get("feature"), DocumentComparison::feature);
  }

  private static void feature(Feature feature, Field actual) throws Mismatch {
    heading(
        feature.getLocation(), feature.getKeyword(), feature.getName(), feature.getTags(), actual);
    same(feature.getLanguage(), actual.get("language"));
    sameItems(
        feature.getChildren(),
        actual.get("children"),
        (child, field) -> {
          sameIfAny(child.getRule(), field.get("rule"), DocumentComparison::rule);
          child(child.getBackground(), child.getScenario(), field);
        });
  }

  private static void rule(Rule rule, Field actual) throws Mismatch {
    heading(rule.getLocation(), rule.getKeyword(), rule.getName(), rule.getTags(), actual);
    sameItems(
        rule.getChildren(),
        actual.get("children"),
        (child, field) -> child(child.getBackground(), child.getScenario(), field));
  }

  private static void child(
      Optional<Background> background, Optional<Scenario> scenario, Field actual) throws Mismatch {
    sameIfAny(background, actual.get("background"), DocumentComparison::background);
    sameIfAny(scenario, actual.get("scenario"), DocumentComparison::scenario);
  }

  private static void background(Background background, Field actual) throws Mismatch {
    heading(
        background.getLocation(), background.getKeyword(), background.getName(), List.of(), actual);
    sameItems(background.getSteps(), actual.get("steps"), DocumentComparison::step);
  }

  private static void scenario(Scenario scenario, Field actual) throws Mismatch {
    heading(
        scenario.getLocation(),
        scenario.getKeyword(),
        scenario.getName(),
        scenario.getTags(),
        actual);
    sameItems(scenario.getSteps(), actual.get("steps"), DocumentComparison::step);
    sameItems(scenario.getExamples(), actual.get("examples"), DocumentComparison::examples);
  }

  private static void examples(Examples examples, Field actual) throws Mismatch {
    heading(
        examples.getLocation(),
        examples.getKeyword(),
        examples.getName(),
        examples.getTags(),
        actual);
    sameIfAny(examples.getTableHeader(), actual.get("tableHeader"), DocumentComparison::row);
    sameItems(examples.getTableBody(), actual.get("tableBody"), DocumentComparison::row);
  }

  private static void step(Step step, Field actual) throws Mismatch {
    line(step.getLocation(), actual);
    Field keyword = actual.get("keyword");
    Field text = actual.get("text");
    if (!endsKeywordElsewhere(step, keyword.textOrEmpty(), text.textOrEmpty())) {
      same(step.getKeyword(), keyword);
      same(step.getText(), text);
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

  private static void docString(DocString docString, Field actual) throws Mismatch {
    line(docString.getLocation(), actual);
    same(docString.getMediaType().orElse(""), actual.get("mediaType"));
    same(docString.getContent(), actual.get("content"));
  }

  private static void row(TableRow row, Field actual) throws Mismatch {
    line(row.getLocation(), actual);
    sameItems(
        row.getCells(),
        actual.get("cells"),
        (cell, field) -> {
          same(cell.getValue(), field.get("value"));
          line(cell.getLocation(), field);
        });
  }

  private static void heading(
      Location location, String keyword, String name, List<Tag> tags, Field actual)
      throws Mismatch {
    same(keyword, actual.get("keyword"));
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

  private static void line(Location location, Field node) throws Mismatch {
    same(location.getLine(), node.get("location").get("line"));
  }
}
