package dev.cukecheck.stream.lines;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;

/**
 * Numbers distinct texts from zero. A long stream has millions of ids, and as strings in a hash map
 * they would take several times the memory, and be moved by every garbage collection. Once all are
 * added, any thread may read.
 */
public final class TextTable {
  private static final int PAGE = 1 << 14;
  private static final int LARGEST_BYTE = 0xFF;

  /** Short Latin-1 texts, each after its length. */
  private final List<byte[]> pages = new ArrayList<>();

  private final List<String> others = new ArrayList<>();

  /** By number: an offset through all the pages, or the complement of an index among the others. */
  private int[] places = new int[128];

  /** Open addressing. A slot holds a text's hash above its number plus one, or zero. */
  private long[] slots = new long[256];

  private int size;
  private int pageEnd = PAGE;
  private final long multiplier;

  public TextTable() {
    this(ThreadLocalRandom.current().nextLong() | 1);
  }

  TextTable(long multiplier) {
    this.multiplier = multiplier;
  }

  public int size() {
    return size;
  }

  /** A text's number, or -1. */
  public int numberOf(String text) {
    return numberIn(slots[slotOf(text, hashOf(text))]);
  }

  /** A text's number; the next one, if the text is new. */
  public int add(String text) {
    int hash = hashOf(text);
    int slot = slotOf(text, hash);
    if (slots[slot] != 0) {
      return numberIn(slots[slot]);
    }
    if (size == places.length) {
      places = Arrays.copyOf(places, 2 * size);
    }
    places[size++] = store(text);
    slots[slot] = ((long) hash << Integer.SIZE) | size;
    if (size > slots.length / 4 * 3) {
      grow();
    }
    return size - 1;
  }

  public String text(int number) {
    int place = places[number];
    if (place < 0) {
      return others.get(~place);
    }
    byte[] page = pages.get(place / PAGE);
    int start = place % PAGE;
    return new String(page, start + 1, Byte.toUnsignedInt(page[start]), ISO_8859_1);
  }

  private int store(String text) {
    int length = text.length();
    if (length <= LARGEST_BYTE && pages.size() < Integer.MAX_VALUE / PAGE) {
      if (pageEnd + length >= PAGE) {
        pages.add(new byte[PAGE]);
        pageEnd = 0;
      }
      byte[] page = pages.getLast();
      int copied = 0;
      for (; copied < length && text.charAt(copied) <= LARGEST_BYTE; copied++) {
        page[pageEnd + 1 + copied] = (byte) text.charAt(copied);
      }
      if (copied == length) {
        int place = (pages.size() - 1) * PAGE + pageEnd;
        page[pageEnd] = (byte) length;
        pageEnd += 1 + length;
        return place;
      }
    }
    others.add(text);
    return ~(others.size() - 1);
  }

  private boolean standsAt(int place, String text) {
    if (place < 0) {
      return others.get(~place).equals(text);
    }
    byte[] page = pages.get(place / PAGE);
    int start = place % PAGE;
    int length = Byte.toUnsignedInt(page[start]);
    boolean same = length == text.length();
    for (int i = 0; same && i < length; i++) {
      same = Byte.toUnsignedInt(page[start + 1 + i]) == text.charAt(i);
    }
    return same;
  }

  /** Many texts can share a {@link String#hashCode}, and each would be compared with all others. */
  int hashOf(String text) {
    long hash = multiplier;
    for (int i = 0; i < text.length(); i++) {
      hash = Long.rotateLeft((hash ^ text.charAt(i)) * multiplier, Integer.SIZE);
    }
    return (int) ((hash * multiplier) >>> Integer.SIZE);
  }

  /** The slot that has the text, or else the free one where it belongs. */
  private int slotOf(String text, int hash) {
    int slot = home(hash);
    while (slots[slot] != 0
        && !(hashIn(slots[slot]) == hash && standsAt(places[numberIn(slots[slot])], text))) {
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
    return (int) ((Integer.toUnsignedLong(hash) * slots.length) >>> Integer.SIZE);
  }

  private int next(int slot) {
    return (slot + 1) & (slots.length - 1);
  }

  private static int hashIn(long entry) {
    return (int) (entry >> Integer.SIZE);
  }

  private static int numberIn(long entry) {
    return (int) entry - 1;
  }
}
