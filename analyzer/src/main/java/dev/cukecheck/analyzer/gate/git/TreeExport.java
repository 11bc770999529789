package dev.cukecheck.analyzer.gate.git;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.cukecheck.diagnostics.CannotCheckException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import org.eclipse.jgit.lib.FileMode;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.lib.Repository;
import org.eclipse.jgit.revwalk.RevWalk;
import org.eclipse.jgit.treewalk.TreeWalk;
import org.eclipse.jgit.treewalk.filter.PathFilter;

/** Writes one folder of a commit to disk, as stored: no hook, filter or line conversion runs. */
final class TreeExport {
  private static final int MAX_FILES = 200_000;
  private static final long MAX_BYTES = 2L << 30;

  // Analysis refuses a file long before this size, so the rest of it can't matter.
  private static final int MAX_FILE_BYTES = 16 << 20;

  private final Snapshot target;
  private final Map<Path, String> links = new LinkedHashMap<>();
  private int files;
  private long bytes;

  TreeExport(Snapshot target) {
    this.target = target;
  }

  /** The prefix is empty, or ends in a slash. */
  void run(Repository repository, String commit, String prefix) throws IOException {
    export(repository, ObjectId.fromString(commit), prefix, target.root());
    // Links come last, and each takes the place of a file, so that nothing is written through one.
    for (Map.Entry<Path, String> link : links.entrySet()) {
      Path folder = link.getKey().resolve("..").normalize();
      if (folder.toRealPath().equals(folder)) {
        Files.delete(link.getKey());
        Files.createSymbolicLink(link.getKey(), Path.of(link.getValue()));
      }
    }
  }

  private void export(Repository repository, ObjectId commit, String prefix, Path folder)
      throws IOException {
    try (var commits = new RevWalk(repository);
        var tree = new TreeWalk(repository)) {
      tree.addTree(commits.parseCommit(commit).getTree());
      tree.setRecursive(true);
      if (!prefix.isEmpty()) {
        tree.setFilter(PathFilter.create(prefix));
      }
      while (tree.next()) {
        String path = tree.getPathString();
        if (!path.startsWith(prefix)) {
          continue;
        }
        Path file = place(folder, path.substring(prefix.length()));
        if (FileMode.GITLINK.equals(tree.getRawMode(0))) {
          exportSubmodule(repository, path, tree.getObjectId(0), file);
          continue;
        }
        byte[] content = content(tree);
        target.write(file, content);
        if (FileMode.SYMLINK.equals(tree.getRawMode(0))) {
          links.put(file, new String(content, UTF_8));
        }
      }
    }
  }

  private void exportSubmodule(Repository parent, String path, ObjectId commit, Path folder)
      throws IOException {
    Path workTree = parent.getWorkTree().toPath().resolve(path);
    // One that is not checked out is missing from today's analysis as well.
    if (!Files.exists(workTree.resolve(".git"))) {
      return;
    }
    try (Repository submodule = History.open(workTree)) {
      if (!submodule.getObjectDatabase().has(commit)) {
        throw new CannotCheckException(
            "the submodule %s lacks the commit to compare with; run `git fetch origin %s` in it"
                .formatted(path, commit.name()));
      }
      export(submodule, commit, "", folder);
    }
  }

  private static Path place(Path folder, String path) {
    Path file = folder.resolve(path);
    if (!file.equals(file.normalize()) || !file.startsWith(folder)) {
      throw new CannotCheckException("the revision holds a path that Git forbids: " + path);
    }

    return file;
  }

  private byte[] content(TreeWalk tree) throws IOException {
    try (InputStream blob = tree.getObjectReader().open(tree.getObjectId(0)).openStream()) {
      byte[] content = blob.readNBytes(MAX_FILE_BYTES);
      files++;
      bytes += content.length;
      if (files > MAX_FILES || bytes > MAX_BYTES) {
        throw new CannotCheckException(
            "the revision holds more than 200,000 files or 2 GiB under the root;"
                + " analyze a smaller folder, or use a baseline file");
      }
      return content;
    }
  }
}
