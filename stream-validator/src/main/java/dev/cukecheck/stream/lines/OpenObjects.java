package dev.cukecheck.stream.lines;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import tools.jackson.databind.JsonNode;

/** The members of the objects that are being read, innermost last. */
final class OpenObjects {
  private static final int MOST_SMALL_SLOTS = 32;

  private Object[] slots = {};
  private int used;

  /** Starts an object, and gives what closes it. */
  int open() {
    return used;
  }

  void add(String name, JsonNode value) {
    if (used == slots.length) {
      slots = Arrays.copyOf(slots, 2 * used + MOST_SMALL_SLOTS / 2);
    }
    slots[used++] = name;
    slots[used++] = value;
  }

  /** Ends an object whose names are distinct. */
  Map<String, JsonNode> close(int opened) {
    Object[] members = take(opened);
    return members.length > MOST_SMALL_SLOTS ? hashed(members) : new SmallMap(members);
  }

  /** Ends any object. The last value of a name counts. */
  Map<String, JsonNode> closeMergingRepeats(int opened) {
    for (int slot = opened; slot < Math.min(used, opened + MOST_SMALL_SLOTS); slot += 2) {
      for (int earlier = opened; earlier < slot; earlier += 2) {
        if (slots[earlier].equals(slots[slot])) {
          return hashed(take(opened));
        }
      }
    }
    return close(opened);
  }

  private Object[] take(int opened) {
    var members = new Object[used - opened];
    System.arraycopy(slots, opened, members, 0, members.length);
    used = opened;
    return members;
  }

  private static Map<String, JsonNode> hashed(Object[] members) {
    var map = new LinkedHashMap<String, JsonNode>();
    for (int slot = 0; slot < members.length; slot += 2) {
      map.put((String) members[slot], (JsonNode) members[slot + 1]);
    }
    return map;
  }
}
