package dev.cukecheck.analyzer.gate.git;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.cukecheck.analyzer.source.FileTree;
import dev.cukecheck.analyzer.source.RootPaths;
import dev.cukecheck.diagnostics.CannotCheckException;
import dev.cukecheck.diagnostics.PortablePath;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.eclipse.jgit.diff.RawText;
import org.eclipse.jgit.lib.FileMode;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.lib.ObjectLoader;
import org.eclipse.jgit.lib.ObjectReader;
import org.eclipse.jgit.lib.Repository;
import org.eclipse.jgit.treewalk.CanonicalTreeParser;
import org.jspecify.annotations.Nullable;

/**
 * The root at a commit, read from Git's objects with no hook or filter run, but as a checkout here
 * would show it: with today's line ends, and with the links and letter case of this file system.
 * Git does not hold installed packages, without which old steps would seem undefined, so those are
 * today's. Private paths start at the top of the checkout, since a link may pass outside the root.
 */
final class GitTree implements FileTree {
  private static final int MAX_ENTRIES = 1_000_000;
  private static final int MAX_PATH_LENGTH = 4096;
  private static final int MAX_LINKS = 40;
  private static final Pattern NOT_IN_GIT =
      Pattern.compile("(?:^|/)(?:node_modules|vendor/bundle|\\.git)(?:/|$)");

  /** A tree or blob; or, without a repository, an entry that is only there today. */
  private record Node(Kind kind, @Nullable Repository repository, ObjectId id) {
    static Node ofToday(Kind kind) {
      return new Node(kind, null, ObjectId.zeroId());
    }
  }

  private final History history;
  private final FileTree today;
  private final String rootFolder;
  private final Node top;
  private final Map<String, Map<String, Node>> folders = new HashMap<>();
  private int entries;

  /** The tree is null before the first commit. */
  GitTree(History history, Repository repository, @Nullable ObjectId tree, FileTree today) {
    this.history = history;
    this.today = today;
    rootFolder = RootPaths.join("", history.checkout.prefix());
    top = tree == null ? Node.ofToday(Kind.FOLDER) : new Node(Kind.FOLDER, repository, tree);
  }

  @Override
  public Path root() {
    return today.root();
  }

  @Override
  public Map<String, Kind> list(String folder) throws IOException {
    var kinds = new HashMap<String, Kind>();
    children(RootPaths.join(rootFolder, folder))
        .forEach((name, node) -> kinds.put(name, node.kind()));
    return kinds;
  }

  @Override
  public Optional<Target> resolve(String path) {
    try {
      return path.isEmpty() ? Optional.of(new Target("", Kind.FOLDER)) : follow(path);
    } catch (IOException _) {
      return Optional.empty();
    }
  }

  @Override
  public byte[] read(String file, int limit) throws IOException {
    String path = RootPaths.join(rootFolder, file);
    Node node = node(path).orElseThrow(() -> new NoSuchFileException(file));
    return node.repository() == null
        ? today.read(file, limit)
        : withTodaysLineEnds(file, blob(path, node.repository(), node.id(), limit), limit);
  }

  /** Otherwise no file that Git checks out with CRLF would count as unchanged. */
  private byte[] withTodaysLineEnds(String file, byte[] stored, int limit) {
    try {
      if (listToday(RootPaths.parent(file)).get(RootPaths.name(file)) != Kind.FILE
          || !RawText.isCrLfText(today.read(file, limit))
          || RawText.isCrLfText(stored)) {
        return stored;
      }
    } catch (IOException _) {
      return stored;
    }
    byte[] converted = new String(stored, ISO_8859_1).replace("\n", "\r\n").getBytes(ISO_8859_1);
    return Arrays.copyOf(converted, Math.min(converted.length, limit));
  }

  private Optional<Target> follow(String path) throws IOException {
    var outside = Optional.of(new Target(path, Kind.OUTSIDE));
    var rest = new ArrayDeque<>(List.of(path.split("/")));
    String at = rootFolder;
    Kind kind = Kind.FOLDER;
    for (int links = 0; !rest.isEmpty(); ) {
      String next = RootPaths.join(at, rest.removeFirst());
      if (path.startsWith("/") || RootPaths.leavesRoot(next)) {
        return outside;
      }
      next = asStored(next);
      Node node = node(next).orElse(null);
      if (node == null || kind != Kind.FOLDER || links > MAX_LINKS) {
        return Optional.empty();
      }
      if (node.kind() == Kind.LINK) {
        links++;
        List.of(linkTarget(next, node).split("/")).reversed().forEach(rest::addFirst);
      } else {
        at = next;
        kind = node.kind();
      }
    }
    return RootPaths.isWithin(at, rootFolder)
        ? Optional.of(new Target(RootPaths.relative(at, rootFolder), kind))
        : outside;
  }

  /**
   * The path with its last name in the commit's letter case, where the file system ignores that.
   */
  private String asStored(String path) throws IOException {
    if (!history.ignoresCase() || node(path).isPresent()) {
      return path;
    }
    String folder = RootPaths.parent(path);
    return children(folder).keySet().stream()
        .filter(RootPaths.name(path)::equalsIgnoreCase)
        .min(Comparator.naturalOrder())
        .map(name -> RootPaths.join(folder, name))
        .orElse(path);
  }

  /** As seen from the link's folder. */
  private String linkTarget(String link, Node node) throws IOException {
    String folder = RootPaths.parent(link);
    String toTop = "../".repeat(RootPaths.upFrom(folder).size() - 1);
    if (node.repository() == null) {
      Target target =
          today
              .resolve(RootPaths.relative(link, rootFolder))
              .orElseThrow(() -> new NoSuchFileException(link));
      return toTop
          + (target.kind() == Kind.OUTSIDE ? ".." : RootPaths.join(rootFolder, target.path()));
    }
    String target = new String(blob(link, node.repository(), node.id(), MAX_PATH_LENGTH), UTF_8);
    String checkout = PortablePath.of(history.checkout.top());
    return !target.matches("(?s)(?:[A-Za-z]:)?/.*")
        ? target
        : toTop
            + (RootPaths.isWithin(target, checkout) ? RootPaths.relative(target, checkout) : "..");
  }

  private Optional<Node> node(String path) throws IOException {
    return path.isEmpty()
        ? Optional.of(top)
        : Optional.ofNullable(children(RootPaths.parent(path)).get(RootPaths.name(path)));
  }

  private synchronized Map<String, Node> children(String folder) throws IOException {
    Map<String, Node> children = folders.get(folder);
    if (children == null) {
      children = new HashMap<>();
      Node node = node(folder).filter(found -> found.kind() == Kind.FOLDER).orElse(null);
      if (node != null && node.repository() != null) {
        addStored(folder, node.repository(), node.id(), children);
      }
      if (node != null && RootPaths.isWithin(folder, rootFolder)) {
        addInstalled(RootPaths.relative(folder, rootFolder), children);
      }
      folders.put(folder, children);
    }
    return children;
  }

  private void addStored(
      String folder, Repository repository, ObjectId tree, Map<String, Node> children)
      throws IOException {
    try (ObjectReader reader = repository.newObjectReader()) {
      for (var entry = new CanonicalTreeParser(null, reader, tree); !entry.eof(); entry.next(1)) {
        String name = entry.getEntryPathString();
        String path = RootPaths.join(folder, name);
        if (!RootPaths.name(path).equals(name) || name.isEmpty() || name.equals("..")) {
          throw new IOException("it holds a name that Git forbids: " + name);
        }
        if (++entries > MAX_ENTRIES || path.length() > MAX_PATH_LENGTH) {
          throw new IOException(
              "it holds over 1,000,000 entries, or a path of over 4,096 characters;"
                  + " analyze a smaller folder, or use a baseline file");
        }
        ObjectId id = entry.getEntryObjectId();
        int mode = entry.getEntryRawMode();
        if (FileMode.GITLINK.equals(mode)) {
          children.put(name, submodule(path, id));
        } else if (FileMode.TREE.equals(mode)) {
          children.put(name, new Node(Kind.FOLDER, repository, id));
        } else if (!history.isLeftOutOfCheckout(path, id)) {
          Kind kind = FileMode.SYMLINK.equals(mode) && history.hasLinks() ? Kind.LINK : Kind.FILE;
          children.put(name, new Node(kind, repository, id));
        }
      }
    } catch (IOException e) {
      throw history.failed(folder, e);
    }
  }

  private Node submodule(String path, ObjectId commit) throws IOException {
    Path workTree = history.checkout.top().resolve(path);
    // One that is not checked out is missing from today's analysis as well.
    if (!RootPaths.isWithin(path, rootFolder) || !Files.exists(workTree.resolve(".git"))) {
      return Node.ofToday(Kind.FOLDER);
    }
    Repository repository = history.open(workTree);
    if (!repository.getObjectDatabase().has(commit)) {
      throw new CannotCheckException(
          "the submodule %s lacks the commit to compare with; run `git fetch origin %s` in it"
              .formatted(path, commit.name()));
    }
    return new Node(Kind.FOLDER, repository, repository.parseCommit(commit).getTree());
  }

  private void addInstalled(String folder, Map<String, Node> children) throws IOException {
    listToday(folder)
        .forEach(
            (name, kind) -> {
              if (!children.containsKey(name) && isInstalled(RootPaths.join(folder, name))) {
                children.put(name, Node.ofToday(kind));
              }
            });
  }

  private Map<String, Kind> listToday(String folder) throws IOException {
    return today.resolve(folder).equals(Optional.of(new Target(folder, Kind.FOLDER)))
        ? today.list(folder)
        : Map.of();
  }

  private boolean isInstalled(String path) {
    return NOT_IN_GIT.matcher(path).find()
        || (RootPaths.name(path).equals("vendor") && today.resolve(path + "/bundle").isPresent());
  }

  private byte[] blob(String path, Repository repository, ObjectId id, int limit)
      throws IOException {
    try {
      ObjectLoader blob = repository.open(id);
      if (!blob.isLarge()) {
        byte[] whole = blob.getCachedBytes();
        return Arrays.copyOf(whole, Math.min(whole.length, limit));
      }
      try (InputStream in = blob.openStream()) {
        return in.readNBytes(limit);
      }
    } catch (IOException e) {
      throw history.failed(path, e);
    }
  }
}
