package dev.cukecheck.analyzer.gate.git;

import dev.cukecheck.diagnostics.CannotCheckException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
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

/** The commits of the repository that holds a root. It only reads, and never fetches. */
public final class History implements AutoCloseable {
  private static final String DEEPEN =
      "This clone is shallow: run `git fetch --unshallow`, or check out with full history"
          + " (`fetch-depth: 0` on GitHub, `GIT_DEPTH: 0` on GitLab).";

  private final Checkout checkout;
  private final Repository repository;

  private History(Checkout checkout, Repository repository) {
    this.checkout = checkout;
    this.repository = repository;
  }

  public static History of(Path root) {
    Checkout checkout =
        Checkout.around(root)
            .orElseThrow(
                () ->
                    new CannotCheckException(
                        "cannot compare with a revision: " + root + " is not in a Git repository"));
    try {
      return new History(checkout, open(checkout.top()));
    } catch (IOException | IllegalArgumentException e) {
      throw new CannotCheckException(
          "cannot open the Git repository at " + checkout.top() + ": " + e.getMessage(), e);
    }
  }

  static Repository open(Path workTree) throws IOException {
    NoProbing.install();
    Repository repository =
        new FileRepositoryBuilder().setWorkTree(workTree.toFile()).setMustExist(true).build();
    Config config = repository.getConfig();
    if ("sha256".equals(config.getString("extensions", null, "objectformat"))) {
      repository.close();
      throw new IOException("SHA-256 repositories are not supported; use a baseline file");
    }
    return repository;
  }

  /** The id of the commit that a branch, tag, id or expression such as {@code HEAD~1} names. */
  public String commit(String ref) {
    try {
      ObjectId id = repository.resolve(ref + "^{commit}");
      if (id == null) {
        throw unknown(ref);
      }
      return id.name();
    } catch (MissingObjectException | RevisionSyntaxException | IncorrectObjectTypeException _) {
      throw unknown(ref);
    } catch (AmbiguousObjectException e) {
      throw new CannotCheckException("`" + ref + "` names several commits; give more digits", e);
    } catch (IOException e) {
      throw unreadable(e);
    }
  }

  /** Where the checked-out branch left the history of this commit, if the clone shows it. */
  public Optional<String> mergeBase(String commit) {
    try (var walk = new RevWalk(repository)) {
      ObjectId head = repository.resolve(Constants.HEAD);
      if (head == null) {
        return Optional.empty();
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

  /** The root's files at that commit; none where it had no such folder. */
  public Snapshot export(String commit) {
    Snapshot snapshot = Snapshot.create();
    try {
      new TreeExport(snapshot).run(repository, commit, checkout.prefix());
      return snapshot;
    } catch (IOException e) {
      snapshot.close();
      throw unreadable(e);
    } catch (RuntimeException e) {
      snapshot.close();
      throw e;
    }
  }

  private CannotCheckException unknown(String ref) {
    String fetch = ref.replaceFirst("[~^].*", "").replaceFirst("^(refs/remotes/)?origin/", "");
    String refspec = ObjectId.isId(fetch) ? fetch : fetch + ":refs/remotes/origin/" + fetch;
    String advice =
        fetch.isBlank() || fetch.equals(Constants.HEAD)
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
                + ". If it is a partial clone, run `git fetch --refetch --no-filter origin`.",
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
    repository.close();
  }
}
