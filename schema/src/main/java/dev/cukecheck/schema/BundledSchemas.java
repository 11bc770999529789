package dev.cukecheck.schema;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.cukecheck.diagnostics.CannotCheckException;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** The schemas that the build took from the published {@code @cucumber/messages} packages. */
public final class BundledSchemas {
  private static final String SINGLE_FILE = "messages.schema.json";
  private static final NavigableSet<ProtocolVersion> VERSIONS = readManifest();
  private static final Map<ProtocolVersion, MessagesSchema> LOADED = new ConcurrentHashMap<>();

  private BundledSchemas() {}

  /** Oldest first. */
  public static List<ProtocolVersion> versions() {
    return List.copyOf(VERSIONS);
  }

  /**
   * The declared version itself if it is bundled. Otherwise one of the same major version, and the
   * newer of two, since the protocol mostly adds; the newest, if the text is no version.
   */
  public static ProtocolVersion nearest(String declared) {
    ProtocolVersion wanted = ProtocolVersion.near(declared).orElse(VERSIONS.last());
    ProtocolVersion newer = VERSIONS.ceiling(wanted);
    ProtocolVersion older = VERSIONS.floor(wanted);
    if (newer == null) {
      return VERSIONS.last();
    }
    return newer.major() != wanted.major() && older != null && older.major() == wanted.major()
        ? older
        : newer;
  }

  /** The schema of one of {@link #versions()}. */
  public static MessagesSchema of(ProtocolVersion version) {
    return LOADED.computeIfAbsent(version, BundledSchemas::load);
  }

  private static MessagesSchema load(ProtocolVersion version) {
    String root = "pinned/" + version + "/";
    boolean single = BundledSchemas.class.getResource(root + SINGLE_FILE) != null;
    String folder = single ? root : root + "schema/";
    var files =
        new SchemaFiles(single ? SINGLE_FILE : "Envelope.json", name -> resource(folder + name));
    return new MessagesSchema(
        QuickSchemaCheck.of(files), new FullSchemaCheck("the schema of " + version, files));
  }

  private static NavigableSet<ProtocolVersion> readManifest() {
    var versions = new TreeSet<ProtocolVersion>();
    for (JsonNode pinned :
        JsonMapper.shared().readTree(resource("manifest.json")).path("packages")) {
      versions.add(ProtocolVersion.near(pinned.path("version").asString()).orElseThrow());
    }
    return versions;
  }

  private static String resource(String name) {
    try (InputStream in = BundledSchemas.class.getResourceAsStream(name)) {
      if (in == null) {
        throw new CannotCheckException("this build lacks the schema file " + name);
      }
      return new String(in.readAllBytes(), UTF_8);
    } catch (IOException e) {
      throw CannotCheckException.reading(name, e);
    }
  }
}
