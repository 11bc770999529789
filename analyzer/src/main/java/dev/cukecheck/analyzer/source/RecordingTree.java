package dev.cukecheck.analyzer.source;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Notes what a tree was asked, to tell whether another version of it would answer the same. */
final class RecordingTree implements FileTree {

  /** Whether a tree still gives one answer. */
  interface Check {
    boolean passes(FileTree other) throws IOException;
  }

  private final FileTree tree;

  /** By question. In order, so that another tree is asked only what the work would ask of it. */
  private final Map<Object, Check> checks = new LinkedHashMap<>();

  RecordingTree(FileTree tree) {
    this.tree = tree;
  }

  @Override
  public Path root() {
    return tree.root();
  }

  @Override
  public Map<String, Kind> list(String folder) throws IOException {
    try {
      Map<String, Kind> entries = tree.list(folder);
      note(List.of("list", folder), other -> other.list(folder).equals(entries));
      return entries;
    } catch (IOException e) {
      throw noted(e);
    }
  }

  @Override
  public Optional<Target> resolve(String path) {
    Optional<Target> target = tree.resolve(path);
    note(path, other -> other.resolve(path).equals(target));
    return target;
  }

  @Override
  public byte[] read(String file, int limit) throws IOException {
    try {
      byte[] content = tree.read(file, limit);
      note(List.of(file, limit), other -> Arrays.equals(other.read(file, limit), content));
      return content;
    } catch (IOException e) {
      throw noted(e);
    }
  }

  synchronized void note(Object question, Check check) {
    checks.putIfAbsent(question, check);
  }

  boolean answersAlike(FileTree other) {
    try {
      for (Check check : checks()) {
        if (!check.passes(other)) {
          return false;
        }
      }
      return true;
    } catch (IOException _) {
      return false;
    }
  }

  private synchronized List<Check> checks() {
    return new ArrayList<>(checks.values());
  }

  /** A failure may pass, so what met one is never reused. */
  private IOException noted(IOException failure) {
    note(failure, _ -> false);
    return failure;
  }
}
