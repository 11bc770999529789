package dev.cukecheck.features;

import dev.cukecheck.diagnostics.CannotCheckException;
import io.cucumber.messages.types.Background;
import io.cucumber.messages.types.DataTable;
import io.cucumber.messages.types.DocString;
import io.cucumber.messages.types.Examples;
import io.cucumber.messages.types.Feature;
import io.cucumber.messages.types.FeatureChild;
import io.cucumber.messages.types.GherkinDocument;
import io.cucumber.messages.types.Location;
import io.cucumber.messages.types.Pickle;
import io.cucumber.messages.types.PickleDocString;
import io.cucumber.messages.types.PickleStep;
import io.cucumber.messages.types.PickleStepArgument;
import io.cucumber.messages.types.PickleStepType;
import io.cucumber.messages.types.PickleTable;
import io.cucumber.messages.types.PickleTableCell;
import io.cucumber.messages.types.PickleTableRow;
import io.cucumber.messages.types.PickleTag;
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
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Compiles a document to pickles. The official compiler takes only what its own parser made, which
 * leaves out Markdown and documents read from a stream; a test holds the two equal.
 */
public final class PickleCompiler {
  private static final int MAX_STEPS = 500_000;

  private final String uri;
  private final String language;
  private final Supplier<String> ids;
  private final List<Pickle> pickles = new ArrayList<>();
  private long expandedSteps;

  private PickleCompiler(String uri, String language, Supplier<String> ids) {
    this.uri = uri;
    this.language = language;
    this.ids = ids;
  }

  /** One pickle for each scenario and each row of examples, in the document's order. */
  public static List<Pickle> compile(GherkinDocument document, Supplier<String> ids) {
    return document
        .getFeature()
        .map(f -> new PickleCompiler(document.getUri().orElse(""), f.getLanguage(), ids).feature(f))
        .orElse(List.of());
  }

  private List<Pickle> feature(Feature feature) {
    var background = new ArrayList<Step>();
    for (FeatureChild child : feature.getChildren()) {
      child.getBackground().map(Background::getSteps).ifPresent(background::addAll);
      child.getScenario().ifPresent(scenario -> scenario(scenario, feature.getTags(), background));
      child.getRule().ifPresent(rule -> rule(rule, feature.getTags(), background));
    }
    return List.copyOf(pickles);
  }

  private void rule(Rule rule, List<Tag> featureTags, List<Step> featureBackground) {
    var background = new ArrayList<>(featureBackground);
    List<Tag> tags = joined(featureTags, rule.getTags());
    for (RuleChild child : rule.getChildren()) {
      child.getBackground().map(Background::getSteps).ifPresent(background::addAll);
      child.getScenario().ifPresent(scenario -> scenario(scenario, tags, background));
    }
  }

  private void scenario(Scenario scenario, List<Tag> inherited, List<Step> background) {
    countSteps(scenario, background);
    List<Tag> tags = joined(inherited, scenario.getTags());
    if (scenario.getExamples().isEmpty()) {
      pickle(scenario, scenario.getLocation(), tags, background, Example.NONE);
    }
    for (Examples examples : scenario.getExamples()) {
      TableRow header = examples.getTableHeader().orElse(null);
      if (header != null) {
        for (TableRow row : examples.getTableBody()) {
          var example = new Example(header.getCells(), row.getCells(), row.getId());
          pickle(
              scenario, row.getLocation(), joined(tags, examples.getTags()), background, example);
        }
      }
    }
  }

  // Rows multiply steps, so a small file can stand for more than any heap holds.
  private void countSteps(Scenario scenario, List<Step> background) {
    long rows = 0;
    for (Examples examples : scenario.getExamples()) {
      rows += examples.getTableBody().size();
    }
    expandedSteps += Math.max(1, rows) * (background.size() + scenario.getSteps().size());
    if (expandedSteps > MAX_STEPS) {
      throw new CannotCheckException(
          uri
              + ":"
              + scenario.getLocation().getLine()
              + ": the feature expands to more than "
              + MAX_STEPS
              + " steps; split it");
    }
  }

  private void pickle(
      Scenario scenario,
      Location location,
      List<Tag> tags,
      List<Step> background,
      Example example) {
    var steps = new ArrayList<PickleStep>();
    if (!scenario.getSteps().isEmpty()) {
      background.forEach(step -> addStep(steps, step, Example.NONE));
      scenario.getSteps().forEach(step -> addStep(steps, step, example));
    }
    var pickleTags = new ArrayList<PickleTag>();
    tags.forEach(tag -> pickleTags.add(new PickleTag(tag.getName(), tag.getId())));
    pickles.add(
        new Pickle(
            ids.get(),
            uri,
            location,
            example.fill(scenario.getName()),
            language,
            steps,
            pickleTags,
            example.nodeIds(scenario.getId())));
  }

  private void addStep(List<PickleStep> steps, Step step, Example example) {
    PickleStepType type =
        switch (step.getKeywordType().orElse(StepKeywordType.UNKNOWN)) {
          case CONTEXT -> PickleStepType.CONTEXT;
          case ACTION -> PickleStepType.ACTION;
          case OUTCOME -> PickleStepType.OUTCOME;
          case UNKNOWN -> PickleStepType.UNKNOWN;
          case CONJUNCTION ->
              steps.isEmpty() ? PickleStepType.UNKNOWN : steps.getLast().getType().orElseThrow();
        };
    steps.add(
        new PickleStep(
            argument(step, example),
            example.nodeIds(step.getId()),
            ids.get(),
            type,
            example.fill(step.getText())));
  }

  private static @Nullable PickleStepArgument argument(Step step, Example example) {
    DocString docString = step.getDocString().orElse(null);
    DataTable table = step.getDataTable().orElse(null);
    if (docString == null) {
      return table == null ? null : new PickleStepArgument(null, example.fill(table, null));
    }
    if (table == null) {
      return new PickleStepArgument(example.fill(docString, null), null);
    }
    boolean tableFirst = table.getLocation().getLine() < docString.getLocation().getLine();
    return new PickleStepArgument(
        example.fill(docString, tableFirst ? 2 : 1), example.fill(table, tableFirst ? 1 : 2));
  }

  private static List<Tag> joined(List<Tag> first, List<Tag> second) {
    var tags = new ArrayList<>(first);
    tags.addAll(second);
    return tags;
  }

  /** The values that one row of examples gives to an outline's placeholders. */
  private record Example(List<TableCell> names, List<TableCell> values, @Nullable String rowId) {
    static final Example NONE = new Example(List.of(), List.of(), null);

    List<String> nodeIds(String nodeId) {
      return rowId == null ? List.of(nodeId) : List.of(nodeId, rowId);
    }

    String fill(String template) {
      String text = template;
      for (int i = 0; i < Math.min(names.size(), values.size()) && text.contains("<"); i++) {
        text = text.replace("<" + names.get(i).getValue() + ">", values.get(i).getValue());
      }
      return text;
    }

    PickleDocString fill(DocString docString, @Nullable Integer position) {
      return new PickleDocString(
          position,
          docString.getMediaType().map(type -> fill(type)).orElse(null),
          fill(docString.getContent()));
    }

    PickleTable fill(DataTable table, @Nullable Integer position) {
      var rows = new ArrayList<PickleTableRow>();
      for (TableRow row : table.getRows()) {
        var cells = new ArrayList<PickleTableCell>();
        row.getCells().forEach(cell -> cells.add(new PickleTableCell(fill(cell.getValue()))));
        rows.add(new PickleTableRow(cells));
      }
      return new PickleTable(position, rows);
    }
  }
}
