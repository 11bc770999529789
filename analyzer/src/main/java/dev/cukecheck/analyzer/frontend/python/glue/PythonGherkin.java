package dev.cukecheck.analyzer.frontend.python.glue;

import dev.cukecheck.analyzer.frontend.kit.Pickles;
import dev.cukecheck.analyzer.suite.GherkinVariant;
import dev.cukecheck.features.ParsedFeature;
import io.cucumber.messages.types.Examples;
import io.cucumber.messages.types.GherkinDocument;
import io.cucumber.messages.types.Pickle;
import io.cucumber.messages.types.PickleStep;
import io.cucumber.messages.types.PickleStepType;
import io.cucumber.messages.types.Scenario;
import io.cucumber.messages.types.Step;
import io.cucumber.messages.types.StepKeywordType;
import io.cucumber.messages.types.TableCell;
import io.cucumber.messages.types.TableRow;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;

/** Gherkin as the Python runners compile it. In both, {@code *} is no keyword of its own. */
public record PythonGherkin(Set<Trait> traits, GherkinVariant parser) implements GherkinVariant {
  /** Where runners and their versions differ. */
  public enum Trait {
    /** An outline's examples fill the placeholders of its background too. */
    FILLS_BACKGROUNDS,
    /** Steps are matched with their placeholders unfilled. */
    KEEPS_PLACEHOLDERS,
    /** An outline without examples never runs. */
    SKIPS_EMPTY_OUTLINES,
    /** A step loses its last colon before a table or doc string. */
    DROPS_COLON,
    /** {@code *} means Given, and And takes the keyword before it even from another scenario. */
    STAR_IS_GIVEN
  }

  @Override
  public ParsedFeature parse(String path, String text, String language, Supplier<String> ids) {
    ParsedFeature parsed = parser.parse(path, text, language, ids);
    if (parsed.document().isEmpty()) {
      return parsed;
    }
    var compiler = new Compiler(parsed.document().get());
    ParsedFeature run =
        traits.contains(Trait.SKIPS_EMPTY_OUTLINES) ? Pickles.withoutEmptyOutlines(parsed) : parsed;
    return new ParsedFeature(
        parsed.document(), run.pickles().stream().map(compiler::compile).toList(), List.of());
  }

  @Override
  public String standardText(String path, String text, String language) {
    return parser.standardText(path, text, language);
  }

  private final class Compiler {
    private final Map<String, Step> steps = new HashMap<>();
    private final Map<String, PickleStepType> types = new HashMap<>();
    private final Map<String, Map<String, String>> rows = new HashMap<>();
    private final Map<String, Scenario> scenarios = new HashMap<>();

    Compiler(GherkinDocument document) {
      PickleStepType last = PickleStepType.CONTEXT;
      for (Pickles.Section section : Pickles.sections(document)) {
        for (Step step : section.steps()) {
          steps.put(step.getId(), step);
          last = typeOf(step, last);
          types.put(step.getId(), last);
        }
        if (section.scenario() != null) {
          scenarios.put(section.scenario().getId(), section.scenario());
          section.scenario().getExamples().forEach(this::addRows);
        }
      }
    }

    private void addRows(Examples examples) {
      List<TableCell> names = examples.getTableHeader().map(TableRow::getCells).orElse(List.of());
      for (TableRow row : examples.getTableBody()) {
        var values = new LinkedHashMap<String, String>();
        for (int i = 0; i < names.size(); i++) {
          values.putIfAbsent("<" + names.get(i).getValue() + ">", row.getCells().get(i).getValue());
        }
        rows.put(row.getId(), values);
      }
    }

    private Pickle compile(Pickle pickle) {
      var compiled = new ArrayList<PickleStep>();
      Scenario scenario = Objects.requireNonNull(scenarios.get(pickle.getAstNodeIds().getFirst()));
      PickleStepType type = PickleStepType.CONTEXT;
      for (PickleStep step : pickle.getSteps()) {
        Step written = Objects.requireNonNull(steps.get(step.getAstNodeIds().getFirst()));
        boolean starOpens =
            isStar(written) && written.getId().equals(scenario.getSteps().getFirst().getId());
        type =
            traits.contains(Trait.STAR_IS_GIVEN)
                ? types.getOrDefault(written.getId(), type)
                : typeOf(written, starOpens ? PickleStepType.CONTEXT : type);
        compiled.add(Pickles.with(step, type, textOf(step, written, pickle)));
      }
      return Pickles.withSteps(pickle, compiled);
    }

    private String textOf(PickleStep step, Step written, Pickle pickle) {
      String text =
          traits.contains(Trait.KEEPS_PLACEHOLDERS)
              ? written.getText() + step.getText().replaceFirst("^[^\\n]*+", "")
              : step.getText();
      if (traits.contains(Trait.FILLS_BACKGROUNDS)
          && (step.getAstNodeIds().size() == 1 || text.contains("\n"))) {
        for (var value : rows.getOrDefault(pickle.getAstNodeIds().getLast(), Map.of()).entrySet()) {
          text = text.replace(value.getKey(), value.getValue());
        }
      }
      return traits.contains(Trait.DROPS_COLON)
              && step.getArgument().isPresent()
              && written.getText().endsWith(":")
          ? text.substring(0, text.length() - 1)
          : text;
    }

    private PickleStepType typeOf(Step step, PickleStepType before) {
      return switch (step.getKeywordType().orElse(StepKeywordType.UNKNOWN)) {
        case CONTEXT -> PickleStepType.CONTEXT;
        case ACTION -> PickleStepType.ACTION;
        case OUTCOME -> PickleStepType.OUTCOME;
        case CONJUNCTION -> before;
        case UNKNOWN ->
            isStar(step) && traits.contains(Trait.STAR_IS_GIVEN) ? PickleStepType.CONTEXT : before;
      };
    }

    private static boolean isStar(Step step) {
      return step.getKeyword().startsWith("*");
    }
  }
}
