package dev.cukecheck.kit;

import static java.util.Objects.requireNonNullElse;

import dev.cukecheck.diagnostics.AtomicFile;
import dev.cukecheck.diagnostics.CannotCheckException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * The user's store of further kit versions. Files are kept under their hashes and the manifest is
 * renamed into place last, so an interrupted sync leaves every version as it was.
 */
public record KitCache(Path folder) {
  private static final Pattern VERSION = Pattern.compile("[0-9A-Za-z][0-9A-Za-z.+_-]{0,63}");

  private static final Pattern RELEASE = Pattern.compile("\\d+\\.\\d+\\.\\d+");

  /** In {@code $XDG_CACHE_HOME}, or else {@code ~/.cache}. */
  public static KitCache ofUser() {
    String base = requireNonNullElse(System.getenv("XDG_CACHE_HOME"), "");
    Path caches =
        base.isEmpty() ? Path.of(System.getProperty("user.home"), ".cache") : Path.of(base);
    return new KitCache(caches.resolve("cukecheck/kits"));
  }

  /** The bundled kit if it has that version, or else the synced one. */
  public Kit kit(String version) {
    if (version.equals(Kit.bundled().version())) {
      return Kit.bundled();
    }
    Path manifest = manifestFile(version);
    if (!Files.isRegularFile(manifest)) {
      throw new CannotCheckException(
          "kit %s is neither bundled (%s is) nor in %s; get it with `cukecheck kit sync --pin v%s`"
              .formatted(version, Kit.bundled().version(), folder, version));
    }
    return new Kit(
        version, KitManifest.read(manifest), (_, hash) -> Files.readAllBytes(blob(hash)));
  }

  /** The kit that a manifest file describes, whatever else is stored under that version. */
  public Kit kit(String version, Path manifestFile) {
    KitManifest manifest = KitManifest.read(manifestFile);
    requireOwnName(version, manifest.packageVersion());
    Kit bundled = Kit.bundled();
    if (bundled.manifest().files().entrySet().containsAll(manifest.files().entrySet())) {
      return new Kit(version, manifest, (path, _) -> bundled.read(path));
    }
    if (version.equals(bundled.version()) && manifest.contradicts(bundled.manifest())) {
      throw new CannotCheckException(manifestFile + " does not describe kit " + version);
    }
    if (!manifest.files().values().stream().map(this::blob).allMatch(Files::isRegularFile)) {
      throw new CannotCheckException(
          "the files of %s are not in %s; get them with `cukecheck kit sync --manifest %s%s`"
              .formatted(
                  manifestFile,
                  folder,
                  manifestFile,
                  KitPackage.isDigest(manifest.revision()) ? " --package FILE" : ""));
    }
    return new Kit(version, manifest, (_, hash) -> Files.readAllBytes(blob(hash)));
  }

  /**
   * Copies in what the manifest lists, and nothing else. A name such as {@code latest} may be given
   * again, but a release number keeps its content.
   */
  public Kit store(Kit kit) {
    String version = kit.version();
    Path manifest = manifestFile(version);
    if (version.equals(Kit.bundled().version())) {
      if (kit.manifest().contradicts(Kit.bundled().manifest())) {
        throw new CannotCheckException(
            "kit " + version + " is the bundled one; give this one another name with --as");
      }
      storeFiles(kit);
      return kit;
    }
    requireOwnName(version, kit.manifest().packageVersion());
    if (isRelease(version)
        && Files.isRegularFile(manifest)
        && KitManifest.read(manifest).contradicts(kit.manifest())) {
      throw new CannotCheckException(
          "kit %s is stored already, with other files; give this one another name with --as, or delete %s"
              .formatted(version, manifest));
    }
    storeFiles(kit);
    kit.manifest().write(manifest);
    return kit(version);
  }

  /** Copies in the files under no version, for a profile that names their manifest. */
  public void storeFiles(Kit kit) {
    kit.manifest().files().forEach((path, hash) -> AtomicFile.write(blob(hash), kit.read(path)));
  }

  static boolean isRelease(String version) {
    return RELEASE.matcher(version).matches();
  }

  /** Refuses to call one release by the number of another. */
  static void requireOwnName(String name, Optional<String> release) {
    if (isRelease(name) && release.isPresent() && !release.get().equals(name)) {
      throw new CannotCheckException(
          "this is kit %s, so it cannot be called %s, which is another release"
              .formatted(release.get(), name));
    }
  }

  private Path blob(String hash) {
    return folder.resolve("blobs").resolve(hash);
  }

  private Path manifestFile(String version) {
    if (!VERSION.matcher(version).matches()) {
      throw new CannotCheckException("`" + version + "` is not a kit version, such as 30.0.0");
    }
    return folder.resolve(version + ".json");
  }
}
