package dev.cukecheck.stream.rules;

import dev.cukecheck.stream.rules.Declared.Kind;
import io.cucumber.messages.types.Background;
import io.cucumber.messages.types.DataTable;
import io.cucumber.messages.types.DocString;
import io.cucumber.messages.types.Examples;
import io.cucumber.messages.types.Feature;
import io.cucumber.messages.types.FeatureChild;
import io.cucumber.messages.types.GherkinDocument;
import io.cucumber.messages.types.Location;
import io.cucumber.messages.types.Rule;
import io.cucumber.messages.types.RuleChild;
import io.cucumber.messages.types.Scenario;
import io.cucumber.messages.types.Step;
import io.cucumber.messages.types.StepKeywordType;
import io.cucumber.messages.types.TableCell;
import io.cucumber.messages.types.TableRow;
import io.cucumber.messages.types.Tag;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Reads as much of a document message as pickles are compiled from, whatever its version leaves
 * out, and tells of each id on the way.
 */
final class DocumentReader {
  /** For the nodes whose place no pickle depends on. */
  private static final Location NOWHERE = new Location(0, null);

  private final BiConsumer<EnvelopeField, Kind> declare;
  private boolean allStepsTyped = true;

  DocumentReader(BiConsumer<EnvelopeField, Kind> declare) {
    this.declare = declare;
  }

  GherkinDocument read(EnvelopeField document) {
    EnvelopeField feature = document.get("feature");
    return new GherkinDocument(
        document.get("uri").text(), feature.isObject() ? feature(feature) : null, List.of());
  }

  private Feature feature(EnvelopeField feature) {
    List<Tag> tags = tags(feature);
    var children = new ArrayList<FeatureChild>();
    for (EnvelopeField child : feature.get("children").items()) {
      children.add(
          new FeatureChild(
              rule(child.get("rule")),
              background(child.get("background")),
              scenario(child.get("scenario"))));
    }
    return new Feature(NOWHERE, tags, feature.get("language").textOrEmpty(), "", "", "", children);
  }

  private @Nullable Rule rule(EnvelopeField rule) {
    if (!rule.isObject()) {
      return null;
    }
    var children = new ArrayList<RuleChild>();
    for (EnvelopeField child : rule.get("children").items()) {
      children.add(
          new RuleChild(background(child.get("background")), scenario(child.get("scenario"))));
    }
    return new Rule(NOWHERE, tags(rule), "", "", "", children, id(rule, Kind.RULE));
  }

  private @Nullable Background background(EnvelopeField background) {
    return background.isObject()
        ? new Background(NOWHERE, "", "", "", steps(background), id(background, Kind.BACKGROUND))
        : null;
  }

  private @Nullable Scenario scenario(EnvelopeField scenario) {
    if (!scenario.isObject()) {
      return null;
    }
    List<Step> steps = steps(scenario);
    var examples = new ArrayList<Examples>();
    for (EnvelopeField table : scenario.get("examples").items()) {
      EnvelopeField header = table.get("tableHeader");
      examples.add(
          new Examples(
              NOWHERE,
              tags(table),
              "",
              "",
              "",
              header.isObject() ? row(header) : null,
              rows(table.get("tableBody")),
              id(table, Kind.EXAMPLES)));
    }
    String name = scenario.get("name").textOrEmpty();
    return new Scenario(
        location(scenario),
        tags(scenario),
        "",
        name,
        "",
        steps,
        examples,
        id(scenario, Kind.SCENARIO));
  }

  private List<Step> steps(EnvelopeField owner) {
    var steps = new ArrayList<Step>();
    for (EnvelopeField step : owner.get("steps").items()) {
      EnvelopeField table = step.get("dataTable");
      steps.add(
          new Step(
              NOWHERE,
              "",
              keywordType(step),
              step.get("text").textOrEmpty(),
              docString(step.get("docString")),
              table.isObject() ? new DataTable(location(table), rows(table.get("rows"))) : null,
              id(step, Kind.GHERKIN_STEP)));
    }
    return steps;
  }

  /** Whether every step that was read has the keyword type from which its pickle's type follows. */
  boolean allStepsTyped() {
    return allStepsTyped;
  }

  private @Nullable StepKeywordType keywordType(EnvelopeField step) {
    String given = step.get("keywordType").textOrEmpty();
    for (StepKeywordType type : StepKeywordType.values()) {
      if (type.value().equals(given)) {
        return type;
      }
    }
    allStepsTyped = false;
    return null;
  }

  private static @Nullable DocString docString(EnvelopeField docString) {
    return docString.isObject()
        ? new DocString(
            location(docString),
            docString.get("mediaType").text(),
            docString.get("content").textOrEmpty(),
            "")
        : null;
  }

  private List<TableRow> rows(EnvelopeField array) {
    var rows = new ArrayList<TableRow>();
    for (EnvelopeField row : array.items()) {
      rows.add(row(row));
    }
    return rows;
  }

  private TableRow row(EnvelopeField row) {
    Location location = location(row);
    var cells = new ArrayList<TableCell>();
    for (EnvelopeField cell : row.get("cells").items()) {
      cells.add(new TableCell(location, cell.get("value").textOrEmpty()));
    }
    return new TableRow(location, cells, id(row, Kind.TABLE_ROW));
  }

  private List<Tag> tags(EnvelopeField owner) {
    var tags = new ArrayList<Tag>();
    for (EnvelopeField tag : owner.get("tags").items()) {
      tags.add(new Tag(NOWHERE, tag.get("name").textOrEmpty(), id(tag, Kind.TAG)));
    }
    return tags;
  }

  private String id(EnvelopeField node, Kind kind) {
    EnvelopeField id = node.get("id");
    declare.accept(id, kind);
    return id.textOrEmpty();
  }

  private static Location location(EnvelopeField node) {
    Long line = node.get("location").get("line").integer();
    return new Location(line == null ? 0 : line.intValue(), null);
  }
}
