package dev.cukecheck.analyzer.gate.git;

import static org.eclipse.jgit.lib.Constants.HEAD;

import dev.cukecheck.diagnostics.CannotCheckException;
import java.io.File;
import java.io.IOException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.eclipse.jgit.internal.storage.file.FileReftableStack;
import org.eclipse.jgit.lib.BranchConfig;
import org.eclipse.jgit.lib.Constants;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.lib.Ref;
import org.eclipse.jgit.lib.Repository;
import org.jspecify.annotations.Nullable;

/**
 * Resolves the names of commits where JGit differs from Git. It lacks {@code @}, takes a missing
 * upstream for the branch itself, and in a linked worktree of a reftable repository reads the main
 * worktree's HEAD.
 */
record RevisionNames(Repository repository) {
  private static final Pattern UPSTREAM = Pattern.compile("(?i)(.*?)@\\{u(?:pstream)?}(.*)");
  private static final Pattern OF_THE_WORKTREE =
      Pattern.compile("((?:ORIG_|REBASE_|CHERRY_PICK_|REVERT_)?HEAD|)((?:[~^]|@\\{).*|)");

  /** Null if the name stands for no commit. */
  @Nullable ObjectId resolve(String name) throws IOException {
    String plain = name.replaceFirst("^@(?=$|[~^@])", HEAD);
    Matcher upstream = UPSTREAM.matcher(plain);
    if (upstream.matches()) {
      String tracked = upstreamOf(upstream.group(1));
      return tracked == null ? null : peeled(tracked + upstream.group(2));
    }
    Matcher own = OF_THE_WORKTREE.matcher(plain);
    if (!own.matches() || !hasOwnTable()) {
      return peeled(plain);
    }
    if (own.group(2).startsWith("@")) {
      throw new CannotCheckException(
          "`" + name + "` needs the reflog of this worktree, which is not read; name the commit");
    }
    Ref ref = own.group(1).isEmpty() ? null : ownRef(own.group(1));
    if (ref == null) {
      return null;
    }
    String start =
        ref.isSymbolic() ? ref.getTarget().getName() : ObjectId.toString(ref.getObjectId());
    return peeled(start + own.group(2));
  }

  /** Whether the name stands for the checked-out branch, and that has no commit yet. */
  boolean isUnbornHead(String name) throws IOException {
    Ref head = name.equals(HEAD) || name.equals("@") ? ownRef(HEAD) : null;
    return head != null
        && head.isSymbolic()
        && repository.exactRef(head.getTarget().getName()) == null;
  }

  private @Nullable ObjectId peeled(String name) throws IOException {
    return repository.resolve(name + "^{commit}");
  }

  private @Nullable String upstreamOf(String branch) throws IOException {
    Ref head = branch.isEmpty() || branch.equals(HEAD) ? ownRef(HEAD) : null;
    String local = Repository.shortenRefName(head == null ? branch : head.getTarget().getName());
    return new BranchConfig(repository.getConfig(), local).getTrackingBranch();
  }

  private @Nullable Ref ownRef(String name) throws IOException {
    if (!hasOwnTable()) {
      return repository.exactRef(name);
    }
    try (var tables = new FileReftableStack(tableFolder(), null, repository::getConfig)) {
      return tables.getMergedReftable().exactRef(name);
    }
  }

  private boolean hasOwnTable() {
    return !repository.getDirectory().equals(repository.getCommonDirectory())
        && tableFolder().isDirectory();
  }

  private File tableFolder() {
    return new File(repository.getDirectory(), Constants.REFTABLE);
  }
}
