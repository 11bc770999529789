package dev.cukecheck.kit;

import static java.util.Objects.requireNonNull;

import dev.cukecheck.diagnostics.CannotCheckException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Base64;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.GZIPInputStream;
import org.apache.commons.compress.archivers.ArchiveEntry;
import org.apache.commons.compress.archivers.ArchiveInputStream;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;
import org.apache.commons.compress.archivers.zip.ZipArchiveInputStream;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** The kit as a registry publishes it: an npm tarball, or a zip file such as a wheel or a jar. */
public final class KitPackage {
  private static final int LARGEST_MEGABYTES = 64;
  private static final Pattern DIGEST = Pattern.compile("(?i)sha(256|384|512)[-:=](\\S+)");
  private static final Pattern REFERENCE =
      Pattern.compile("(|.*/)([^/]+)/\\2(?:\\.feature(?:\\.md)?)?\\.ndjson");

  private final KitManifest manifest;
  private final Map<String, byte[]> fixtures = new HashMap<>();

  private KitPackage(Path file, String digest, SortedMap<String, byte[]> entries) {
    String samples =
        entries.keySet().stream()
            .map(REFERENCE::matcher)
            .filter(Matcher::matches)
            .map(found -> found.group(1))
            .findFirst()
            .orElseThrow(() -> new CannotCheckException(file + " holds no sample of the kit"));
    var hashes = new TreeMap<String, String>();
    entries.forEach(
        (entry, content) -> {
          String path = entry.startsWith(samples) ? entry.substring(samples.length()) : "";
          if (KitManifest.isFixture(path)) {
            fixtures.put(path, content);
            hashes.put(path, Blobs.hash(content));
          }
        });
    byte[] description = entries.get("package/package.json");
    manifest =
        KitManifest.ofAll(
            FixtureSuite.KIT,
            description == null ? String.valueOf(file.getFileName()) : npmName(description),
            digest,
            hashes);
  }

  /**
   * Opens a package, unless it has another digest.
   *
   * @param digest as lock files give it: {@code sha512-} and Base64, or {@code sha256:} and hex
   */
  public static KitPackage read(Path file, String digest) {
    try (InputStream in = Files.newInputStream(file)) {
      byte[] packed = readAtMost(LARGEST_MEGABYTES << 20, in, file);
      requireDigest(packed, digest.strip(), file);
      return new KitPackage(file, digest.strip(), unpack(packed, file));
    } catch (IOException e) {
      throw CannotCheckException.reading(file, e);
    } catch (JacksonException e) {
      throw new CannotCheckException("the package.json in " + file + " is not JSON", e);
    }
  }

  /** Whether a manifest's revision is the digest of a package, and not a commit. */
  public static boolean isDigest(String revision) {
    return DIGEST.matcher(revision).matches();
  }

  public KitManifest manifest() {
    return manifest;
  }

  public Kit as(String version) {
    return new Kit(version, manifest, (path, _) -> requireNonNull(fixtures.get(path)));
  }

  private static String npmName(byte[] description) {
    JsonNode json = JsonMapper.shared().readTree(description);
    return "npm:" + json.path("name").asString("") + "@" + json.path("version").asString("");
  }

  private static void requireDigest(byte[] packed, String digest, Path file) {
    Matcher parts = DIGEST.matcher(digest);
    if (!parts.matches()) {
      throw new CannotCheckException(
          "`" + digest + "` is not a digest such as sha512-BASE64 or sha256:HEX");
    }
    byte[] found;
    try {
      found = MessageDigest.getInstance("SHA-" + parts.group(1)).digest(packed);
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException(e);
    }
    if (!parts.group(2).equals(Base64.getEncoder().encodeToString(found))
        && !parts.group(2).equalsIgnoreCase(HexFormat.of().formatHex(found))) {
      throw new CannotCheckException(
          file
              + " does not have the digest "
              + digest
              + ", so it is not the package that was published");
    }
  }

  private static SortedMap<String, byte[]> unpack(byte[] packed, Path file) throws IOException {
    var entries = new TreeMap<String, byte[]>();
    var bytes = new ByteArrayInputStream(packed);
    int room = LARGEST_MEGABYTES << 20;
    try (ArchiveInputStream<?> archive =
        ZipArchiveInputStream.matches(packed, packed.length)
            ? new ZipArchiveInputStream(bytes)
            : new TarArchiveInputStream(new GZIPInputStream(bytes))) {
      for (ArchiveEntry entry = archive.getNextEntry();
          entry != null;
          entry = archive.getNextEntry()) {
        if (!entry.isDirectory()) {
          byte[] content = readAtMost(room, archive, file);
          room -= content.length;
          entries.put(entry.getName(), content);
        }
      }
    }
    return entries;
  }

  private static byte[] readAtMost(int limit, InputStream in, Path file) throws IOException {
    byte[] content = in.readNBytes(limit + 1);
    if (content.length > limit) {
      throw new CannotCheckException(
          file + " holds over " + LARGEST_MEGABYTES + " MB, which no package of the kit does");
    }
    return content;
  }
}
