package dev.cukecheck.kit;

import static java.util.Objects.requireNonNullElse;

import dev.cukecheck.diagnostics.AtomicFile;
import dev.cukecheck.diagnostics.CannotCheckException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;

/**
 * The user's store of further kit versions. Files are kept under their hashes and the manifest is
 * renamed into place last, so an interrupted sync leaves every version as it was.
 */
public record KitCache(Path folder) {
  private static final Pattern VERSION = Pattern.compile("[0-9A-Za-z][0-9A-Za-z.+_-]{0,63}");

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

  /** Copies in what the manifest lists, and nothing else. */
  Kit store(Kit kit) {
    Path manifest = manifestFile(kit.version());
    if (kit.version().equals(Kit.bundled().version())) {
      throw new CannotCheckException(
          "kit " + kit.version() + " is the bundled one; give this one another name with --as");
    }
    kit.manifest().files().forEach((path, hash) -> AtomicFile.write(blob(hash), kit.read(path)));
    kit.manifest().write(manifest);
    return kit(kit.version());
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
