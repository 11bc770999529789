package dev.cukecheck.analyzer.frontend.python.pytest;

import dev.cukecheck.analyzer.frontend.kit.Pickles;
import dev.cukecheck.analyzer.suite.GherkinVariant;
import dev.cukecheck.features.FeatureParser;
import dev.cukecheck.features.ParsedFeature;
import io.cucumber.messages.types.PickleStep;
import io.cucumber.messages.types.PickleStepType;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Reads a feature as pytest-bdd did before version 8. Whatever is indented below a step is part of
 * its text, and a comment may end any other line.
 *
 * @param onlyIfBroken whether a file that is standard Gherkin is read as that
 */
record IndentedGherkin(boolean onlyIfBroken) implements GherkinVariant {
  private static final Pattern STEP = Pattern.compile("\\s*+(?:Given|When|Then|And|But) .*");
  private static final Pattern AFTER_HEADING = Pattern.compile("@|Scenario(?: Outline)?: |" + STEP);
  private static final Pattern COMMENT = Pattern.compile("(?<=\\s)#.*");
  private static final Pattern QUOTED = Pattern.compile("(?s)\"\"\"\n(.*)\n\"\"\"\\s*+");

  /** A text without the lines that continue a step, and those lines by the step's own. */
  private record Split(String standard, Map<Integer, List<String>> restByLine) {}

  @Override
  public String standardText(String path, String text, String language) {
    return isTakenAsStandard(path, text, language) ? text : split(text).standard();
  }

  private boolean isTakenAsStandard(String path, String text, String language) {
    return onlyIfBroken && FeatureParser.parse(path, text, language, () -> "").errors().isEmpty();
  }

  private static Split split(String text) {
    var standard = new ArrayList<String>();
    var restByLine = new HashMap<Integer, List<String>>();
    List<String> rest = new ArrayList<>();
    int stepIndent = Integer.MAX_VALUE;
    for (String line : text.lines().toList()) {
      int indent = line.length() - line.stripLeading().length();
      if (indent > stepIndent || (line.isBlank() && !rest.isEmpty())) {
        rest.add(line);
        standard.add("");
      } else {
        standard.add(line.strip().startsWith("|") ? line : COMMENT.matcher(line).replaceFirst(""));
        stepIndent = STEP.matcher(line).matches() ? indent : Integer.MAX_VALUE;
        rest = new ArrayList<>();
        restByLine.put(standard.size(), rest);
      }
    }
    dropLaterHeadings(standard);
    return new Split(String.join("\n", standard), restByLine);
  }

  /**
   * A further feature is accepted after a line of tags. Its scenarios join those of the first, and
   * the steps of its background go to the scenario before them.
   */
  private static void dropLaterHeadings(List<String> lines) {
    boolean afterFeature = false;
    boolean inHeading = false;
    int previous = 0;
    for (int i = 0; i < lines.size(); i++) {
      String line = lines.get(i).strip();
      if (line.startsWith("Feature: ")) {
        inHeading = afterFeature && lines.get(previous).strip().startsWith("@");
        afterFeature = true;
        if (inHeading) {
          lines.set(previous, "");
        }
      }
      inHeading = inHeading && !AFTER_HEADING.matcher(line).lookingAt();
      if (inHeading) {
        lines.set(i, "");
      }
      previous = line.isEmpty() || line.startsWith("#") ? previous : i;
    }
  }

  @Override
  public ParsedFeature parse(String path, String text, String language, Supplier<String> ids) {
    if (isTakenAsStandard(path, text, language)) {
      return FeatureParser.parse(path, text, language, ids);
    }
    Split split = split(text);
    ParsedFeature parsed = FeatureParser.parse(path, split.standard(), language, ids);
    Map<String, Integer> lines = Pickles.stepLines(parsed);
    UnaryOperator<PickleStep> whole =
        step -> {
          Integer line = lines.get(step.getAstNodeIds().getFirst());
          List<String> rest = split.restByLine().getOrDefault(line, List.of());
          String more = String.join("\n", rest).stripTrailing().stripIndent();
          Matcher quoted = QUOTED.matcher(more);
          String all = step.getText() + "\n" + (quoted.matches() ? quoted.group(1) : more);
          return Pickles.with(
              step, step.getType().orElse(PickleStepType.UNKNOWN), all.stripTrailing());
        };
    return new ParsedFeature(
        parsed.document(),
        parsed.pickles().stream()
            .map(
                pickle -> Pickles.withSteps(pickle, pickle.getSteps().stream().map(whole).toList()))
            .toList(),
        parsed.errors());
  }
}
