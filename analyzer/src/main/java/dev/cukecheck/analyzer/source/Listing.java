package dev.cukecheck.analyzer.source;

import dev.cukecheck.analyzer.concurrent.WorkerPool;
import dev.cukecheck.analyzer.config.Settings;
import dev.cukecheck.analyzer.source.FileTree.Kind;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** What our own search finds in a tree. Versions whose folders look alike share one. */
final class Listing {
  private static final String NODE_MODULES = "node_modules";

  final Settings settings;
  final List<String> files;
  final Set<String> fileSet;
  final NavigableMap<String, Skipped> skipped = new TreeMap<>();
  final List<String> definitionCandidates;
  final List<String> featureCandidates;
  final List<String> warnings = new ArrayList<>();

  /** As the search left them, to start others from. */
  final TreeReader tree;

  final Exclusions exclusions;

  /** By type of question. They hold only for this listing, and so go with it. */
  final Map<Class<?>, KeptAnswers<?, ?>> keptAnswers = new ConcurrentHashMap<>();

  private final RecordingTree reads;

  Listing(FileTree source, Settings settings) {
    this.settings = settings;
    reads = new RecordingTree(source);
    tree = new TreeReader(reads);
    exclusions = new Exclusions(tree, settings);
    List<String> found = walk();
    for (String pattern : settings.definitions()) {
      // A glob that spells out the folder of installed packages reaches into it; no other does.
      if (pattern.contains(NODE_MODULES + "/")) {
        NamedSearch search =
            search(tree, exclusions, tree.settingGlob(pattern), settings.includeHidden(), true);
        search.found.keySet().stream().filter(RootPaths::isInstalled).forEach(found::add);
      }
    }
    fileSet = new HashSet<>(found);
    files = found.stream().sorted().distinct().toList();
    definitionCandidates =
        settings.definitions().isEmpty() ? files : select("definitions", settings.definitions());
    featureCandidates =
        settings.features().isEmpty()
            ? files.stream().filter(Workspace::isNamedLikeFeature).toList()
            : select("features", settings.features());
    skipped.values().stream()
        .filter(entry -> entry.reason() == Skipped.Reason.SPECIAL_FILE)
        .filter(entry -> Workspace.isNamedLikeFeature(entry.path()))
        .forEach(entry -> warnings.add(entry.describe() + ", and is skipped"));
    files.stream()
        .filter(
            path ->
                !Workspace.isNamedLikeFeature(path)
                    && Workspace.isNamedLikeFeature(path.toLowerCase(Locale.ROOT)))
        .filter(path -> !featureCandidates.contains(path))
        .forEach(
            path ->
                warnings.add(
                    path
                        + " is skipped, as runners skip it where file names are case-sensitive; end its name in `.feature`"));
  }

  /** The listing of another version, which is this one if nothing that it read differs. */
  Listing of(FileTree version, Settings chosen) {
    return chosen.equals(settings) && reads.answersAlike(version)
        ? this
        : new Listing(version, chosen);
  }

  List<String> filesUnder(String folder) {
    return startingWith(folder.isEmpty() ? "" : folder + "/");
  }

  List<String> filesMatching(Glob glob) {
    return startingWith(glob.prefix()).stream().filter(glob::matches).toList();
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

  /** Goes down level by level, so that all cores can list folders. */
  private List<String> walk() {
    var found = new ArrayList<String>();
    for (List<String> level = List.of(""); !level.isEmpty(); ) {
      List<Entries> listed = WorkerPool.map(level, this::entriesOf);
      level = new ArrayList<>();
      for (Entries entries : listed) {
        found.addAll(entries.files);
        level.addAll(entries.folders);
        entries.skipped.forEach(entry -> skipped.put(entry.path(), entry));
      }
    }
    return found;
  }

  private record Entries(List<String> files, List<String> folders, List<Skipped> skipped) {}

  private Entries entriesOf(String folder) {
    var entries = new Entries(new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
    tree.list(folder)
        .forEach(
            (name, kind) -> {
              String path = RootPaths.child(folder, name);
              Skipped.Reason reason = exclusions.reasonToSkip(path, kind);
              if (reason != null) {
                entries.skipped.add(new Skipped(path, reason));
              } else {
                (kind == Kind.FOLDER ? entries.folders : entries.files).add(path);
              }
            });
    return entries;
  }

  NamedSearch search(
      TreeReader tree, Exclusions exclusions, Glob glob, boolean hidden, boolean onlyInstalled) {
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
