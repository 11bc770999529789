package dev.cukecheck.approval.allowance;

import static java.util.Objects.requireNonNullElse;

import dev.cukecheck.approval.comparison.WorkingStream;
import dev.cukecheck.diagnostics.CannotCheckException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/** Leaves one JSON path out of the comparison. The path is written as differences show it. */
public final class DroppedPath implements Allowance {
  private static final Pattern STEP =
      Pattern.compile("\\G(?:\\.(\\w+|\\(position\\))|\\[(\\d{1,9}|\\*)])");

  private final String path;
  private final List<String> steps = new ArrayList<>();

  public DroppedPath(String path) {
    this.path = path;
    Matcher step = STEP.matcher(path.startsWith("$.") ? path.substring(1) : "");
    int end = 0;
    while (step.find()) {
      steps.add(requireNonNullElse(step.group(1), step.group(2)));
      end = step.end();
    }
    if (steps.isEmpty() || end != path.length() - 1) {
      throw new CannotCheckException(
          "`"
              + path
              + "` is not a JSON path such as $.hook.name or $.testCase.testSteps[*].hookId");
    }
  }

  @Override
  public String name() {
    return "drop " + path;
  }

  @Override
  public void normalize(WorkingStream stream) {
    String type = steps.getFirst();
    if (steps.size() == 1) {
      stream.remove(message -> message.is(type));
    } else {
      stream.edit(type, body -> drop(body, steps.subList(1, steps.size())));
    }
  }

  private static void drop(JsonNode node, List<String> steps) {
    String step = steps.getFirst();
    List<String> rest = steps.subList(1, steps.size());
    if (node instanceof ObjectNode object) {
      if (rest.isEmpty()) {
        object.remove(step);
      } else {
        drop(object.path(step), rest);
      }
    } else if (node instanceof ArrayNode array) {
      for (int i = array.size() - 1; i >= 0; i--) {
        if (!step.equals("*") && !step.equals(String.valueOf(i))) {
          continue;
        }
        if (rest.isEmpty()) {
          array.remove(i);
        } else {
          drop(array.path(i), rest);
        }
      }
    }
  }
}
