package dev.cukecheck.analyzer.source;

import dev.cukecheck.analyzer.config.Settings;
import dev.cukecheck.analyzer.source.FileTree.Kind;
import dev.cukecheck.diagnostics.CannotCheckException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ConcurrentSkipListSet;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The files under a root. Every path is relative to the root, with forward slashes, and nothing
 * outside the root is ever read. Safe on any thread.
 */
public final class Workspace {
  private final Listing listing;
  private final ParseCache parses;
  private final TreeReader tree;
  private final Exclusions exclusions;
  private final @Nullable Recording recording;

  /** What was asked of a workspace, and the one that it was made from. */
  private record Recording(Workspace of, RecordingTree reads, Queue<ParseCache.Entry> parsed) {}

  /** Lists a tree. Throws {@link CannotCheckException} if a glob of the settings is malformed. */
  public Workspace(FileTree source, Settings settings, ParseCache parses) {
    this(new Listing(source, settings), source, parses, null);
  }

  private Workspace(
      Listing listing, FileTree source, ParseCache parses, @Nullable Recording recording) {
    this.listing = listing;
    this.parses = parses;
    this.recording = recording;
    tree =
        listing.tree.over(
            source,
            recording == null
                ? new ConcurrentSkipListSet<>(listing.tree.errors)
                : recording.of().tree.errors);
    exclusions = listing.exclusions.over(tree);
  }

  /** Another version of the root, such as a commit, under the same settings and cache. */
  public Workspace over(FileTree version) {
    return next(new CachedTree(version), listing.settings);
  }

  /** A later version of the root, which is listed again only if that could find anything else. */
  public Workspace next(FileTree version, Settings settings) {
    return new Workspace(listing.of(version, settings), version, parses, null);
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
    return listing.files;
  }

  /** Those of {@link #files} that lie below a folder. */
  public List<String> filesUnder(String folder) {
    return listing.filesUnder(folder);
  }

  /** Those of {@link #files} that a glob matches. */
  public List<String> filesMatching(Glob glob) {
    return listing.filesMatching(glob);
  }

  /** The files that the {@code definitions} setting selects; without it, all. */
  public List<String> definitionCandidates() {
    return listing.definitionCandidates;
  }

  /** The files that the {@code features} setting selects; without it, those named like features. */
  public List<String> featureCandidates() {
    return listing.featureCandidates;
  }

  /** What was passed over and why, by path. */
  public List<Skipped> skipped() {
    return List.copyOf(listing.skipped.values());
  }

  /**
   * What a runner's glob finds, be it ignored by Git, linked or in a build folder. Only what the
   * user excluded from analysis stays out. Wildcards enter installed packages only where the glob
   * spells that folder out.
   *
   * @param hidden whether wildcards match names that start with a dot
   */
  public NamedFiles named(Glob glob, boolean hidden) {
    return listing.search(tree, exclusions, glob, hidden, false).result(filesMatching(glob));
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
    return listing.fileSet.contains(path);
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
    ParseCache.Entry entry = parses.get(type, path, content, parser);
    if (recording != null) {
      recording.parsed().add(entry);
    }
    return type.cast(entry.value);
  }

  /**
   * Answers a question that most edits leave as it is. {@link Reusable} work that asks it depends
   * on the answer, and not on the files that were read for it.
   */
  public <T> T fact(Function<Workspace, T> question) {
    if (recording == null) {
      return question.apply(this);
    }
    Workspace inner = recording.of().recording();
    T answer = question.apply(inner);
    recording
        .reads()
        .note(
            new Object(),
            other ->
                inner.readsAlike(other)
                    || answer.equals(question.apply(new Workspace(listing, other, parses, null))));
    return answer;
  }

  /** Stands for a file's bytes as content for {@link #parsed}, where no copy should be kept. */
  public Object contentKey(String path) {
    return new ParseCache.Bytes(bytes(path));
  }

  /** What the user should hear about the selection, such as a glob that matches nothing. */
  public List<String> warnings() {
    return List.copyOf(listing.warnings);
  }

  /** Folders and ignore files that could not be read: the run goes on, and exits 2. */
  public List<String> errors() {
    return List.copyOf(tree.errors);
  }

  Map<Class<?>, KeptAnswers<?, ?>> keptAnswers() {
    return listing.keptAnswers;
  }

  /** The same files, through a workspace that notes what it is asked. */
  Workspace recording() {
    var reads = new RecordingTree(tree());
    return new Workspace(
        listing, reads, parses, new Recording(this, reads, new ConcurrentLinkedQueue<>()));
  }

  /** Whether all that this {@link #recording} was asked has the same answer in another version. */
  boolean standsFor(Workspace other) {
    // Reusing the work would not report again what it could not read.
    return other.listing == listing
        && tree.errors.equals(other.tree.errors)
        && readsAlike(other.tree());
  }

  private boolean readsAlike(FileTree other) {
    Recording asked = Objects.requireNonNull(recording);
    if (!asked.reads().answersAlike(other)) {
      return false;
    }
    // The next edit to a source will need them.
    asked.parsed().forEach(entry -> entry.used = true);
    return true;
  }
}
