package dev.cukecheck.stream.rules;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What each id stands for. A long stream has millions, and a {@code HashMap} of them makes every
 * garbage collection search its whole table. Here references are only ever appended.
 */
final class IdTable {
  private static final int GOLDEN_RATIO = 0x9E3779B9;

  private final List<String> ids = new ArrayList<>();
  private final List<Declared> things = new ArrayList<>();

  /** Open addressing. A slot holds an id's hash above its index plus one, or zero. */
  private long[] slots = new long[256];

  @Nullable Declared get(String id) {
    int index = indexIn(slots[slotOf(id)]);
    return index < 0 ? null : things.get(index);
  }

  /** Returns what the id stood for until now. */
  @Nullable Declared put(String id, Declared thing) {
    int slot = slotOf(id);
    if (slots[slot] != 0) {
      return things.set(indexIn(slots[slot]), thing);
    }
    ids.add(id);
    things.add(thing);
    slots[slot] = ((long) id.hashCode() << Integer.SIZE) | ids.size();
    if (2 * ids.size() > slots.length) {
      grow();
    }
    return null;
  }

  /** The slot that has the id, or else the free one where it belongs. */
  private int slotOf(String id) {
    int hash = id.hashCode();
    int slot = home(hash);
    while (slots[slot] != 0
        && !(hashIn(slots[slot]) == hash && ids.get(indexIn(slots[slot])).equals(id))) {
      slot = next(slot);
    }
    return slot;
  }

  private void grow() {
    long[] old = slots;
    slots = new long[2 * old.length];
    for (long entry : old) {
      if (entry != 0) {
        int slot = home(hashIn(entry));
        while (slots[slot] != 0) {
          slot = next(slot);
        }
        slots[slot] = entry;
      }
    }
  }

  private int home(int hash) {
    return (int) ((Integer.toUnsignedLong(hash * GOLDEN_RATIO) * slots.length) >>> Integer.SIZE);
  }

  private int next(int slot) {
    return (slot + 1) & (slots.length - 1);
  }

  private static int hashIn(long entry) {
    return (int) (entry >> Integer.SIZE);
  }

  private static int indexIn(long entry) {
    return (int) entry - 1;
  }
}
