package dev.cukecheck.analyzer.gate.git;

import dev.cukecheck.analyzer.source.FileTree;
import dev.cukecheck.diagnostics.CannotCheckException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.eclipse.jgit.errors.AmbiguousObjectException;
import org.eclipse.jgit.errors.IncorrectObjectTypeException;
import org.eclipse.jgit.errors.MissingObjectException;
import org.eclipse.jgit.errors.RevisionSyntaxException;
import org.eclipse.jgit.lib.Config;
import org.eclipse.jgit.lib.Constants;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.lib.Repository;
import org.eclipse.jgit.revwalk.RevWalk;
import org.eclipse.jgit.revwalk.filter.RevFilter;
import org.eclipse.jgit.storage.file.FileRepositoryBuilder;
import org.eclipse.jgit.treewalk.TreeWalk;
import org.jspecify.annotations.Nullable;

/** The commits of the repository that holds a root. It only reads, and never fetches. */
public final class History implements AutoCloseable {
  private static final String DEEPEN =
      "This clone is shallow: run `git fetch --unshallow`, or check out with full history"
          + " (`fetch-depth: 0` on GitHub, `GIT_DEPTH: 0` on GitLab).";

  /** Stands for HEAD before the first commit, when the revision has no files. */
  private static final String UNBORN = ObjectId.zeroId().name();

  final Checkout checkout;
  private final List<Repository> opened = new ArrayList<>();
  private final Repository repository;
  private final boolean partial;
  private volatile @Nullable IOException failure;
  private volatile String failedPath = "the root";

  private History(Checkout checkout) throws IOException {
    this.checkout = checkout;
    repository = open(checkout.top());
    Config config = repository.getConfig();
    partial =
        config.getSubsections("remote").stream()
            .anyMatch(remote -> config.getBoolean("remote", remote, "promisor", false));
  }

  public static History of(Path root) {
    Checkout checkout =
        Checkout.around(root)
            .orElseThrow(
                () ->
                    new CannotCheckException(
                        "cannot compare with a revision: " + root + " is not in a Git repository"));
    try {
      return new History(checkout);
    } catch (IOException | IllegalArgumentException e) {
      throw new CannotCheckException(
          "cannot open the Git repository at " + checkout.top() + ": " + e.getMessage(), e);
    }
  }

  /** A repository that is closed with this one. */
  Repository open(Path workTree) throws IOException {
    NoProbing.install();
    Repository repository =
        new FileRepositoryBuilder().setWorkTree(workTree.toFile()).setMustExist(true).build();
    Config config = repository.getConfig();
    if ("sha256".equals(config.getString("extensions", null, "objectformat"))) {
      repository.close();
      throw new IOException("SHA-256 repositories are not supported; use a baseline file");
    }
    opened.add(repository);
    return repository;
  }

  /** The id of the commit that a branch, tag, id or expression such as {@code HEAD~1} names. */
  public String commit(String ref) {
    try {
      ObjectId id = resolve(ref);
      if (id == null && !new RevisionNames(repository).isUnbornHead(ref)) {
        throw unknown(ref);
      }
      return id == null ? UNBORN : id.name();
    } catch (MissingObjectException | RevisionSyntaxException | IncorrectObjectTypeException _) {
      throw unknown(ref);
    } catch (AmbiguousObjectException e) {
      throw new CannotCheckException("`" + ref + "` names several commits; give more digits", e);
    } catch (IOException e) {
      throw unreadable(e);
    }
  }

  private @Nullable ObjectId resolve(String ref) throws IOException {
    return new RevisionNames(repository).resolve(ref);
  }

  /** Where the checked-out branch left the history of this commit, if the clone shows it. */
  public Optional<String> mergeBase(String commit) {
    try (var walk = new RevWalk(repository)) {
      ObjectId head = resolve(Constants.HEAD);
      if (head == null || commit.equals(UNBORN)) {
        return Optional.of(commit).filter(UNBORN::equals);
      }
      walk.setRevFilter(RevFilter.MERGE_BASE);
      walk.markStart(walk.parseCommit(head));
      walk.markStart(walk.parseCommit(ObjectId.fromString(commit)));
      return Optional.ofNullable(walk.next()).map(ObjectId::name);
    } catch (IOException e) {
      throw unreadable(e);
    }
  }

  /** As {@link #mergeBase}, from a name, and with advice where there is none. */
  public String requireMergeBase(String ref) {
    return mergeBase(commit(ref))
        .orElseThrow(
            () ->
                new CannotCheckException(
                    "HEAD and `" + ref + "` have no commit in common." + shallowAdvice()));
  }

  /**
   * Gives a reader the root's files at a commit; none where it had no such folder. If the reader
   * asked for anything that the repository can't give, its result is worthless, and this throws.
   */
  public <R> R read(String commit, FileTree today, Function<FileTree, R> reader) {
    try {
      ObjectId tree =
          commit.equals(UNBORN)
              ? null
              : repository.parseCommit(ObjectId.fromString(commit)).getTree();
      R result = reader.apply(new GitTree(this, repository, tree, today));
      if (failure == null) {
        return result;
      }
      throw failure;
    } catch (MissingObjectException e) {
      throw partial
          ? new CannotCheckException(
              ("this partial clone lacks the earlier version of %s; run `git diff --stat %s`,"
                      + " which fetches just the files that have changed")
                  .formatted(failedPath, commit),
              e)
          : unreadable(e);
    } catch (IOException e) {
      throw unreadable(e);
    }
  }

  /** Git notes this when it makes a repository, usually on Windows and macOS. */
  boolean ignoresCase() {
    return repository.getConfig().getBoolean("core", "ignorecase", false);
  }

  /** Where it may make none, as is usual on Windows, Git checks a link out as a small file. */
  boolean hasLinks() {
    return repository.getConfig().getBoolean("core", "symlinks", true);
  }

  /** Notes a failure to read a revision, which its reader might take for a fault of that file. */
  IOException failed(String path, IOException cause) {
    failedPath = path.isEmpty() ? "the root" : path;
    failure = cause;
    return cause;
  }

  /** Whether a sparse, partial clone has never fetched a file, so that today lacks it as well. */
  boolean isLeftOutOfCheckout(String path, ObjectId blob) throws IOException {
    ObjectId head =
        partial && !repository.getObjectDatabase().has(blob) ? resolve(Constants.HEAD) : null;
    if (head == null) {
      return false;
    }
    try (TreeWalk file =
        TreeWalk.forPath(repository, path, repository.parseCommit(head).getTree())) {
      return file != null && !repository.getObjectDatabase().has(file.getObjectId(0));
    }
  }

  private CannotCheckException unknown(String ref) {
    String fetch = ref.replaceFirst("[~^].*", "").replaceFirst("^(refs/remotes/)?origin/", "");
    String refspec = ObjectId.isId(fetch) ? fetch : fetch + ":refs/remotes/origin/" + fetch;
    String advice =
        fetch.isBlank() || fetch.startsWith("@") || fetch.equals(Constants.HEAD)
            ? ""
            : " If it is on the remote, run `git fetch origin %s` and compare with `%s`."
                .formatted(refspec, ObjectId.isId(fetch) ? fetch : "origin/" + fetch);
    return new CannotCheckException(
        "this clone has no commit `" + ref + "`." + advice + shallowAdvice());
  }

  private String shallowAdvice() {
    try {
      return repository.getObjectDatabase().getShallowCommits().isEmpty() ? "" : "\n" + DEEPEN;
    } catch (IOException e) {
      throw unreadable(e);
    }
  }

  private CannotCheckException unreadable(IOException failure) {
    return failure instanceof MissingObjectException missing
        ? new CannotCheckException(
            "this clone lacks the Git object "
                + missing.getObjectId().name()
                + "; run `git fetch --refetch --no-filter origin`",
            failure)
        : new CannotCheckException(
            "cannot read a revision of "
                + checkout.top()
                + ": "
                + CannotCheckException.reason(failure),
            failure);
  }

  @Override
  public void close() {
    opened.forEach(Repository::close);
  }
}
