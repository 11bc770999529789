package dev.cukecheck.stream.lines;

import java.util.AbstractMap;
import java.util.AbstractSet;
import java.util.Arrays;
import java.util.Iterator;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Set;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/**
 * The few members of a message's object, as names and values by turns in one array. It spares a
 * validation from building and searching a hash table for each.
 */
final class SmallMap extends AbstractMap<String, JsonNode> {
  private Object[] slots;

  /** The names are distinct. */
  SmallMap(Object[] slots) {
    this.slots = slots;
  }

  @Override
  public int size() {
    return slots.length / 2;
  }

  @Override
  public @Nullable JsonNode get(Object key) {
    int slot = slotOf(key);
    return slot < 0 ? null : (JsonNode) slots[slot + 1];
  }

  @Override
  public @Nullable JsonNode remove(Object key) {
    int slot = slotOf(key);
    return slot < 0 ? null : removeAt(slot);
  }

  @Override
  public void forEach(BiConsumer<? super String, ? super JsonNode> action) {
    for (int slot = 0; slot < slots.length; slot += 2) {
      action.accept((String) slots[slot], (JsonNode) slots[slot + 1]);
    }
  }

  @Override
  public @Nullable JsonNode put(String name, JsonNode value) {
    JsonNode old = get(name);
    if (old == null) {
      slots = Arrays.copyOf(slots, slots.length + 2);
      slots[slots.length - 2] = name;
    }
    slots[slotOf(name) + 1] = value;
    return old;
  }

  private JsonNode removeAt(int slot) {
    JsonNode old = (JsonNode) slots[slot + 1];
    Object[] rest = Arrays.copyOf(slots, slots.length - 2);
    System.arraycopy(slots, slot + 2, rest, slot, rest.length - slot);
    slots = rest;
    return old;
  }

  /** Where a name stands, or -1. An interned one is found soonest. */
  @SuppressWarnings("ReferenceEquality") // It is only the quick way; equals has the last word.
  private int slotOf(Object key) {
    Object[] all = slots;
    for (int slot = 0; slot < all.length; slot += 2) {
      if (all[slot] == key) {
        return slot;
      }
    }
    int length = key instanceof String name ? name.length() : -1;
    for (int slot = 0; slot < all.length; slot += 2) {
      if (all[slot] instanceof String name && name.length() == length && name.equals(key)) {
        return slot;
      }
    }
    return -1;
  }

  @Override
  public Set<Entry<String, JsonNode>> entrySet() {
    return new AbstractSet<>() {
      @Override
      public int size() {
        return SmallMap.this.size();
      }

      @Override
      public Iterator<Entry<String, JsonNode>> iterator() {
        return new Members();
      }
    };
  }

  private final class Members implements Iterator<Entry<String, JsonNode>> {
    private int next;

    @Override
    public boolean hasNext() {
      return next < slots.length;
    }

    @Override
    public Entry<String, JsonNode> next() {
      if (!hasNext()) {
        throw new NoSuchElementException();
      }
      next += 2;
      return Map.entry((String) slots[next - 2], (JsonNode) slots[next - 1]);
    }

    @Override
    public void remove() {
      next -= 2;
      removeAt(next);
    }
  }
}
