package dev.cukecheck.kit;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import dev.cukecheck.diagnostics.AtomicFile;
import dev.cukecheck.diagnostics.CannotCheckException;
import dev.cukecheck.diagnostics.Spelling;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.TreeMap;

/**
 * One version of the Compatibility Kit, or of another fixture suite. Every file is checked against
 * the manifest when read.
 */
public final class Kit {
  private final String version;
  private final KitManifest manifest;
  private final Store store;

  /** Where a kit's files are kept. */
  @FunctionalInterface
  interface Store {
    byte[] read(String path, String hash) throws IOException;
  }

  Kit(String version, KitManifest manifest, Store store) {
    this.version = version;
    this.manifest = manifest;
    this.store = store;
  }

  /** The version that the build bundled. */
  public static Kit bundled() {
    return BundledKit.KIT;
  }

  public String version() {
    return version;
  }

  /** Such as "kit 31.0.2". */
  public String label() {
    return manifest.suite().label(version);
  }

  public KitManifest manifest() {
    return manifest;
  }

  /** Every sample, by name. */
  public List<Sample> samples() {
    return manifest.samples().stream().map(name -> new Sample(this, name)).toList();
  }

  public Sample sample(String name) {
    if (!manifest.samples().contains(name)) {
      throw new CannotCheckException(unknownSample(name, manifest.samples()));
    }
    return new Sample(this, name);
  }

  /** Says that there is no such sample, and which name is nearest. */
  public String unknownSample(String name, Collection<String> known) {
    return label() + ": " + Spelling.unknown("sample", name, known);
  }

  /** The stored files that are gone or no longer have their hash. */
  public List<KitDifference> verify() {
    var departures = new ArrayList<KitDifference>();
    manifest
        .files()
        .forEach(
            (path, hash) -> {
              try {
                if (!Blobs.hash(store.read(path, hash)).equals(hash)) {
                  departures.add(new KitDifference(KitDifference.Kind.CHANGED_FILE, path));
                }
              } catch (IOException _) {
                departures.add(new KitDifference(KitDifference.Kind.REMOVED_FILE, path));
              }
            });
    return departures;
  }

  /**
   * Writes a folder for each sample, and the licence. Unless {@code overwrite} is set, writes
   * nothing if a file with other content stands in the way.
   */
  public void export(Path folder, boolean overwrite) {
    var contents = new TreeMap<Path, byte[]>();
    manifest.files().keySet().forEach(path -> contents.put(folder.resolve(path), read(path)));
    contents.put(folder.resolve("LICENSE"), BundledKit.licence());
    contents.entrySet().removeIf(file -> holds(file.getKey(), file.getValue()));
    List<String> inTheWay =
        contents.keySet().stream()
            .filter(file -> Files.exists(file, NOFOLLOW_LINKS))
            .map(Path::toString)
            .toList();
    if (!overwrite && !inTheWay.isEmpty()) {
      throw new CannotCheckException(
          "choose another folder, or pass --force to overwrite what has other content:\n"
              + String.join("\n", inTheWay));
    }
    contents.forEach(AtomicFile::write);
  }

  private static boolean holds(Path file, byte[] content) {
    try {
      return Files.isRegularFile(file)
          && Files.size(file) == content.length
          && Arrays.equals(Files.readAllBytes(file), content);
    } catch (IOException e) {
      throw CannotCheckException.reading(file, e);
    }
  }

  byte[] read(String path) {
    String hash = manifest.files().get(path);
    if (hash == null) {
      throw new CannotCheckException("the manifest of " + label() + " does not list " + path);
    }
    try {
      byte[] content = store.read(path, hash);
      if (!Blobs.hash(content).equals(hash)) {
        throw new CannotCheckException(
            path + " of " + label() + " no longer has its pinned hash; sync or build it again");
      }
      return content;
    } catch (IOException e) {
      throw CannotCheckException.reading(path + " of " + label(), e);
    }
  }
}
