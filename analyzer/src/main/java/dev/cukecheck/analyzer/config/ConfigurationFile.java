package dev.cukecheck.analyzer.config;

import dev.cukecheck.diagnostics.CannotCheckException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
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
  static Optional<ConfigurationFile> find(Path root) {
    return NAMES.stream()
        .filter(name -> Files.exists(root.resolve(name), LinkOption.NOFOLLOW_LINKS))
        .findFirst()
        .flatMap(name -> read(root, Path.of(name)));
  }

  static ConfigurationFile named(Path root, Path file) {
    if (!Files.exists(root.resolve(file))) {
      throw new CannotCheckException(
          "there is no configuration file "
              + root.resolve(file).normalize()
              + " (relative paths start at the analyzed root)");
    }
    return read(root, file)
        .orElseThrow(() -> new CannotCheckException(file + " has no `" + PACKAGE_KEY + "` key"));
  }

  private static Optional<ConfigurationFile> read(Path root, Path file) {
    String name = file.toString();
    // A pull request can add a link, and an error message would quote what it leads to.
    if (isLinkedOut(root, file)) {
      throw new CannotCheckException(
          "cannot read " + name + ": a link leads out of the root; name its target with --config");
    }
    if (file.endsWith(PACKAGE_JSON)) {
      Field manifest = JsonFile.read(root.resolve(file), name, 8, false);
      return Optional.ofNullable(manifest.members().get(PACKAGE_KEY))
          .map(content -> new ConfigurationFile(name + "#" + PACKAGE_KEY, content, true));
    }
    Field content = JsonFile.read(root.resolve(file), name, 1);
    // CukeDedup refuses both keys, so a file that has one is ours whatever its name.
    Set<String> keys = content.members().keySet();
    boolean ours =
        String.valueOf(file.getFileName()).contains("cukecheck")
            || keys.contains("version")
            || keys.contains("$schema");
    return Optional.of(new ConfigurationFile(name, content, !ours));
  }

  private static boolean isLinkedOut(Path root, Path file) {
    try {
      return root.resolve(file)
              .toAbsolutePath()
              .normalize()
              .startsWith(root.toAbsolutePath().normalize())
          && !root.resolve(file).toRealPath().startsWith(root.toRealPath());
    } catch (IOException e) {
      throw CannotCheckException.reading(file, e);
    }
  }

  /** The settings by key, with {@code ruby.loadPaths} under its flat name. */
  Map<String, Field> settings() {
    Optional.ofNullable(content.members().get("version")).ifPresent(field -> field.version(1));
    Map<String, Field> settings = content.members(ConfigurationReader.KEYS);
    Field ruby = settings.get("ruby");
    Field loadPaths = ruby == null ? null : ruby.members(List.of("loadPaths")).get("loadPaths");
    if (loadPaths != null && settings.put("rubyLoadPaths", loadPaths) != null) {
      throw loadPaths.invalid("`rubyLoadPaths` is another name for it; keep one of the two");
    }
    return settings;
  }
}
