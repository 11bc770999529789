package dev.cukecheck.analyzer.source;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/** Asks another tree each question once, so that every stage sees the same files. */
final class CachedTree implements FileTree {
  private final FileTree tree;
  private final Map<String, Map<String, Kind>> folders = new ConcurrentHashMap<>();
  private final Map<String, Optional<Target>> targets = new ConcurrentHashMap<>();
  private final Map<String, byte[]> wholeFiles = new ConcurrentHashMap<>();

  CachedTree(FileTree tree) {
    this.tree = tree;
  }

  @Override
  public Path root() {
    return tree.root();
  }

  @Override
  public Map<String, Kind> list(String folder) throws IOException {
    Map<String, Kind> entries = folders.get(folder);
    if (entries == null) {
      entries = tree.list(folder);
      folders.put(folder, entries);
    }
    return entries;
  }

  @Override
  public Optional<Target> resolve(String path) {
    return targets.computeIfAbsent(path, tree::resolve);
  }

  @Override
  public byte[] read(String file, int limit) throws IOException {
    byte[] content = wholeFiles.get(file);
    if (content == null) {
      content = tree.read(file, limit);
      if (content.length < limit) {
        wholeFiles.put(file, content);
      }
    }
    return content.length > limit ? Arrays.copyOf(content, limit) : content;
  }
}
