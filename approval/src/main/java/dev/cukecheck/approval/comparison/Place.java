package dev.cukecheck.approval.comparison;

import static java.util.stream.Collectors.toSet;

import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Where a difference is. It stays the same when an allowance changes how the values are shown. */
public record Place(String path, @Nullable Integer actualLine, @Nullable Integer expectedLine) {

  public static Set<Place> allOf(List<StreamDifference> differences) {
    return differences.stream().map(StreamDifference::place).collect(toSet());
  }

  /**
   * Whether it is one of these places or lies inside one. An allowance that turns a missing item
   * into a missing list has covered nothing.
   */
  public boolean isWithin(Set<Place> places) {
    for (int end = path.length(); end > 0; end--) {
      boolean endsStep = end == path.length() || path.charAt(end) == '.' || path.charAt(end) == '[';
      if (endsStep
          && places.contains(new Place(path.substring(0, end), actualLine, expectedLine))) {
        return true;
      }
    }
    return false;
  }
}
