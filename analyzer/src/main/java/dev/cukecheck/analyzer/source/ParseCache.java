package dev.cukecheck.analyzer.source;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;

/**
 * What parsers made of files, kept by content, so that an unchanged file is parsed once however
 * many edits and revisions are analyzed. Safe on any thread.
 */
public final class ParseCache {
  private record Key(Class<?> type, String path, Object content) {}

  /** Compares by content, and hashes far faster than a loop would. */
  static final class Bytes {
    private final byte[] content;
    private final int hash;

    Bytes(byte[] content) {
      this.content = content;
      var checksum = new CRC32();
      checksum.update(content);
      hash = (int) checksum.getValue();
    }

    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Bytes bytes && Arrays.equals(content, bytes.content);
    }

    @Override
    public int hashCode() {
      return hash;
    }
  }

  static final class Entry {
    final Object value;
    volatile boolean used = true;

    Entry(Object value) {
      this.value = value;
    }
  }

  private final Map<Key, Entry> entries = new ConcurrentHashMap<>();
  private final Set<String> parsedPaths = ConcurrentHashMap.newKeySet();

  <T> Entry get(Class<T> type, String path, Object content, Supplier<T> parser) {
    var key = new Key(type, path, content);
    Entry entry = entries.get(key);
    if (entry == null) {
      // Outside the map's lock, which would make unrelated files wait for each other.
      var parsed = new Entry(parser.get());
      parsedPaths.add(path);
      entry = entries.computeIfAbsent(key, _ -> parsed);
    }
    entry.used = true;
    return entry;
  }

  /** Forgets what nobody has asked for since the last call, such as a buffer's older versions. */
  public void dropUnused() {
    entries.values().removeIf(entry -> !entry.used);
    entries.values().forEach(entry -> entry.used = false);
  }

  /** The files that a parser has run on since the last call, sorted. */
  public List<String> takeParsedPaths() {
    List<String> paths = parsedPaths.stream().sorted().toList();
    paths.forEach(parsedPaths::remove);
    return paths;
  }
}
