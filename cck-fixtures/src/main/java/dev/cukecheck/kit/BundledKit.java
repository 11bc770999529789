package dev.cukecheck.kit;

import dev.cukecheck.diagnostics.CannotCheckException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.NoSuchFileException;
import java.util.Map;
import java.util.TreeMap;
import tools.jackson.core.type.TypeReference;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** The kit that the build put on the class path, beside the manifest that pins it. */
final class BundledKit {
  private static final String SAMPLES = "features/";
  private static final JsonNode PIN =
      JsonMapper.shared().readTree(bundled("manifest.json")).path("packages").path(0);
  private static final String VERSION = PIN.path("version").asString();

  static final Kit KIT =
      new Kit(
          VERSION, manifest(), (path, _) -> resource("pinned/" + VERSION + "/" + SAMPLES + path));

  /** By the sample's name, in any version. Upstream says this only in the prose of a feature. */
  static final Map<String, Purpose> PURPOSES =
      JsonMapper.shared().readValue(bundled("purposes.json"), new TypeReference<>() {});

  private BundledKit() {}

  static byte[] licence() {
    return bundled("pinned/" + VERSION + "/LICENSE");
  }

  private static KitManifest manifest() {
    var files = new TreeMap<String, String>();
    PIN.path("files")
        .forEachEntry(
            (path, hash) -> {
              if (path.startsWith(SAMPLES)
                  && KitManifest.isFixture(path.substring(SAMPLES.length()))) {
                files.put(path.substring(SAMPLES.length()), hash.asString());
              }
            });
    return KitManifest.ofAll(
        FixtureSuite.KIT,
        "npm:" + PIN.path("name").asString() + "@" + VERSION,
        PIN.path("integrity").asString(),
        files);
  }

  static byte[] bundled(String name) {
    try {
      return resource(name);
    } catch (IOException e) {
      throw CannotCheckException.reading("the bundled " + name, e);
    }
  }

  private static byte[] resource(String name) throws IOException {
    try (InputStream in = BundledKit.class.getResourceAsStream(name)) {
      if (in == null) {
        throw new NoSuchFileException(name);
      }
      return in.readAllBytes();
    }
  }
}
