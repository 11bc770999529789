package dev.cukecheck.analyzer.source;

import dev.cukecheck.analyzer.config.Settings;
import dev.cukecheck.diagnostics.CannotCheckException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * The files under a root. Every path is relative to the root, with forward slashes, and nothing
 * outside the root is ever read. Safe on any thread.
 */
public final class Workspace {
  private static final String NODE_MODULES = "node_modules";

  private final Path root;
  private final RootFolder disk;
  private final List<String> files;
  private final List<Skipped> skipped;
  private final List<String> definitionCandidates;
  private final List<String> featureCandidates;
  private final List<String> errors;
  private final List<String> warnings = new ArrayList<>();

  private Workspace(Path root, Settings settings) {
    this.root = root;
    disk = RootFolder.open(root);
    var walk = new Walk(disk, settings, "", disk.real());
    skipped = walk.skipped.stream().sorted(Comparator.comparing(Skipped::path)).toList();
    errors = walk.errors.stream().sorted().toList();
    files =
        Stream.concat(
                walk.files.stream(),
                settings.definitions().stream()
                    .flatMap(pattern -> installedFiles(pattern, settings)))
            .sorted()
            .distinct()
            .toList();
    definitionCandidates =
        settings.definitions().isEmpty() ? files : select("definitions", settings.definitions());
    featureCandidates =
        settings.features().isEmpty()
            ? files.stream().filter(Workspace::isNamedLikeFeature).toList()
            : select("features", settings.features());
    skipped.stream()
        .filter(entry -> entry.reason() == Skipped.Reason.SPECIAL_FILE)
        .filter(entry -> isNamedLikeFeature(entry.path()))
        .forEach(entry -> warnings.add(entry.describe() + ", and is skipped"));
  }

  /** Lists a root. Throws {@link CannotCheckException} if it is missing or a glob is malformed. */
  public static Workspace open(Path root, Settings settings) {
    return new Workspace(root, settings);
  }

  public static boolean isNamedLikeFeature(String path) {
    return path.endsWith(".feature") || path.endsWith(".feature.md");
  }

  public Path root() {
    return root;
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
    return skipped;
  }

  /** Whether a path is one of {@link #files}. */
  public boolean isListed(String path) {
    return Collections.binarySearch(files, path) >= 0;
  }

  /** Whether a regular file lies there, excluded or not. */
  public boolean isFile(String path) {
    return isListed(path) || disk.locate(path).filter(Files::isRegularFile).isPresent();
  }

  public boolean isDirectory(String path) {
    return disk.locate(path).filter(Files::isDirectory).isPresent();
  }

  /** The path without symbolic links; empty if nothing lies there, or it lies outside the root. */
  public Optional<String> realPath(String path) {
    return isListed(path) ? Optional.of(path) : disk.locate(path).map(disk::relative);
  }

  /** A file's content. Throws {@link CannotCheckException} if it is unreadable or too large. */
  public byte[] bytes(String path) {
    return disk.bytes(path);
  }

  /** The first bytes of a file of any size. */
  public byte[] head(String path, int length) {
    return disk.head(path, length);
  }

  /** A file's content as UTF-8, without a byte order mark. */
  public String text(String path) {
    return disk.text(path);
  }

  /** What the user should hear about the selection, such as a glob that matches nothing. */
  public List<String> warnings() {
    return List.copyOf(warnings);
  }

  /** Folders and ignore files that could not be read: the run goes on, and exits 2. */
  public List<String> errors() {
    return errors;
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
      Glob glob = disk.settingGlob(pattern);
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
    return skipped.stream()
        .filter(
            entry -> RootPaths.isWithin(glob.prefix(), entry.path()) || glob.matches(entry.path()))
        .findFirst()
        .map(entry -> ": " + entry.describe())
        .orElse("");
  }

  /** A glob that spells out {@code node_modules} reaches into it, and no other does. */
  private Stream<String> installedFiles(String pattern, Settings settings) {
    int end = pattern.indexOf(NODE_MODULES + "/") + NODE_MODULES.length();
    if (end < NODE_MODULES.length()) {
      return Stream.empty();
    }
    Glob glob = disk.settingGlob(pattern);
    // Braces around the name can't be cut in two, so they leave the whole folder to search.
    boolean inBraces = pattern.lastIndexOf('{', end) > pattern.lastIndexOf('}', end);
    String inside = inBraces ? "" : Glob.ofSetting(pattern.substring(end + 1)).base();
    var found = new ArrayList<String>();
    for (Skipped entry : skipped) {
      if (!entry.isDeliberate() && RootPaths.name(entry.path()).equals(NODE_MODULES)) {
        String start = RootPaths.join(entry.path(), inside);
        disk.locate(start)
            .filter(Files::isDirectory)
            .ifPresent(location -> found.addAll(new Walk(disk, settings, start, location).files));
      }
    }
    return found.stream().filter(glob::matches);
  }
}
