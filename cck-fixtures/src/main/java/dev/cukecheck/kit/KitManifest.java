package dev.cukecheck.kit;

import dev.cukecheck.diagnostics.AtomicFile;
import dev.cukecheck.diagnostics.CannotCheckException;
import dev.cukecheck.diagnostics.OutputKind;
import dev.cukecheck.diagnostics.render.Json;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/**
 * What one version of the kit, or of another fixture suite, consists of, and where that knowledge
 * came from.
 *
 * @param source the repository or the published package that the hashes came from
 * @param revision the commit, or the package's digest
 * @param complete whether every file is listed; a manifest for a vendored subset lists fewer
 * @param samples the whole inventory, also where no file of a sample is listed
 * @param files Git blob hashes by path, such as {@code minimal/minimal.feature}
 */
public record KitManifest(
    FixtureSuite suite,
    String source,
    String revision,
    boolean complete,
    SortedSet<String> samples,
    SortedMap<String, String> files) {

  private static final int LARGEST_BYTES = 64 << 20;
  private static final Pattern HASH = Pattern.compile("[0-9a-f]{40}");
  // On Windows a colon would name a drive.
  private static final Pattern SAMPLE = Pattern.compile("[^./\\\\:][^/\\\\:]*");
  private static final Pattern PATH = Pattern.compile(SAMPLE + "(?:/" + SAMPLE + "){1,16}");

  private static final OutputKind OUTPUT =
      new OutputKind("a kit manifest", "^(?=.*\"revision\")(?=.*\"samples\")");

  public KitManifest {
    samples = Collections.unmodifiableSortedSet(new TreeSet<>(samples));
    files = Collections.unmodifiableSortedMap(new TreeMap<>(files));
  }

  static KitManifest ofAll(
      FixtureSuite suite, String source, String revision, SortedMap<String, String> files) {
    var samples = new TreeSet<String>();
    files.keySet().forEach(path -> samples.add(sampleOf(path)));
    return new KitManifest(suite, source, revision, true, samples, files);
  }

  public static KitManifest read(Path file) {
    try (InputStream in = Files.newInputStream(file)) {
      return parse(file.toString(), in.readNBytes(LARGEST_BYTES));
    } catch (IOException e) {
      throw CannotCheckException.reading(file, e);
    }
  }

  static KitManifest parse(String file, byte[] content) {
    JsonNode json;
    try {
      json = JsonMapper.shared().readTree(content);
    } catch (JacksonException e) {
      String line = e.getLocation() == null ? "" : "line " + e.getLocation().getLineNr() + ": ";
      throw notAManifest(file, line + e.getOriginalMessage());
    }
    if (!json.path("revision").isString()
        || json.path("samples").isEmpty()
        || json.path("files").isEmpty()) {
      throw notAManifest(file, "it needs `revision`, `samples` and `files`");
    }
    var samples = new TreeSet<String>();
    for (JsonNode sample : json.path("samples")) {
      if (!SAMPLE.matcher(sample.asString("")).matches()) {
        throw notAManifest(file, sample + " is not a sample's name");
      }
      samples.add(sample.asString());
    }
    var files = new TreeMap<String, String>();
    json.path("files").forEachEntry((path, hash) -> files.put(path, hash.asString("")));
    if (files.isEmpty()) {
      throw notAManifest(file, "`files` must map paths to Git blob hashes");
    }
    files.forEach(
        (path, hash) -> {
          if (!isFixture(path) || !samples.contains(sampleOf(path))) {
            throw notAManifest(file, path + " is not a file of a listed sample");
          }
          if (!HASH.matcher(hash).matches()) {
            throw notAManifest(file, path + " has no Git blob hash");
          }
        });
    return new KitManifest(
        FixtureSuite.named(json.path("suite").asString(FixtureSuite.KIT.id())),
        json.path("repository").asString(""),
        json.path("revision").asString(),
        json.path("complete").asBoolean(false),
        samples,
        files);
  }

  /** Reads a manifest that must be one of this suite. */
  public static KitManifest read(Path file, FixtureSuite suite) {
    KitManifest manifest = read(file);
    if (manifest.suite != suite) {
      throw new CannotCheckException(
          "%s is a manifest of `%s`, not of `%s`".formatted(file, manifest.suite.id(), suite.id()));
    }
    return manifest;
  }

  /** Writes it where the user says, which may replace a manifest but no other file. */
  public void export(Path file) {
    OUTPUT.requireRoom(file);
    write(file);
  }

  /** Whether the two cannot describe one version of the kit, even if each lists only some files. */
  boolean contradicts(KitManifest other) {
    return !samples.equals(other.samples)
        || files.entrySet().stream()
            .anyMatch(
                file ->
                    !file.getValue()
                        .equals(other.files.getOrDefault(file.getKey(), file.getValue())));
  }

  /** The version of the npm package that the hashes came from, if they did. */
  public Optional<String> packageVersion() {
    return source.startsWith("npm:")
        ? Optional.of(source.substring(source.lastIndexOf('@') + 1))
        : Optional.empty();
  }

  void write(Path file) {
    AtomicFile.write(
        file,
        Json.pretty(
            Json.object()
                .put("suite", suite.id())
                .put("repository", source)
                .put("revision", revision)
                .put("complete", complete)
                .put("samples", samples)
                .put("files", files)));
  }

  /** How the kit that {@code other} describes departs from this one. */
  public List<KitDifference> departuresOf(KitManifest other) {
    var departures = new ArrayList<KitDifference>();
    for (String sample : samples) {
      if (!other.samples.contains(sample)) {
        departures.add(new KitDifference(KitDifference.Kind.REMOVED_SAMPLE, sample));
      }
    }
    for (String sample : other.samples) {
      if (!samples.contains(sample)) {
        departures.add(new KitDifference(KitDifference.Kind.ADDED_SAMPLE, sample));
      }
    }
    files.forEach(
        (path, hash) -> {
          String found = other.files.get(path);
          if (found == null && other.samples.contains(sampleOf(path))) {
            departures.add(new KitDifference(KitDifference.Kind.REMOVED_FILE, path));
          } else if (found != null && !found.equals(hash)) {
            departures.add(new KitDifference(KitDifference.Kind.CHANGED_FILE, path));
          }
        });
    for (String path : other.files.keySet()) {
      if (complete && !files.containsKey(path) && samples.contains(sampleOf(path))) {
        departures.add(new KitDifference(KitDifference.Kind.ADDED_FILE, path));
      }
    }
    return departures;
  }

  /**
   * Whether a path lies in a sample's folder. Packages leave dot files out, so those don't count.
   */
  static boolean isFixture(String path) {
    return PATH.matcher(path).matches();
  }

  static String sampleOf(String path) {
    return path.substring(0, path.indexOf('/'));
  }

  private static CannotCheckException notAManifest(String file, String why) {
    return new CannotCheckException(file + " is not a kit manifest: " + why);
  }
}
