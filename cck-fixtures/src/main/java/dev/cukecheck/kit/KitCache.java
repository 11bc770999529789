package dev.cukecheck.kit;

import static java.util.Objects.requireNonNullElse;

import dev.cukecheck.diagnostics.AtomicFile;
import dev.cukecheck.diagnostics.CannotCheckException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * The user's store of further kit versions, and of the fixture suites. Files are kept under their
 * hashes and the manifest is renamed into place last, so an interrupted sync leaves every version
 * as it was.
 */
public record KitCache(Path folder, FixtureSuite suite) {
  private static final Pattern VERSION = Pattern.compile("[0-9A-Za-z][0-9A-Za-z.+_-]{0,63}");

  private static final Pattern RELEASE = Pattern.compile("\\d+\\.\\d+\\.\\d+");

  public KitCache(Path folder) {
    this(folder, FixtureSuite.KIT);
  }

  /** In {@code $XDG_CACHE_HOME}, or else {@code ~/.cache}. */
  public static KitCache ofUser() {
    String base = requireNonNullElse(System.getenv("XDG_CACHE_HOME"), "");
    Path caches =
        base.isEmpty() ? Path.of(System.getProperty("user.home"), ".cache") : Path.of(base);
    return new KitCache(caches.resolve("cukecheck/kits"));
  }

  /** The same cache, for the versions of that suite. */
  public KitCache of(FixtureSuite other) {
    return new KitCache(folder, other);
  }

  /** What cukecheck's own manifest pins if it has that version, or else the synced one. */
  public Kit kit(String version) {
    if (version.equals(suite.pinnedVersion())) {
      return suite == FixtureSuite.KIT
          ? Kit.bundled()
          : whole(version, suite.pinnedManifest(), suite.label(version), "");
    }
    Path manifest = manifestFile(version);
    if (!Files.isRegularFile(manifest)) {
      throw new CannotCheckException(
          "%s is neither bundled (%s is) nor in %s; get it with `%s --pin v%s`"
              .formatted(
                  suite.label(version),
                  suite.pinnedVersion(),
                  folder,
                  suite.syncCommand(),
                  version));
    }
    return stored(version, KitManifest.read(manifest));
  }

  /** The kit that a manifest file describes, whatever else is stored under that version. */
  public Kit kit(String version, Path manifestFile) {
    KitManifest manifest = KitManifest.read(manifestFile, suite);
    requireOwnName(version, manifest.packageVersion());
    Kit bundled = Kit.bundled();
    if (bundled.manifest().files().entrySet().containsAll(manifest.files().entrySet())) {
      return new Kit(version, manifest, (path, _) -> bundled.read(path));
    }
    if (contradictsPin(version, manifest)) {
      throw new CannotCheckException(manifestFile + " does not describe " + suite.label(version));
    }
    String packed = KitPackage.isDigest(manifest.revision()) ? " --package FILE" : "";
    return whole(
        version, manifest, manifestFile.toString(), " --manifest " + manifestFile + packed);
  }

  private Kit whole(String version, KitManifest manifest, String name, String syncOptions) {
    if (!manifest.files().values().stream().map(this::blob).allMatch(Files::isRegularFile)) {
      throw new CannotCheckException(
          "the files of %s are not in %s; get them with `%s%s`"
              .formatted(name, folder, suite.syncCommand(), syncOptions));
    }
    return stored(version, manifest);
  }

  private Kit stored(String version, KitManifest manifest) {
    return new Kit(version, manifest, (_, hash) -> Files.readAllBytes(blob(hash)));
  }

  private boolean contradictsPin(String version, KitManifest manifest) {
    return version.equals(suite.pinnedVersion()) && manifest.contradicts(suite.pinnedManifest());
  }

  /**
   * Copies in what the manifest lists, and nothing else. A name such as {@code latest} may be given
   * again, but a release number keeps its content.
   */
  public Kit store(Kit kit) {
    String version = kit.version();
    Path manifest = manifestFile(version);
    if (contradictsPin(version, kit.manifest())) {
      throw new CannotCheckException(
          kit.label() + " is the bundled one; give this one another name with --as");
    }
    if (version.equals(suite.pinnedVersion())) {
      storeFiles(kit);
      return kit;
    }
    requireOwnName(version, kit.manifest().packageVersion());
    if (isRelease(version)
        && Files.isRegularFile(manifest)
        && KitManifest.read(manifest).contradicts(kit.manifest())) {
      throw new CannotCheckException(
          "%s is stored already, with other files; give this one another name with --as, or delete %s"
              .formatted(kit.label(), manifest));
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
    return folder.resolve(suite == FixtureSuite.KIT ? "" : suite.id()).resolve(version + ".json");
  }
}
