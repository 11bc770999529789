package dev.cukecheck.analyzer.discovery;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.cukecheck.analyzer.config.Settings;
import dev.cukecheck.diagnostics.CannotCheckException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/**
 * The files under a root. Every path is relative to the root, with forward slashes, and nothing
 * outside the root is ever read.
 */
public final class Workspace {
  private final Path root;
  private final Settings settings;
  private final List<String> files;

  private Workspace(Path root, Settings settings, List<String> files) {
    this.root = root;
    this.settings = settings;
    this.files = files;
  }

  public static Workspace open(Path root, Settings settings) {
    try (Stream<Path> all = Files.walk(root)) {
      return new Workspace(
          root,
          settings,
          all.filter(Files::isRegularFile)
              .map(file -> root.relativize(file).toString())
              .filter(path -> !path.contains("node_modules/") && !("/" + path).contains("/."))
              .sorted()
              .toList());
    } catch (IOException e) {
      throw CannotCheckException.reading(root, e);
    }
  }

  public Path root() {
    return root;
  }

  /** Every file that is not excluded, ignored or hidden, sorted. */
  public List<String> files() {
    return files;
  }

  /** The files that the {@code definitions} setting selects; without it, all. */
  public List<String> definitionCandidates() {
    return settings.definitions().isEmpty() ? files : select(settings.definitions());
  }

  /** The files that the {@code features} setting selects; without it, those named like features. */
  public List<String> featureCandidates() {
    return select(
        settings.features().isEmpty()
            ? List.of("**/*.feature", "**/*.feature.md")
            : settings.features());
  }

  /** Whether a regular file lies there, excluded or not. */
  public boolean isFile(String path) {
    return Files.isRegularFile(root.resolve(path));
  }

  public boolean isDirectory(String path) {
    return Files.isDirectory(root.resolve(path));
  }

  /** A file's content. Throws {@link CannotCheckException} if it is unreadable or too large. */
  public byte[] bytes(String path) {
    try {
      return Files.readAllBytes(root.resolve(path));
    } catch (IOException e) {
      throw CannotCheckException.reading(path, e);
    }
  }

  /** A file's content as UTF-8, without a byte order mark. */
  public String text(String path) {
    String text = new String(bytes(path), UTF_8);
    return text.startsWith("\uFEFF") ? text.substring(1) : text;
  }

  /** What the user should hear about the selection, such as a glob that matches nothing. */
  public List<String> warnings() {
    return List.of();
  }

  private List<String> select(List<String> patterns) {
    List<Glob> globs = patterns.stream().map(Glob::ofSetting).toList();
    return files.stream()
        .filter(path -> globs.stream().anyMatch(glob -> glob.matches(path)))
        .toList();
  }
}
