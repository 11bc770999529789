package dev.cukecheck.kit;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNull;

import dev.cukecheck.diagnostics.CannotCheckException;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;

/** The kit as it lies in a folder: exported, vendored by an implementation, or unpacked. */
public final class KitCopy {
  private static final int DEEPEST_SAMPLES_FOLDER = 3;
  private static final long LARGEST_FIXTURE = 64 << 20;

  private final Path samples;
  private final KitManifest manifest;

  private KitCopy(Path samples, KitManifest manifest) {
    this.samples = samples;
    this.manifest = manifest;
  }

  /**
   * What a copy holds, measured against a manifest.
   *
   * @param absentDefinitions how many TypeScript files are left out, as packages for other
   *     languages do
   * @param unlisted files about which a manifest for a subset says nothing
   */
  public record Verification(
      List<KitDifference> departures, int absentDefinitions, List<String> unlisted) {}

  /** Finds the samples in the folder or a little below, where packages and clones keep them. */
  public static KitCopy in(Path folder, KitManifest manifest) {
    if (!Files.isDirectory(folder)) {
      throw new CannotCheckException("cannot read " + folder + ": no such folder");
    }
    try (Stream<Path> folders = Files.walk(folder.toRealPath(), DEEPEST_SAMPLES_FOLDER)) {
      return folders
          .filter(Files::isDirectory)
          .sorted()
          .map(each -> new KitCopy(each, manifest))
          .filter(copy -> copy.knownSamples() > 0)
          .max(Comparator.comparingLong(KitCopy::knownSamples))
          .orElseThrow(() -> new CannotCheckException(folder + " holds no sample of the kit"));
    } catch (IOException e) {
      throw CannotCheckException.reading(folder, e);
    } catch (UncheckedIOException e) {
      throw CannotCheckException.reading(folder, requireNonNull(e.getCause()));
    }
  }

  public Verification verify() {
    SortedMap<String, String> found = hashes();
    var expected = new TreeMap<>(manifest.files());
    if (found.keySet().stream().noneMatch(KitCopy::isDefinitions)) {
      expected.keySet().removeIf(KitCopy::isDefinitions);
    }
    var inventory = new TreeSet<>(manifest.samples());
    // A subset need not hold the samples of which it lists no file.
    expected.keySet().forEach(path -> inventory.remove(KitManifest.sampleOf(path)));
    found.keySet().forEach(path -> inventory.add(KitManifest.sampleOf(path)));
    List<KitDifference> departures =
        listing(manifest.complete(), manifest.samples(), expected)
            .departuresOf(listing(true, inventory, found))
            .stream()
            .map(this::explained)
            .toList();
    return new Verification(
        departures,
        manifest.files().size() - expected.size(),
        manifest.complete()
            ? List.of()
            : found.keySet().stream().filter(path -> !expected.containsKey(path)).toList());
  }

  /** Puts the files that the manifest vouches for into the cache. Fails on one that differs. */
  public Kit storeAs(String version, KitCache cache) {
    var present = new TreeMap<>(manifest.files());
    present.keySet().removeIf(path -> isDefinitions(path) && !Files.exists(samples.resolve(path)));
    KitManifest stored =
        listing(
            manifest.complete() && present.equals(manifest.files()), manifest.samples(), present);
    return cache.store(new Kit(version, stored, (path, _) -> read(path)));
  }

  private KitManifest listing(
      boolean complete, SortedSet<String> inventory, SortedMap<String, String> files) {
    return new KitManifest(
        manifest.suite(), manifest.source(), manifest.revision(), complete, inventory, files);
  }

  private long knownSamples() {
    return manifest.samples().stream()
        .filter(name -> Files.isDirectory(samples.resolve(name)))
        .count();
  }

  private SortedMap<String, String> hashes() {
    var hashes = new TreeMap<String, String>();
    try (Stream<Path> files = Files.walk(samples, FileVisitOption.FOLLOW_LINKS)) {
      files
          .filter(Files::isRegularFile)
          .map(file -> samples.relativize(file).toString().replace(File.separatorChar, '/'))
          .filter(KitManifest::isFixture)
          .forEach(path -> hashes.put(path, Blobs.hash(read(path))));
    } catch (IOException e) {
      throw CannotCheckException.reading(samples, e);
    } catch (UncheckedIOException e) {
      throw CannotCheckException.reading(samples, requireNonNull(e.getCause()));
    }
    return hashes;
  }

  /** Git's autocrlf is the usual cause of a changed file, and has another remedy than an edit. */
  private KitDifference explained(KitDifference departure) {
    if (departure.kind() != KitDifference.Kind.CHANGED_FILE) {
      return departure;
    }
    String path = departure.subject();
    byte[] withLf = new String(read(path), ISO_8859_1).replace("\r\n", "\n").getBytes(ISO_8859_1);
    return Blobs.hash(withLf).equals(manifest.files().get(path))
        ? new KitDifference(KitDifference.Kind.CHANGED_LINE_ENDS, path)
        : departure;
  }

  private byte[] read(String path) {
    Path file = samples.resolve(path);
    try {
      if (Files.size(file) > LARGEST_FIXTURE) {
        throw new CannotCheckException(file + " is over 64 MB, which no file of the kit is");
      }
      return Files.readAllBytes(file);
    } catch (IOException e) {
      throw CannotCheckException.reading(file, e);
    }
  }

  private static boolean isDefinitions(String path) {
    return path.endsWith(".ts");
  }
}
