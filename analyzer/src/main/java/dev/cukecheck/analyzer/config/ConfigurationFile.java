package dev.cukecheck.analyzer.config;

import dev.cukecheck.diagnostics.CannotCheckException;
import dev.cukecheck.diagnostics.PortablePath;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * The one file that configures a run.
 *
 * @param name as the user knows it, from the root
 * @param inherited whether it was written for CukeDedup
 */
record ConfigurationFile(String name, Field content, boolean inherited) {
  private static final String PACKAGE_JSON = "package.json";
  private static final String PACKAGE_KEY = "cukeDedup";
  private static final List<String> NAMES =
      List.of(
          ".cukecheck.json",
          ".cuke-dedup.json",
          ".config/cuke-dedup.json",
          ".config/.cuke-dedup.json",
          "cuke-dedup.config.json",
          PACKAGE_JSON);

  /** The first that exists. A broken one is an error: skipping it would change the gate unseen. */
  static Optional<ConfigurationFile> find(RootFiles files) {
    for (String name : NAMES) {
      Path file = files.root().getFileSystem().getPath(name);
      Optional<byte[]> bytes = files.read(name, JsonFile.readLimit(maxMebibytes(file)));
      if (bytes.isPresent()) {
        return parse(file, bytes.get());
      }
    }
    return Optional.empty();
  }

  /** A file that the user names may lie outside the root. */
  static ConfigurationFile named(RootFiles files, Path file) {
    Path root = files.root().toAbsolutePath().normalize();
    Path place = root.resolve(file).normalize();
    Optional<byte[]> bytes =
        place.startsWith(root)
            ? files.read(PortablePath.from(root, place), JsonFile.readLimit(maxMebibytes(file)))
            : Optional.of(files.root().resolve(file))
                .filter(Files::exists)
                .map(outside -> JsonFile.bytes(outside, file.toString(), maxMebibytes(file)));
    if (bytes.isEmpty()) {
      throw new CannotCheckException(
          "there is no configuration file "
              + files.root().resolve(file).normalize()
              + " (relative paths start at the analyzed root)");
    }
    return parse(file, bytes.get())
        .orElseThrow(() -> new CannotCheckException(file + " has no `" + PACKAGE_KEY + "` key"));
  }

  private static int maxMebibytes(Path file) {
    return file.endsWith(PACKAGE_JSON) ? 8 : 1;
  }

  private static Optional<ConfigurationFile> parse(Path file, byte[] bytes) {
    String name = PortablePath.of(file);
    boolean isManifest = file.endsWith(PACKAGE_JSON);
    Field content = JsonFile.parse(bytes, name, maxMebibytes(file), !isManifest);
    if (isManifest) {
      return content
          .optional(PACKAGE_KEY)
          .map(part -> new ConfigurationFile(name + "#" + PACKAGE_KEY, part, true));
    }
    // CukeDedup refuses both keys, so a file that has one is ours whatever its name.
    Set<String> keys = content.members().keySet();
    boolean ours =
        String.valueOf(file.getFileName()).contains("cukecheck")
            || keys.contains("version")
            || keys.contains("$schema");
    return Optional.of(new ConfigurationFile(name, content, !ours));
  }

  /** The settings by key, with {@code ruby.loadPaths} under its flat name. */
  Map<String, Field> settings() {
    content.optional("version").ifPresent(field -> field.version(1));
    Map<String, Field> settings = content.members(ConfigurationReader.KEYS);
    Field ruby = settings.get("ruby");
    Field loadPaths = ruby == null ? null : ruby.members(List.of("loadPaths")).get("loadPaths");
    if (loadPaths != null && settings.put("rubyLoadPaths", loadPaths) != null) {
      throw loadPaths.invalid("`rubyLoadPaths` is another name for it; keep one of the two");
    }
    return settings;
  }
}
