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
    if (places.contains(this)) {
      return true;
    }
    int parentEnd = Math.max(path.lastIndexOf('.'), path.lastIndexOf('['));
    return parentEnd > 0
        && new Place(path.substring(0, parentEnd), actualLine, expectedLine).isWithin(places);
  }
}
