package dev.cukecheck.kit;

import static java.util.Objects.requireNonNullElse;

import dev.cukecheck.diagnostics.CannotCheckException;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.eclipse.jgit.api.Git;
import org.eclipse.jgit.api.errors.GitAPIException;
import org.eclipse.jgit.api.errors.JGitInternalException;
import org.eclipse.jgit.errors.MissingObjectException;
import org.eclipse.jgit.errors.RevisionSyntaxException;
import org.eclipse.jgit.lib.Constants;
import org.eclipse.jgit.lib.FileMode;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.lib.Repository;
import org.eclipse.jgit.treewalk.TreeWalk;
import org.eclipse.jgit.util.FileUtils;
import org.jspecify.annotations.Nullable;

/** A suite's Git repository. Hashes are read from a commit's tree, never from a work tree. */
public final class Upstream implements AutoCloseable {
  private static final Pattern OVER_SSH = Pattern.compile("^(?:(?:git\\+)?ssh://|[^/]+@[^/]+:)");
  private static final Pattern REMOTE = Pattern.compile("^\\w[\\w+.-]*://|" + OVER_SSH);
  private static final int PATIENCE_SECONDS = 60;

  private final FixtureSuite suite;
  private final Repository repository;
  private final String name;
  private final @Nullable File temporaryClone;

  private Upstream(
      FixtureSuite suite, Repository repository, String name, @Nullable File temporaryClone) {
    this.suite = suite;
    this.repository = repository;
    this.name = name;
    this.temporaryClone = temporaryClone;
  }

  /** Opens a local clone in place, or clones a URL into a folder that closing deletes. */
  public static Upstream open(FixtureSuite suite, String location) {
    if (REMOTE.matcher(location).find()) {
      return cloneOf(suite, location);
    }
    try {
      Repository local = Git.open(new File(location)).getRepository();
      String origin = local.getConfig().getString("remote", "origin", "url");
      return new Upstream(
          suite, local, withoutCredentials(requireNonNullElse(origin, location)), null);
    } catch (IOException e) {
      throw new CannotCheckException(location + " is neither a Git repository nor a URL", e);
    }
  }

  /** The manifest of a tag, a branch or a commit. */
  public KitManifest manifest(String revision) {
    try (var walk = new TreeWalk(repository)) {
      ObjectId commit = resolve(revision);
      walk.addTree(repository.parseCommit(commit).getTree());
      walk.setRecursive(true);
      var files = new TreeMap<String, String>();
      while (walk.next()) {
        if ((walk.getRawMode(0) & FileMode.TYPE_MASK) == FileMode.TYPE_FILE) {
          suite
              .pinnedPath(walk.getPathString())
              .ifPresent(path -> files.put(path, walk.getObjectId(0).name()));
        }
      }
      if (files.isEmpty()) {
        throw new CannotCheckException(
            name + " has no samples under " + suite.folder() + " at " + revision);
      }
      return KitManifest.ofAll(suite, name, commit.name(), files);
    } catch (IOException e) {
      throw CannotCheckException.reading(name, e);
    }
  }

  /** Fills the cache with the files of a revision, for profiles to pin as {@code version}. */
  public Kit storeAs(String revision, String version, KitCache cache) {
    KitCache.requireOwnName(version, versionOf(revision));
    Kit kit = kit(version, manifest(revision));
    String tag = "v" + version;
    if (KitCache.isRelease(version) && hasTag(tag) && manifest(tag).contradicts(kit.manifest())) {
      throw new CannotCheckException(
          "%s has other files than the release %s; give it another name with --as"
              .formatted(revision, tag));
    }
    return cache.of(suite).store(kit);
  }

  /** Fills the cache with the files of a manifest, for profiles that name it. */
  public void storeFiles(KitManifest manifest, KitCache cache) {
    cache.storeFiles(kit(manifest.revision(), manifest));
  }

  private Kit kit(String version, KitManifest manifest) {
    return new Kit(
        version, manifest, (_, hash) -> repository.open(ObjectId.fromString(hash)).getBytes());
  }

  private boolean hasTag(String tag) {
    try {
      return repository.exactRef(Constants.R_TAGS + tag) != null;
    } catch (IOException e) {
      throw CannotCheckException.reading(name, e);
    }
  }

  /** The version that a release tag such as {@code v30.0.0} stands for. */
  public static Optional<String> versionOf(String revision) {
    return revision.matches("v\\d+\\.\\d+\\.\\d+")
        ? Optional.of(revision.substring(1))
        : Optional.empty();
  }

  @Override
  public void close() {
    repository.close();
    if (temporaryClone != null) {
      delete(temporaryClone);
    }
  }

  private ObjectId resolve(String revision) throws IOException {
    String unknown = name + " has no revision " + revision;
    try {
      for (String candidate : List.of(revision, "origin/" + revision)) {
        ObjectId commit = repository.resolve(candidate + "^{commit}");
        if (commit != null) {
          return commit;
        }
      }
    } catch (MissingObjectException | RevisionSyntaxException e) {
      throw new CannotCheckException(unknown, e);
    }
    throw new CannotCheckException(unknown);
  }

  private static Upstream cloneOf(FixtureSuite suite, String url) {
    String name = withoutCredentials(url);
    // JGit has no SSH client of its own, and would only say that the remote hung up.
    if (OVER_SSH.matcher(url).find() && System.getenv("GIT_SSH") == null) {
      throw new CannotCheckException(
          "cannot clone " + name + ": set GIT_SSH=ssh, or give an https URL or a local clone");
    }
    File folder;
    try {
      folder = Files.createTempDirectory("cukecheck-kit").toFile();
    } catch (IOException e) {
      throw CannotCheckException.writing("a temporary folder", e);
    }
    try {
      Git clone =
          Git.cloneRepository()
              .setURI(url)
              .setDirectory(folder)
              .setBare(true)
              .setTimeout(PATIENCE_SECONDS)
              .call();
      return new Upstream(suite, clone.getRepository(), name, folder);
    } catch (GitAPIException | JGitInternalException e) {
      delete(folder);
      throw new CannotCheckException(
          "cannot clone " + name + ": " + withoutCredentials(String.valueOf(e.getMessage())), e);
    }
  }

  /** Manifests get committed and messages get logged. */
  private static String withoutCredentials(String text) {
    return text.replaceAll("://[^/\\s]*@", "://");
  }

  private static void delete(File folder) {
    try {
      FileUtils.delete(folder, FileUtils.RECURSIVE | FileUtils.SKIP_MISSING);
    } catch (IOException e) {
      throw CannotCheckException.writing(folder, e);
    }
  }
}
