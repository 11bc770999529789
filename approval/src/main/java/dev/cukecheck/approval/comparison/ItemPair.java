package dev.cukecheck.approval.comparison;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.JsonNodeFactory;

/**
 * Two items of two lists that correspond. Where one list has no counterpart, its side is a missing
 * node.
 *
 * @param index the place in the expected list, or in the actual one for an item that only it has
 */
record ItemPair(int index, JsonNode actual, JsonNode expected) {

  /**
   * Items correspond by position. Test steps do so among the hooks before, the pickle steps and the
   * hooks after, so that one hook too many does not make every later step differ.
   */
  static List<ItemPair> of(String field, JsonNode actual, JsonNode expected) {
    boolean testSteps = field.equals("testSteps");
    List<Integer> ours = testSteps ? sections(actual) : List.of(0, actual.size());
    List<Integer> theirs = testSteps ? sections(expected) : List.of(0, expected.size());
    var alignments = new ArrayList<ItemPair>();
    for (int section = 1; section < ours.size(); section++) {
      int ourEnd = ours.get(section);
      int theirEnd = theirs.get(section);
      for (int i = ours.get(section - 1), j = theirs.get(section - 1);
          i < ourEnd || j < theirEnd;
          i++, j++) {
        alignments.add(
            new ItemPair(
                j < theirEnd ? j : i, item(actual, i, ourEnd), item(expected, j, theirEnd)));
      }
    }
    return alignments;
  }

  /** The start, the first pickle step, the place after the last one, and the end. */
  private static List<Integer> sections(JsonNode steps) {
    int[] pickleSteps =
        IntStream.range(0, steps.size()).filter(i -> steps.path(i).has("pickleStepId")).toArray();
    return pickleSteps.length == 0
        ? List.of(0, steps.size(), steps.size(), steps.size())
        : List.of(0, pickleSteps[0], pickleSteps[pickleSteps.length - 1] + 1, steps.size());
  }

  private static JsonNode item(JsonNode list, int index, int end) {
    return index < end ? list.path(index) : JsonNodeFactory.instance.missingNode();
  }
}
