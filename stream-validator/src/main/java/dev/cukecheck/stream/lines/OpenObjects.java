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

  Map<String, JsonNode> close(int opened) {
    var members = new Object[used - opened];
    System.arraycopy(slots, opened, members, 0, members.length);
    used = opened;
    long bits = 0;
    for (int slot = 0; slot < members.length; slot += 2) {
      String name = (String) members[slot];
      long bit = SmallMap.bit(name);
      // A repeated name, like a crowd of them, is left to the ordinary map.
      if (slot == MOST_SMALL_SLOTS
          || ((bits & bit) != 0 && SmallMap.slotOf(members, slot, name) >= 0)) {
        return hashed(members);
      }
      bits |= bit;
    }
    return new SmallMap(members, bits);
  }

  private static Map<String, JsonNode> hashed(Object[] members) {
    var map = new LinkedHashMap<String, JsonNode>();
    for (int slot = 0; slot < members.length; slot += 2) {
      map.put((String) members[slot], (JsonNode) members[slot + 1]);
    }
    return map;
  }
}
