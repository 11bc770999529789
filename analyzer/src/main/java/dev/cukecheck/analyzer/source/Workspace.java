package dev.cukecheck.analyzer.source;

import dev.cukecheck.analyzer.config.Settings;
import dev.cukecheck.analyzer.source.FileTree.Kind;
import dev.cukecheck.diagnostics.CannotCheckException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * The files under a root. Every path is relative to the root, with forward slashes, and nothing
 * outside the root is ever read. Safe on any thread.
 */
public final class Workspace {
  private static final String NODE_MODULES = "node_modules";

  private final TreeReader tree;
  private final Settings settings;
  private final ParseCache parses;
  private final Exclusions exclusions;
  private final List<String> files;
  private final NavigableMap<String, Skipped> skipped = new TreeMap<>();
  private final List<String> definitionCandidates;
  private final List<String> featureCandidates;
  private final List<String> warnings = new ArrayList<>();

  /** Lists a tree. Throws {@link CannotCheckException} if a glob of the settings is malformed. */
  public Workspace(FileTree source, Settings settings, ParseCache parses) {
    this.settings = settings;
    this.parses = parses;
    tree = new TreeReader(source);
    exclusions = new Exclusions(tree, settings);
    var found = new TreeSet<String>();
    walk("", found);
    for (String pattern : settings.definitions()) {
      // A glob that spells out the folder of installed packages reaches into it; no other does.
      if (pattern.contains(NODE_MODULES + "/")) {
        NamedSearch search = search(tree.settingGlob(pattern), settings.includeHidden(), true);
        search.found.keySet().stream().filter(RootPaths::isInstalled).forEach(found::add);
      }
    }
    files = List.copyOf(found);
    definitionCandidates =
        settings.definitions().isEmpty() ? files : select("definitions", settings.definitions());
    featureCandidates =
        settings.features().isEmpty()
            ? files.stream().filter(Workspace::isNamedLikeFeature).toList()
            : select("features", settings.features());
    skipped.values().stream()
        .filter(entry -> entry.reason() == Skipped.Reason.SPECIAL_FILE)
        .filter(entry -> isNamedLikeFeature(entry.path()))
        .forEach(entry -> warnings.add(entry.describe() + ", and is skipped"));
    files.stream()
        .filter(
            path -> !isNamedLikeFeature(path) && isNamedLikeFeature(path.toLowerCase(Locale.ROOT)))
        .filter(path -> !featureCandidates.contains(path))
        .forEach(
            path ->
                warnings.add(
                    path
                        + " is skipped, as runners skip it where file names are case-sensitive; end its name in `.feature`"));
  }

  /** Lists a folder on disk, with a cache of its own. */
  public static Workspace open(Path root, Settings settings) {
    return new Workspace(FileTree.onDisk(root), settings, new ParseCache());
  }

  /** Another version of the root, such as a commit, under the same settings and cache. */
  public Workspace over(FileTree version) {
    return new Workspace(new CachedTree(version), settings, parses);
  }

  public static boolean isNamedLikeFeature(String path) {
    return path.endsWith(".feature") || path.endsWith(".feature.md");
  }

  public Path root() {
    return tree.tree.root();
  }

  public FileTree tree() {
    return tree.tree;
  }

  /** Every file that is not excluded, ignored or hidden, sorted. */
  public List<String> files() {
    return files;
  }

  /** Those of {@link #files} that lie below a folder. */
  public List<String> filesUnder(String folder) {
    return startingWith(folder.isEmpty() ? "" : folder + "/");
  }

  /** Those of {@link #files} that a glob matches. */
  public List<String> filesMatching(Glob glob) {
    return startingWith(glob.prefix()).stream().filter(glob::matches).toList();
  }

  /** The files that the {@code definitions} setting selects; without it, all. */
  public List<String> definitionCandidates() {
    return definitionCandidates;
  }

  /** The files that the {@code features} setting selects; without it, those named like features. */
  public List<String> featureCandidates() {
    return featureCandidates;
  }

  /** What was passed over and why, by path. */
  public List<Skipped> skipped() {
    return List.copyOf(skipped.values());
  }

  /**
   * What a runner's glob finds, be it ignored by Git, linked or in a build folder. Only what the
   * user excluded from analysis stays out. Wildcards enter installed packages only where the glob
   * spells that folder out.
   *
   * @param hidden whether wildcards match names that start with a dot
   */
  public NamedFiles named(Glob glob, boolean hidden) {
    return search(glob, hidden, false).result(filesMatching(glob));
  }

  /** As {@link #named}, for every file below a folder. */
  public NamedFiles namedUnder(String folder, boolean hidden) {
    return named(Glob.ofRunner(RootPaths.child(Glob.escape(folder), "**/*")), hidden);
  }

  /**
   * Why our own search would pass over a path, whether or not anything lies there. A path that is
   * absent and ignored is most likely generated, fetched or installed.
   */
  public Optional<Skipped> whySkipped(String path) {
    return RootPaths.leavesRoot(path)
        ? Optional.empty()
        : exclusions.around(path, isFile(path) ? Kind.FILE : Kind.FOLDER);
  }

  /** Why a file's text can't be had, in a message that names the file; empty if it can. */
  public Optional<String> whyUnreadable(String path) {
    try {
      return SourceText.decode(bytes(path)).isUtf16()
          ? Optional.of(path + ":1: the file is UTF-16; save it as UTF-8")
          : Optional.empty();
    } catch (CannotCheckException e) {
      return Optional.ofNullable(e.getMessage());
    }
  }

  /** Whether a path is one of {@link #files}. */
  public boolean isListed(String path) {
    return Collections.binarySearch(files, path) >= 0;
  }

  /** Whether a regular file lies there, excluded or not. */
  public boolean isFile(String path) {
    return isListed(path) || tree.is(path, Kind.FILE);
  }

  public boolean isDirectory(String path) {
    return tree.is(path, Kind.FOLDER);
  }

  /** The folders directly in a folder, excluded or not; none if there is no such folder. */
  public List<String> foldersIn(String folder) {
    return realPath(folder).filter(this::isDirectory).stream()
        .flatMap(real -> tree.list(real).keySet().stream().map(name -> RootPaths.child(real, name)))
        .filter(this::isDirectory)
        .toList();
  }

  /** The path without symbolic links; empty if nothing lies there, or it lies outside the root. */
  public Optional<String> realPath(String path) {
    return isListed(path)
        ? Optional.of(path)
        : tree.resolve(path)
            .filter(target -> target.kind() != Kind.OUTSIDE)
            .map(FileTree.Target::path);
  }

  /** A file's content. Throws {@link CannotCheckException} if it is unreadable or too large. */
  public byte[] bytes(String path) {
    return tree.bytes(path);
  }

  /** The first bytes of a file of any size. */
  public byte[] head(String path, int length) {
    return tree.head(path, length);
  }

  /** A file's content as UTF-8, without a byte order mark. */
  public String text(String path) {
    return tree.text(path);
  }

  /** The text of a file that only gives hints, or whose failure is reported elsewhere. */
  public Optional<String> textIfReadable(String path) {
    try {
      return Optional.of(text(path));
    } catch (CannotCheckException _) {
      return Optional.empty();
    }
  }

  /** A feature file's content, in the encoding that its opening comments declare. */
  public String featureText(String path) {
    return SourceText.decodeGherkin(bytes(path)).text();
  }

  /**
   * What a parser makes of a file, reused by later edits and other revisions while the content is
   * equal. So the result must be immutable, and depend on nothing but the path and the content.
   *
   * @param content the text, or a list of it and whatever else the parser takes
   */
  public <T> T parsed(Class<T> type, String path, Object content, Supplier<T> parser) {
    return parses.get(type, path, content, parser);
  }

  /** Stands for a file's bytes as content for {@link #parsed}, where no copy should be kept. */
  public Object contentKey(String path) {
    return new ParseCache.Bytes(bytes(path));
  }

  /** What the user should hear about the selection, such as a glob that matches nothing. */
  public List<String> warnings() {
    return List.copyOf(warnings);
  }

  /** Folders and ignore files that could not be read: the run goes on, and exits 2. */
  public List<String> errors() {
    return List.copyOf(tree.errors);
  }

  private List<String> startingWith(String prefix) {
    return files.subList(position(prefix), position(prefix + Character.MAX_VALUE));
  }

  private int position(String path) {
    int found = Collections.binarySearch(files, path);
    return found >= 0 ? found : -found - 1;
  }

  private List<String> select(String setting, List<String> patterns) {
    Predicate<String> belongs =
        setting.equals("features") ? Workspace::isNamedLikeFeature : _ -> true;
    var selected = new TreeSet<String>();
    for (String pattern : patterns) {
      Glob glob = tree.settingGlob(pattern);
      List<String> matches = filesMatching(glob);
      String folder = RootPaths.join("", glob.prefix());
      if (matches.isEmpty() && glob.matches(glob.prefix())) {
        matches = filesUnder(folder).stream().filter(belongs).toList();
      }
      if (matches.isEmpty()) {
        warnings.add("the " + setting + " glob `" + pattern + "` matches no file" + hint(glob));
      }
      selected.addAll(matches);
    }
    return List.copyOf(selected);
  }

  private String hint(Glob glob) {
    if (RootPaths.leavesRoot(glob.prefix())) {
      return ": globs start at the root, and nothing outside it is read";
    }
    return skipped.values().stream()
        .filter(
            entry -> RootPaths.isWithin(glob.prefix(), entry.path()) || glob.matches(entry.path()))
        .findFirst()
        .map(entry -> ": " + entry.describe())
        .orElse("");
  }

  private void walk(String folder, Set<String> found) {
    tree.list(folder)
        .forEach(
            (name, kind) -> {
              String path = RootPaths.child(folder, name);
              Skipped.Reason reason = exclusions.reasonToSkip(path, kind);
              if (reason != null) {
                skipped.put(path, new Skipped(path, reason));
              } else if (kind == Kind.FOLDER) {
                walk(path, found);
              } else {
                found.add(path);
              }
            });
  }

  private NamedSearch search(Glob glob, boolean hidden, boolean onlyInstalled) {
    var search = new NamedSearch(tree, exclusions, glob, hidden);
    String prefix = glob.prefix();
    if (!RootPaths.leavesRoot(prefix)) {
      Stream.concat(
              RootPaths.upFrom(glob.base()).stream().filter(skipped::containsKey),
              skipped.subMap(prefix, prefix + Character.MAX_VALUE).keySet().stream())
          .filter(entry -> !onlyInstalled || RootPaths.name(entry).equals(NODE_MODULES))
          .forEach(search::search);
    }
    return search;
  }
}
