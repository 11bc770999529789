package dev.cukecheck.analyzer.source;

import dev.cukecheck.analyzer.source.FileTree.Kind;
import dev.cukecheck.analyzer.source.FileTree.Target;
import dev.cukecheck.analyzer.source.Skipped.Reason;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;

/** Finds a glob's matches among the entries that our own search passed over, as a runner would. */
final class NamedSearch {
  private static final int MAX_WAYS_TO_A_FOLDER = 64;
  private static final Pattern SPELLS_HIDDEN = Pattern.compile("(?:^|[/{,(|])\\.[^/.]");

  /** The real path of each match, by the path that matched. */
  final SortedMap<String, String> found = new TreeMap<>();

  private final TreeReader tree;
  private final Exclusions exclusions;
  private final Glob glob;
  private final String wildPart;
  private final boolean hidden;
  private final long maxDepth;
  private final Set<String> open = new HashSet<>();
  private final Map<String, Integer> visits = new HashMap<>();
  private final List<Skipped> excluded = new ArrayList<>();
  private final List<Skipped> unreadable = new ArrayList<>();

  NamedSearch(TreeReader tree, Exclusions exclusions, Glob glob, boolean hidden) {
    this.tree = tree;
    this.exclusions = exclusions;
    this.glob = glob;
    this.hidden = hidden;
    wildPart = glob.wildPart();
    maxDepth = glob.crossesFolders() ? Long.MAX_VALUE : depth(glob.base()) + depth(wildPart);
  }

  /** Searches in or below an entry, which holds the glob's base or lies within it. */
  void search(String entry) {
    String start = RootPaths.isWithin(glob.base(), entry) ? glob.base() : entry;
    for (String folder : RootPaths.upFrom(start).reversed()) {
      if (!folder.equals(start) && !folder.isEmpty() && folderOrNote(folder).isEmpty()) {
        return;
      }
    }
    visit(start);
  }

  NamedFiles result(List<String> listed) {
    var files = new TreeSet<>(listed);
    files.addAll(found.values());
    return new NamedFiles(List.copyOf(files), List.copyOf(excluded), List.copyOf(unreadable));
  }

  private void visit(String path) {
    if (!RootPaths.isWithin(glob.base(), path) && !wildcardsReach(path)) {
      return;
    }
    Optional<Target> target = tree.resolve(path);
    if (target.isPresent() && target.get().kind() == Kind.FILE) {
      if (glob.matches(path) && !isExcluded(path, target.get())) {
        found.put(path, target.get().path());
      }
    } else if (depth(path) < maxDepth || glob.matches(path)) {
      folderOrNote(path).filter(_ -> depth(path) < maxDepth).ifPresent(real -> enter(path, real));
    }
  }

  // Links can lead in a circle, and to one folder in more ways than can be walked.
  private void enter(String path, String real) {
    if (!open.contains(real) && visits.merge(real, 1, Integer::sum) <= MAX_WAYS_TO_A_FOLDER) {
      open.add(real);
      new TreeSet<>(tree.list(real).keySet()).forEach(name -> visit(RootPaths.child(path, name)));
      open.remove(real);
    }
  }

  /** The real path of a folder that may be entered; for anything else, a note of why not. */
  private Optional<String> folderOrNote(String path) {
    Target target = tree.resolve(path).orElse(new Target(path, Kind.LINK));
    String name = RootPaths.name(path);
    if (target.kind() == Kind.LINK && !tree.list(RootPaths.parent(path)).containsKey(name)) {
      return Optional.empty();
    }
    boolean mayHoldMatches = target.kind() == Kind.FOLDER || name.lastIndexOf('.') <= 0;
    if (!(mayHoldMatches || glob.matches(path) || RootPaths.isWithin(glob.base(), path))
        || isExcluded(path, target)) {
      return Optional.empty();
    }
    switch (target.kind()) {
      case OUTSIDE -> unreadable.add(new Skipped(path, Reason.LINK_OUT_OF_ROOT));
      case LINK -> unreadable.add(new Skipped(path, Reason.BROKEN_LINK));
      case SPECIAL -> {
        if (glob.matches(path)) {
          unreadable.add(new Skipped(path, Reason.SPECIAL_FILE));
        }
      }
      case FILE, FOLDER -> {}
    }
    return Optional.of(target.path()).filter(_ -> target.kind() == Kind.FOLDER);
  }

  private boolean isExcluded(String path, Target target) {
    Optional<Skipped> cause =
        exclusions
            .around(path, target.kind())
            .filter(Skipped::isDeliberate)
            .or(() -> exclusions.around(target.path(), target.kind()))
            .filter(Skipped::isDeliberate);
    cause.filter(entry -> !excluded.contains(entry)).ifPresent(excluded::add);
    return cause.isPresent();
  }

  private boolean wildcardsReach(String path) {
    String name = RootPaths.name(path);
    if (!path.startsWith(glob.prefix()) && !glob.prefix().startsWith(path + "/")) {
      return false;
    }
    if (name.equals(".git") || (name.equals("node_modules") && !wildPart.contains(name))) {
      return false;
    }
    return hidden || !name.startsWith(".") || SPELLS_HIDDEN.matcher(wildPart).find();
  }

  private static long depth(String path) {
    return path.isEmpty() ? 0 : 1 + path.chars().filter(c -> c == '/').count();
  }
}
