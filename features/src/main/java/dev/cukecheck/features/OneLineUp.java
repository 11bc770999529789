package dev.cukecheck.features;

import io.cucumber.messages.types.Background;
import io.cucumber.messages.types.Comment;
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
import io.cucumber.messages.types.TableCell;
import io.cucumber.messages.types.TableRow;
import io.cucumber.messages.types.Tag;
import java.util.List;

/** Moves a whole document up by the one line that was put before its text. */
final class OneLineUp {
  private OneLineUp() {}

  static GherkinDocument move(GherkinDocument document) {
    return new GherkinDocument(
        document.getUri().orElse(null),
        document.getFeature().map(OneLineUp::feature).orElse(null),
        document.getComments().stream()
            .map(comment -> new Comment(move(comment.getLocation()), comment.getText()))
            .toList());
  }

  static Location move(Location location) {
    return new Location(location.getLine() - 1, location.getColumn().orElse(null));
  }

  private static Feature feature(Feature feature) {
    return new Feature(
        move(feature.getLocation()),
        tags(feature.getTags()),
        feature.getLanguage(),
        feature.getKeyword(),
        feature.getName(),
        feature.getDescription(),
        feature.getChildren().stream().map(OneLineUp::featureChild).toList());
  }

  private static FeatureChild featureChild(FeatureChild child) {
    return new FeatureChild(
        child.getRule().map(OneLineUp::rule).orElse(null),
        child.getBackground().map(OneLineUp::background).orElse(null),
        child.getScenario().map(OneLineUp::scenario).orElse(null));
  }

  private static Rule rule(Rule rule) {
    return new Rule(
        move(rule.getLocation()),
        tags(rule.getTags()),
        rule.getKeyword(),
        rule.getName(),
        rule.getDescription(),
        rule.getChildren().stream().map(OneLineUp::ruleChild).toList(),
        rule.getId());
  }

  private static RuleChild ruleChild(RuleChild child) {
    return new RuleChild(
        child.getBackground().map(OneLineUp::background).orElse(null),
        child.getScenario().map(OneLineUp::scenario).orElse(null));
  }

  private static Background background(Background background) {
    return new Background(
        move(background.getLocation()),
        background.getKeyword(),
        background.getName(),
        background.getDescription(),
        background.getSteps().stream().map(OneLineUp::step).toList(),
        background.getId());
  }

  private static Scenario scenario(Scenario scenario) {
    return new Scenario(
        move(scenario.getLocation()),
        tags(scenario.getTags()),
        scenario.getKeyword(),
        scenario.getName(),
        scenario.getDescription(),
        scenario.getSteps().stream().map(OneLineUp::step).toList(),
        scenario.getExamples().stream().map(OneLineUp::examples).toList(),
        scenario.getId());
  }

  private static Examples examples(Examples examples) {
    return new Examples(
        move(examples.getLocation()),
        tags(examples.getTags()),
        examples.getKeyword(),
        examples.getName(),
        examples.getDescription(),
        examples.getTableHeader().map(OneLineUp::row).orElse(null),
        examples.getTableBody().stream().map(OneLineUp::row).toList(),
        examples.getId());
  }

  private static Step step(Step step) {
    return new Step(
        move(step.getLocation()),
        step.getKeyword(),
        step.getKeywordType().orElse(null),
        step.getText(),
        step.getDocString().map(OneLineUp::docString).orElse(null),
        step.getDataTable().map(OneLineUp::table).orElse(null),
        step.getId());
  }

  private static DocString docString(DocString docString) {
    return new DocString(
        move(docString.getLocation()),
        docString.getMediaType().orElse(null),
        docString.getContent(),
        docString.getDelimiter());
  }

  private static DataTable table(DataTable table) {
    return new DataTable(
        move(table.getLocation()), table.getRows().stream().map(OneLineUp::row).toList());
  }

  private static TableRow row(TableRow row) {
    return new TableRow(
        move(row.getLocation()),
        row.getCells().stream()
            .map(cell -> new TableCell(move(cell.getLocation()), cell.getValue()))
            .toList(),
        row.getId());
  }

  private static List<Tag> tags(List<Tag> tags) {
    return tags.stream()
        .map(tag -> new Tag(move(tag.getLocation()), tag.getName(), tag.getId()))
        .toList();
  }
}
